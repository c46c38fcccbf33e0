// IEEE half precision. Node 20 has no Float16Array.

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** The bits of the nearest half; a tie goes to the even one. */
export function toHalf(value: number): number {
  single[0] = value;
  const bits = singleBits[0] as number;
  const sign = (bits >>> 16) & 0x8000;
  const exponent = ((bits >>> 23) & 0xff) - 112;
  if (exponent >= 31) return sign | 0x7c00;
  if (exponent < -10) return sign;
  // A subnormal half shows its leading one, and keeps fewer of the digits after it.
  const dropped = exponent > 0 ? 13 : 14 - exponent;
  const digits = (bits & 0x7fffff) | (Math.max(exponent, 1) << 23);
  return sign | ((digits + (1 << (dropped - 1)) - 1 + ((digits >>> dropped) & 1)) >>> dropped);
}

export function fromHalf(bits: number): number {
  const exponent = (bits >>> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return (sign * (exponent ? (fraction + 1024) * (1 << (exponent - 1)) : fraction)) / 0x1000000;
}
