import { createHash } from "node:crypto";

/** A hex digest of any JSON values, for ids and cache keys. */
export function hashOf(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex");
}
