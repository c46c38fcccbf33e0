import { OcrlError } from "@ocrl/contracts";
import { covers, type Node } from "@ocrl/languages";
import { descendantsOf } from "../nodes.ts";
import type { Source } from "../source.ts";
import { otherNames } from "./names.ts";
import { negations, otherOperators } from "./operators.ts";
import type { Neighbour } from "./site.ts";
import { offsets, otherLiterals, swaps } from "./values.ts";

/** Of the syntax tree. Reaching a line takes a step for each level. */
const MAX_DEPTH = 1000;
const FINDERS = [otherOperators, negations, otherLiterals, offsets, swaps, otherNames];
const OPAQUE = new Set(["string", "import", "type", "annotation", "outer", "prototype"]);

/** Returns a function that lists the one-edit neighbours on a line, outside strings, comments, imports and types. */
export function neighbourFinder(source: Source): (line: number) => Neighbour[] {
  // An edit of escaped code would not be an edit of the file.
  const root = source.embedded?.isEscaped ? undefined : source.facts?.root;
  if (!root) return () => [];

  return (line) => {
    const extent = source.extentOf({ first: line, last: line });
    const depths = new Map<Node | undefined, number>([[root, 0]]);
    const enters = (node: Node): boolean => {
      const depth = (depths.get(node.parent) ?? 0) + 1;
      if (depth > MAX_DEPTH) {
        throw new OcrlError(
          `${source.path}:${line} is nested over the limit of ${MAX_DEPTH} levels.`,
          "Leave the file out with --exclude or `ignore_patterns`.",
        );
      }
      depths.set(node, depth);
      return !OPAQUE.has(node.role);
    };
    return descendantsOf(root, extent, enters)
      .filter(({ role }) => !OPAQUE.has(role))
      .flatMap((node) => FINDERS.flatMap((find) => (covers(extent, node) || find === otherOperators ? find(node) : [])))
      .filter((edit) => covers(extent, edit) && edit.text !== source.text.slice(edit.start, edit.end))
      .sort((a, b) => a.start - b.start);
  };
}
