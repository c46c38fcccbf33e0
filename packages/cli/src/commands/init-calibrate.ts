import { loadProfile } from "@ocrl/analyze";
import { OcrlError } from "@ocrl/contracts";
import { withAnalyzer } from "../analyzer.ts";
import { type Io, tell } from "../io.ts";
import { openProject } from "../project.ts";
import { runCalibration } from "./calibrate.ts";

const BUDGET = "150s";

/** The short calibration of a model that has no profile. Its failure is told, and undoes nothing that `init` did. */
export async function calibrateIfNew(io: Io): Promise<void> {
  // Opened anew, for the pin that was just written.
  const place = await openProject({}, io);
  try {
    const profile = await withAnalyzer(
      place,
      {},
      io,
      async ({ model }) => model && loadProfile(place.project, model.checksum),
    );
    if (profile) return;
    tell("Measuring what this model is good at, for three minutes at most. All else is set up; Ctrl-C skips it.", io);
    // Its table is a message here, not data.
    await runCalibration(place, { budget: BUDGET }, { ...io, stdout: io.stderr });
  } catch (error) {
    if (!(error instanceof OcrlError)) throw error;
    tell(`The model was not calibrated. ${error.message} ${error.hint}`, io);
  }
}
