import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@ocrl/contracts";
import { interruptAt, OutOfTime } from "@ocrl/model";

export interface Exchange {
  url: URL;
  key: string | undefined;
  /** Makes it a POST. */
  body?: unknown;
  /** On the clock of `performance.now()`. */
  deadline: number;
  timeoutMs: number;
}

export interface Answer {
  status: number;
  /** Its JSON, or else its text. */
  body: unknown;
}

/** No answer came at all. */
export class Unreachable extends Error {}

const PAUSES_MS = [500, 2000, 8000];
const MAX_PAUSE_MS = 60_000;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const PASSING_CODES = ["ECONNRESET", "EPIPE", "EAI_AGAIN"];
const MAX_ANSWER_BYTES = 16 * 2 ** 20;

/** Tries again after a failure that may pass. It follows no redirect and uses no proxy: the code goes to this URL alone. */
export async function exchange(request: Exchange): Promise<Answer> {
  for (let attempt = 0; ; attempt++) {
    const outcome = await once(request).catch((error: NodeJS.ErrnoException) => error);
    const failed = outcome instanceof Error;
    const mayPass = failed ? PASSING_CODES.includes(outcome.code ?? "") : PASSING_STATUSES.includes(outcome.status);
    const pause = Math.min(Math.max(PAUSES_MS[attempt] ?? 0, failed ? 0 : outcome.retryAfterMs), MAX_PAUSE_MS);
    if (mayPass && attempt < PAUSES_MS.length && performance.now() + pause < request.deadline) await sleep(pause);
    else if (!failed) return outcome;
    else if (outcome instanceof OutOfTime || !outcome.code) throw outcome;
    else throw new Unreachable(`the server cannot be reached (${outcome.code})`, { cause: outcome });
  }
}

/** `fetch` would give up after five minutes without headers, which a model that reasons on a CPU can take. */
async function once({ url, key, body, deadline, timeoutMs }: Exchange): Promise<Answer & { retryAfterMs: number }> {
  interruptAt(deadline);
  const left = Math.max(deadline - performance.now(), 0);
  const { request } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  const signal = AbortSignal.timeout(Math.ceil(Math.min(left, timeoutMs)));
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, { method: body ? "POST" : "GET", headers, signal, agent: false }, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body)),
    );
    const retryAfterMs = 1000 * Number(response.headers["retry-after"]) || 0;
    return { status: response.statusCode ?? 0, body: await contentOf(response), retryAfterMs };
  } catch (cause) {
    if (!signal.aborted) throw cause instanceof Error ? cause : new Error(messageOf(cause));
    if (left <= timeoutMs) throw new OutOfTime("time ran out");
    throw new Unreachable(`the server gave no answer in ${timeoutMs / 1000} seconds`);
  }
}

async function contentOf(response: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new Error(`the server's answer is over ${MAX_ANSWER_BYTES / 2 ** 20} MB`);
  }
  const text = Buffer.concat(chunks).toString();
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
