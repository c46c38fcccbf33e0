/** What passes may ask of a language model. Text goes in and out; tokens stay inside this package. */
export interface Model {
  /** Compares a text with edits of it. The answer has one entry for each alternative. */
  score(request: ScoreRequest): Promise<AlternativeScore[]>;
}

export interface ScoreRequest {
  /** Read as it is, with no chat template. */
  text: string;
  alternatives: Alternative[];
  /** How many tokens after an edit count towards its gain. */
  horizon: number;
  /** How many alternatives, at the most, are followed past their first token. */
  maxFollowed: number;
}

export interface Alternative {
  /** The span of the text that it replaces. */
  start: number;
  end: number;
  text: string;
  /** It is followed only if its `lead` reaches this; those furthest over go first. Absent, it always is. */
  minLead?: number;
}

/** All in nats. */
export interface AlternativeScore {
  /** Where its tokens first depart from the text's: the log-probability of its token less that of the written one. */
  lead: number;
  /** The log-probability of the edited text less that of the written one, if it was followed. */
  gain?: number;
}

export interface Message {
  role: "system" | "user" | "assistant";
  /** Always plain text: nothing in it can act as a token of the chat template. */
  content: string;
}

/** A model that holds a conversation: the GGUF file in this process, a server, or a file of replies. */
export interface ChatModel {
  chat(request: ChatRequest, watch?: ChatWatch): Promise<ChatReply>;
}

export interface ChatRequest {
  messages: Message[];
  /** The answer is JSON of this shape. */
  schema: AnswerSchema;
  /** The most tokens of reasoning before the answer. */
  reasoningTokens: number;
  /**
   * The most tokens of text in one item of a list in the answer, or in one of its other fields. Names, numbers and the
   * values of an `enum` are not counted. A string that is cut ends in `CUT_MARK`.
   */
  itemTokens: number;
}

export const CUT_MARK = "…";

/** The part of JSON Schema that every server's grammar knows. Properties are written in order. */
export type AnswerSchema =
  | { type: "string"; enum?: string[] }
  | { type: "integer" | "boolean" }
  | { type: "array"; items: AnswerSchema; maxItems: number }
  | { type: "object"; properties: Record<string, AnswerSchema>; required: string[]; additionalProperties: false };

export interface ChatWatch {
  /**
   * On the clock of `performance.now()`. Reasoning ends in time for an answer. Past it, the call gives the items that
   * are whole as an unfinished reply, or throws `OutOfTime` when there is none.
   */
  deadline?: number;
  /** `tokens` counts those of the phase so far. */
  onProgress?(phase: "reading" | "thinking" | "answering", tokens: number): void;
}

export interface ChatReply {
  text: string;
  /** False when a limit cut the answer short. */
  finished: boolean;
}

/** A model as the runner sees it. */
export interface HostedModel extends Model, ChatModel {
  readonly name: string;
  readonly checksum: string;
  /** On the clock of `performance.now()`. Past it, a call that is not cached throws `OutOfTime`. */
  deadline: number;
  readonly usage: Usage;
  /** Whether it is one of the catalogue's reviewing models, or has about 7 billion parameters or more. */
  isLarge(): Promise<boolean>;
  /** The most tokens that a conversation, its reasoning and its answer should take together. */
  contextTokens(): Promise<number>;
  /**
   * How many calls it serves at once; any more wait their turn. That is known only once the model has run on this
   * machine, so ask again after each call.
   */
  concurrency(): Promise<number>;
  speed(): Promise<Speed>;
}

/** In tokens a second, for one conversation. */
export interface Speed {
  reading: number;
  writing: number;
  /** Whether both were measured on this machine. Otherwise one or both are a guess for a small CPU. */
  measured: boolean;
}

export interface EmbeddingModel extends Pick<HostedModel, "deadline"> {
  /** A vector of length 1 for each text. A call is cached as a whole. */
  embed(texts: readonly string[]): Promise<number[][]>;
}

export interface Usage {
  calls: number;
  cached: number;
  tokensRead: number;
  tokensWritten: number;
  loadMs: number;
  busyMs: number;
}

export class OutOfTime extends Error {}

export function interruptAt(deadline: number): void {
  if (performance.now() >= deadline) throw new OutOfTime("time ran out");
}
