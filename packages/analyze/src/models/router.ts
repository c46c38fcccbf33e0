import { type ModelIdentity, messageOf } from "@ocrl/contracts";
import { OutOfTime } from "@ocrl/model";
import type { ModelMessages } from "../locales/models.ts";
import type { TaskResult } from "../passes/pass.ts";
import { type Calibrated, noticeOf } from "./calibration.ts";

type Work<Model extends ModelIdentity> = (reader: Calibrated<Model>, deadline: number) => Promise<TaskResult>;

/** What the larger model gets for one task, loading included. */
const CONFIRM_TIMEOUT_MS = 600_000;

/** Gives a pass's work to the main model and to a larger one, if there is one, which has the last word on suspects. */
export class Router<Model extends ModelIdentity> {
  readonly confirm: Calibrated<Model> | undefined;
  /** Why the larger model was given up, if it was. */
  #failure: string | undefined;

  constructor(
    readonly main: Calibrated<Model>,
    confirm: Calibrated<Model> | undefined,
  ) {
    this.confirm = confirm?.isOn ? confirm : undefined;
  }

  /** Work that `isHard` goes straight to the larger model. */
  async run(work: Work<Model>, deadline: number, isHard = false): Promise<TaskResult> {
    const direct = isHard ? await this.#askConfirm(work, deadline) : undefined;
    if (direct) return direct;
    if (!this.main.isOn) throw new Error(`${this.#failure}, and the main model is not trusted with ${this.main.pass}`);
    const result = await work(this.main, deadline);
    return (result.candidates.length > 0 && (await this.#askConfirm(work, deadline))) || result;
  }

  notices(say: ModelMessages): string[] {
    const { main, confirm } = this;
    const fellBack = confirm && this.#failure && say.fellBack(confirm.model.name, main.model.name, this.#failure);
    return [...noticeOf(main, say), ...(fellBack ? [fellBack] : [])];
  }

  async #askConfirm(work: Work<Model>, deadline: number): Promise<TaskResult | undefined> {
    if (!this.confirm || this.#failure) return undefined;
    // With a budget it gets half of what is left, so that the main model can still take over.
    const allowed = Math.min(CONFIRM_TIMEOUT_MS, (deadline - performance.now()) / 2);
    try {
      return await work(this.confirm, performance.now() + allowed);
    } catch (error) {
      this.#failure = error instanceof OutOfTime ? "it timed out" : messageOf(error);
      return undefined;
    }
  }
}
