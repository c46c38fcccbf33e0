import type { IncomingHttpHeaders } from "node:http";
import { unescape as unescapeUrl } from "node:querystring";
import type { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { messageOf, OcrlError } from "@ocrl/contracts";
import { type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import type { InitContext } from "../context.ts";

/** A file on a server. */
export interface Remote {
  url: URL;
  /** Sent to the address's own origin, and never after a redirect elsewhere. */
  authorization?: string;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** The headers before any redirect to another origin, which is where a hub describes its file. */
  originHeaders: IncomingHttpHeaders;
  body: AsyncIterable<Buffer>;
}

/** The server says that it does not have the file, or not for us. */
export class NotServed extends OcrlError {}

/** The network or the server failed; the same request may work later. */
export class Unreachable extends OcrlError {}

/** The server takes no more requests from us for now. */
export class RateLimited extends Unreachable {
  constructor(
    remote: Remote,
    /** How long the server asks us to wait, if it says. */
    readonly seconds: number | undefined,
  ) {
    super(
      `Cannot get ${addressOf(remote)}: the server limits requests${seconds ? ` for another ${seconds} s` : ""}.`,
      "Run it again later. The hub allows more after `hf auth login`, or with HF_TOKEN.",
    );
  }
}

interface RequestOptions {
  method: "GET" | "HEAD";
  headers?: Record<string, string>;
  context: Pick<InitContext, "env" | "say">;
}

/**
 * Sends a request through the environment's proxy, follows redirects, waits out a rate limit, and closes the connection
 * after `use`.
 */
export async function withReply<T>(
  remote: Remote,
  options: RequestOptions,
  use: (reply: Reply) => Promise<T>,
): Promise<T> {
  for (let waits = 0, waited = 0; ; waits++) {
    try {
      return await send(remote, options, use);
    } catch (error) {
      if (!(error instanceof RateLimited)) throw error;
      const seconds = Math.max(error.seconds ?? 2 ** waits, 1);
      waited += seconds;
      if (waits === MAX_WAITS || waited > MAX_WAIT_S) throw error;
      options.context.say(`${remote.url.host} limits requests; waiting ${seconds} s.`);
      await setTimeout(1000 * seconds);
    }
  }
}

async function send<T>(
  remote: Remote,
  { method, headers, context: { env } }: RequestOptions,
  use: (reply: Reply) => Promise<T>,
): Promise<T> {
  const dispatcher = dispatcherFor(env);
  const fail = (cause: unknown): never => {
    throw unreachable(remote, messageOf(cause instanceof AggregateError ? cause.errors[0] : cause));
  };
  try {
    let url = remote.url;
    let originHeaders: IncomingHttpHeaders = {};
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const isHome = url.origin === remote.url.origin;
      const sent = { "user-agent": "ocrl", ...headers, authorization: isHome ? remote.authorization : undefined };
      const reply = await request(url, { dispatcher, method, headers: sent }).catch(fail);
      // A body that is not read is aborted, which is no failure.
      reply.body.on("error", () => {});
      if (isHome) originHeaders = reply.headers;
      const { statusCode: status } = reply;
      if (!REDIRECTS.includes(status) || !reply.headers.location) {
        checkStatus(status, reply.headers, remote);
        return await use({ status, headers: reply.headers, originHeaders, body: guarded(reply.body, fail) });
      }
      url = redirectTarget(String(reply.headers.location), url);
    }
    throw new OcrlError(`${addressOf(remote)} redirects without end.`, "Check the address.");
  } finally {
    await dispatcher.destroy();
  }
}

/** For messages: without the password or the signed query that an address may hold. */
export function addressOf({ url }: Remote): string {
  return url.origin + url.pathname;
}

/** `name` says where the address came from. A user name and password in it become the authorization. */
export function remoteAt(address: string, name: string): Remote {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new OcrlError(`${name} is not an http or https address.`, "Write it as https://HOST/PATH.");
  }
  const login = url.username && Buffer.from(unescapeUrl(`${url.username}:${url.password}`)).toString("base64");
  url.username = "";
  url.password = "";
  return { url, authorization: login ? `Basic ${login}` : undefined };
}

