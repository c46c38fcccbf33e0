import { groupBy, hashOf, jsonLine, OcrlError } from "@ocrl/contracts";
import type { ChatReply, ChatRequest } from "../model.ts";
import { bodyOf, type Completion, countUsage, errorIn, replyIn } from "./completions.ts";
import { checksumOfName, noUsage, type RemoteModel, type RemoteWatch } from "./remote-model.ts";

interface ReplyLine {
  custom_id: string;
  response?: { status_code?: number; body?: Completion | null } | null;
  error?: unknown;
}

/** Answers from files in OpenAI's batch format, and keeps the requests to which they hold no usable reply. */
export class BatchModel implements RemoteModel {
  readonly name: string;
  readonly checksum: string;
  readonly usage = noUsage();
  readonly contextTokens = undefined;
  readonly concurrency = 1;
  readonly #replies: Map<string, ReplyLine[]>;
  readonly #open = new Map<string, ChatRequest>();
  #firstBadLine: string | undefined;

  /** With no `requestedName`, the requests name no model, which vLLM takes for the one that it serves. */
  constructor(
    files: readonly { text: string; name: string }[],
    private readonly requestedName = "",
  ) {
    const lines = files.flatMap(({ text, name }) =>
      text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() === "" ? [] : this.#parse(line, name, index + 1))),
    );
    this.#replies = groupBy(lines, ({ custom_id }) => custom_id);
    const named = lines
      .map(({ response }) => response?.body?.model)
      .find((model) => typeof model === "string" && model);
    this.name = requestedName || String(named ?? "replies");
    this.checksum = checksumOfName(this.name);
  }

  /** Of several replies to one request, as after a second try, the last usable one stands. */
  async chat(request: ChatRequest, { isUsable }: RemoteWatch): Promise<ChatReply> {
    const id = hashOf(request.messages, request.schema).slice(0, 32);
    this.usage.calls++;
    const outcomes = (this.#replies.get(id) ?? []).map((line) => ({ line, outcome: outcomeOf(line, request) }));
    const usable = outcomes.findLast(({ outcome }) => !(outcome instanceof Error) && isUsable(outcome));
    if (!usable) this.#open.set(id, request);
    const { line, outcome = this.#missing() } = usable ?? outcomes.at(-1) ?? {};
    countUsage(line?.response?.body, this.usage);
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }

  async secondsPerRequest(): Promise<number> {
    return 0;
  }

  /** The input for a batch engine. */
  openRequests(): string {
    return [...this.#open]
      .map(([custom_id, request]) =>
        jsonLine({ custom_id, method: "POST", url: "/v1/chat/completions", body: bodyOf(request, this.requestedName) }),
      )
      .join("");
  }

  /** An engine that was stopped leaves a cut line. The other replies still count. */
  #parse(text: string, file: string, number: number): ReplyLine[] {
    let line: (ReplyLine & { method?: unknown }) | undefined;
    try {
      line = JSON.parse(text);
    } catch {
      line = undefined;
    }
    if (line?.method && !line.response) {
      throw new OcrlError(`${file} holds requests, not replies.`, "Pass the file that the batch engine wrote.");
    }
    if (typeof line?.custom_id === "string") return [line];
    this.#firstBadLine ??= `${file}:${number}`;
    return [];
  }

  #missing(): Error {
    const bad = this.#firstBadLine && `, and ${this.#firstBadLine} is not a line of a batch's output`;
    return new Error(`there is no reply to its request${bad ?? ""}`);
  }
}

function outcomeOf({ response, error }: ReplyLine, request: ChatRequest): ChatReply | Error {
  const { status_code = 200, body } = response ?? {};
  if (error || status_code !== 200) return new Error(`its request failed: ${errorIn(error ?? body ?? status_code)}`);
  try {
    return replyIn(body, request);
  } catch (cause) {
    return cause as Error;
  }
}
