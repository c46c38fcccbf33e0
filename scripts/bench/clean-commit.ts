// Compares the uncached review of a real clean commit with loading the model and reading 600 tokens.
import yargs from "yargs";
import { Engine } from "../../packages/model/src/engine/engine.ts";
import { FLAGS, modelFlags } from "./flags.ts";
import { openModel, prefill } from "./model.ts";
import { type Outcome, reviewCase } from "./review.ts";
import { selectCases } from "./select.ts";
import { median } from "./table.ts";

const TOKENS = 600;

const args = await yargs(process.argv.slice(2))
  .options({
    ...FLAGS,
    sample: { type: "number", default: 15 },
  })
  .demandOption("clones")
  .strict()
  .parse();

const [host, file] = await openModel(args);
const start = performance.now();
const engine = await Engine.load(await host.backend(), file.path, { interrupt() {} });
await prefill(engine, engine.tokenizer.document("total += price\n".repeat(TOKENS)).slice(0, TOKENS));
const bare = (performance.now() - start) / 1000;
await host.close();

const outcomes: Outcome[] = [];
for (const each of await selectCases({ ...args, sets: ["clean"], split: "test", seed: 1 })) {
  outcomes.push(await reviewCase(each, modelFlags(file.path, { ...args, cache: false }), undefined));
}
const seconds = median(outcomes.flatMap(({ seconds }) => seconds ?? []));
const tokens = median(outcomes.map(({ counts }) => counts.tokens_read ?? 0));
console.log(`The median of ${outcomes.length} commits: ${seconds?.toFixed(1)} s, ${tokens} tokens read`);
console.log(`Loading the model and reading ${TOKENS} tokens: ${bare.toFixed(1)} s`);
