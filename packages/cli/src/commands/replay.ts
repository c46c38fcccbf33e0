import { allRules, loadRules } from "@ocrl/analyze";
import { OcrlError } from "@ocrl/contracts";
import { Replay, renderReplay, wordsFor } from "@ocrl/report";
import type { Args } from "../command.ts";
import type { REPLAY_FLAGS } from "../flags/replay.ts";
import { EXIT, type ExitCode, type Io, maskMessages, writeDocument, writeOutput } from "../io.ts";
import { withSession } from "../project.ts";
import { reviewOptionsOf } from "../review-options.ts";
import { serverOf } from "../server.ts";
import { StatusLine } from "../status-line.ts";

const USUAL_COUNT = "50";

export async function run(args: Args<typeof REPLAY_FLAGS>, io: Io): Promise<ExitCode> {
  const [count = USUAL_COUNT] = args.operands;
  if (!/^[1-9]\d{0,5}$/.test(count)) {
    throw new OcrlError(
      `'${count}' is not a number of commits.`,
      "Write `ocrl replay 50`, and name a branch with --from.",
    );
  }
  // A model would take hours, so one reads only when this very command names it or its pass.
  const connect = serverOf({ ...args, server: args.server ?? "none" }, io);
  const model = args.model ?? (args.passes || connect ? undefined : "none");
  const options = { ...(await reviewOptionsOf(args, io)), model, connect };
  const status = new StatusLine(io);

  const { result, settings } = await withSession(args, io, async (session) => {
    const { repository, project } = await session.open();
    if (!repository) throw new OcrlError("This is not a git repository.", "Run `ocrl replay` inside one.");
    const replay = new Replay(allRules(await loadRules(project, options), project.settings));
    const commits = await repository.lastCommits(await repository.resolve(args.from), Number(count));
    for (const [index, commit] of commits.entries()) {
      status.show(`ocrl: commit ${index + 1} of ${commits.length}`);
      // Today's settings judge every commit, in CI too.
      const change = await session.change({ revision: commit, project }).catch(ifOcrlError);
      if (change instanceof OcrlError) replay.miss(commit, (await maskMessages())(change.message));
      else replay.add(commit, await session.review(change, options));
    }
    return { result: replay.result(), settings: project.settings };
  }).finally(() => status.clear());

  if (result.commits === 0)
    throw new OcrlError(`No commit could be read. ${result.unread[0]?.reason}`, "Fetch more history.");
  if (args.format === "json") await writeDocument(result, io);
  else await writeOutput(renderReplay(result, wordsFor(settings)), io);
  return EXIT.ok;
}

function ifOcrlError(error: unknown): OcrlError {
  if (error instanceof OcrlError) return error;
  throw error;
}
