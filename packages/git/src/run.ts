import { resolve } from "node:path";
import { OcrlError } from "@ocrl/contracts";
import { execa, type Options, type ResultPromise } from "execa";
import { findGit } from "./executable.ts";
import type { Memo } from "./memo.ts";
import { ObjectReader } from "./object-reader.ts";

export interface RunOptions {
  input?: string | Uint8Array;
  timeoutMs?: number;
  /** A file to take for the index. */
  index?: string;
  /** Whether the command will always print this, so that it need not run again. */
  isFinal?(stdout: Buffer): boolean;
}

export interface Outcome {
  /** Absent when git could not be started. */
  exitCode: number | undefined;
  stdout: Buffer;
  stderr: string;
}

/** An environment variable that holds the empty string, for `--config-env`. */
export const EMPTY_VARIABLE = "OCRL_EMPTY";

/** Git translates this name on Windows too, where it refuses `os.devNull`. */
export const EMPTY_FILE = "/dev/null";

const MAX_OUTPUT_MB = 64;
const BATCH = ["cat-file", "--batch"];

const SETTINGS = [
  // These would run a program or write to the repository.
  "core.fsmonitor=false",
  "diff.autoRefreshIndex=false",
  "log.showSignature=false",
  // These would make the output depend on the user.
  `core.attributesFile=${EMPTY_FILE}`,
  `core.bigFileThreshold=${MAX_OUTPUT_MB}m`,
  "core.quotePath=false",
  "core.safecrlf=false",
  "diff.suppressBlankEmpty=false",
  "i18n.logOutputEncoding=UTF-8",
  "log.follow=false",
  "log.showRoot=true",
  "submodule.recurse=false",
].flatMap((setting) => ["-c", setting]);

/** Starts git so that it writes nothing, runs no other program and opens no connection. */
export class Git {
  private readonly reader = new ObjectReader(() => this.start(BATCH, { stderr: "ignore" }), MAX_OUTPUT_MB * 2 ** 20);

  constructor(
    readonly cwd: string,
    readonly env: NodeJS.ProcessEnv,
    private readonly memo?: Memo,
  ) {}

  /** For commands whose exit code is an answer. */
  attempt(args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
    return this.remembered(args, options, () => this.run(args, options));
  }

  /** What `git cat-file --batch` makes of the names, none of which may hold a line feed. */
  objects(names: readonly string[], isFinal?: RunOptions["isFinal"]): Promise<Outcome> {
    const options = { input: `${names.join("\n")}\n`, isFinal };
    return this.remembered(BATCH, options, async () => {
      const stdout = await this.reader.read(names);
      return stdout ? { exitCode: 0, stdout, stderr: "" } : this.run(BATCH, options);
    });
  }

  private async remembered(
    args: readonly string[],
    options: RunOptions,
    run: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { memo } = this;
    if (!memo || !options.isFinal) return run();
    const key = JSON.stringify([this.cwd, args, options.input]);
    const known = memo.get(key);
    if (known) return { exitCode: 0, stdout: known, stderr: "" };
    const outcome = await run();
    if (outcome.exitCode === 0 && options.isFinal(outcome.stdout)) memo.set(key, outcome.stdout);
    return outcome;
  }

  private start(args: readonly string[], options: Options): ResultPromise | undefined {
    const git = findGit(this.env);
    if (!git) return undefined;
    return execa(git, ["--no-pager", ...SETTINGS, ...args], {
      cwd: this.cwd,
      env: this.env,
      extendEnv: false,
      reject: false,
      // On a failure execa would escape all of the output for its message, which takes seconds.
      buffer: false,
      // git ends by itself once nobody reads it, and watching every signal for it slows each call.
      cleanup: false,
      ...options,
    });
  }

