import { stat } from "node:fs/promises";
import { GGMLQuantizationType, gguf } from "@huggingface/gguf";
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
    const bits = shape.reduce(
      (total, length) => total * Number(length),
      BITS_PER_WEIGHT[GGMLQuantizationType[dtype]] ?? 1,
    );
    return Number(tensorDataOffset + offset) + Math.floor(bits / 8) > size;
  });
  if (isCut || tensorInfos.length === 0) throw new OcrlError(`${name} is cut short, or holds no weights.`, hint);
}

/** Only the file's last tensor decides, and it is nearly always of one of these types. Any other takes at least a bit. */
const BITS_PER_WEIGHT: Record<string, number> = {
  F32: 32,
  F16: 16,
  BF16: 16,
  Q8_0: 8.5,
  Q6_K: 6.5625,
  Q5_1: 6,
  Q5_0: 5.5,
  Q5_K: 5.5,
  Q4_1: 5,
  Q4_0: 4.5,
  Q4_K: 4.5,
  Q3_K: 3.4375,
  Q2_K: 2.625,
};
