import { CHANGE_MESSAGES } from "../../locales/change.ts";
import { staleCallers } from "./callers.ts";
import { type CheckFamily, ruleList } from "./check.ts";
import { downgrades } from "./downgrades.ts";
import { staleTwins } from "./twins.ts";
import { undoneFixes } from "./undone.ts";

const OF_CODE = ["stale-reference", "stale-call"];
const NOTES = ["undone-fix", "dependency-downgrade"];

/** What a change leaves behind or takes back: callers, copies of a constant, fixes and versions. */
export const STALE: CheckFamily = {
  rules: ruleList(CHANGE_MESSAGES, (id) =>
    OF_CODE.includes(id)
      ? { severity: "error", languages: "code" }
      : { severity: NOTES.includes(id) ? "info" : "warning", languages: "all" },
  ),
  run: async (change) =>
    (await Promise.all([undoneFixes(change), staleTwins(change), staleCallers(change), downgrades(change)])).flat(),
};
