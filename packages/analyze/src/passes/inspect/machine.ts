import { type Edit, inLocale } from "@ocrl/contracts";
import type { Message, Model } from "@ocrl/model";
import type { Change } from "../../change.ts";
import type { Unit } from "../../unit.ts";
import type { Journal, Suspect } from "../model-pass.ts";
import { type Draft, writeDraft } from "./draft.ts";
import { PROMPTS } from "./prompts.ts";
import type { Question } from "./questions.ts";
import { CALL_GRAMMAR, runTool } from "./tools.ts";
import { verify } from "./verify.ts";

/** One question about one unit. */
export interface Inquiry {
  unit: Unit;
  briefing: string;
  question: Question;
  /** The probability of "Yes" at which the model is asked to explain. */
  threshold: number;
  change: Change;
  model: Model;
  journal: Journal;
}

type State =
  | { name: "triage" }
  | { name: "look up"; score: number; messages: Message[] }
  | { name: "write"; score: number; messages: Message[] }
  | { name: "verify"; score: number; messages: Message[]; draft: Draft }
  | { name: "done"; suspect?: Suspect };

const LOOK_UP = { rounds: 15, milliseconds: 120_000, characters: 4500, tokensPerCall: 64 };

export async function inquire(inquiry: Inquiry): Promise<Suspect | undefined> {
  let state: State = { name: "triage" };
  while (state.name !== "done") {
    inquiry.journal.log(`inspect: ${state.name}`);
    state = await step(state, inquiry);
  }
  return state.suspect;
}

/** The probability that the model answers "Yes". All questions about a unit share the briefing's prefill. */
export async function triage({
  briefing,
  question,
  model,
}: Pick<Inquiry, "briefing" | "question" | "model">): Promise<number> {
  const [yes = 0] = await model.choose({ messages: opening(briefing, question), reply: "", options: ["Yes", "No"] });
  return yes;
}

async function step(state: Exclude<State, { name: "done" }>, inquiry: Inquiry): Promise<State> {
  const { unit, briefing, question, threshold, change, model, journal } = inquiry;
  const { language, max_tokens } = change.project.settings;
  switch (state.name) {
    case "triage": {
      const score = await triage(inquiry);
      journal.log(`${question.text} P(yes) = ${score.toFixed(3)}, threshold ${threshold}`);
      if (score < threshold) return { name: "done" };
      return {
        name: "look up",
        score,
        messages: [...opening(briefing, question), { role: "assistant", content: "Yes" }],
      };
    }
    case "look up":
      return { ...state, name: "write", messages: await lookUp(state.messages, inquiry) };
    case "write": {
      const request: Message = { role: "user", content: PROMPTS.write + inLocale(PROMPTS.language, language) };
      const draft = await writeDraft(model, [...state.messages, request], unit.changed, max_tokens, language);
      journal.log(JSON.stringify(draft));
      journal.count("drafts");
      return { ...state, name: "verify", draft };
    }
    case "verify": {
      const { draft, score, messages } = state;
      const result = await verify(draft, unit, messages.map(({ content }) => content).join("\n"), model);
      if ("dropped" in result) {
        journal.count(`dropped_${result.dropped}`);
        return { name: "done" };
      }
      return { name: "done", suspect: suspectOf(inquiry, draft, result.edit, score) };
    }
  }
}

/** Returns the conversation with the look-ups added. A repeated call ends them, as a greedy model would repeat it forever. */
async function lookUp(start: Message[], { change, model, journal }: Inquiry): Promise<Message[]> {
  const deadline = performance.now() + LOOK_UP.milliseconds;
  const messages: Message[] = [...start, { role: "user", content: PROMPTS.lookUp }];
  const calls = new Set<string>();
  for (let read = 0; calls.size < LOOK_UP.rounds && read < LOOK_UP.characters && performance.now() < deadline; ) {
    const { text: call, finished } = await model.generate({
      messages: [...messages],
      reply: "",
      grammar: CALL_GRAMMAR,
      maxTokens: LOOK_UP.tokensPerCall,
    });
    if (!finished || call === "done" || calls.has(call)) break;
    calls.add(call);
    const result = await runTool(call, change);
    journal.log(`${call}\n${result}`);
    journal.count("look_ups");
    read += call.length + result.length;
    messages.push(
      { role: "assistant", content: call },
      { role: "user", content: `${result}\n\n${PROMPTS.lookUpAgain}` },
    );
  }
  return [...messages, { role: "assistant", content: "done" }];
}

function opening(briefing: string, question: Question): Message[] {
  // Some templates have no system role, so the instructions open the user's turn.
  return [{ role: "user", content: `${PROMPTS.system}\n\n${briefing}\n${question.text} ${PROMPTS.triage}` }];
}

function suspectOf(
  { unit, question: { kind, check }, change }: Inquiry,
  draft: Draft,
  edit: Edit,
  score: number,
): Suspect {
  const fix = draft.fix.trim().replace(/\s*\n\s*/g, " ");
  return {
    pass: "inspect",
    rule: check?.rule ?? `inspect-${kind}`,
    path: unit.file.path,
    line: draft.line,
    severity: check?.severity ?? "warning",
    score,
    message: draft.problem,
    why: draft.why,
    suggestion: inLocale({ en: `Write \`${fix}\``, zh: `改为 \`${fix}\`` }, change.project.settings.language),
    ...(check && { source: `${check.source}: ${check.text}` }),
    edits: [edit],
  };
}
