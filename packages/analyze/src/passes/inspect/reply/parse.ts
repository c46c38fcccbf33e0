import type { ChatReply } from "@ocrl/model";

/** A finding as the model wrote it. Nothing in it is believed yet. */
export interface Claim {
  path: string;
  /** Only a hint: the quote decides. */
  line: number;
  quote: string;
  problem: string;
  sure: boolean;
  reason: string;
  fix: string;
  kind: string;
  check: number;
}

export interface Answer {
  claims: Claim[];
  summary: string;
  lookUps: string[];
}

const OBJECT_START = /\{\s*"/g;
const END_OF_REASONING = /<\/think>|\[\/THINK\]|<\|channel\|>final/;
const STILL_REASONING = /^\s*(?:<think>|\[THINK\]|<\|channel\|>analysis)/;
/** Each try may read to the end of the text. */
const MAX_TRIES = 200;

/** The answer in a reply, or why there is none. */
export function answerIn({ text, finished }: ChatReply): Answer | "cut" | "malformed" {
  if (!finished) return "cut";
  const { findings, summary, look_ups } = lastObjectIn(text) ?? {};
  const lookUps = Array.isArray(look_ups) ? look_ups.map(stringOf).filter(Boolean) : [];
  const written = findings ?? (lookUps.length > 0 ? [] : undefined);
  if (!Array.isArray(written)) return "malformed";
  const claims = written.map(claimOf);
  // Passing over a finding that cannot be read would make the file look clean.
  return claims.every((claim) => claim !== undefined) ? { claims, summary: stringOf(summary), lookUps } : "malformed";
}

/** Reasoning may hold a draft, so an object counts only if no reasoning ends, and no other answer starts, after it. */
function lastObjectIn(text: string): Record<string, unknown> | undefined {
  let found: { value: Record<string, unknown>; start: number; end: number } | undefined;
  for (const { index } of [...text.matchAll(OBJECT_START)].slice(-MAX_TRIES)) {
    const end = index < (found?.end ?? 0) ? undefined : endOfObject(text, index);
    const value = end && parsed(text.slice(index, end));
    if (value && ("findings" in value || "look_ups" in value)) found = { value, start: index, end };
  }
  if (!found) return undefined;
  const [before, after] = [text.slice(0, found.start), text.slice(found.end)];
  const isDraft = END_OF_REASONING.test(after) || (STILL_REASONING.test(before) && !END_OF_REASONING.test(before));
  return isDraft || /"findings"\s*:/.test(after) ? undefined : found.value;
}

function endOfObject(text: string, start: number): number | undefined {
  let [depth, isQuoted] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += Number(character === "\\");
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return at + 1;
  }
  return undefined;
}

function parsed(json: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function claimOf(value: unknown): Claim | undefined {
  const { path, line, quote, problem, sure, reason, fix, kind, check } = (value ?? {}) as Record<string, unknown>;
  if (typeof quote !== "string" || typeof problem !== "string") return undefined;
  return {
    path: stringOf(path),
    line: Number(line) || 0,
    quote,
    problem: problem.trim(),
    sure: sure === true,
    reason: stringOf(reason),
    fix: typeof fix === "string" ? fix : "",
    kind: stringOf(kind),
    check: Number(check),
  };
}

function stringOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}
