import { calibrate, profilePath } from "@ocrl/analyze";
import { writablePath, writeWhole } from "@ocrl/config";
import { OcrlError, type Profile } from "@ocrl/contracts";
import { type AnalyzerArgs, type Place, withAnalyzer } from "../analyzer.ts";
import { EXIT, type ExitCode, type Io, tell, writeOutput } from "../io.ts";

export async function runCalibration(place: Place, args: AnalyzerArgs, io: Io): Promise<ExitCode> {
  const { path, file, profile } = await withAnalyzer(place, args, io, async (options) => {
    if (!options.model) throw new OcrlError("There is no model to calibrate.", "Run `ocrl init` first.");
    const path = profilePath(options.model.checksum);
    // A place that will not be written to is refused before the minutes of measuring.
    const file = await writablePath(place.project.root, path);
    return { path, file, profile: await calibrate(options.model, options) };
  });
  await writeOutput(tableOf(profile), io);
  await writeWhole(file, `${JSON.stringify(profile, undefined, 2)}\n`);
  tell(`Wrote ${path}. Commit it, so that the team's reviews agree.`, io);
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
  const speed = tokens_per_second
    ? `speed ${tokens_per_second} tokens a second`
    : "speed not measured, as every call was cached";
  return `${model.name}: ${speed}\n${lines.join("\n")}\n`;
}
