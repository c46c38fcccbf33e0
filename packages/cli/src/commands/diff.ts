import { OcrlError } from "@ocrl/contracts";
import { parseShard } from "@ocrl/diff";
import type { Change, Session } from "@ocrl/session";
import type { Args } from "../command.ts";
import type { DIFF_FLAGS } from "../flags/diff.ts";
import { EXIT, type ExitCode, type Io, readInput, writeDocument } from "../io.ts";
import { withSession } from "../project.ts";

type DiffArgs = Args<typeof DIFF_FLAGS>;

const MAX_CONTEXT_LINES = 1_000_000;

export async function run(args: DiffArgs, io: Io): Promise<ExitCode> {
  const { document } = await withSession(args, io, (session) => produceDiff(session, args, io));
  await writeDocument(document, io);
  return EXIT.ok;
}

export async function produceDiff(session: Session, args: DiffArgs, io: Io): Promise<Change> {
  checkFlags(args);
  const change = await session.change({
    operands: args.operands,
    paths: args.paths,
    worktree: args.worktree,
    whole: args.all,
    shard: args.shard === undefined ? undefined : parseShard(args.shard),
    patch: args["diff-file"] === undefined ? undefined : await readInput(args["diff-file"], io),
    include: globsOf(args.include),
    exclude: globsOf(args.exclude),
    contextLines: args["context-lines"],
    intent: args["intent-file"] === undefined ? args.intent : (await readInput(args["intent-file"], io)).text,
  });
  if (!args.interactive) return change;
  const { document } = change;
  const intent = await (await import("../interview.ts")).interview(document.intent ?? "", document.files, io);
  return { ...change, document: { ...document, intent: intent || undefined } };
}

function checkFlags({ operands, worktree, all, "diff-file": patch, "context-lines": context = 0 }: DiffArgs): void {
  if (patch !== undefined && (worktree || all || operands.length > 0)) {
    throw new OcrlError(
      "--diff-file cannot go with a revision, --worktree or --all.",
      "Name one change; to narrow a patch, put paths after `--`.",
    );
  }
  if (!Number.isInteger(context) || context < 0 || context > MAX_CONTEXT_LINES) {
    throw new OcrlError(`--context-lines takes a whole number from 0 to ${MAX_CONTEXT_LINES}.`, "Try 3.");
  }
}

function globsOf(values: readonly string[] = []): string[] {
  return values.flatMap((value) => value.split("|").map((glob) => glob.trim())).filter((glob) => glob !== "");
}
