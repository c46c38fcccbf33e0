import { hashOf, MASK, OcrlError } from "@ocrl/contracts";
import {
  bodyOf,
  type ChatReply,
  type ChatRequest,
  type Completion,
  checksumOfName,
  countUsage,
  errorIn,
  interruptAt,
  type ModelHost,
  noUsage,
  OutOfTime,
  type RemoteModel,
  type RemoteWatch,
  replyIn,
} from "@ocrl/model";
import { type Answer, exchange, Unreachable } from "./http.ts";

export interface ServerOptions {
  url: string;
  /** A server with one model needs none. */
  model?: string | undefined;
  key?: string | undefined;
  concurrency: number;
  /** For one request. */
  timeoutMs: number;
  /** On the clock of `performance.now()`. */
  deadline?: number | undefined;
  cache: ModelHost["cache"];
}

/** vLLM and llama-server each say how large their context is. */
interface ListedModel {
  id: string;
  max_model_len?: number;
  meta?: { n_ctx?: number };
}

const LISTING_TIMEOUT_MS = 10_000;

/** A model behind an OpenAI-compatible server. Its failures are those of single requests, and end no run. */
export class ServerModel implements RemoteModel {
  readonly name: string;
  readonly checksum: string;
  readonly url: string;
  readonly usage = noUsage();
  readonly contextTokens: number | undefined;
  readonly concurrency: number;
  #slowestSeconds = 0;

  /** Asks the server for its models. This sends no code. */
  static async connect(options: ServerOptions): Promise<ServerModel> {
    const { key, model, deadline = Number.POSITIVE_INFINITY } = options;
    const base = baseOf(options.url);
    const answer = await exchange({ url: under(base, "models"), key, deadline, timeoutMs: LISTING_TIMEOUT_MS }).catch(
      (error: Error) => error,
    );
    if (answer instanceof Error) {
      // With its name known, the cache may still answer, and a busy server may yet.
      return new ServerModel(options, base, { id: model ?? "" }, model ? undefined : answer);
    }
    return new ServerModel(options, base, chosenFrom(answer, model));
  }

  private constructor(
    private readonly options: ServerOptions,
    private readonly base: URL,
    private readonly listed: ListedModel,
    /** Once the server is known to be away, no further request waits for it. */
    private absence?: Error,
  ) {
    this.name = listed.id || "unnamed";
    this.checksum = checksumOfName(this.name);
    this.url = base.origin + base.pathname;
    this.contextTokens = Number(listed.max_model_len ?? listed.meta?.n_ctx) || undefined;
    this.concurrency = options.concurrency;
  }

  async chat(request: ChatRequest, watch: RemoteWatch): Promise<ChatReply> {
    const { deadline = Number.POSITIVE_INFINITY, isUsable, onProgress } = watch;
    const { cache } = this.options;
    const body = bodyOf(request, this.listed.id);
    this.usage.calls++;
    const known = await cache?.get<ChatReply>(this.#keyOf(body));
    if (known) {
      this.usage.cached++;
      return known;
    }
    interruptAt(deadline);
    const start = performance.now();
    if (this.absence) throw this.absence;
    onProgress?.("thinking", 0);
    const completion = await this.#complete(body, deadline).catch(async (error) => {
      if (error instanceof Unreachable) this.absence = error;
      // All that is known is that it takes longer than this.
      if (error instanceof OutOfTime)
        await this.#recordTime(Math.max(2 * secondsSince(start), (await this.secondsPerRequest()) ?? 0));
      throw error;
    });
    await this.#recordTime(secondsSince(start));
    countUsage(completion, this.usage);
    const reply = replyIn(completion, request);
    if (isUsable(reply)) await cache?.set(this.#keyOf(body), reply);
    return reply;
  }

  async secondsPerRequest(): Promise<number | undefined> {
    return this.options.cache?.get<number>(this.#keyOf("seconds"));
  }

  async #complete(body: Record<string, unknown>, deadline: number): Promise<Completion> {
    const { key, timeoutMs } = this.options;
    const answer = await exchange({ url: under(this.base, "chat/completions"), key, body, deadline, timeoutMs });
    if (answer.status === 200) return answer.body as Completion;
    const { response_format, ...unconstrained } = body;
    // The prompt states the format too.
    if (response_format && answer.status >= 400 && /response_format|json_schema|grammar/i.test(errorIn(answer.body))) {
      return this.#complete(unconstrained, deadline);
    }
    throw new Error(refusalOf(answer, key));
  }

  async #recordTime(seconds: number): Promise<void> {
    this.#slowestSeconds = Math.max(this.#slowestSeconds, seconds);
    await this.options.cache?.set(this.#keyOf("seconds"), this.#slowestSeconds);
  }

  #keyOf(request: unknown): string {
    return hashOf(this.url, this.name, request);
  }
}

function baseOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    // The text is not quoted, as it may hold a password.
    throw new OcrlError("The server's address is not an http or https URL.", "Write it as http://localhost:11434/v1.");
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/?$/, "") || "/v1";
  return url;
}

function under(base: URL, path: string): URL {
  const url = new URL(base);
  url.pathname += `/${path}`;
  return url;
}

function chosenFrom({ body }: Answer, name: string | undefined): ListedModel {
  const { data } = (body ?? {}) as { data?: unknown };
  const listed = (Array.isArray(data) ? data : []).filter((each): each is ListedModel => typeof each?.id === "string");
  if (name) return listed.find(({ id }) => id === name) ?? { id: name };
  // LM Studio lists the embedding model that it ships with.
  const chatting = listed.filter(({ id }) => !/embed/i.test(id));
  if (chatting.length <= 1) return chatting[0] ?? { id: "" };
  throw new OcrlError(
    `The server has several models: ${chatting.map(({ id }) => id).join(", ")}.`,
    "Name one with --server-model or OCRL_SERVER_MODEL.",
  );
}

function refusalOf({ status, body }: Answer, key: string | undefined): string {
  if (status >= 300 && status < 400) return `the server answered ${status}, and ocrl follows no redirect`;
  if (status === 401 || status === 403) return `the server answered ${status}; check OCRL_SERVER_KEY`;
  return `the server answered ${status}: ${key ? errorIn(body).replaceAll(key, MASK) : errorIn(body)}`;
}

function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}
