import type { Extent } from "@ocrl/languages";
import type { Source } from "./source.ts";

/** Text that the parser could not place, and the places where it missed a token. */
export function syntaxErrorsOf({ facts }: Source): readonly Extent[] {
  return facts?.tree.errors ?? [];
}
