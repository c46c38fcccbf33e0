// ggml's tensor encodings. Each step rounds to float32 as ggml's reference code does, so that the bytes are the
// same on every machine.
import { toHalf } from "./half.ts";

export interface Encoding {
  /** ggml's number for the type. */
  id: number;
  bytesPerWeight: number;
  encode(weights: Float32Array): Uint8Array;
}

/** The weights that share one scale. */
export const BLOCK = 32;

export const F32: Encoding = {
  id: 0,
  bytesPerWeight: 4,
  encode: (weights) => new Uint8Array(weights.buffer, weights.byteOffset, weights.byteLength),
};
export const Q4_0 = blockEncoding(2, BLOCK / 2, packNibbles);
export const Q8_0 = blockEncoding(8, BLOCK, packBytes);

const { fround } = Math;

/** Writes the block that starts at `from` to `out` at `to`, and returns its scale. */
type Pack = (weights: Float32Array, from: number, out: Uint8Array, to: number) => number;

function blockEncoding(id: number, packedBytes: number, pack: Pack): Encoding {
  const blockBytes = 2 + packedBytes;
  return {
    id,
    bytesPerWeight: blockBytes / BLOCK,
    encode(weights) {
      const out = new Uint8Array((weights.length / BLOCK) * blockBytes);
      for (let from = 0, to = 0; from < weights.length; from += BLOCK, to += blockBytes) {
        const scale = toHalf(pack(weights, from, out, to + 2));
        out[to] = scale;
        out[to + 1] = scale >>> 8;
      }
      return out;
    },
  };
}

function packNibbles(weights: Float32Array, from: number, out: Uint8Array, to: number): number {
  const scale = fround(peak(weights, from) / -8);
  const inverse = scale ? fround(1 / scale) : 0;
  for (let i = 0; i < BLOCK / 2; i++) {
    const low = nibble((weights[from + i] as number) * inverse);
    const high = nibble((weights[from + i + BLOCK / 2] as number) * inverse);
    out[to + i] = low | (high << 4);
  }
  return scale;
}

function nibble(scaled: number): number {
  const level = fround(fround(scaled) + 8.5) | 0;
  // Levels run from 0 to 16. This clamps to 15 without a branch.
  return level - (level >> 4);
}

function packBytes(weights: Float32Array, from: number, out: Uint8Array, to: number): number {
  const scale = fround(Math.abs(peak(weights, from)) / 127);
  const inverse = scale ? fround(1 / scale) : 0;
  for (let i = 0; i < BLOCK; i++) {
    const scaled = fround((weights[from + i] as number) * inverse);
    out[to + i] = scaled + (scaled < 0 ? -0.5 : 0.5);
  }
  return scale;
}

/** The block's first weight of the greatest magnitude. */
function peak(weights: Float32Array, from: number): number {
  let found = 0;
  let magnitude = 0;
  for (let i = from; i < from + BLOCK; i++) {
    const weight = weights[i] as number;
    if (Math.abs(weight) > magnitude) {
      magnitude = Math.abs(weight);
      found = weight;
    }
  }
  return found;
}
