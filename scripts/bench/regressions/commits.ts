import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { groupBy, hashOf } from "../../../packages/contracts/src/index.ts";
import { readJsonLines } from "../cases/case.ts";
import { gitDirectoriesOf } from "../clones.ts";

/** A real commit of a public application. The labels are model-labelled, with the later fix in view. */
export interface Commit {
  kind: "regression" | "clean";
  repo: string;
  commit: string;
  path?: string;
  lines?: [number, number][];
  summary?: string;
  /** The cheapest thing that could have found the defect. */
  needs?: string;
}

/** The first of each kind in the seeded order are the test split. Prompts are tuned on the rest. */
const TEST_SIZE = { regression: 100, clean: 60 };
const SPLIT_SEED = 1;

export async function drawCommits(split: string, sample: number | undefined): Promise<Commit[]> {
  const all = await readJsonLines<Commit>(fileURLToPath(new URL("regressions.jsonl", import.meta.url)));
  const keyOf = ({ commit }: Commit): string => hashOf(SPLIT_SEED, commit);
  const ordered = all.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return [...groupBy(ordered, ({ kind }) => kind)].flatMap(([kind, commits]) => {
    const [test, tune] = [commits.slice(0, TEST_SIZE[kind]), commits.slice(TEST_SIZE[kind])];
    return (split === "all" ? commits : split === "test" ? test : tune).slice(0, sample);
  });
}

/** Runs `work` for each commit, in an empty repository that borrows its clone's objects and has none of its branches. */
export async function forEachCommit<Each extends Commit, T>(
  commits: readonly Each[],
  clones: string | undefined,
  work: (commit: Each, cwd: string) => Promise<T>,
): Promise<T[]> {
  const directories = gitDirectoriesOf(
    commits.map(({ repo }) => repo),
    clones,
  );
  const results: T[] = [];
  for (const each of commits) {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\u001b[K${results.length + 1} of ${commits.length}: ${each.repo}\r`);
    const [cwd, directory = ""] = [await mkdtemp(join(tmpdir(), "ocrl-bench-")), directories.get(each.repo)];
    try {
      await execa("git", ["init", "--quiet"], { cwd });
      await writeFile(join(cwd, ".git/objects/info/alternates"), join(directory, "objects"));
      if (existsSync(join(directory, "shallow"))) await copyFile(join(directory, "shallow"), join(cwd, ".git/shallow"));
      results.push(await work(each, cwd));
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  }
  return results;
}
