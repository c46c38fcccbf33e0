import { covers, Span } from "./flow/span.ts";
import { findKinds } from "./nodes.ts";
import type { Source } from "./source.ts";

/** Whether the offset lies in a comment. Absent where the text is not read as code. */
export function isInComment({ tree, language }: Source, offset: number): boolean | undefined {
  if (!tree || !language) return undefined;
  return findKinds(tree, language.kinds.comment).some((node) =>
    covers(new Span(node), { start: offset, end: offset + 1 }),
  );
}
