import { runChange } from "../../src/passes/change/index.ts";
import { changeOf } from "./rules.ts";

/** Runs the change pass on a tree; see `changeOf`. */
export function changeFindings(tree, { language = "en", ...rest } = {}) {
  return runChange({ ...changeOf(tree), project: { settings: { language } }, ...rest });
}
