// Writes GGUF, version 3.
import type { Encoding } from "./blocks.ts";

export type MetadataValue = string | boolean | { uint: number } | { float: number } | string[] | Int32Array;
export type Metadata = Record<string, MetadataValue>;

export interface Tensor {
  name: string;
  /** Outermost dimension first. */
  shape: number[];
  encoding: Encoding;
  /** The weights in order, in pieces of whole rows. */
  weights(): AsyncIterable<Float32Array>;
}

/** A file that is made as it is read. */
export interface ByteStream {
  size: number;
  chunks: AsyncIterable<Uint8Array>;
}

export function ggufStream(metadata: Metadata, tensors: Tensor[]): ByteStream {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(string(key), typed(value));
  let offset = 0;
  for (const tensor of tensors) {
    const { name, shape, encoding } = tensor;
    parts.push(string(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    parts.push(uint32(encoding.id), uint64(offset));
    offset += aligned(sizeOf(tensor));
  }
  const header = Buffer.concat(parts);

  async function* chunks(): AsyncIterable<Uint8Array> {
    yield header;
    yield padding(header.length);
    for (const tensor of tensors) {
      for await (const weights of tensor.weights()) yield tensor.encoding.encode(weights);
      yield padding(sizeOf(tensor));
    }
  }
  return { size: aligned(header.length) + offset, chunks: chunks() };
}

const ALIGNMENT = 32;
const TYPE = { uint32: 4, int32: 5, float32: 6, boolean: 7, string: 8, array: 9 };

function sizeOf({ shape, encoding }: Tensor): number {
  return shape.reduce((size, length) => size * length, encoding.bytesPerWeight);
}

function aligned(size: number): number {
  return Math.ceil(size / ALIGNMENT) * ALIGNMENT;
}

function padding(size: number): Uint8Array {
  return new Uint8Array(aligned(size) - size);
}

function typed(value: MetadataValue): Buffer<ArrayBuffer> {
  if (typeof value === "string") return tagged(TYPE.string, [string(value)]);
  if (typeof value === "boolean") return tagged(TYPE.boolean, [Uint8Array.of(Number(value))]);
  if ("uint" in value) return tagged(TYPE.uint32, [uint32(value.uint)]);
  if ("float" in value) return tagged(TYPE.float32, [bytesOf(Float32Array.of(value.float))]);
  const [type, items] = Array.isArray(value) ? [TYPE.string, value.map(string)] : [TYPE.int32, [bytesOf(value)]];
  return tagged(TYPE.array, [uint32(type), uint64(value.length), ...items]);
}

function tagged(type: number, parts: Uint8Array[]): Buffer<ArrayBuffer> {
  return Buffer.concat([uint32(type), ...parts]);
}

function string(text: string): Buffer<ArrayBuffer> {
  return Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
}

function uint32(value: number): Buffer<ArrayBuffer> {
  return bytesOf(Uint32Array.of(value));
}

function uint64(value: number): Buffer<ArrayBuffer> {
  return bytesOf(BigUint64Array.of(BigInt(value)));
}

/** Typed arrays are little-endian, as GGUF is, wherever node-llama-cpp runs. */
function bytesOf(numbers: ArrayBufferView): Buffer<ArrayBuffer> {
  return Buffer.from(new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength));
}
