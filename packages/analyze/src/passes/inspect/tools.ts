import type { Source } from "@ocrl/code";
import { OcrlError } from "@ocrl/contracts";
import type { History } from "@ocrl/git";
import type { Change } from "../../change.ts";
import { maskText } from "../../secrets/index.ts";
import { numbered } from "./briefing.ts";

/** Every call that a model can write. There is no place in it for a flag. */
export const CALL_GRAMMAR = String.raw`root ::= "done" | "read_file " path " " line | "search_code " word | "run_git " git
git ::= "log " path | "blame " path " " line | "show " [0-9a-f]{7,12} " " path
path ::= [^ \t\r\n-] [^\t\r\n ]{0,99}
word ::= [A-Za-z_$] [A-Za-z0-9_$]{1,39}
line ::= [1-9] [0-9]{0,5}`;

const LINES_READ = 30;
const LINES_BLAMED = 5;
const FILES_SEARCHED = 10;
const MAX_RESULT = 1500;

/** Answers one call. A refusal is an answer too, which the model may learn from. */
export async function runTool(call: string, change: Change): Promise<string> {
  try {
    return (await dispatch(call.split(" "), change)).slice(0, MAX_RESULT) || "Nothing found.";
  } catch (error) {
    if (error instanceof OcrlError) return `Refused: ${error.message}`;
    throw error;
  }
}

async function dispatch([tool, ...words]: string[], change: Change): Promise<string> {
  const [first = "", second = "", third = ""] = words;
  if (words.some((word) => word.startsWith("-"))) refuse("Flags are not accepted.");
  const form = `${tool === "run_git" ? `git ${first}` : tool}/${words.length}`;
  switch (form) {
    case "read_file/2": {
      const line = Math.max(Number.parseInt(second, 10) || 1, 1);
      return numbered(await trackedFile(first, change), line, line + LINES_READ - 1);
    }
    case "search_code/1":
      return search(first, change);
    case "git log/2":
      return fromHistory(second, change, async (history) =>
        (await history.log(second)).map(({ id, date, subject }) => `${id.slice(0, 8)} ${date} ${subject}`).join("\n"),
      );
    case "git blame/3":
      return fromHistory(second, change, async (history) => {
        const lines = await history.blame(second, Number(third), Number(third) + LINES_BLAMED - 1);
        return lines.map(({ line, commit, subject }) => `${line} ${commit.slice(0, 8)} ${subject}`).join("\n");
      });
    case "git show/3":
      return fromHistory(third, change, (history) => history.show(second, third));
    default:
      return refuse("There is no such call.");
  }
}

async function trackedFile(path: string, { codebase }: Change): Promise<Source> {
  const [source] = (await codebase.list()).includes(path) ? await codebase.read([path]) : [];
  return source ?? refuse("That is not a tracked file of this revision.");
}

async function search(word: string, { codebase }: Change): Promise<string> {
  const sources = await codebase.read((await codebase.filesWith([word])).slice(0, FILES_SEARCHED));
  return sources
    .flatMap((source) =>
      source.lines.flatMap((text, index) =>
        text.includes(word) ? `${source.path}:${numbered(source, index + 1, index + 1)}` : [],
      ),
    )
    .join("");
}

async function fromHistory(path: string, change: Change, ask: (history: History) => Promise<string>): Promise<string> {
  await trackedFile(path, change);
  const tip = change.source.head ?? change.source.base;
  if (!change.repository || !tip) refuse("There is no history.");
  const text = await ask(change.repository.history(tip));
  // The scanner must see a patch's lines as they stand in the file, without their markers.
  const markers = text.split("\n").map((line) => /^[-+ ]?/.exec(line)?.[0] ?? "");
  const masked = await maskText(text.replace(/(?<=^|\n)[-+ ]/g, ""), path);
  return masked
    .split("\n")
    .map((line, index) => markers[index] + line)
    .join("\n");
}

function refuse(reason: string): never {
  throw new OcrlError(reason, "");
}
