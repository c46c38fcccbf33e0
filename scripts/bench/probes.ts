// Tries ways of making a small model find the defects that take understanding, on pairs of a defect and its twin.
import yargs from "yargs";
import { bundledExamples } from "../../packages/analyze/src/calibrate/examples.ts";
import { measure, type Pair } from "../../packages/analyze/src/calibrate/scorer.ts";
import { LocalModel, type Message } from "../../packages/model/src/index.ts";
import type { Case } from "./cases/case.ts";
import { openModel } from "./model.ts";
import { selectCases } from "./select.ts";
import { aligned, share } from "./table.ts";

/** One commit to one file. `other` is the file as the other commit of the pair leaves it. */
interface Commit {
  before: string;
  after: string;
  other: string;
}

const args = await yargs(process.argv.slice(2))
  .options({
    model: { type: "string", default: "smollm2-1.7b" },
    sample: { type: "number", default: 24 },
    threads: { type: "number" },
  })
  .strict()
  .parse();

const [host, file] = await openModel(args);
const model = new LocalModel(host, file);

const asking = (code: string): Message => ({
  role: "user",
  content: `${code}\nDoes this code have a defect? Answer Yes or No.`,
});
const WORKED = bundledExamples()
  .slice(0, 6)
  .flatMap(({ faulty, twin }, index): Message[] => [
    asking((index % 2 === 0 ? faulty : twin).file.after.text),
    { role: "assistant", content: index % 2 === 0 ? "Yes" : "No" },
  ]);

const PROBES: Record<string, (commit: Commit) => Promise<number | undefined>> = {
  "worked examples in the prefix": async ({ after }) =>
    (await model.choose({ messages: [...WORKED, asking(after)], reply: "", options: ["Yes", "No"] }))[0],
  "a choice between old and new": async ({ before, after }) => {
    const content = `Version A:\n${before}\nVersion B:\n${after}\nWhich version is correct?`;
    return (await model.choose({ messages: [{ role: "user", content }], reply: "Version", options: [" A", " B"] }))[0];
  },
  // No loose rule could nominate better than the twin's own text, so this bounds what one would gain.
  "scoring a nominated fix": async ({ after, other }) => {
    const [from, to] = [after.split("\n"), other.split("\n")];
    const head = from.findIndex((line, index) => line !== to[index]);
    const tail = Math.min(
      from.toReversed().findIndex((line, index) => line !== to.at(-1 - index)),
      from.length - head,
      to.length - head,
    );
    const start = from.slice(0, head).join("\n").length;
    const kept = from.slice(from.length - tail).join("\n").length;
    const alternatives = [{ start, end: after.length - kept, text: other.slice(start, other.length - kept) }];
    return (await model.score({ text: after, alternatives, horizon: 16, maxFollowed: 1 }))[0]?.gain;
  },
};

const pairs = (await pairsOfEdits()).slice(0, args.sample);
const rows = [["probe", "defect ranked over its twin", "found with no twin flagged", "verdict"]];
for (const [name, probe] of Object.entries(PROBES)) {
  const scores: Pair[] = [];
  const scoreOf = async (commit: Commit): Promise<number> => (await probe(commit)) ?? Number.NEGATIVE_INFINITY;
  for (const commit of pairs) {
    scores.push({
      faulty: await scoreOf(commit),
      twin: await scoreOf({ ...commit, after: commit.other, other: commit.after }),
    });
  }
  const { found, verdict } = measure(
    scores,
    scores.map(({ twin }) => twin),
    0,
  );
  rows.push([
    name,
    share(scores.filter(({ faulty, twin }) => faulty > twin).length, scores.length),
    share(found, scores.length),
    verdict,
  ]);
}
await host.close();
console.log(aligned(rows));

/** The tuning cases that edit one existing file, less the slips, which proofread is for. */
async function pairsOfEdits(): Promise<Commit[]> {
  const cases = await selectCases({ sets: ["everyday", "everyday-twin"], split: "tune", seed: 1, data: "" });
  const twinOf = ({ id }: Case): Case | undefined => cases.findLast((each) => each.id === id);
  const commits: Commit[] = [];
  for (const each of cases.filter(({ labels, group }) => labels.length > 0 && group !== "slip")) {
    const [faulty, twin] = [await each.files(), await twinOf(each)?.files()];
    const [path = "", ...others] = Object.keys(faulty.after);
    const [before, after, other] = [faulty.before[path], faulty.after[path], twin?.after[path]];
    if (others.length === 0 && before && after && other) commits.push({ before, after, other });
  }
  return commits;
}
