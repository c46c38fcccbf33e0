import { type DiffDocument, hunkLines } from "../../../packages/contracts/src/index.ts";
import type { Engine } from "../../../packages/model/src/engine/engine.ts";
import { objectOf } from "../model.ts";
import type { Answer } from "./contestant.ts";

const INSTRUCTIONS = `Review the change above for bugs. The lines of the new version are numbered.
Reply in JSON with a list "bugs", giving the path, the line and a short message for each.
Report only real bugs. If the change is correct, leave the list empty.`;
const MARKS = { added: "+", removed: "-", context: " " };

/** What one would write in an afternoon: one prompt with the diff, and a reply forced to JSON. */
export async function askPlainly(engine: Engine, { files }: DiffDocument): Promise<Answer> {
  const listing = files.flatMap(({ path, hunks }) => [
    `File ${path}`,
    ...hunks
      .flatMap(hunkLines)
      .map(({ kind, text, newLine }) => `${kind === "removed" ? "" : newLine} ${MARKS[kind]}${text.trimEnd()}`),
  ]);
  const bug = objectOf({
    path: { type: "string", enum: files.map(({ path }) => path) },
    line: { type: "integer" },
    message: { type: "string" },
  });
  const { reply } = await engine.chat({
    messages: [{ role: "user", content: `${listing.join("\n")}\n\n${INSTRUCTIONS}` }],
    schema: objectOf({ bugs: { type: "array", items: bug, maxItems: 3 } }),
    reasoningTokens: 0,
    itemTokens: 48,
  });
  if (!reply.finished) return { findings: [], failure: "Its reply was cut short." };
  const { bugs }: { bugs: { path: string; line: number; message: string }[] } = JSON.parse(reply.text);
  return {
    findings: bugs.map(({ path, line, message }) => ({ places: [{ path, first: line, last: line }], message })),
  };
}