  private async run(args: readonly string[], { input, timeoutMs, index }: RunOptions): Promise<Outcome> {
    const subprocess = this.start(args, {
      ...(index && { env: { ...this.env, GIT_INDEX_FILE: index } }),
      timeout: timeoutMs,
      ...(input === undefined ? { stdin: "ignore" } : { input }),
    });
    if (!subprocess) return { exitCode: undefined, stdout: Buffer.alloc(0), stderr: "" };
    const [chunks, errors]: [Buffer[], Buffer[]] = [[], []];
    subprocess.stderr?.on("data", (chunk: Buffer) => errors.push(chunk));
    let room = MAX_OUTPUT_MB * 2 ** 20;
    subprocess.stdout?.on("data", (chunk: Buffer) => {
      room -= chunk.length;
      if (room >= 0) chunks.push(chunk);
      else subprocess.kill();
    });
    const { exitCode, timedOut } = await subprocess;
    if (room < 0) {
      throw new OcrlError(
        `The files to read are over the limit of ${MAX_OUTPUT_MB} MB.`,
        "Add the largest to ignore_patterns or, if untracked, to .gitignore; or review the change in parts, with `-- PATH`.",
      );
    }
    if (timedOut) throw new OcrlError(`git ${args[0]} took too long.`, "Ask for less.");
    return { exitCode, stdout: Buffer.concat(chunks), stderr: Buffer.concat(errors).toString() };
  }

  async bytes(args: readonly string[], options?: RunOptions): Promise<Buffer> {
    return outputOf(await this.attempt(args, options));
  }

  async text(args: readonly string[], options?: RunOptions): Promise<string> {
    return (await this.bytes(args, options)).toString();
  }

  /** For commands that exit with 1 to say "there is none". */
  async answer(args: readonly string[], options?: RunOptions): Promise<string | undefined> {
    const outcome = await this.attempt(args, options);
    return outcome.exitCode === 1 ? undefined : outputOf(outcome).toString();
  }
}

/** GIT_INDEX_FILE stays as it is: under `git commit -a` it names the index that is being committed. */
export function gitEnvironment(cwd: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !/^GIT_(DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS)$/.test(name));
  return {
    ...Object.fromEntries(kept),
    // Commands run at the root, where a relative folder would mean another one.
    GIT_DIR: env.GIT_DIR && resolve(cwd, env.GIT_DIR),
    GIT_WORK_TREE: env.GIT_WORK_TREE && resolve(cwd, env.GIT_WORK_TREE),
    GIT_ALLOW_PROTOCOL: "none",
    GIT_NO_LAZY_FETCH: "1",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_ATTR_NOSYSTEM: "1",
    LC_ALL: "C",
    [EMPTY_VARIABLE]: "",
  };
}

/** git needed an object that a partial clone has not fetched. */
export class MissingObjectError extends OcrlError {
  constructor(what = "some of the files to read", command = "`git diff` on the change") {
    super(
      `This partial clone lacks ${what}, and ocrl never fetches.`,
      `Run ${command} once, which fetches what it needs, or clone without --filter.`,
    );
  }
}

export function isMissingObject({ stderr }: Outcome): boolean {
  return /promisor|lazy fetch/.test(stderr);
}

export function outputOf(outcome: Outcome): Buffer {
  if (outcome.exitCode !== 0) throw failureOf(outcome);
  return outcome.stdout;
}

export function failureOf(outcome: Outcome): OcrlError {
  if (isMissingObject(outcome)) return new MissingObjectError();
  const { stderr } = outcome;
  const reason = /^(?:fatal|error): (.*?)\.?$/m.exec(stderr)?.[1] ?? "it was stopped";
  const hint = stderr.includes("safe.directory")
    ? "If you trust it, add it to git's safe.directory setting."
    : "Check the repository with `git status`.";
  return new OcrlError(`git failed: ${reason}.`, hint);
}

/** A file, folder or glob relative to the root, which git will not read as a magic word or a flag. */
export function pathspec(path: string): string {
  return `:(top)${path}`;
}

/** The records of `-z` output. */
export function records(output = ""): string[] {
  return output.split("\0").slice(0, -1);
}
