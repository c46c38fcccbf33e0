import { bundledExamples } from "../../../packages/analyze/src/calibrate/examples.ts";
import { sharedEnds, splitLines } from "../../../packages/contracts/src/index.ts";
import type { AlternativeScore, Message, Model } from "../../../packages/model/src/index.ts";
import { proofread, readTwice, scoreNominees } from "./edits.ts";
import type { Commit } from "./pairs.ts";

/** Scores a commit: the higher, the more suspect. */
type Probe = (model: Model, commit: Commit) => Promise<number | undefined>;

const WORKED = bundledExamples()
  .slice(0, 6)
  .flatMap(({ faulty, twin }, index): Message[] => [
    asking((index % 2 === 0 ? faulty : twin).file.after.text),
    { role: "assistant", content: index % 2 === 0 ? "Yes" : "No" },
  ]);

export const PROBES = {
  "worked-examples": async (model, { after }) =>
    (await model.choose({ messages: [...WORKED, asking(after)], reply: "", options: ["Yes", "No"] }))[0],
  "old-or-new": async (model, { before, after }) => {
    const content = `Version A:\n${before}\nVersion B:\n${after}\nWhich version is correct?`;
    return (await model.choose({ messages: [{ role: "user", content }], reply: "Version", options: [" A", " B"] }))[0];
  },
  "loose-rules": scoreNominees,
  proofread,
  "read-twice": readTwice,
  // These two are handed the twin's own text, which no rule could nominate better.
  "nominated-fix": async (model, commit) => (await scoreFix(model, commit))?.gain,
  "nominated-first-token": async (model, commit) => (await scoreFix(model, commit))?.lead,
} satisfies Record<string, Probe>;

function asking(code: string): Message {
  return { role: "user", content: `${code}\nDoes this code have a defect? Answer Yes or No.` };
}

async function scoreFix(model: Model, { after, other }: Commit): Promise<AlternativeScore | undefined> {
  const lines = splitLines(after);
  const [head, tail] = sharedEnds(lines, splitLines(other));
  const start = lines.slice(0, head).join("").length;
  const kept = lines.slice(lines.length - tail).join("").length;
  const alternatives = [{ start, end: after.length - kept, text: other.slice(start, other.length - kept) }];
  return (await model.score({ text: after, alternatives, horizon: 16, maxFollowed: 1 }))[0];
}
