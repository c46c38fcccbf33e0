import type { Token } from "node-llama-cpp";
import type { AlternativeScore, ScoreRequest } from "../model.ts";
import { departureIn, fill, gapAt } from "./gaps.ts";
import type { Answers, Reader } from "./reader.ts";
import { type Splice, splicesOf } from "./splices.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** Stands for the log-probability of a token that cannot be read, such as the first of a text. */
const IMPOSSIBLE = -100;
/** Room in the context for a line that the model writes. */
const FILLING = 32;

/** An alternative or a gap, after the prefill. */
interface Entry {
  result: AlternativeScore;
  at: number;
  /** How far its lead is over what it needs. */
  margin: number;
  follow(): Promise<void>;
}

/** One prefill rates the first token of every alternative. Only those that lead are then read, a few tokens each. */
export async function score(request: ScoreRequest, reader: Reader, tokenizer: Tokenizer): Promise<AlternativeScore[]> {
  const { text, alternatives, horizon, maxFollowed, gaps: { offsets = [], minLead = 0, maxFilled = 0 } = {} } = request;
  const tokens = tokenizer.document(text);
  const splices = splicesOf(text, alternatives, tokenizer);
  const gaps = offsets.map((offset) => ({ offset, ...gapAt(offset, text, tokens, tokenizer) }));
  const firstOf = ({ at, removed, inserted }: Splice): Token | undefined => inserted[0] ?? tokens[at + removed];
  const endOf = ({ at, removed }: Splice): number => Math.min(at + removed + horizon, tokens.length);

  const questions = addWritten(new Map(), tokens, Math.min(...gaps.map(({ first }) => first)), tokens.length);
  for (const splice of splices) {
    addWritten(questions, tokens, Math.max(splice.at, 1), endOf(splice));
    const token = firstOf(splice);
    if (token !== undefined) questions.get(splice.at)?.push(token);
  }
  await reader.reserve(tokens.length + Math.max(FILLING, ...splices.map(({ inserted }) => inserted.length)));
  const written: Answers = questions.size > 0 ? await reader.ask(tokens, questions) : new Map();

  /** Of the edit's tokens from `from` on, over all of the written ones. */
  const gainOf = async (splice: Splice, from: number): Promise<number> => {
    const edited = tokens.slice(0, endOf(splice)).toSpliced(splice.at, splice.removed, ...splice.inserted);
    const rest = addWritten(new Map(), edited, from, edited.length);
    const answers: Answers = rest.size > 0 ? await reader.ask(edited, rest) : new Map();
    return sum(answers, edited, from, edited.length) - sum(written, tokens, splice.at, endOf(splice));
  };

  const edits = splices.map((splice, index): Entry => {
    const first = logProbability(written, splice.at, firstOf(splice));
    const result: AlternativeScore = { lead: first - sum(written, tokens, splice.at, splice.at + 1) };
    const margin = first === IMPOSSIBLE ? -1 : result.lead - (alternatives[index]?.minLead ?? IMPOSSIBLE);
    const follow = async (): Promise<void> => {
      result.gain = first + (await gainOf(splice, splice.at + 1));
    };
    return { result, at: splice.at, margin, follow };
  });
  const fillings = gaps.map((gap): Entry => {
    const departure = departureIn(gap, tokens, written);
    const result: AlternativeScore = { lead: departure?.lead ?? 0 };
    const follow = async (): Promise<void> => {
      const line = departure && (await fill(gap, departure, tokens, reader, tokenizer));
      const [splice] = line ? splicesOf(text, [{ start: gap.offset, end: gap.offset, text: line }], tokenizer) : [];
      if (splice) Object.assign(result, { text: line, gain: await gainOf(splice, splice.at) });
    };
    return { result, at: gap.first, margin: result.lead - minLead, follow };
  });

  // The last edit goes first, so that each rewind keeps all that the next one needs.
  for (const { follow } of [...best(edits, maxFollowed), ...best(fillings, maxFilled)].sort((a, b) => b.at - a.at)) {
    await follow();
  }
  return [...edits, ...fillings].map(({ result }) => result);
}

function best(entries: Entry[], count: number): Entry[] {
  return entries
    .filter(({ margin }) => margin >= 0)
    .sort((a, b) => b.margin - a.margin)
    .slice(0, count);
}

function addWritten(questions: Map<number, Token[]>, tokens: Token[], from: number, to: number): Map<number, Token[]> {
  for (let position = from; position < to; position++) {
    if (!questions.has(position)) questions.set(position, tokens.slice(position, position + 1));
  }
  return questions;
}

function sum(answers: Answers, tokens: Token[], from: number, to: number): number {
  let total = 0;
  for (let position = from; position < to; position++) total += logProbability(answers, position, tokens[position]);
  return total;
}

function logProbability(answers: Answers, position: number, token: Token | undefined): number {
  return (token === undefined ? undefined : answers.get(position)?.get(token)) ?? IMPOSSIBLE;
}
