import type { Locale } from "@ocrl/contracts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";
import type { RuleSummary } from "../rules/describe.ts";

const OF_CODE = ["stale-reference", "stale-call"];

/** Every rule that the pass can report, each at the highest severity that it gives. */
export function changeRules(locale: Locale): RuleSummary[] {
  return Object.entries(CHANGE_MESSAGES[locale].rules).map(([id, words]) => ({
    id,
    severity: OF_CODE.includes(id) ? "error" : "warning",
    languages: [OF_CODE.includes(id) ? "code" : "all"],
    origin: "built-in",
    ...words,
  }));
}
