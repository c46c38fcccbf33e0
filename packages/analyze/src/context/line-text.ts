import type { Source } from "@ocrl/code";
import { withoutLineEnd } from "@ocrl/contracts";

/** Without its line end or a byte order mark, so that how a file was saved does not change what a model reads. */
export function lineText(source: Source, line: number): string {
  return withoutLineEnd(source.lines[line - 1] ?? "").replace(/^\uFEFF/, "");
}
