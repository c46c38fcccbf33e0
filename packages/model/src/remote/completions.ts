// OpenAI's chat completions, as Ollama, llama-server, LM Studio and vLLM speak them.
import type { ChatReply, ChatRequest, Usage } from "../model.ts";
import { tokensIn } from "./tokens.ts";

export interface Completion {
  model?: unknown;
  choices?: { finish_reason?: unknown; message?: Record<string, unknown> }[];
  usage?: { prompt_tokens?: unknown; completion_tokens?: unknown };
  error?: unknown;
}

const SEED = 1;
const MAX_ERROR_LENGTH = 300;
/** No server has a smaller context; a lower count says that it does not count. */
const SMALLEST_CONTEXT = 512;
/** `tokensIn` is never this far over a real count. */
const LEAST_SHARE = 0.6;

/** Sampling is left to the server, which has the makers' settings. There is no token limit, as it would count reasoning. */
export function bodyOf({ messages, schema }: ChatRequest, model: string): Record<string, unknown> {
  return {
    model,
    messages,
    seed: SEED,
    response_format: { type: "json_schema", json_schema: { name: "review", schema } },
  };
}

/** Throws when the completion holds no reply, or one to less than the whole request. */
export function replyIn(completion: Completion | null | undefined, { messages }: ChatRequest): ChatReply {
  const { message, finish_reason } = completion?.choices?.[0] ?? {};
  if (!message) throw new Error(completion?.error ? errorIn(completion) : "the answer holds no reply");
  // Ollama drops what does not fit its context, and answers as if all were well.
  const read = Number(completion?.usage?.prompt_tokens);
  if (read >= SMALLEST_CONTEXT && read < LEAST_SHARE * tokensIn(messages.map(({ content }) => content).join("\n"))) {
    throw new Error(
      `the server read only ${read} tokens of the request; give it a larger context (OLLAMA_CONTEXT_LENGTH for Ollama), or state its size with --context-tokens`,
    );
  }
  // LM Studio can leave the content empty, and put the answer where reasoning goes.
  const text = [message.content, message.reasoning_content, message.reasoning].map(textOf).find((each) => each.trim());
  return {
    text: text ?? "",
    finished: finish_reason !== "length" && finish_reason !== "content_filter" && finish_reason !== "abort",
  };
}

export function countUsage(completion: Completion | null | undefined, usage: Usage): void {
  const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0);
  usage.tokensRead += countOf(completion?.usage?.prompt_tokens);
  usage.tokensWritten += countOf(completion?.usage?.completion_tokens);
}

/** The message of an error, however deep a server nests it. */
export function errorIn(value: unknown): string {
  const { error, message, detail } = (value ?? {}) as Record<string, unknown>;
  const inner = error ?? message ?? detail;
  if (inner) return errorIn(inner);
  return (typeof value === "string" ? value : JSON.stringify(value ?? ""))
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, MAX_ERROR_LENGTH);
}

/** Content is text, or a list of parts. */
function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => textOf(part?.text)).join("");
  return typeof content === "string" ? content : "";
}
