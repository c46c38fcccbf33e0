import { type ChatReply, type ChatRequest, type ChatWatch, interruptAt } from "../../model.ts";
import type { Sequences } from "../sequences.ts";
import type { Tokenizer } from "../tokenizer.ts";
import { writeAnswer } from "./answer.ts";
import { automatonOf } from "./automaton.ts";
import type { ChatTemplate } from "./template.ts";
import { think } from "./think.ts";
import { Writer } from "./writer.ts";

export interface ChatOutcome {
  reply: ChatReply;
  /** The deadline shortened it, so more time would give another. */
  wasHurried: boolean;
}

/** Names, punctuation, numbers and white space, for each part of an answer. */
const STRUCTURE_TOKENS = 96;
/** Reasoning leaves time for an answer this long, which holds about three findings, and room for twice that. */
const USUAL_ANSWER_TOKENS = 384;
/** A context is made this much larger than a conversation needs, so that one more turn can reuse what was read. */
const SPARE_TOKENS = 3072;

export async function chat(
  { messages, schema, reasoningTokens, itemTokens }: ChatRequest,
  { deadline = Number.POSITIVE_INFINITY, onProgress }: ChatWatch,
  { template, tokenizer, sequences }: { template: ChatTemplate; tokenizer: Tokenizer; sequences: Sequences },
): Promise<ChatOutcome> {
  const { tokens, messageEnds } = tokenizer.prompt(template.prompt(messages));
  const { start, parts } = automatonOf(schema);
  const longestAnswer = parts * (itemTokens + STRUCTURE_TOKENS) + STRUCTURE_TOKENS;
  const usualAnswer = Math.min(longestAnswer, USUAL_ANSWER_TOKENS);
  const { thought, sampling, answerStart } = template;
  const wanted = tokens.length + (thought ? reasoningTokens : 0) + longestAnswer;
  const size = Math.max(Math.min(wanted, sequences.maxSize), tokens.length + STRUCTURE_TOKENS);
  const interrupt = (): void => interruptAt(deadline);

  return sequences.use({ tokens, size, spare: SPARE_TOKENS }, async (reader) => {
    await reader.read(tokens.slice(0, -1), {
      // The next conversation shares the first message, and the next turn of this one the last.
      checkpoints: messageEnds,
      onBatch(read) {
        interrupt();
        onProgress?.("reading", read);
      },
    });
    const writer = new Writer(reader, sampling, interrupt, onProgress);
    writer.add(tokens.slice(-1));
    let wasHurried = false;
    const mayGoOn = (written: number): boolean => {
      if (written >= reasoningTokens || writer.room <= Math.min(longestAnswer, 2 * usualAnswer)) return false;
      wasHurried = performance.now() + usualAnswer * writer.msPerToken >= deadline;
      return !wasHurried;
    };
    try {
      if (thought) await think(thought, mayGoOn, writer, tokenizer);
      else writer.add(tokenizer.frame(answerStart));
      const reply = await writeAnswer(start, itemTokens, writer, tokenizer);
      return { reply, wasHurried: wasHurried || (!reply.finished && performance.now() >= deadline) };
    } finally {
      await writer.close();
    }
  });
}
