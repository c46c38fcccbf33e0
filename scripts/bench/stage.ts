import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import type { DiffDocument } from "../../packages/contracts/src/index.ts";
import type { Case } from "./cases/case.ts";

export const OCRL = resolve("packages/cli/dist/ocrl.js");

/** A case is a fragment, which uses files and names that it does not hold. */
const FRAGMENT_SETTINGS = `overrides:
  - { rule: missing-module, severity: "off" }
  - { rule: undefined-name, severity: "off" }
`;

/** The staged change, from the real `ocrl diff`. */
export async function stagedDiff(cwd: string): Promise<DiffDocument> {
  return JSON.parse((await execa(process.execPath, [OCRL, "diff"], { cwd })).stdout);
}

/** Builds a fresh repository with one neutral commit and the case's change staged, for the length of `work`. */
export async function withStaged<T>({ base, files }: Case, work: (directory: string) => Promise<T>): Promise<T> {
  const cwd = await mkdtemp(join(tmpdir(), "ocrl-bench-"));
  const git = (...args: string[]) =>
    execa(
      "git",
      ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "core.autocrlf=false", ...args],
      { cwd },
    );
  const stage = async (side: Record<string, string | undefined>): Promise<void> => {
    for (const [path, text] of Object.entries(side)) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await (text === undefined ? rm(join(cwd, path), { force: true }) : writeFile(join(cwd, path), text));
    }
    await git("update-index", "--add", "--remove", "--", ...Object.keys(side));
  };
  try {
    await git("init", "--quiet");
    if (base) {
      await writeFile(join(cwd, ".git/objects/info/alternates"), join(base.gitDirectory, "objects"));
      await git("read-tree", base.commit);
    }
    const { before, after } = await files();
    await stage({ ...before, ".ocrl.yaml": FRAGMENT_SETTINGS });
    await git("update-ref", "HEAD", (await git("commit-tree", "-m", "Start", (await git("write-tree")).stdout)).stdout);
    await stage(after);
    return await work(cwd);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
