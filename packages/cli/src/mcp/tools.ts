import { allRules, explainRule, loadRules, maskChange, type Progress } from "@ocrl/analyze";
import { type Project, pathInside } from "@ocrl/config";
import { OcrlError, type ReviewDocument } from "@ocrl/contracts";
import { createReport, headline, renderForAgent } from "@ocrl/report";
import type { Change, ReviewOptions, Session } from "@ocrl/session";
import { inert } from "../io.ts";
import { Inspections, type Reply, type Request } from "./inspections.ts";

export interface Selection {
  paths?: string[];
  revision?: string;
  staged?: boolean;
  intent?: string;
}

/** A client shows its agent one or the other, so each says all that matters. */
export interface Answer {
  text: string;
  data?: Record<string, unknown>;
}

export type Watch = (progress: Progress) => void;

const MAX_LISTED = 100;
const MAX_FINDINGS = 50;
/** Of suppressed findings, and of each list of the summary. */
const MAX_ASIDES = 10;

/** What each tool does. Only the models, and an agent's replies, are kept from one call to the next. */
export class Tools {
  readonly #inspections = new Inspections<Selection>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly cwd: string,
    private readonly options: () => Promise<ReviewOptions>,
  ) {}

  /** A session reviews one change at a time. */
  inTurn(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#last.then(work);
    this.#last = answer.catch(() => {});
    return answer;
  }

  async idle(): Promise<void> {
    await this.#last;
  }

  async review(selection: Selection, onProgress: Watch): Promise<Answer> {
    const change = await this.#change(selection);
    return this.#answer(await this.session.review(change, { ...(await this.options()), onProgress }), change.project);
  }

  async explain(id: string | undefined): Promise<Answer> {
    const { document, project, repository } = await this.#change({});
    const rules = await loadRules(project, await this.options());
    if (id === undefined) {
      const all = allRules(rules, project.settings);
      return { text: all.map((rule) => inert(`${rule.id} (${rule.severity}): ${rule.message}`)).join("\n") };
    }
    const lines = await explainRule(id, rules, project.settings, await maskChange(document, project, repository));
    return { text: [...lines.slice(0, MAX_LISTED), ...(lines.length > MAX_LISTED ? ["…"] : [])].map(inert).join("\n") };
  }

  /** The open requests, or the review if there is none. */
  async requests(selection: Selection): Promise<Answer> {
    const change = await this.#change(selection);
    const model = this.#inspections.model();
    const { ruleFiles, vars, contextTokens } = await this.options();
    const options = { ruleFiles, vars, contextTokens, model: "none", connect: async () => model };
    const review = await this.session.review(change, options);
    const { requests, total } = this.#inspections.open(model, selection);
    if (total === 0) return this.#answer(review, change.project);

    const refused = requests.filter(({ id }) => this.#inspections.wasAnswered(id));
    const note = [
      `The review is not finished. Open requests: ${total}, with ${requests.length} given here.`,
      ...refused.map(({ id }) => `The reply to ${id} was not the JSON that it asks for.`),
      "Answer each as its first message says, and pass the answers to submit_replies.",
    ].join(" ");
    return { text: [note, ...requests.map(textOf)].join("\n\n"), data: { note, requests } };
  }

  submit(replies: readonly Reply[]): Promise<Answer> {
    return this.requests(this.#inspections.take(replies));
  }

  #change({ paths, revision, staged, intent }: Selection): Promise<Change> {
    if (staged && revision) throw new OcrlError("`staged` cannot go with `revision`.", "Name one change.");
    return this.session.change({ paths, revision, intent, worktree: !staged && !revision });
  }

  /** The data is a review document, less the diff and what would not fit an agent's context. */
  async #answer(document: ReviewDocument, project: Project): Promise<Answer> {
    const report = await createReport(document, project, { folder: pathInside(project.root, this.cwd) ?? "" });
    const { files: _, summary, provenance, findings, suppressed, coverage, ...review } = report.review;
    const unreadFirst = coverage.toSorted((a, b) => Number(a.status === "reviewed") - Number(b.status === "reviewed"));
    const data = {
      headline: headline(report),
      ...review,
      summary: summary && Object.fromEntries(Object.entries(summary).map(([topic, all]) => [topic, few(all)])),
      provenance: { ...provenance, hashes: undefined },
      findings: findings.slice(0, MAX_FINDINGS).map(({ excerpt: _, ...finding }) => finding),
      suppressed: suppressed.slice(0, MAX_ASIDES).map(({ excerpt: _, ...finding }) => finding),
      coverage: unreadFirst.slice(0, MAX_LISTED).map(({ risk: _, ...file }) => file),
    };
    return { text: renderForAgent(report), data };
  }
}

function few(value: unknown): unknown {
  return Array.isArray(value) ? value.slice(0, MAX_ASIDES) : value;
}

function textOf({ id, messages }: Request): string {
  return [`=== Request ${id}`, ...messages.map(({ role, content }) => `--- ${role}\n${content}`)].join("\n");
}
