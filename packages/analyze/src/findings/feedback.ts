import type { FileChange } from "@ocrl/code";
import { latestVerdicts, type Project, parseVerdicts, VERDICTS_FILE } from "@ocrl/config";
import type { Verdict } from "@ocrl/contracts";

/** A rule's measured precision counts for this many of the team's own verdicts. */
const PRIOR_VERDICTS = 10;

/** What the team has said of earlier findings. */
export class Feedback {
  readonly #byId: Map<string, Verdict>;
  readonly #addedByChange = new Set<string>();
  readonly #tallies = new Map<string, { accepted: number; all: number }>();

  /** In CI the project is that of the base revision, so the change's own verdicts are taken from the diff. */
  static async load(project: Project, files: readonly FileChange[]): Promise<Feedback> {
    const file = files.find(({ path }) => path === VERDICTS_FILE);
    const added = [...(file?.added ?? [])].map((line) => file?.after.lines[line - 1]);
    return new Feedback(await project.verdicts(), parseVerdicts(added.join("")));
  }

  constructor(known: readonly Verdict[], added: readonly Verdict[]) {
    this.#byId = latestVerdicts([...known, ...added]);
    for (const { id } of added) this.#addedByChange.add(id);
    for (const { rule, verdict } of known) {
      const { accepted, all } = this.#tallies.get(rule) ?? { accepted: 0, all: 0 };
      this.#tallies.set(rule, { accepted: accepted + Number(verdict === "accepted"), all: all + 1 });
    }
  }

  dismissalOf(id: string): (Verdict & { inChange: boolean }) | undefined {
    const verdict = this.#byId.get(id);
    return verdict?.verdict === "dismissed" ? { ...verdict, inChange: this.#addedByChange.has(id) } : undefined;
  }

  confidenceOf(rule: string, measured: number): number {
    const { accepted, all } = this.#tallies.get(rule) ?? { accepted: 0, all: 0 };
    return Number(((measured * PRIOR_VERDICTS + accepted) / (PRIOR_VERDICTS + all)).toFixed(2));
  }

  acceptedFixes(): (Verdict & { code: string; fix: string })[] {
    return [...this.#byId.values()].flatMap(({ code, fix, ...rest }) =>
      rest.verdict === "accepted" && code?.trim() && fix !== undefined ? { ...rest, code, fix } : [],
    );
  }
}
