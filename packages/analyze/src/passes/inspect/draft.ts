import type { Locale } from "@ocrl/contracts";
import type { Message, Model } from "@ocrl/model";

/** A finding as the model wrote it. Nothing in it is believed yet. */
export interface Draft {
  line: number;
  quote: string;
  problem: string;
  why: string;
  fix: string;
}

/** The model stopped in the middle of a finding, so what it found is unknown. */
export class CutReply extends Error {}

/** What prose may be made of, and the most tokens that one character of it takes. */
const PROSE = { en: { character: "[ -~]", tokens: 1 }, zh: { character: String.raw`[^\r\n]`, tokens: 3 } };
const FENCE = "```";
/** For the space before a field and the line end or fence after it. */
const FRAME_TOKENS = 6;
/** In characters. llama.cpp refuses a grammar with a much longer repetition. */
const FIELD = { least: 8, most: 400 };

/**
 * Has the model write a finding, a field at a time. The labels are prefilled, which is cheaper than generating them.
 * Each field's grammar admits no more characters than its share of the tokens that are left, so that even a model that
 * rambles ends within `maxTokens`.
 */
export async function writeDraft(
  model: Model,
  messages: Message[],
  lines: readonly number[],
  maxTokens: number,
  locale: Locale,
): Promise<Draft> {
  let reply = "";
  let left = maxTokens;
  const field = async (label: string, rule: string): Promise<string> => {
    const { text, tokens, finished } = await model.generate({
      messages,
      reply: reply + label,
      grammar: `root ::= ${rule}`,
      maxTokens: left,
    });
    if (!finished) throw new CutReply(`its reply was cut short (max_tokens is ${maxTokens})`);
    reply += label + text;
    left -= tokens;
    return text;
  };
  const room = (share: number): number =>
    Math.min(Math.max(Math.floor(left * share) - FRAME_TOKENS, FIELD.least), FIELD.most);
  const prose = async (label: string, share: number): Promise<string> => {
    const length = room(share / PROSE[locale].tokens);
    const text = (await field(label, String.raw`" " ${PROSE[locale].character}{1,${length}} "\n"`)).trim();
    return text.length < length ? text : `${text.replace(/ \S*$/, "")}…`;
  };

  const line = Number(await field("Line:", String.raw`" " (${lines.map((each) => `"${each}"`).join(" | ")}) "\n"`));
  const quote = await field("Code:", String.raw`" " [^\r\n]{1,${room(0.3)}} "\n"`);
  const problem = await prose("Problem:", 0.7);
  const why = await prose("Why:", 0.65);
  const fix = await field(`Fix:\n${FENCE}\n`, String.raw`([^\r\x60] | "\x60" [^\r\x60]){1,${room(0.95)}} "${FENCE}"`);
  return {
    line,
    quote: quote.trim().replace(/^`+|`+$/g, ""),
    problem,
    why,
    fix: fix.slice(0, -FENCE.length).trimEnd(),
  };
}
