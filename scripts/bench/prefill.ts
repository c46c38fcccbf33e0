// Compares the model's time in proofread with a bare prefill of the same windows.
import yargs from "yargs";
import { analyze } from "../../packages/analyze/src/index.ts";
import { loadProject } from "../../packages/config/src/index.ts";
import { Engine } from "../../packages/model/src/engine/engine.ts";
import { LocalModel } from "../../packages/model/src/index.ts";
import { FLAGS } from "./flags.ts";
import { openModel, prefill } from "./model.ts";
import { selectCases } from "./select.ts";
import { stagedDiff, withStaged } from "./stage.ts";

const args = await yargs(process.argv.slice(2))
  .options({
    ...FLAGS,
    sample: { type: "number", default: 4, describe: "Cases from each set" },
  })
  .demandOption("clones")
  .strict()
  .parse();

const [host, file] = await openModel(args);
const engine = await Engine.load(await host.backend(), file.path, { interrupt() {} });
const model = new LocalModel(host, file);

for (const set of ["clean", "humanevalfix"]) {
  const spent = { proofread: 0, bare: 0, tokens: 0 };
  const timed = async <T>(what: "proofread" | "bare", work: () => Promise<T>): Promise<T> => {
    await prefill(engine, []);
    const start = performance.now();
    return work().finally(() => {
      spent[what] += performance.now() - start;
    });
  };
  model.score = async (request) => {
    const tokens = engine.tokenizer.document(request.text);
    spent.tokens += tokens.length;
    await timed("bare", () => prefill(engine, tokens));
    return timed("proofread", () => engine.score(request));
  };
  for (const each of await selectCases({ ...args, sets: [set], split: "test", seed: 2 })) {
    await withStaged(each, async (cwd) => {
      const document = await stagedDiff(cwd);
      await analyze(document, { project: await loadProject({ cwd }), model, passes: ["proofread"] });
    });
  }
  const speed = ((1000 * spent.tokens) / spent.bare).toFixed(0);
  console.log(
    `${set}: ${(spent.proofread / spent.bare).toFixed(2)} times a bare prefill of ${spent.tokens} tokens, at ${speed} a second`,
  );
}
await host.close();