export function unreachable(remote: Remote, reason: string): Unreachable {
  return new Unreachable(
    `Cannot get ${addressOf(remote)}: ${reason}.`,
    "Check the network, HTTPS_PROXY and HF_ENDPOINT and run it again, or name a file with --model.",
  );
}

export const RANGE_NOT_SATISFIABLE = 416;

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const DEFAULT_TIMEOUT_S = 60;
const MAX_WAITS = 5;
/** The hub counts requests in spans of five minutes. */
const MAX_WAIT_S = 600;

function dispatcherFor(env: NodeJS.ProcessEnv): Dispatcher {
  const setting = (name: string) => env[name] || env[name.toUpperCase()] || "";
  const proxy = (name: string) => setting(name).replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  const timeout = Math.ceil(1000 * Math.max(Number(env.HF_HUB_DOWNLOAD_TIMEOUT) || DEFAULT_TIMEOUT_S, 1));
  try {
    return new EnvHttpProxyAgent({
      httpProxy: proxy("http_proxy"),
      httpsProxy: proxy("https_proxy"),
      noProxy: setting("no_proxy"),
      // Many proxies tunnel only to port 443, so plain http is forwarded instead, as curl does it.
      proxyTunnel: false,
      headersTimeout: timeout,
      bodyTimeout: timeout,
    });
  } catch (cause) {
    throw new OcrlError("HTTP_PROXY or HTTPS_PROXY is not an address.", "Write it as http://HOST:PORT.", { cause });
  }
}

function checkStatus(status: number, headers: IncomingHttpHeaders, remote: Remote): void {
  if (status === 200 || status === 206 || status === RANGE_NOT_SATISFIABLE) return;
  if (status === 429 || (status === 503 && headers["retry-after"])) throw new RateLimited(remote, waitAskedBy(headers));
  const explanation = headers["x-error-message"]?.toString().replace(/\.$/, "");
  const reason = `HTTP ${status}${explanation ? `: ${explanation}` : ""}`;
  if (![401, 403, 404, 410, 451].includes(status)) throw unreachable(remote, reason);
  throw new NotServed(
    `${addressOf(remote)} is not served (${reason}).`,
    headers["x-error-code"] === "GatedRepo"
      ? "Accept the model's terms on its page, then run `hf auth login` or set HF_TOKEN."
      : "Check the address, set HF_TOKEN or HF_ENDPOINT if the hub needs it, or name a file with --model.",
  );
}

/** In seconds. `Retry-After` holds a number or a date; the hub sends `RateLimit: "resolvers";r=0;t=55`. */
function waitAskedBy({ "retry-after": after = "", ratelimit = "" }: IncomingHttpHeaders): number | undefined {
  const asked = /^\d+(\.\d+)?$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  const reset = Number(/;\s*r=0\s*;\s*t=(\d+)/.exec(String(ratelimit))?.[1]);
  const seconds = [asked, reset].find(Number.isFinite);
  return seconds === undefined ? undefined : Math.max(Math.ceil(seconds), 0);
}

function redirectTarget(location: string, from: URL): URL {
  const url = URL.parse(location, from.href);
  if (url && (url.protocol === "https:" || url.protocol === from.protocol)) return url;
  throw new OcrlError(`${addressOf({ url: from })} redirects to an insecure address.`, "Use another source.");
}

/** Tells the network's failures from those of whoever consumes the body, such as a full disk. */
async function* guarded(body: Readable, fail: (cause: unknown) => never): AsyncIterable<Buffer> {
  try {
    for await (const chunk of body) yield chunk;
  } catch (cause) {
    // What arrived before the break is worth keeping.
    const rest = body.read();
    if (rest) yield rest;
    fail(cause);
  }
}
