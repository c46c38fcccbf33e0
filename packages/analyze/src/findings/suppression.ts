import type { FileChange } from "@ocrl/code";
import type { Finding, SuppressedFinding } from "@ocrl/contracts";
import { maskProse } from "@ocrl/secrets";
import type { Change } from "../change.ts";
import { FINDING_MESSAGES } from "../locales/findings.ts";
import type { MaskedFile } from "../secrets/masked-file.ts";
import type { Feedback } from "./feedback.ts";
import { formerIds } from "./fingerprint.ts";
import { stillCovers } from "./former-dismissals.ts";
import { ignoreCommentsOf } from "./ignore-comments.ts";

export type Suppression = Omit<SuppressedFinding, keyof Finding>;

/** Decides which findings a comment or a dismissal hides. */
export class Suppressor {
  /** About the comments and dismissals that did not hold. */
  readonly notices = new Set<string>();
  readonly #comments = new Map<FileChange, ReturnType<typeof ignoreCommentsOf>>();

  constructor(
    private readonly change: Change,
    private readonly feedback: Feedback,
  ) {}

  /** `masked` is absent for a file that the change does not touch. */
  async suppressionOf(
    finding: Finding,
    isSecret: boolean,
    file: FileChange,
    masked: MaskedFile | undefined,
  ): Promise<Suppression | undefined> {
    const { settings, isCi } = this.change.project;
    const all = [...this.#byComment(finding, isSecret, file), ...(await this.#byVerdict(finding, isSecret, masked))];
    const standing = all.find(({ in_change }) => !in_change);
    if (standing || all.length === 0 || !settings.allow_new_suppressions) return standing;
    if (!(isSecret && isCi)) return all[0];
    this.notices.add(FINDING_MESSAGES[settings.language].refusedInCi(`${finding.path}:${finding.line}`));
    return undefined;
  }

  /** A comment names no value, so a change that puts a new secret under an old comment suppresses that secret itself. */
  #byComment({ rule, pass, line, end_line }: Finding, isSecret: boolean, file: FileChange): Suppression[] {
    const comments = this.#comments.get(file) ?? ignoreCommentsOf(file.after);
    this.#comments.set(file, comments);
    const isNew = (at: number): boolean => !this.change.source.whole && (isSecret || file.added.has(at));
    return comments
      .filter(
        ({ target, names }) => target >= line && target <= end_line && (names.includes(rule) || names.includes(pass)),
      )
      .map((comment) => ({
        reason: comment.reason,
        by: "comment",
        in_change: isNew(comment.line),
      }));
  }

  async #byVerdict(
    { id, rule, path, line }: Finding,
    isSecret: boolean,
    masked: MaskedFile | undefined,
  ): Promise<Suppression[]> {
    const say = FINDING_MESSAGES[this.change.project.settings.language];
    const isJudged = masked && this.feedback.hasVerdictOn(rule, [path, masked.scanned.entry.path]);
    const dismissal = this.feedback.dismissalOf([id, ...(isJudged ? formerIds(masked, rule, line) : [])]);
    if (!dismissal) return [];
    if (masked && isSecret && dismissal.id !== id && !(await stillCovers(dismissal.id, masked, line, this.change))) {
      this.notices.add(say.lapsed(`${path}:${line}`));
      return [];
    }
    return [{ reason: maskProse(dismissal.reason ?? say.dismissed), by: "verdict", in_change: dismissal.inChange }];
  }
}
