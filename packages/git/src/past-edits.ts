import { PATCH_FLAGS } from "./diff.ts";
import { type Git, pathspec, records } from "./run.ts";

/** What one earlier commit did to one file. */
export interface PastEdit {
  commit: string;
  subject: string;
  path: string;
  /** Each run of changed lines, without markers or line feeds. */
  swaps: { removed: string[]; added: string[] }[];
}

const MAX_COMMITS = 1000;

/** What those of the last 1,000 commits whose message passes the test did to the files, newest first. */
export async function pastEdits(
  git: Git,
  tip: string,
  paths: readonly string[],
  isWanted: (message: string) => boolean,
): Promise<PastEdit[]> {
  const flags = ["-z", "--no-merges", "--format=%H %B", `--max-count=${MAX_COMMITS}`];
  const log = await git.text(["log", ...flags, tip, "--"], { isFinal: () => true });
  const messages = new Map(records(log).map((record) => [record.slice(0, tip.length), record.slice(tip.length + 1)]));
  const commits = [...messages].filter(([, message]) => isWanted(message)).map(([commit]) => `${commit}\n`);
  if (commits.length === 0) return [];
  // A partial clone stops at the first blob that it lacks. Like a shallow one, it has as much history as it has.
  const { stdout } = await git.attempt(
    [
      "diff-tree",
      "--stdin",
      ...PATCH_FLAGS,
      "--no-renames",
      "--diff-filter=M",
      "--unified=0",
      "--",
      ...paths.map(pathspec),
    ],
    { input: commits.join(""), isFinal: () => true },
  );
  const edits: PastEdit[] = [];
  let commit = "";
  let edit: PastEdit | undefined;
  for (const line of stdout.toString().split("\n")) {
    const swap = edit?.swaps.at(-1);
    if (messages.has(line)) commit = line;
    else if (line.startsWith("diff ")) edit = undefined;
    else if (line.startsWith("@@")) edit?.swaps.push({ removed: [], added: [] });
    else if (swap && /^[-+]/.test(line)) swap[line[0] === "-" ? "removed" : "added"].push(line.slice(1));
    else if (line.startsWith("+++ b/")) {
      const [subject = ""] = messages.get(commit)?.split("\n", 1) ?? [];
      edit = { commit, subject, path: line.slice("+++ b/".length).replace(/\t$/, ""), swaps: [] };
      edits.push(edit);
    }
  }
  return edits;
}
