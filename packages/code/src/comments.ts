import { countLeading } from "@ocrl/contracts";
import type { Source } from "./source.ts";

/** Whether the offset lies in a comment. Absent where the text is not read as code. */
export function isInComment({ facts, embedded }: Source, offset: number): boolean | undefined {
  if (!facts || embedded?.regions.every(({ start, end }) => offset < start || offset >= end)) return undefined;
  const { comments } = facts.tree;
  const comment = comments[countLeading(comments, ({ start }) => start <= offset) - 1];
  return comment !== undefined && offset < comment.end;
}
