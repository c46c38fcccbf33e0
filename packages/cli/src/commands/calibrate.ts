import { type AnalyzeOptions, calibrate, profilePath } from "@ocrl/analyze";
import { writablePath, writeWhole } from "@ocrl/config";
import { OcrlError, type Profile } from "@ocrl/contracts";
import type { ReviewOptions } from "@ocrl/session";
import { batchOf } from "../batch.ts";
import { EXIT, type ExitCode, type Io, inert, tell, writeOutput } from "../io.ts";
import { withSession } from "../project.ts";
import { type ReviewingArgs, withProgress } from "../review-options.ts";

export async function runCalibration(
  args: ReviewingArgs,
  io: Io,
  server?: ReviewOptions["connect"],
): Promise<ExitCode> {
  const batch = await batchOf(args, io);
  const connect = batch ? async () => batch : server;
  const measure = async (options: AnalyzeOptions) => {
    const model = options.remote ?? options.model;
    if (!model) throw new OcrlError("There is no model to calibrate.", "Run `ocrl init` first, or name a server.");
    if (batch && args.requests) {
      // It fails for want of the very replies that are being asked for.
      await calibrate(options).catch((error) => (error instanceof OcrlError ? undefined : Promise.reject(error)));
      return writeOutput(batch.openRequests(), io);
    }
    const path = profilePath(model.checksum);
    // A place that will not be written to is refused before the minutes of measuring.
    const file = await writablePath(options.project.root, path);
    return { path, file, profile: await calibrate(options) };
  };
  const measured = await withSession(args, io, (session) =>
    withProgress(args, io, async (options) =>
      session.withModels(await session.open(), { ...options, connect }, measure),
    ),
  );
  if (!measured) return EXIT.ok;
  await writeOutput(tableOf(measured.profile), io);
  await writeWhole(measured.file, `${JSON.stringify(measured.profile, undefined, 2)}\n`);
  tell(`Wrote ${measured.path}. Commit it, so that the team's reviews agree.`, io);
  return EXIT.ok;
}

function tableOf({ model, measurements, tokens_per_second }: Profile): string {
  const rows = Object.entries(measurements).map(
    ([name, { verdict, found, faulty, false_alarms, clean, threshold }]) => [
      name,
      `${found} of ${faulty}`,
      `${false_alarms} of ${clean}`,
      threshold.toFixed(2),
      verdict,
    ],
  );
  const lines = [["", "found", "false alarms", "threshold", "verdict"], ...rows].map((row) =>
    row
      .map((cell) => cell.padEnd(18))
      .join("")
      .trimEnd(),
  );
  const speed = tokens_per_second ? `speed ${tokens_per_second} tokens a second` : "speed not measured";
  return `${inert(model.name)}: ${speed}\n${lines.join("\n")}\n`;
}
