import type { Token } from "node-llama-cpp";
import type { AlternativeScore, ScoreRequest } from "../model.ts";
import type { Answers, Questions } from "./reader.ts";
import type { Sequences } from "./sequences.ts";
import { type Splice, splicesOf } from "./splices.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** Stands for the log-probability of a token that cannot be read, such as the first of a text. */
const IMPOSSIBLE = -100;

/** One prefill rates the first token of every alternative. Only those that lead are then read, a few tokens each. */
export async function score(
  request: ScoreRequest,
  { tokenizer, sequences }: { tokenizer: Tokenizer; sequences: Sequences },
  interrupt: () => void,
): Promise<AlternativeScore[]> {
  const tokens = tokenizer.document(request.text);
  const splices = splicesOf(request.text, request.alternatives, tokenizer);
  const size = tokens.length + Math.max(0, ...splices.map(({ inserted }) => inserted.length));
  return sequences.use({ tokens, size }, (reader) =>
    scoreSplices(request, tokens, splices, async (text, questions) =>
      questions.size > 0 ? reader.ask(text, questions, interrupt) : new Map(),
    ),
  );
}

async function scoreSplices(
  { alternatives, horizon, maxFollowed }: ScoreRequest,
  tokens: Token[],
  splices: Splice[],
  ask: (tokens: Token[], questions: Questions) => Promise<Answers>,
): Promise<AlternativeScore[]> {
  const departure = ({ at, removed, inserted }: Splice): Token | undefined => inserted[0] ?? tokens[at + removed];
  const endOf = ({ at, removed }: Splice): number => Math.min(at + removed + horizon, tokens.length);

  const questions = new Map<number, Token[]>();
  for (const splice of splices) {
    addWritten(questions, tokens, Math.max(splice.at, 1), endOf(splice));
    const token = departure(splice);
    if (token !== undefined) questions.get(splice.at)?.push(token);
  }
  const written = await ask(tokens, questions);

  const entries = splices.map((splice, index) => {
    const first = logProbability(written, splice.at, departure(splice));
    const result: AlternativeScore = { lead: first - sum(written, tokens, splice.at, splice.at + 1) };
    const margin = first === IMPOSSIBLE ? -1 : result.lead - (alternatives[index]?.minLead ?? IMPOSSIBLE);
    return { splice, first, result, margin };
  });

  // The last edit goes first, so that each rewind keeps all that the next one needs.
  const followed = entries
    .filter(({ margin }) => margin >= 0)
    .sort((a, b) => b.margin - a.margin)
    .slice(0, maxFollowed)
    .sort((a, b) => b.splice.at - a.splice.at);
  for (const { splice, first, result } of followed) {
    const edited = tokens.slice(0, endOf(splice)).toSpliced(splice.at, splice.removed, ...splice.inserted);
    const answers = await ask(edited, addWritten(new Map(), edited, splice.at + 1, edited.length));
    result.gain =
      first + sum(answers, edited, splice.at + 1, edited.length) - sum(written, tokens, splice.at, endOf(splice));
  }
  return entries.map(({ result }) => result);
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
