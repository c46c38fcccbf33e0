import { posix } from "node:path";
import { OcrlError } from "@ocrl/contracts";
import { PATCH_FLAGS } from "./diff.ts";
import { type PastEdit, pastEdits } from "./past-edits.ts";
import { type Git, records } from "./run.ts";

export interface Commit {
  id: string;
  /** The author's, as YYYY-MM-DD. */
  date: string;
  subject: string;
}

export interface BlamedLine {
  line: number;
  commit: string;
  subject: string;
  text: string;
}

/** What led up to one commit. Each call is bounded, and refuses a bad argument with an OcrlError. */
export interface History {
  /** The last 20 commits that changed a file, newest first. */
  log(path: string): Promise<Commit[]>;
  /** The commit that last changed each of the lines, 200 lines at most. */
  blame(path: string, from: number, to: number): Promise<BlamedLine[]>;
  /** An earlier commit's message and its patch to one file, cut at 20,000 characters. */
  show(commit: string, path: string): Promise<string>;
  /** The last commit that changed how often a file holds the text. */
  commitThatAdded(text: string, path: string): Promise<string | undefined>;
  /** What the recent commits whose message passes the test did to the files, newest first. */
  edits(paths: readonly string[], isWanted: (message: string) => boolean): Promise<PastEdit[]>;
}

const MAX_COMMITS = 20;
const MAX_BLAMED_LINES = 200;
const MAX_SHOWN_CHARACTERS = 20_000;
const BOUNDS = { timeoutMs: 10_000 };

export function historyOf(git: Git, tip: string): History {
  return {
    edits: (paths, isWanted) => pastEdits(git, tip, paths, isWanted),

    async commitThatAdded(text, path) {
      const flags = ["--format=%H", "--max-count=1", "--no-textconv", "--no-renames", `-S${text}`];
      // A partial clone may lack the older versions, and then knows of no such commit.
      const { stdout } = await git.attempt(["log", ...flags, tip, "--", `:(literal)${checked(path)}`]);
      return stdout.toString().trim() || undefined;
    },

    async log(path) {
      const format = ["-z", "--format=%H %as %s", `--max-count=${MAX_COMMITS}`];
      const output = await git.text(["log", ...format, tip, "--", `:(literal)${checked(path)}`], BOUNDS);
      return records(output).map((record) => {
        const [id = "", date = "", ...words] = record.split(" ");
        return { id, date, subject: words.join(" ") };
      });
    },

    async blame(path, from, to) {
      if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from < 1 || to < from) {
        throw new OcrlError(`${from} to ${to} is not a range of lines.`, "Count lines from 1.");
      }
      const range = `-L${from},${Math.min(to, from + MAX_BLAMED_LINES - 1)}`;
      const flags = ["--line-porcelain", "--no-textconv", "--no-ignore-revs-file", range];
      const output = await git.text(["blame", ...flags, tip, "--", checked(path)], BOUNDS);
      const entries = output.matchAll(/^(\w+) \d+ (\d+).*?\nsummary ([^\n]*).*?\n\t([^\n]*)/gms);
      return [...entries].map(([, commit = "", line, subject = "", text = ""]) => ({
        line: Number(line),
        commit,
        subject,
        text,
      }));
    },

    async show(commit, path) {
      const isEarlier =
        /^[0-9a-f]{7,64}$/.test(commit) &&
        (await git.attempt(["merge-base", "--is-ancestor", commit, tip], BOUNDS)).exitCode === 0;
      if (!isEarlier) throw new OcrlError(`'${commit}' is not a commit of this history.`, "Take an id from the log.");
      const flags = ["--format=%H %as%n%B", "--unified=3", ...PATCH_FLAGS];
      const output = await git.text(["show", ...flags, commit, "--", `:(literal)${checked(path)}`], BOUNDS);
      return output.slice(0, MAX_SHOWN_CHARACTERS);
    },
  };
}

function checked(path: string): string {
  if (/^[-/]|\0|^\.$/.test(path) || posix.normalize(path) !== path || path.split("/").includes("..")) {
    throw new OcrlError(`'${path}' is not a path inside the repository.`, "Name a file relative to the root.");
  }
  return path;
}
