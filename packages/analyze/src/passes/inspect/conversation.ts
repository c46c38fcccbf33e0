import { type ChatReply, type ChatRequest, interruptAt, type Message } from "@ocrl/model";
import type { PassContext, Watch } from "../pass.ts";
import { followUpOf, instructionsOf, MAX_LOOK_UPS, type ReplyForm, schemaOf } from "./instructions.ts";
import { lookUp } from "./look-ups.ts";
import { type Answer, answerIn } from "./reply/parse.ts";
import { asData } from "./request/rows.ts";
import type { Reviewer } from "./reviewer.ts";
import type { Sizes } from "./sizes.ts";

export interface Opening {
  prompt: string;
  form: ReplyForm;
  sizes: Sizes;
}

/** The model did reply, but to no use. */
export class BadReply extends Error {}

const FAILURES = {
  cut: "its reply was cut short",
  malformed: "its reply is not the JSON that was asked for",
  unfinished: "it asked for more look-ups than it may have, and gave no answer",
};

/** Asks, answers the model's look-ups, and asks again. It throws unless that ends in a whole answer. */
export async function converse(
  { prompt, form, sizes }: Opening,
  reviewer: Reviewer,
  watch: Watch,
  { change, stats }: Pick<PassContext, "change" | "stats">,
): Promise<Answer> {
  const isUsable = (reply: ChatReply): boolean => typeof answerIn(reply) === "object";
  let messages: Message[] = [
    { role: "system", content: instructionsOf(form) },
    { role: "user", content: prompt },
  ];
  for (let round = 0; ; round++) {
    const mayLookUp = round < sizes.lookUpRounds;
    const request: ChatRequest = {
      messages,
      schema: schemaOf({ ...form, mayLookUp }),
      reasoningTokens: sizes.reasoning,
      itemTokens: sizes.finding,
    };
    stats.log(`Asking ${reviewer.name}:\n${messages.at(-1)?.content}`);
    const reply = await reviewer.chat(request, { ...watch, isUsable });
    stats.log(`It replies:\n${reply.text}`);
    const answer = answerIn(reply);
    if (answer === "cut") interruptAt(watch.deadline);
    if (typeof answer === "string") throw new BadReply(FAILURES[answer]);
    const calls = [...new Set(answer.lookUps)].slice(0, MAX_LOOK_UPS);
    if (calls.length === 0 || (!mayLookUp && answer.claims.length > 0)) return answer;
    if (!mayLookUp) throw new BadReply(FAILURES.unfinished);

    stats.count("look_ups", calls.length);
    const results = await Promise.all(calls.map((call) => lookUp(call, change)));
    const findings = answer.claims
      .slice(0, form.maxFindings)
      .map(({ path, line, quote, problem, sure }) => ({ path, line, quote, problem, sure }));
    messages = [
      ...messages,
      { role: "assistant", content: asData(JSON.stringify({ findings, look_ups: calls })) },
      { role: "user", content: followUpOf(results, round + 1 < sizes.lookUpRounds) },
    ];
  }
}
