import { hashOf } from "@ocrl/contracts";
import type { ChatReply, ChatRequest, ChatWatch, HostedModel } from "../model.ts";

/** A model that runs in another program: a server, or a batch engine. */
export interface RemoteModel extends Pick<HostedModel, "name" | "checksum" | "usage"> {
  /** A server's, without credentials. */
  readonly url?: string;
  /** How many tokens its context holds, if it says. */
  readonly contextTokens: number | undefined;
  /** How many requests are worth having under way at once. */
  readonly concurrency: number;
  chat(request: ChatRequest, watch: RemoteWatch): Promise<ChatReply>;
  /** As last measured from this machine. */
  secondsPerRequest(): Promise<number | undefined>;
}

export interface RemoteWatch extends ChatWatch {
  /** Nothing holds a remote model to the schema. A reply that fails this is not kept, so that it is asked for again. */
  isUsable(reply: ChatReply): boolean;
}

/** Stands in for the checksum of a file that is not at hand, so that such a model has a profile under its name. */
export function checksumOfName(name: string): string {
  return hashOf("remote", name);
}

export function noUsage(): HostedModel["usage"] {
  return { calls: 0, cached: 0, tokensRead: 0, tokensWritten: 0, loadMs: 0, busyMs: 0 };
}
