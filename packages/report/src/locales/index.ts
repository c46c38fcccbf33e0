import type { Settings } from "@ocrl/config";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

export type { Words };

/** The words of the project's language, with the team's own for the severities. */
export function wordsFor({ language, wording }: Settings): Words {
  const words = { en, zh }[language];
  return { ...words, severity: { ...words.severity, ...wording } };
}
