import { calibrate, profilePath } from "@ocrl/analyze";
import { writablePath, writeWhole } from "@ocrl/config";
import { OcrlError, type Profile } from "@ocrl/contracts";
import { type AnalyzerArgs, type Place, withAnalyzer } from "../analyzer.ts";
import { withReplies, writeRequests } from "../batch.ts";
import { EXIT, type ExitCode, type Io, inert, tell, writeOutput } from "../io.ts";

export async function runCalibration(place: Place, args: AnalyzerArgs, io: Io): Promise<ExitCode> {
  const measured = await withAnalyzer(await withReplies(place, args, io), args, io, async (options) => {
    const model = options.remote ?? options.model;
    if (!model) throw new OcrlError("There is no model to calibrate.", "Run `ocrl init` first, or name a server.");
    if (args.requests) {
      // It fails for want of the very replies that are being asked for.
      await calibrate(options).catch((error) => (error instanceof OcrlError ? undefined : Promise.reject(error)));
      return writeRequests(options, io);
    }
    const path = profilePath(model.checksum);
    // A place that will not be written to is refused before the minutes of measuring.
    const file = await writablePath(place.project.root, path);
    return { path, file, profile: await calibrate(options) };
  });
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
