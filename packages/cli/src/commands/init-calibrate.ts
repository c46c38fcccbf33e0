import { loadProfile } from "@ocrl/analyze";
import { OcrlError } from "@ocrl/contracts";
import { type Io, tell } from "../io.ts";
import { withSession } from "../project.ts";
import { runCalibration } from "./calibrate.ts";

const BUDGET = "150s";

/** The short calibration of a model that has no profile. Its failure is told, and undoes nothing that `init` did. */
export async function calibrateIfNew(io: Io): Promise<void> {
  try {
    // Opened anew, for the pin that was just written.
    const profile = await withSession({}, io, async (session) =>
      session.withModels(
        await session.open(),
        {},
        async ({ project, model }) => model && loadProfile(project, model.checksum),
      ),
    );
    if (profile) return;
    tell("Measuring what this model is good at, for three minutes at most. All else is set up; Ctrl-C skips it.", io);
    // Its table is a message here, not data.
    await runCalibration({ budget: BUDGET }, { ...io, stdout: io.stderr });
  } catch (error) {
    if (!(error instanceof OcrlError)) throw error;
    tell(`The model was not calibrated. ${error.message} ${error.hint}`, io);
  }
}
