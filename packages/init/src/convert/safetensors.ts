import { type FileHandle, open } from "node:fs/promises";
import { basename } from "node:path";
import { fromHalf } from "./half.ts";

export interface StoredTensor {
  shape: number[];
  /** The weights in order, `rows` rows at a time, so that memory stays bounded whatever the model's size. */
  read(rows: number): AsyncIterable<Float32Array>;
}

/** Reads a file's table of tensors. Their weights stay on disk until they are asked for. */
export async function readSafetensors(path: string): Promise<[name: string, tensor: StoredTensor][]> {
  const file = await open(path);
  try {
    const length = Number(Buffer.from(await readExactly(file, 0, 8)).readBigUInt64LE());
    if (length > MAX_HEADER_BYTES) throw new Error(`${basename(path)} is not a safetensors file`);
    const { __metadata__, ...entries } = JSON.parse(Buffer.from(await readExactly(file, 8, length)).toString());
    return Object.entries<Entry>(entries).map(([name, entry]) => [name, storedTensor(path, 8 + length, entry)]);
  } finally {
    await file.close();
  }
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [start: number, end: number];
}

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const NUMBER_TYPES: Record<string, { bytes: number; widen(data: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, widen: (data) => new Float32Array(data) },
  F16: { bytes: 2, widen: widenHalves },
  BF16: { bytes: 2, widen: widenBfloats },
};

function storedTensor(path: string, base: number, { dtype, shape, data_offsets: [start, end] }: Entry): StoredTensor {
  return {
    shape,
    async *read(rows) {
      const type = NUMBER_TYPES[dtype];
      if (!type) throw new Error(`its weights are of type ${dtype}`);
      if (shape.reduce((size, length) => size * length, type.bytes) !== end - start) {
        throw new Error(`${basename(path)} has a tensor whose size and shape disagree`);
      }
      const step = rows * (shape.at(-1) ?? 1) * type.bytes;
      const file = await open(path);
      try {
        for (let at = start; at < end; at += step) {
          yield type.widen(await readExactly(file, base + at, Math.min(step, end - at)));
        }
      } finally {
        await file.close();
      }
    },
  };
}

async function readExactly(file: FileHandle, position: number, length: number): Promise<ArrayBuffer> {
  const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
  if (bytesRead < length) throw new Error("a safetensors file is cut short");
  return buffer.buffer;
}

function widenHalves(data: ArrayBuffer): Float32Array {
  const halves = new Uint16Array(data);
  return new Float32Array(halves).map(fromHalf);
}

/** A bfloat16 is the upper half of a float32. */
function widenBfloats(data: ArrayBuffer): Float32Array {
  const upper = new Uint16Array(data);
  const bits = new Uint32Array(upper.length);
  for (let i = 0; i < upper.length; i++) bits[i] = (upper[i] as number) << 16;
  return new Float32Array(bits.buffer);
}
