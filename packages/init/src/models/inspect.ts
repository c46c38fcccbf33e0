import { stat } from "node:fs/promises";
import { GGML_QUANT_SIZES, gguf } from "@huggingface/gguf";
import { OcrlError } from "@ocrl/contracts";
import { splitModelError } from "@ocrl/model";

/** Refuses what is not one whole GGUF file, since a checksum taken now would bless the damage. */
export async function expectWholeGguf(path: string, name: string): Promise<void> {
  const hint = "Get the whole file again, or name another with --model.";
  const { metadata, tensorInfos, tensorDataOffset } = await gguf(path, { allowLocalFile: true }).catch((cause) => {
    throw new OcrlError(`${name} is not a GGUF file, or is cut short.`, hint, { cause });
  });
  if ("split.count" in metadata && Number(metadata["split.count"]) > 1) throw splitModelError(name);
  const { size } = await stat(path);
  const isCut = tensorInfos.some(({ offset, shape, dtype }) => {
    const bits = shape.reduce((total, length) => total * Number(length), GGML_QUANT_SIZES[dtype] ?? 0);
    return Number(tensorDataOffset + offset) + Math.floor(bits / 8) > size;
  });
  if (isCut || tensorInfos.length === 0) throw new OcrlError(`${name} is cut short, or holds no weights.`, hint);
}
