// Compares the engine's reading and writing with the bare library's, in turns, on one loaded model. Times are CPU times.
import { readFile } from "node:fs/promises";
import type { Token } from "node-llama-cpp";
import yargs from "yargs";
import { Engine } from "../../packages/model/src/engine/engine.ts";
import type { ChatRequest } from "../../packages/model/src/index.ts";
import { FLAGS } from "./flags.ts";
import { objectOf, openModel } from "./model.ts";

const args = await yargs(process.argv.slice(2))
  .options({
    model: { ...FLAGS.model, default: "smollm3-3b" },
    threads: FLAGS.threads,
    rounds: { type: "number", default: 3 },
    lines: { type: "number", default: 100, describe: "Lines of code in each prompt" },
    reasoning: { type: "number", default: 150, describe: "Tokens of reasoning" },
  })
  .strict()
  .parse();

const text = { type: "string" } as const;
const finding = { quote: text, problem: text, line: { type: "integer" }, sure: { type: "boolean" } } as const;
const SCHEMA = objectOf({ findings: { type: "array", maxItems: 2, items: objectOf(finding) }, summary: text });
const INSTRUCTIONS = `Find the bugs in this code. Answer in JSON: {"findings": [{"quote", "problem", "line", "sure"}], "summary"}`;

const [host, file] = await openModel(args);
const llama = await host.backend();
const engine = await Engine.load(llama, file.path, { interrupt() {} });
// Every setting but the size and the threads is the library's default.
const context = await engine.model.createContext({ contextSize: 8192, threads: llama.maxThreads });
const bare = context.getSequence();
const code = (await readFile(new URL("../../packages/init/src/network/request.ts", import.meta.url), "utf8")).split(
  "\n",
);

const totals = new Map<string, { tokens: number; ms: number }>();
let last = cpuMs();
/** Adds the time since the last call. */
function book(name: string, tokens: number): void {
  const total = totals.get(name) ?? { tokens: 0, ms: 0 };
  const now = cpuMs();
  totals.set(name, { tokens: total.tokens + tokens, ms: total.ms + now - last });
  last = now;
}

for (let round = 0; round < args.rounds; round++) {
  const listing = code.slice(10 * round, 10 * round + args.lines).map((line, index) => `${index + 1} ${line}`);
  const messages = [{ role: "user", content: `${listing.join("\n")}\n\n${INSTRUCTIONS}` } as const];
  const { tokens } = engine.tokenizer.prompt(engine.template.prompt(messages));
  const turns = [
    () => withEngine({ messages, schema: SCHEMA, reasoningTokens: args.reasoning, itemTokens: 256 }, tokens),
    () => withLibrary(tokens),
  ];
  for (const turn of round % 2 === 0 ? turns : turns.toReversed()) await turn();
}
await host.close();

const speedOf = (name: string): number => (1000 * (totals.get(name)?.tokens ?? 0)) / (totals.get(name)?.ms ?? 0);
for (const [phase, plain] of Object.entries({ reading: "reading", thinking: "writing", answering: "writing" })) {
  const [ours, theirs] = [speedOf(phase), speedOf(`bare ${plain}`)];
  console.log(
    `${phase}: ${(theirs / ours).toFixed(2)} times the bare library's time; ${ours.toFixed(1)} tokens a CPU second against ${theirs.toFixed(1)}, over ${totals.get(phase)?.tokens} tokens`,
  );
}

async function withEngine(request: ChatRequest, prompt: Token[]): Promise<void> {
  // Nothing that the round before read may be reused, and the context is made outside the timing.
  await engine.sequences.use({ tokens: [], size: 8000 }, ({ sequence }) => sequence.clearHistory());
  book("idle", 0);
  let isRead = false;
  const { reply } = await engine.chat(request, {
    onProgress(phase) {
      if (phase === "reading") return;
      // The first token comes with the end of the prompt, here as in the bare run.
      if (isRead) book(phase, phase === "thinking" ? 1 : 0);
      else book("reading", prompt.length);
      isRead = true;
    },
  });
  // Prefilled text counts: the bare library would have to write it.
  book("answering", engine.tokenizer.plain(reply.text).length);
}

async function withLibrary(prompt: Token[]): Promise<void> {
  await bare.clearHistory();
  book("idle", 0);
  let written = 0;
  for await (const _ of bare.evaluate(prompt, { ...engine.template.sampling, seed: 1, yieldEogToken: true })) {
    if (written === 0) book("bare reading", prompt.length);
    else book("bare writing", 1);
    if (++written === args.reasoning) break;
  }
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
