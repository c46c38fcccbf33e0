import { sharedEnds } from "@ocrl/contracts";
import type { Token } from "node-llama-cpp";
import { type Answers, likeliest, type Reader } from "./reader.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** A line that the model is not this sure of, in nats, costs more than it could gain. Giving up early saves the time. */
const MAX_DOUBT = 1.5;
const MAX_TOKENS = 24;

/** The tokens from the end of a line to the first of the next code. A vocabulary may join a line end to either. */
export interface Gap {
  first: number;
  last: number;
}

/** Where the model would first have gone on otherwise than the text does. */
export interface Departure {
  at: number;
  token: Token;
  logProbability: number;
  lead: number;
}

export function gapAt(offset: number, text: string, tokens: Token[], tokenizer: Tokenizer): Gap {
  const tokenAt = (end: number): number => sharedEnds(tokens, tokenizer.document(text.slice(0, end)))[0];
  const space = text.slice(offset).search(/\S|$/);
  return { first: Math.max(tokenAt(offset), 1), last: Math.min(tokenAt(offset + space + 1), tokens.length - 1) };
}

export function departureIn({ first, last }: Gap, tokens: Token[], written: Answers): Departure | undefined {
  for (let at = first; at <= last; at++) {
    const [token, logProbability] = likeliest(written, at);
    const lead = logProbability - Number(written.get(at)?.get(tokens[at] as Token));
    if (lead > 0) return logProbability < -MAX_DOUBT ? undefined : { at, token, logProbability, lead };
  }
  return undefined;
}

/** The line that the model would put into the gap, with the line end before it; absent if it has none in mind. */
export async function fill(
  { first }: Gap,
  departure: Departure,
  tokens: Token[],
  reader: Reader,
  tokenizer: Tokenizer,
): Promise<string | undefined> {
  const before = tokens.slice(0, first);
  const [rest = ""] = tokenizer.spell(tokens.slice(first), before).split("\n", 1);
  const own = [...tokens.slice(first, departure.at), departure.token];
  for (let total = departure.logProbability; total >= -MAX_DOUBT && own.length <= MAX_TOKENS; ) {
    const text = tokenizer.spell(own, before);
    if (!text.startsWith(`${rest}\n`)) return undefined;
    const line = /^(\s*\S.*)\n/.exec(text.slice(rest.length))?.[1];
    if (line) return line;
    const [token, logProbability] = await reader.write([...before, ...own]);
    own.push(token);
    // Which white space ends the line says nothing about the line.
    if (!tokenizer.spell([token], own).includes("\n")) total += logProbability;
  }
  return undefined;
}
