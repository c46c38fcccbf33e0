import { type DiffDocument, hunkLines } from "../../../packages/contracts/src/index.ts";
import type { Model } from "../../../packages/model/src/index.ts";
import type { Answer } from "./contestant.ts";
import { MAX_REPLY } from "./endpoint.ts";

const INSTRUCTIONS = `Review the change above for bugs. The lines of the new version are numbered.
Reply in JSON with a list "bugs", giving the path, the line and a short message for each.
Report only real bugs. If the change is correct, leave the list empty.`;
const MARKS = { added: "+", removed: "-", context: " " };

/** What one would write in an afternoon: one prompt with the diff, and a reply forced to JSON. */
export async function askPlainly(model: Model, { files }: DiffDocument): Promise<Answer> {
  const listing = files.flatMap(({ path, hunks }) => [
    `File ${path}`,
    ...hunks
      .flatMap(hunkLines)
      .map(({ kind, text, newLine }) => `${kind === "removed" ? "" : newLine} ${MARKS[kind]}${text.trimEnd()}`),
  ]);
  const grammar = String.raw`root ::= "{\"bugs\": [" (bug (", " bug){0,2})? "]}"
bug ::= "{\"path\": " path ", \"line\": " [1-9] [0-9]{0,4} ", \"message\": \"" [^"\\\x00-\x1f]{1,160} "\"}"
path ::= ${files.map(({ path }) => JSON.stringify(JSON.stringify(path))).join(" | ")}`;
  const { text, finished } = await model.generate({
    messages: [{ role: "user", content: `${listing.join("\n")}\n\n${INSTRUCTIONS}` }],
    reply: "",
    grammar,
    maxTokens: MAX_REPLY,
  });
  if (!finished) return { findings: [], failure: "Its reply was cut short." };
  const { bugs }: { bugs: { path: string; line: number; message: string }[] } = JSON.parse(text);
  return {
    findings: bugs.map(({ path, line, message }) => ({ places: [{ path, first: line, last: line }], message })),
  };
}
