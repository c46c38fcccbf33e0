import { type ModelIdentity, OcrlError } from "@ocrl/contracts";
import type { ChatReply, ChatRequest, HostedModel, RemoteModel, RemoteWatch } from "@ocrl/model";
import type { AnalyzeOptions } from "../../options.ts";

/** Whoever answers inspect's requests: the model in this process, a server, or a file of replies. */
export interface Reviewer extends ModelIdentity {
  chat(request: ChatRequest, watch: RemoteWatch): Promise<ChatReply>;
  contextTokens(): Promise<number>;
  concurrency(): Promise<number>;
  /** Whether it may inspect before calibration has judged it. */
  isLarge(): Promise<boolean>;
  pace(): Promise<Pace>;
}

export interface Pace {
  /** For one request of this size. */
  secondsFor(tokens: number): number;
  /** Whether a hook may go by it. */
  isKnown: boolean;
}

/** For a model that does not say. All of those in the catalogue that can inspect have at least this much. */
const USUAL_CONTEXT = 32_768;
/** Reasoning and answer together. */
const USUAL_TOKENS_WRITTEN = 1500;

export function reviewerOf({ remote, model }: AnalyzeOptions): Reviewer {
  if (remote) return remoteReviewer(remote);
  if (model) return localReviewer(model);
  throw new OcrlError("There is no model.", "Run `ocrl init`, or name one with --model or --server.");
}

export function localReviewer(model: HostedModel): Reviewer {
  return {
    name: model.name,
    checksum: model.checksum,
    chat(request, watch) {
      // Proofreading leaves its own deadline on the model.
      model.deadline = Number.POSITIVE_INFINITY;
      return model.chat(request, watch);
    },
    contextTokens: () => model.contextTokens(),
    concurrency: () => model.concurrency(),
    isLarge: () => model.isLarge(),
    async pace() {
      const { reading, writing, measured } = await model.speed();
      return { secondsFor: (tokens) => tokens / reading + USUAL_TOKENS_WRITTEN / writing, isKnown: measured };
    },
  };
}

function remoteReviewer(model: RemoteModel): Reviewer {
  return {
    name: model.name,
    checksum: model.checksum,
    chat: (request, watch) => model.chat(request, watch),
    contextTokens: async () => model.contextTokens ?? USUAL_CONTEXT,
    concurrency: async () => model.concurrency,
    isLarge: async () => true,
    async pace() {
      // A server that was never timed gets its chance in a hook, which is how it comes to be timed.
      const seconds = (await model.secondsPerRequest()) ?? 0;
      return { secondsFor: () => seconds, isKnown: true };
    },
  };
}
