import { BLOCK, type Encoding } from "./blocks.ts";
import type { Tensor } from "./gguf.ts";
import type { StoredTensor } from "./safetensors.ts";

export type StoredTensors = ReadonlyMap<string, StoredTensor>;

const WEIGHTS_PER_READ = 2 ** 19;

/** A stored tensor under its GGUF name, read `rows` rows at a time. */
export function renamed(stored: StoredTensors, from: string, name: string, encoding: Encoding, rows?: number): Tensor {
  const source = stored.get(from);
  if (!source) throw new Error(`it has no tensor ${from}`);
  const columns = source.shape.at(-1) ?? 1;
  if (columns % BLOCK !== 0) throw new Error(`the rows of ${from} are no multiple of ${BLOCK} long`);
  return {
    name,
    shape: source.shape,
    encoding,
    weights: () => source.read(rows ?? Math.ceil(WEIGHTS_PER_READ / columns)),
  };
}
