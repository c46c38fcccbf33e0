import { CUT_MARK } from "../../model.ts";
import { choicesAt, type State, step } from "./automaton.ts";

/** The start of an answer that fits its schema. Each method gives a new one. */
export class Draft {
  constructor(
    readonly state: State,
    readonly text = "",
    /** The draft as it was at the last point between the items of a list. */
    readonly whole?: Draft,
    /** How long the text was before the escape that it ends in, if any. */
    private readonly cutAt = 0,
  ) {}

  get isComplete(): boolean {
    return this.state.edges.size === 0;
  }

  /** Gives nothing when the text does not fit the schema. */
  with(added: string): Draft | undefined {
    let draft: Draft = this;
    for (const character of added) {
      const state = step(draft.state, character);
      if (!state) return undefined;
      const text = draft.text + character;
      const whole = state.itemsBefore ? new Draft(state, text) : draft.whole;
      draft = new Draft(state, text, whole, state === state.string?.body ? text.length : draft.cutAt);
    }
    return draft;
  }

  /** The text that must come next, as far as the next choice. */
  forced(): string {
    let text = "";
    for (let { state } = this; !state.string; ) {
      if (text || !/\s$/.test(this.text)) text += state.space ?? "";
      const [only = "", ...others] = choicesAt(state);
      const next = state.edges.get(only);
      if (!next || others.length > 0) break;
      text += only;
      state = next;
    }
    return text;
  }

  /** One step towards the end that needs no model, and the text that it adds. A string is marked as cut. */
  hurried(): [Draft, string] {
    const { string } = this.state;
    if (string) return [new Draft(string.end, this.text.slice(0, this.cutAt) + CUT_MARK, this.whole), CUT_MARK];
    const character = choicesAt(this.state).at(-1) ?? "";
    return [this.with(character) as Draft, character];
  }

  /** The whole answer, were it to end as soon as it can. */
  ended(): string {
    let draft: Draft = this;
    while (!draft.isComplete) [draft] = draft.hurried();
    return draft.text;
  }
}
