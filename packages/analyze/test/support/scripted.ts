import { loadProject } from "@ocrl/config";
import { openRepository } from "@ocrl/git";
import { OutOfTime } from "@ocrl/model";
import { analyze } from "../../src/index.ts";

/** A model that answers from a script, for testing the plumbing. By default it suspects nothing. */
export function scriptedModel({
  name = "scripted",
  large = false,
  context = 32_768,
  speed = { reading: 100, writing: 10, measured: true },
  ...script
} = {}) {
  const answers = {
    score: ({ alternatives }) => alternatives.map(() => ({ lead: -9 })),
    chat: () => answering(),
    ...script,
  };
  const model = {
    name,
    checksum: Buffer.from(name).toString("hex").padEnd(64, "0"),
    deadline: Number.POSITIVE_INFINITY,
    usage: { calls: 0, cached: 0, tokensRead: 0, tokensWritten: 0, loadMs: 0, busyMs: 0 },
    requests: [],
    isLarge: async () => large,
    speed: async () => speed,
    contextTokens: async () => context,
    concurrency: async () => 1,
  };
  for (const [method, answer] of Object.entries(answers)) {
    model[method] = async (request, { deadline = model.deadline } = {}) => {
      if (performance.now() >= deadline) throw new OutOfTime();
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

/** A reply that holds these findings. */
export function answering(findings = [], rest = {}) {
  return { text: JSON.stringify({ findings, summary: "It changes.", ...rest }), finished: true };
}

export async function placeOf(box) {
  const repository = await openRepository(box.dir, box.env);
  return { repository, project: await loadProject({ cwd: box.dir, repository }) };
}

/** Reviews what is staged, with the real `ocrl diff` and the analyzer in this process. */
export async function reviewStaged(box, options = {}, diffFlags = "") {
  return analyze(await box.json(`ocrl diff ${diffFlags}`), { ...(await placeOf(box)), ...options });
}

/** Inspects what is staged. `prompts` are the last messages of the requests. */
export async function inspectStaged(box, chat, { diffFlags, context, ...options } = {}) {
  const model = scriptedModel({ large: true, context, ...(chat && { chat }) });
  const review = await reviewStaged(box, { model, ...options }, diffFlags);
  const requests = model.requests.filter(({ method }) => method === "chat");
  return { ...review, requests, prompts: requests.map(({ messages }) => messages.at(-1).content) };
}
