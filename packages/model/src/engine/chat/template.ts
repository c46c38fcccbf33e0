import { Template } from "@huggingface/jinja";
import { messageOf } from "@ocrl/contracts";
import type { Message } from "../../model.ts";
import { type Family, familyOf, type Sampling, type Thought } from "./families.ts";

/** A stretch of a prompt. Only the template's own text may hold control tokens. */
export interface Piece {
  text: string;
  isMessage: boolean;
}

export interface SpecialTexts {
  bos_token: string;
  eos_token: string;
}

/** For a model that has no template of its own. */
const PLAIN_TEMPLATE = "{% for m in messages %}{{ m.role }}:\n{{ m.content }}\n\n{% endfor %}{{ 'assistant:\n' }}";
/** Without a system message, some templates add thousands of characters of their own. */
const DEFAULT_SYSTEM: Message = { role: "system", content: "You are a helpful assistant." };
const LONG_SYSTEM = 500;
/** Templates put today's date in the prompt, which would change the reply to a request that is cached as one. */
const DATE: Record<string, string> = { Y: "2026", m: "10", d: "15", b: "Oct", B: "October", H: "12", M: "00" };

const SLOT = /\uE000(\d+)\uE001/;
const slot = (index: number): string => `\uE000${index}\uE001`;

/** A model's chat template: how a conversation is laid out, and where the reply's reasoning and its answer begin. */
export class ChatTemplate {
  readonly sampling: Sampling;
  /** Absent for a model that does not reason. */
  readonly thought: Thought | undefined;
  /** What leads from the prompt to the answer of a model that does not reason. */
  readonly answerStart: string;
  readonly #template: Template;
  readonly #family: Family;
  readonly #hasSystemRole: boolean;

  constructor(
    source: string | undefined,
    private readonly special: SpecialTexts,
  ) {
    this.#family = familyOf(source ?? "");
    this.sampling = this.#family.sampling;
    try {
      // The library does not let a caller replace its own function.
      this.#template = new Template((source ?? PLAIN_TEMPLATE).replaceAll("strftime_now", "strftime_fixed"));
      this.#hasSystemRole = !this.#family.keepsOwnSystem && this.#tryRender(["system", "user"]).includes(slot(0));
      if (!this.#render(["user"]).includes(slot(0))) throw new Error("it leaves the user's message out");
    } catch (cause) {
      throw new Error(`its chat template cannot be rendered: ${messageOf(cause).replace(/\.$/, "")}`, { cause });
    }
    const [lead = "", close] = this.#replyFrame();
    this.thought = this.#family.thought ?? this.#thoughtOf(lead, close);
    this.answerStart = close === undefined ? lead : "";
  }

  /** The template is rendered around numbered slots, so the messages themselves never pass through it. */
  prompt(conversation: readonly Message[]): Piece[] {
    const messages = this.#withSystem(conversation);
    return this.#render(messages.map(({ role }) => role))
      .split(SLOT)
      .map((part, index) =>
        index % 2 === 0
          ? { text: part, isMessage: false }
          : { text: messages[Number(part)]?.content ?? "", isMessage: true },
      );
  }

  #withSystem(messages: readonly Message[]): readonly Message[] {
    const [first, second, ...rest] = messages;
    if (first?.role !== "system") return this.#addsLongSystem() ? [DEFAULT_SYSTEM, ...messages] : messages;
    if (this.#hasSystemRole || !second) return messages;
    return [{ ...second, content: `${first.content}\n\n${second.content}` }, ...rest];
  }

  #addsLongSystem(): boolean {
    return this.#hasSystemRole && this.#render(["user"]).length > this.#render(["system", "user"]).length + LONG_SYSTEM;
  }

  /** What the template writes after the prompt in a finished reply: before its reasoning, if any, and its answer. */
  #replyFrame(): string[] {
    const prompt = this.#render(["user"]);
    const whole = this.#tryRender(["user", "assistant"], { add_generation_prompt: false });
    const end = whole.indexOf(slot(1));
    return whole.startsWith(prompt) && end >= 0 ? whole.slice(prompt.length, end).split(slot(2)) : [];
  }

  #thoughtOf(open: string, close: string | undefined): Thought | undefined {
    const prompt = this.#render(["user"]);
    const isSwitched = this.#tryRender(["user"], { enable_thinking: false }) !== prompt;
    // A model that was trained not to reason may share its template with a sibling that does, less the switch.
    if (close?.trim()) return isSwitched || !open.includes("<think>") ? { open, close } : undefined;
    // Some templates open a thought, yet drop it from a finished reply.
    return prompt.trimEnd().endsWith("<think>") ? { open: "", close: "\n</think>\n\n" } : undefined;
  }

  #render(roles: Message["role"][], settings: object = {}): string {
    const reasoning = slot(roles.length);
    return this.#template.render({
      messages: roles.map((role, index) => ({
        role,
        content: slot(index),
        ...(role === "assistant" &&
          index === roles.length - 1 && { reasoning_content: reasoning, thinking: reasoning }),
      })),
      add_generation_prompt: true,
      enable_thinking: true,
      strftime_fixed: (format: string) => format.replace(/%(\w)/g, (whole, letter) => DATE[letter] ?? whole),
      ...this.special,
      ...this.#family.settings,
      ...settings,
    });
  }

  /** A template throws at what it does not support. */
  #tryRender(roles: Message["role"][], settings?: object): string {
    try {
      return this.#render(roles, settings);
    } catch {
      return "";
    }
  }
}
