// The read-only tools. They see the tracked files of the reviewed revision, with secrets masked, and take no flags.
import type { Source } from "@ocrl/code";
import { OcrlError } from "@ocrl/contracts";
import type { History } from "@ocrl/git";
import { maskText } from "@ocrl/secrets";
import type { Change } from "../../change.ts";
import { isProseOrData } from "./request/files.ts";
import { asData, excerptOf, quoted } from "./request/rows.ts";
import { linesIn } from "./request/structure.ts";

interface Tool {
  form: string;
  pattern: RegExp;
  run(words: string[], change: Change): Promise<string>;
}

const MOST = {
  linesRead: 70,
  linesBefore: 5,
  linesBlamed: 5,
  filesSearched: 15,
  linesPerFile: 4,
  call: 300,
  result: 3500,
};

const TOOLS: Tool[] = [
  { form: "read_file PATH LINE", pattern: /^read_file (.+?)(?:[ :](\d{1,7})(?:[- ]\d+)?)?$/, run: readFile },
  { form: "search_code WORD", pattern: /^search_code ["'`]?(.+?)["'`]?$/, run: search },
  {
    form: "run_git log PATH",
    pattern: /^run_git log (.+)$/,
    run: ([path = ""], change) =>
      fromHistory(path, change, async (history) =>
        (await history.log(path)).map(({ id, date, subject }) => `${id.slice(0, 8)} ${date} ${subject}`).join("\n"),
      ),
  },
  {
    form: "run_git blame PATH LINE",
    pattern: /^run_git blame (.+) (\d{1,7})$/,
    run: ([path = "", from], change) =>
      fromHistory(path, change, async (history) => {
        const lines = await history.blame(path, Number(from), Number(from) + MOST.linesBlamed - 1);
        return lines.map(({ line, commit, subject }) => `${line} ${commit.slice(0, 8)} ${subject}`).join("\n");
      }),
  },
  {
    form: "run_git show COMMIT PATH",
    pattern: /^run_git show (\w+) (.+)$/,
    run: ([commit = "", path = ""], change) => fromHistory(path, change, (history) => history.show(commit, path)),
  },
];

export const LOOK_UP_FORMS = TOOLS.map(({ form }) => form);

/** Answers one call, under a heading. A refusal is an answer too, which the model may learn from. */
export async function lookUp(written: string, change: Change): Promise<string> {
  const call = written.trim().slice(0, MOST.call);
  const tool = TOOLS.find(({ pattern }) => pattern.test(call));
  const result = await (
    tool?.run(tool.pattern.exec(call)?.slice(1) ?? [], change) ?? Promise.resolve("Refused: There is no such call.")
  ).catch((error) => {
    if (error instanceof OcrlError) return `Refused: ${asData(error.message)}`;
    throw error;
  });
  const shown = result.length > MOST.result ? `${result.slice(0, result.lastIndexOf("\n", MOST.result))}\n…` : result;
  return `# ${asData(call)}\n${shown || "Nothing found."}`;
}

async function readFile([path = "", line = "1"]: string[], change: Change): Promise<string> {
  const source = await trackedFile(path, change);
  const first = Math.max(Number(line) - MOST.linesBefore, 1);
  return excerptOf(source, linesIn({ first, last: Math.min(first + MOST.linesRead - 1, source.lines.length) }));
}

async function search([word = ""]: string[], { codebase }: Change): Promise<string> {
  const paths = (await codebase.filesWith([word])).sort((a, b) => Number(isProseOrData(a)) - Number(isProseOrData(b)));
  const found = (await codebase.read(paths.slice(0, MOST.filesSearched))).flatMap((source) => {
    const lines = source.lines.flatMap((text, index) => (text.includes(word) ? index + 1 : []));
    return lines.length > 0 ? `## ${asData(source.path)}\n${excerptOf(source, lines.slice(0, MOST.linesPerFile))}` : [];
  });
  return [
    ...found,
    ...(paths.length > MOST.filesSearched ? [`And in ${paths.length - MOST.filesSearched} more files.`] : []),
  ].join("\n");
}

async function trackedFile(path: string, { codebase }: Change): Promise<Source> {
  const [source] = (await codebase.list()).includes(path) ? await codebase.read([path]) : [];
  return source ?? refuse("That is not a tracked file of this revision.");
}

async function fromHistory(path: string, change: Change, ask: (history: History) => Promise<string>): Promise<string> {
  await trackedFile(path, change);
  const tip = change.source.head ?? change.source.base;
  if (!change.repository || !tip) refuse("There is no history.");
  const text = await ask(change.repository.history(tip));
  // The scanner must see a patch's lines as they stand in the file, without their markers.
  const markers = text.split("\n").map((line) => /^[-+ ]?/.exec(line)?.[0] ?? "");
  const masked = maskText(text.replace(/(?<=^|\n)[-+ ]/g, ""), path);
  return (
    text &&
    quoted(
      masked
        .split("\n")
        .map((line, index) => markers[index] + line)
        .join("\n"),
    )
  );
}

function refuse(reason: string): never {
  throw new OcrlError(reason, "");
}
