import type { Measurement, Profile } from "@ocrl/contracts";
import type { QuestionKind } from "../passes/inspect/questions.ts";
import type { ModelPassName } from "../passes/model-pass.ts";

export interface Standing {
  on: boolean;
  verdict: Measurement["verdict"];
  /** The raw score that a finding must reach. */
  threshold: number;
  confidence: number;
}

/** A few dozen clean examples cannot show that a lower one is safe; thousands of real lines set this. */
export const LOWEST_PROOFREAD_THRESHOLD = 4;
/** Where calibration has not shown better. Inspect's findings have passed their question's threshold already. */
const CAUTIOUS = { proofread: 6, inspect: 0, question: 0.5 };
/** Stands for a precision that nobody has measured. */
const UNMEASURED_CONFIDENCE = 0.5;

/** How far one model is believed: what its profile says, and else what its size suggests. */
export class Trust {
  constructor(
    readonly profile: Profile | undefined,
    private readonly isLarge: boolean,
    /** The passes that the user named. They run whatever the profile says. */
    private readonly forced: readonly string[] = [],
  ) {}

  inPass(pass: ModelPassName): Standing {
    const standing = this.#standing(pass, CAUTIOUS[pass], pass === "proofread" || this.isLarge);
    return { ...standing, on: standing.on || this.forced.includes(pass) };
  }

  inQuestion(kind: QuestionKind): Standing {
    const standing = this.#standing(`inspect/${kind}`, CAUTIOUS.question, this.isLarge);
    // A team's checks are better shown to a human than put to a model that was only forced to inspect.
    const isForced =
      kind !== "check" && this.forced.includes("inspect") && this.#standing("inspect", 0, false).verdict !== "works";
    return isForced && !standing.on ? { ...standing, on: true, threshold: CAUTIOUS.question } : standing;
  }

  #standing(name: string, cautious: number, onIfUnproven: boolean): Standing {
    const measured = this.profile?.measurements[name];
    const verdict = measured?.verdict ?? "inconclusive";
    return {
      on: verdict === "inconclusive" ? onIfUnproven : verdict === "works",
      verdict,
      threshold:
        measured && verdict === "works" ? measured.threshold : Math.max(cautious, measured?.threshold ?? cautious),
      // Laplace's rule, so that a few examples never give certainty.
      confidence: measured
        ? (measured.found + 1) / (measured.found + measured.false_alarms + 2)
        : UNMEASURED_CONFIDENCE,
    };
  }
}
