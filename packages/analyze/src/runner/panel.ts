import { messageOf } from "@ocrl/contracts";
import { type HostedModel, OutOfTime } from "@ocrl/model";
import type { Trust } from "../calibrate/trust.ts";
import type { Candidate } from "../candidate.ts";
import type { Journal, ModelPass } from "../passes/model-pass.ts";
import { labelOf, type Unit } from "../unit.ts";

export interface Judge {
  model: HostedModel;
  trust: Trust;
}

export interface Task {
  unit: Unit;
  pass: ModelPass;
  /** A risky unit is inspected by the larger model, if there is one. */
  isRisky: boolean;
}

/** What the larger model gets for one unit, loading included. */
const CONFIRM_TIMEOUT_MS = 600_000;

/** The main model and, optionally, a larger one that takes the risky units and has the last word on suspects. */
export class Panel {
  /** Why the larger model was given up, if it was. */
  confirmFailure: string | undefined;

  constructor(
    readonly main: Judge,
    readonly confirm: Judge | undefined,
    private readonly journal: Journal,
  ) {}

  takes(task: Omit<Task, "unit">): boolean {
    return this.main.trust.inPass(task.pass.name).on || this.#goesToConfirm(task);
  }

  async review(task: Task, deadline: number): Promise<Candidate[]> {
    const direct = this.#goesToConfirm(task) ? await this.#askConfirm(task, deadline) : undefined;
    if (direct) return direct;
    if (!this.main.trust.inPass(task.pass.name).on)
      throw new Error(`the main model is not trusted with ${task.pass.name}`);
    const suspects = await this.#ask(this.main, task, deadline);
    return (suspects.length > 0 && (await this.#askConfirm(task, deadline))) || suspects;
  }

  #goesToConfirm({ pass, isRisky }: Omit<Task, "unit">): boolean {
    return isRisky && pass.name === "inspect" && (this.confirm?.trust.inPass("inspect").on ?? false);
  }

  async #askConfirm(task: Task, deadline: number): Promise<Candidate[] | undefined> {
    if (!this.confirm?.trust.inPass(task.pass.name).on || this.confirmFailure) return undefined;
    // With a budget it gets half of what is left, so that the main model can still take over.
    const allowed = Math.min(CONFIRM_TIMEOUT_MS, (deadline - performance.now()) / 2);
    try {
      return await this.#ask(this.confirm, task, performance.now() + allowed);
    } catch (error) {
      this.confirmFailure = error instanceof OutOfTime ? "it timed out" : messageOf(error);
      return undefined;
    }
  }

  async #ask({ model, trust }: Judge, { unit, pass }: Task, deadline: number): Promise<Candidate[]> {
    const { threshold, confidence } = trust.inPass(pass.name);
    this.journal.log(`${pass.name} with ${model.name}: ${labelOf(unit)}`);
    model.deadline = deadline;
    const suspects = (await pass.review(unit, model, trust)).sort((a, b) => b.score - a.score);
    for (const { line, score, message } of suspects) {
      this.journal.log(`Line ${line} scores ${score.toFixed(2)}, threshold ${threshold}: ${message}`);
    }
    return suspects
      .filter(({ score }) => score >= threshold)
      .map((suspect) => ({ ...suspect, score: Number(suspect.score.toFixed(2)), confidence }));
  }
}
