import type { SgNode } from "@ast-grep/napi";
import type { Source } from "./source.ts";

/** Text that the parser could not place, and the empty nodes it made up for tokens that are missing. */
export function syntaxErrorsOf({ tree, text }: Source): SgNode[] {
  if (!tree || text.trim() === "") return [];
  return tree
    .findAll({ rule: { any: [{ kind: "ERROR" }, { regex: "^$" }] } })
    .filter((node) => node.kind() !== "string_content");
}
