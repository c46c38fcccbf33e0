import type { FileChange } from "@ocrl/code";
import { latestVerdicts, type Project, parseVerdicts, VERDICTS_FILE } from "@ocrl/config";
import { groupBy, type Verdict } from "@ocrl/contracts";
import { maskText } from "@ocrl/secrets";

/** A rule's measured precision counts for this many of the team's own verdicts. */
const PRIOR_VERDICTS = 10;

/** What the team has said of earlier findings. */
export class Feedback {
  readonly #byId: Map<string, Verdict>;
  readonly #addedByChange: Set<string>;
  readonly #judgedPaths: Map<string, Set<string>>;
  readonly #tallies = new Map<string, { accepted: number; all: number }>();
  #fixes: (Verdict & { code: string; fix: string })[] | undefined;

  /** In CI the project is that of the base revision, so the change's own verdicts are taken from the diff. */
  static async load(project: Project, files: readonly FileChange[]): Promise<Feedback> {
    const file = files.find(({ path }) => path === VERDICTS_FILE);
    const added = [...(file?.added ?? [])].map((line) => file?.after.lines[line - 1]);
    return new Feedback(await project.verdicts(), parseVerdicts(added.join("")));
  }

  constructor(known: readonly Verdict[], added: readonly Verdict[]) {
    this.#byId = latestVerdicts([...known, ...added]);
    this.#addedByChange = new Set(added.map(({ id }) => id));
    const byRule = groupBy(this.#byId.values(), ({ rule }) => rule);
    this.#judgedPaths = new Map([...byRule].map(([rule, own]) => [rule, new Set(own.map(({ path }) => path))]));
    for (const { rule, verdict } of known) {
      const { accepted, all } = this.#tallies.get(rule) ?? { accepted: 0, all: 0 };
      this.#tallies.set(rule, { accepted: accepted + Number(verdict === "accepted"), all: all + 1 });
    }
  }

  hasVerdictOn(rule: string, paths: readonly string[]): boolean {
    return paths.some((path) => this.#judgedPaths.get(rule)?.has(path));
  }

  /** The latest verdict under any of a finding's ids, if it is a dismissal. The first id wins a tie. */
  dismissalOf(ids: readonly string[]): (Verdict & { inChange: boolean }) | undefined {
    const verdicts = ids.flatMap((id) => this.#byId.get(id) ?? []);
    const [latest] = verdicts.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
    return latest?.verdict === "dismissed" ? { ...latest, inChange: this.#addedByChange.has(latest.id) } : undefined;
  }

  addedDismissals(): Verdict[] {
    return [...this.#addedByChange].flatMap((id) => this.dismissalOf([id]) ?? []);
  }

  confidenceOf(rule: string, measured: number): number {
    const { accepted, all } = this.#tallies.get(rule) ?? { accepted: 0, all: 0 };
    return Number(((measured * PRIOR_VERDICTS + accepted) / (PRIOR_VERDICTS + all)).toFixed(2));
  }

  /** Those that hold no secret: an earlier release may have stored one that it did not know. */
  acceptedFixes(): (Verdict & { code: string; fix: string })[] {
    this.#fixes ??= [...this.#byId.values()].flatMap(({ code, fix, ...rest }) => {
      if (rest.verdict !== "accepted" || !code?.trim() || fix === undefined) return [];
      const texts = [code, fix, rest.path, rest.message ?? "", rest.reason ?? ""].join("\n");
      return maskText(texts, rest.path) === texts ? { ...rest, code, fix } : [];
    });
    return this.#fixes;
  }
}
