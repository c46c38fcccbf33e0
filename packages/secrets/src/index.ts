export { looksRandom } from "./credentials/randomness.ts";
export { finderOf, maskAt, maskProse, maskText, withoutOverlaps } from "./masks.ts";
export { findSecrets } from "./scan.ts";
export type { Secret, Span } from "./secret.ts";
export { findTokens } from "./tokens.ts";
