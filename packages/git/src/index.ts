export type { DiffRequest } from "./diff.ts";
export { readInside } from "./disk.ts";
export type { BlamedLine, Commit, History } from "./history.ts";
export { Memo } from "./memo.ts";
export type { PastEdit } from "./past-edits.ts";
export type { RangeCommit } from "./range.ts";
export { openRepository, type Repository } from "./repository.ts";
export { MissingObjectError } from "./run.ts";
export type { Revision, Snapshot } from "./snapshot.ts";
