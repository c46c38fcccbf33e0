import { loadProject } from "@ocrl/config";
import { openRepository } from "@ocrl/git";
import { OutOfTime } from "@ocrl/model";
import { analyze } from "../../src/index.ts";

/** A model that answers from a script, for testing the plumbing. By default it suspects nothing. */
export function scriptedModel({ name = "scripted", large = false, ...script } = {}) {
  const answers = {
    score: ({ alternatives }) => alternatives.map(() => ({ lead: -9 })),
    choose: () => [0, 1],
    generate: () => ({ text: "done", tokens: 1, finished: true }),
    ...script,
  };
  const model = {
    name,
    checksum: Buffer.from(name).toString("hex").padEnd(64, "0"),
    deadline: Number.POSITIVE_INFINITY,
    usage: { calls: 0, cached: 0, tokensRead: 0, tokensWritten: 0, loadMs: 0, busyMs: 0 },
    requests: [],
    isLarge: async () => large,
    tokensPerSecond: async () => 100,
  };
  for (const [method, answer] of Object.entries(answers)) {
    model[method] = async (request) => {
      if (performance.now() >= model.deadline) throw new OutOfTime();
      model.requests.push({ method, ...request });
      return answer(request);
    };
  }
  return model;
}

/** A `score` that gives `gain` to each alternative that writes `meant`. */
export function preferring(meant, gain = 20) {
  return ({ alternatives }) => alternatives.map(({ text }) => ({ lead: 0, gain: text.includes(meant) ? gain : -9 }));
}

/** What a model that means to write `draft` generates for the field that the request's reply ends with. */
export function writing(draft, { reply }) {
  const label = /(\w+):[\n`]*$/.exec(reply)[1].toLowerCase();
  return { text: label === "fix" ? `${draft.fix}\n\`\`\`` : ` ${draft[label]}\n`, tokens: 10, finished: true };
}

export async function placeOf(box) {
  const repository = await openRepository(box.dir, box.env);
  return { repository, project: await loadProject({ cwd: box.dir, repository }) };
}

/** Reviews what is staged, with the real `ocrl diff` and the analyzer in this process. */
export async function reviewStaged(box, options = {}, diffFlags = "") {
  return analyze(await box.json(`ocrl diff ${diffFlags}`), { ...(await placeOf(box)), ...options });
}
