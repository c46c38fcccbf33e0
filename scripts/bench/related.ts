// Compares the two ways of finding related code. Given one function that a real commit changed, a way scores when one
// of its first three results is in another function that the same commit changed.
import yargs from "yargs";
import { relatedByMeaning } from "../../packages/analyze/src/context/meaning.ts";
import { type Related, relatedByName } from "../../packages/analyze/src/context/related.ts";
import { takeIn } from "../../packages/analyze/src/intake.ts";
import { unitsOf } from "../../packages/analyze/src/unit.ts";
import { functionAt } from "../../packages/code/src/index.ts";
import { loadProject } from "../../packages/config/src/index.ts";
import { openRepository } from "../../packages/git/src/index.ts";
import { LocalEmbedding } from "../../packages/model/src/index.ts";
import { commitCases } from "./cases/commits.ts";
import { FLAGS } from "./flags.ts";
import { openModel } from "./model.ts";
import { stagedDiff, withStaged } from "./stage.ts";
import { share } from "./table.ts";

const args = await yargs(process.argv.slice(2))
  .options({
    ...FLAGS,
    projects: { type: "string", array: true, demandOption: true, describe: "As OWNER/NAME" },
    model: { type: "string", default: "all-minilm-l6-v2" },
  })
  .demandOption("clones")
  .strict()
  .parse();

const [host, file] = await openModel(args);
const embedding = new LocalEmbedding(host, file);
const results: { name: boolean; meaning: boolean }[] = [];

for (const each of await commitCases(args.data, args.clones)) {
  if (each.set !== "clean" || !args.projects.some((project) => each.id.startsWith(`${project}@`))) continue;
  await withStaged(each, async (cwd) => {
    const repository = await openRepository(cwd, process.env);
    const document = await stagedDiff(cwd);
    const { change } = await takeIn(document, await loadProject({ cwd, repository }), repository);
    const units = change.files.flatMap(unitsOf);
    const changed = new Set(
      units.flatMap(({ file, changed }) => changed.flatMap((line) => functionAt(file.after, line) ?? [])),
    );
    for (const unit of changed.size > 1 ? units : []) {
      const own = functionAt(unit.file.after, unit.first);
      if (!own) continue;
      const scores = (found: Related[]): boolean =>
        found.slice(0, 3).some(({ source, first, last }) => {
          const other = functionAt(source, Math.floor((first + last) / 2));
          return other !== undefined && other !== own && changed.has(other);
        });
      results.push({
        name: scores(await relatedByName(unit, change.codebase)),
        meaning: scores(await relatedByMeaning(unit, change.codebase, embedding)),
      });
    }
  });
}
await host.close();

const shareOf = (test: (result: (typeof results)[number]) => boolean): string =>
  share(results.filter(test).length, results.length);
console.log(`By name:    ${shareOf(({ name }) => name)}`);
console.log(`By meaning: ${shareOf(({ meaning }) => meaning)}`);
console.log(`By either:  ${shareOf(({ name, meaning }) => name || meaning)}`);
console.log(`Embedding took ${Math.round(embedding.usage.busyMs / 1000)} s, for ${embedding.usage.tokensRead} tokens.`);
