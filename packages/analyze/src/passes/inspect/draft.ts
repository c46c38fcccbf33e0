import type { Locale } from "@ocrl/contracts";

/** A finding as the model wrote it. Nothing in it is believed yet. */
export interface Draft {
  line: number;
  quote: string;
  problem: string;
  why: string;
  fix: string;
}

/** The reply is prefilled with this. */
export const DRAFT_OPENING = "Line:";

/** The tokens that the labels and fences take. */
const FRAME_TOKENS = 36;
/** Low on purpose: text that fills its fields must still end within `max_tokens`. */
const CHARACTERS_PER_TOKEN = { code: 2, en: 3, zh: 0.5 };
/** llama.cpp refuses a grammar with a longer repetition. */
const MAX_FIELD = 400;

/** A grammar that admits only the given lines, with each field short enough for the whole to fit `maxTokens`. */
export function draftGrammar(lines: readonly number[], maxTokens: number, locale: Locale): string {
  const length = (share: number, kind: keyof typeof CHARACTERS_PER_TOKEN): number =>
    Math.min(Math.max(Math.floor((maxTokens - FRAME_TOKENS) * share * CHARACTERS_PER_TOKEN[kind]), 4), MAX_FIELD);
  return String.raw`root ::= " " line "\nCode: " quote "\nProblem: " problem "\nWhy: " why "\nFix:\n${"```"}\n" fix "\n${"```"}"
line ::= ${lines.map((line) => `"${line}"`).join(" | ")}
quote ::= [^ \r\n] [^\r\n]{0,${length(0.2, "code")}}
problem ::= [^ \r\n] [^\r\n]{0,${length(0.24, locale)}}
why ::= [^ \r\n] [^\r\n]{0,${length(0.2, locale)}}
fix ::= [^\r\x60]{1,${length(0.36, "code")}}`;
}

export function parseDraft(reply: string): Draft | undefined {
  const match = /^ (\d+)\nCode: ([^\n]+)\nProblem: ([^\n]+)\nWhy: ([^\n]+)\nFix:\n```\n([^`]+)\n```$/.exec(reply);
  if (!match) return undefined;
  const [, line, quote = "", problem = "", why = "", fix = ""] = match;
  return { line: Number(line), quote: quote.replace(/^`+|`+$/g, ""), problem: problem.trim(), why: why.trim(), fix };
}
