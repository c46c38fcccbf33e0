import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa, execaSync } from "execa";
import { onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Python with a slip on line 4 that even the smallest model finds. */
export const SLIP =
  "def total(items):\n    total = 0\n    for item in items:\n        total *= item.price\n    return total\n";

/** A folder with its own home directory and the built bins on its PATH. It is removed when the test ends. */
export function sandbox(files = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "ocrl-test-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const [dir, home, bin] = ["work", "home", "bin"].map((name) => join(top, name));
  for (const folder of [dir, home, bin]) mkdirSync(folder);
  for (const [name, file] of Object.entries(manifest.bin)) symlinkSync(join(ROOT, file), join(bin, name));

  const env = {
    PATH: bin + delimiter + process.env.PATH,
    HOME: home,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  };
  const optionsFor = (options) => ({
    cwd: dir,
    extendEnv: false,
    reject: false,
    stripFinalNewline: false,
    input: "",
    ...options,
    env: { ...env, ...options?.env },
  });
  const box = {
    dir,
    home,
    env,
    /** Writes files by path; `null` deletes one. */
    write(changes) {
      for (const [path, content] of Object.entries(changes)) {
        const file = join(dir, path);
        mkdirSync(dirname(file), { recursive: true });
        if (content === null) rmSync(file);
        else writeFileSync(file, content);
      }
    },
    git: (...args) => execaSync("git", args, optionsFor({ reject: true, stripFinalNewline: true })).stdout,
    stage(changes = {}) {
      box.write(changes);
      box.git("add", "--all");
    },
    commit(changes = {}, message = "Change") {
      box.stage(changes);
      box.git("commit", "--allow-empty", "--message", message);
      return box.git("rev-parse", "HEAD");
    },
    /** Runs a command line as a user types it, with no `pipefail`. */
    sh: (line, options) => execa("bash", ["-c", line], optionsFor(options)),
    /** Runs a command line that must not fail, and parses what it prints. */
    async json(line, options) {
      const { stdout, stderr } = await box.sh(line, options);
      if (!stdout) throw new Error(`${line} printed nothing: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
  box.write(files);
  return box;
}

/** A sandbox that is a git repository, with `files`, if any, as its first commit. */
export function repository(files) {
  const box = sandbox();
  box.git("init", "--initial-branch=main");
  if (files) box.commit(files, "Start");
  return box;
}
