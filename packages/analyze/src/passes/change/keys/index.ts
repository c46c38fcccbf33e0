import { KEY_MESSAGES } from "../../../locales/keys.ts";
import { gradedFamily } from "../graded.ts";
import { misspeltStrings } from "./misspelt.ts";
import { queryMismatches } from "./query-parameters.ts";
import { staleKeys } from "./stale.ts";
import { translationFaults } from "./translations.ts";

/** Names in strings, which no compiler ties to what they name. */
export const KEYS = gradedFamily(
  {
    "stale-key": { severity: "warning", languages: "all" },
    "missing-translation": { severity: "warning", languages: "all" },
    "lost-placeholder": { severity: "warning", languages: "all" },
    "misspelt-string": { severity: "warning", languages: "code" },
    "query-parameters": { severity: "warning", languages: "code" },
  },
  KEY_MESSAGES,
  async (change) => {
    const say = KEY_MESSAGES[change.project.settings.language];
    const found = await Promise.all([staleKeys, translationFaults, misspeltStrings].map((check) => check(change, say)));
    return [...found.flat(), ...change.files.flatMap((file) => queryMismatches(file, say))];
  },
);
