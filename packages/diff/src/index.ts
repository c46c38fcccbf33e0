export { describeChange, type RawChange } from "./document.ts";
export { recordedIntent } from "./intent.ts";
export { changedNumbers } from "./numbers.ts";
export { parseShard } from "./shard.ts";
export { isRevision } from "./sources/comparison.ts";
export { changeInPatch } from "./sources/patch.ts";
export { selectChange, trustedCommit } from "./sources/select.ts";
