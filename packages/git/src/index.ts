export type { DiffRequest } from "./diff.ts";
export { readInside } from "./disk.ts";
export type { BlamedLine, Commit, History } from "./history.ts";
export type { PastEdit } from "./past-edits.ts";
export { openRepository, type Repository } from "./repository.ts";
export type { Revision, Snapshot } from "./snapshot.ts";
