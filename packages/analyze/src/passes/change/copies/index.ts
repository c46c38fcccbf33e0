import { isTestPath, releaseTrees } from "@ocrl/code";
import { COPY_MESSAGES } from "../../../locales/copies.ts";
import { gradedFamily } from "../graded.ts";
import { duplicates } from "./duplicates.ts";
import { unadaptedCopies } from "./unadapted.ts";

/** What copying and pasting leaves behind. */
export const COPIES = gradedFamily(
  {
    "unadapted-copy": { severity: "warning", languages: "code" },
    "duplicate-key": { severity: "warning", languages: "all" },
    "overwritten-value": { severity: "warning", languages: "code" },
  },
  COPY_MESSAGES,
  async (change) => {
    const say = COPY_MESSAGES[change.project.settings.language];
    const found = [await unadaptedCopies(change, say)];
    for (const file of change.files.filter(({ path }) => !isTestPath(path))) {
      found.push(duplicates(file, say));
      await releaseTrees();
    }
    return found.flat();
  },
);
