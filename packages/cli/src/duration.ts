import { OcrlError } from "@ocrl/contracts";

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Milliseconds, from text such as 90, 500ms, 1.5m or 1m30s. A bare number is seconds. */
export function parseDuration(text: string): number {
  if (!/^(\d+(\.\d+)?(ms|s|m|h))+$|^\d+(\.\d+)?$/.test(text)) {
    throw new OcrlError(`'${text}' is not a length of time.`, "Write it as 30s, 5m or 1h.");
  }
  return [...text.matchAll(/([\d.]+)([a-z]*)/g)].reduce(
    (total, [, amount, unit]) => total + Number(amount) * (MILLISECONDS[unit || "s"] ?? 0),
    0,
  );
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
