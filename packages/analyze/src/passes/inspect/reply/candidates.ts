import { posix } from "node:path";
import { FileChange } from "@ocrl/code";
import type { Candidate, Confidence } from "../../../candidate.ts";
import { lineText } from "../../../context/line-text.ts";
import type { Check } from "../../../knowledge/check.ts";
import { MODEL_MESSAGES } from "../../../locales/models.ts";
import type { PassContext, TaskResult } from "../../pass.ts";
import { KINDS } from "../instructions.ts";
import { asWritten } from "../request/rows.ts";
import { editOf, fixIn, isAdvice } from "./fix.ts";
import { locate, type Place } from "./locate.ts";
import type { Answer, Claim } from "./parse.ts";

/** What a request was about. */
export interface Subject {
  files: readonly FileChange[];
  checks: readonly Check[];
  /** Of a finding that the model is sure of. */
  confidence: Confidence;
}

export type Context = Pick<PassContext, "change" | "maskProse" | "stats">;

const CHARACTERS_PER_TOKEN = 4;
const MAX_CLAIMS = 100;

/** Keeps the findings whose quote is in the code. Whether they are right, only the model can say. */
export async function resultOf({ claims, summary }: Answer, subject: Subject, context: Context): Promise<TaskResult> {
  const candidates: (Candidate & Confidence)[] = [];
  for (const claim of claims.slice(0, MAX_CLAIMS)) {
    const place = locate(claim, await filesFor(claim, subject.files, context));
    if (place && claim.problem) candidates.push(await candidateOf(claim, place, subject, context));
    else context.stats.count(place ? "dropped_empty" : "dropped_quote");
  }
  // Of two on one line, the one that it is sure of stands.
  candidates.sort((a, b) => b.confidence - a.confidence);
  return { candidates, summary: await proseOf(summary, context) };
}

/** The file that the claim names, and then those that were shown. */
async function filesFor(
  { path: written }: Claim,
  shown: readonly FileChange[],
  { change }: Context,
): Promise<FileChange[]> {
  const path = posix.normalize(asWritten(written));
  const changed = change.files.find((file) => file.path === path);
  const [source] = changed || !(await change.codebase.list()).includes(path) ? [] : await change.codebase.read([path]);
  const named = changed ?? (source && new FileChange({ path, status: "modified", hunks: [], content: source.text }));
  return [...(named ? [named] : []), ...shown.filter((file) => file !== named)];
}

async function candidateOf(
  claim: Claim,
  place: Place,
  { checks, confidence }: Subject,
  context: Context,
): Promise<Candidate & Confidence> {
  const { file, first, last, oldLine } = place;
  const numbered = checks[claim.check - 1];
  const check = numbered?.applies(file) ? numbered : undefined;
  const fix = await context.maskProse(fixIn(claim.fix));
  const edit = editOf(fix, place);
  const why = await proseOf(claim.reason, context);
  const suggestion = await proseOf(fix, context);
  const say = MODEL_MESSAGES[context.change.project.settings.language];
  return {
    pass: "inspect",
    rule: check?.rule ?? `inspect-${KINDS.find((kind) => kind === claim.kind) ?? KINDS[0]}`,
    path: file.path,
    line: first,
    end_line: last,
    pinned: true,
    severity: claim.sure ? (check?.severity ?? "warning") : "info",
    // Calibration counts only the findings that a model is sure of.
    ...(claim.sure ? confidence : { confidence: confidence.confidence / 2 }),
    message: await proseOf(claim.problem, context),
    ...(why && { why }),
    ...(suggestion && { suggestion: isAdvice(fix) ? suggestion : say.write(suggestion) }),
    ...(check && { source: `${check.source}: ${check.text}` }),
    ...(edit && { edits: [edit] }),
    ...(oldLine && {
      evidence: [{ path: file.path, line: oldLine, removed: true, text: lineText(file.before, oldLine).trim() }],
    }),
  };
}

/** One line. A remote model cannot be stopped at `max_tokens`, so what it writes is cut to about that. */
async function proseOf(written: string, { change, maskProse }: Context): Promise<string> {
  const most = change.project.settings.max_tokens * CHARACTERS_PER_TOKEN;
  const text = (await maskProse(asWritten(written))).replace(/\s+/g, " ").trim();
  return text.length > most ? `${text.slice(0, most)}…` : text;
}
