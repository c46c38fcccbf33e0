import { splitLines, squeezed } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { freshLines } from "../../context/fresh-lines.ts";
import { fittedTo } from "../../findings/edits.ts";
import type { Feedback } from "../../findings/feedback.ts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";

/** Shorter code, such as `return true`, is right in too many other places. */
const MIN_CHARACTERS = 14;

/** New code that is, but for its spacing, code for which the team once accepted a fix. */
export function recallFixes({ files, project }: Change, feedback: Feedback): Candidate[] {
  const fixes = feedback.acceptedFixes().filter(({ code }) => squeezed(code).length >= MIN_CHARACTERS);
  const byFirstLine = new Map(fixes.map((fix) => [squeezed(splitLines(fix.code)[0] ?? ""), fix]));
  if (byFirstLine.size === 0) return [];
  const say = CHANGE_MESSAGES[project.settings.language];
  return files.flatMap((file) =>
    [...freshLines(file).keys()].flatMap((line): Candidate[] => {
      const known = byFirstLine.get(squeezed(file.after.lines[line - 1] ?? ""));
      if (!known) return [];
      const end_line = line + splitLines(known.code).length - 1;
      const expected = file.after.slice({ first: line, last: end_line });
      if (squeezed(expected) !== squeezed(known.code)) return [];
      return [
        {
          pass: "change",
          rule: "accepted-fix",
          path: file.path,
          line,
          end_line,
          severity: "warning",
          ...say.acceptedFix(known.path),
          ...(known.message && { why: known.message }),
          edits: [{ line, expected, replacement: fittedTo(expected, known.fix) }],
        },
      ];
    }),
  );
}
