import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Engine } from "../../../packages/model/src/engine/engine.ts";
import type { Message } from "../../../packages/model/src/index.ts";
import { prefill } from "../model.ts";

/** A small model can ramble until its context is full, and that wait would flatter ocrl. */
export const MAX_REPLY = 512;
/** Those of llama.cpp's own server. */
const SAMPLING = { temperature: 0.8, topK: 40, topP: 0.95, minP: 0.05 };

interface ChatRequest {
  model: string;
  messages: Message[];
  temperature?: number;
}

export interface Endpoint {
  url: string;
  /** All that it has given. */
  replies: string[];
  close(): void;
}

/** Serves OpenAI's chat completions on the loopback interface, one at a time, from the engine that ocrl uses. */
export async function serve(engine: Engine): Promise<Endpoint> {
  const replies: string[] = [];
  const complete = async ({ model, messages, temperature = SAMPLING.temperature }: ChatRequest): Promise<object> => {
    const prompt = engine.tokenizer.prompt(engine.template.prompt(messages)).tokens;
    const sequence = await prefill(engine, prompt.slice(0, -1), MAX_REPLY + 2);
    const reply: typeof prompt = [];
    // A peer's retry must be able to get another reply, so each call has its own seed.
    const seed = replies.length + 1;
    for await (const token of sequence.evaluate(prompt.slice(-1), { ...SAMPLING, temperature, seed })) {
      if (reply.push(token) === MAX_REPLY) break;
    }
    engine.meter.tokensWritten += reply.length;
    const message = { role: "assistant", content: sequence.model.detokenize(reply, false, prompt) };
    replies.push(message.content);
    return {
      id: `call-${seed}`,
      object: "chat.completion",
      created: 0,
      model,
      choices: [{ index: 0, message, finish_reason: reply.length === MAX_REPLY ? "length" : "stop" }],
      usage: {
        prompt_tokens: prompt.length,
        completion_tokens: reply.length,
        total_tokens: prompt.length + reply.length,
      },
    };
  };

  let queue = Promise.resolve();
  const server = createServer((request, response) => {
    queue = queue.then(async () => {
      const [status, body] = await json(request)
        .then(async (chat) => [200, await complete(chat as ChatRequest)] as const)
        .catch(({ message }: Error) => [400, { error: { message } }] as const);
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, replies, close: () => server.close() };
}
