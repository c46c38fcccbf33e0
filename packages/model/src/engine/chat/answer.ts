import type { Token } from "node-llama-cpp";
import { type ChatReply, OutOfTime } from "../../model.ts";
import type { Tokenizer } from "../tokenizer.ts";
import { grammarFrom, type State } from "./automaton.ts";
import { Draft } from "./draft.ts";
import { OutOfRoom, type Writer } from "./writer.ts";

/** How much white space in a row a model may write between values. */
const LONG_SPACE = /\s{16}$/;
/** What the bytes of an unfinished character are read as. */
const UNFINISHED = /\uFFFD$/;

/**
 * Has the model write JSON. It makes every choice and writes every value; text that has no alternative is prefilled.
 * When time or room runs out, the answer ends after its last whole item.
 */
export async function writeAnswer(
  start: State,
  itemTokens: number,
  writer: Writer,
  tokenizer: Tokenizer,
): Promise<ChatReply> {
  const spent = new Map<symbol, number>();
  let draft = new Draft(start);
  // The tokens since the last whole character, and how much of their text the draft has.
  let pending: Token[] = [];
  let taken = 0;
  let grammarOf: State | undefined;

  function prefill(text: string, then: Draft): void {
    writer.add(tokenizer.plain(text));
    [draft, pending, taken, grammarOf] = [then, [], 0, undefined];
  }

  function accept(token: Token): void {
    const tokens = [...pending, token];
    const spelled = tokenizer.text(tokens);
    const text = spelled.replace(UNFINISHED, "");
    const next = tokenizer.isEnd(token) || spelled === "" ? undefined : draft.with(text.slice(taken));
    const { string } = draft.state;
    const count = string && next?.state.string === string ? (spent.get(string.part) ?? 0) + 1 : 0;
    // A grammar lets a few malformed bytes through, which the draft then refuses.
    if (!next || (string && count > Math.floor(string.share * itemTokens))) {
      const [hurried, added] = draft.hurried();
      prefill(added, hurried);
      return;
    }
    if (string && count > 0) spent.set(string.part, count);
    writer.add(tokenizer.spelled(token));
    draft = next;
    [pending, taken] = text === spelled ? [[], 0] : [tokens, text.length];
  }

  try {
    for (;;) {
      // llama.cpp's grammar holds the bytes of an unfinished character, so it must be kept until that is whole.
      if (pending.length === 0) {
        const forced = draft.forced();
        const whole = draft.with(forced);
        if (whole?.isComplete) return { text: whole.text, finished: true };
        const certain = withoutLastToken(forced, tokenizer);
        if (certain) prefill(certain, draft.with(certain) as Draft);
        if (!draft.state.string || draft.state !== grammarOf) {
          grammarOf = draft.state;
          await writer.constrain(grammarFrom(grammarOf, Boolean(grammarOf.string) || !LONG_SPACE.test(draft.text)));
        }
      }
      accept(await writer.sample("answering"));
    }
  } catch (error) {
    const isSaved = error instanceof OutOfRoom || (error instanceof OutOfTime && draft.whole);
    if (!isSaved) throw error;
    return { text: (draft.whole ?? new Draft(start)).ended(), finished: false };
  }
}

/**
 * The last token is left to the model, since its choice may lie in a longer one: after a prefilled `[`, it could no
 * longer write the token `[]`.
 */
function withoutLastToken(text: string, tokenizer: Tokenizer): string {
  const tokens = tokenizer.plain(text);
  for (let count = tokens.length - 1; count > 0; count--) {
    const start = tokenizer.text(tokens.slice(0, count));
    if (text.startsWith(start)) return start;
  }
  return "";
}
