import { join } from "node:path";
import Ajv from "ajv";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { sha256 } from "../../../test/support/hub.ts";
import { testModel } from "../../../test/support/model.ts";
import { randomModel } from "../../../test/support/random-model.ts";
import { sandbox } from "../../../test/support/sandbox.ts";
import { startBackend } from "../src/engine/backend.ts";
import { batchingOf, Engine } from "../src/engine/engine.ts";
import { LocalModel, ModelHost, OutOfTime } from "../src/index.ts";
import { object, REVIEW_SCHEMA } from "./support/review-schema.ts";

const llama = await startBackend({ threads: 1, log() {} });
afterAll(() => llama.dispose());

const SYSTEM = { role: "system", content: "Review the change. ".repeat(20) };
const user = (content) => ({ role: "user", content });
const REQUEST = { messages: [SYSTEM, user("x = 1")], schema: REVIEW_SCHEMA, reasoningTokens: 20, itemTokens: 16 };
const fitsSchema = new Ajv().compile(REVIEW_SCHEMA);

async function randomFile(options) {
  const bytes = await randomModel(options);
  const box = sandbox({ "random.gguf": bytes });
  return { box, name: "random", path: join(box.dir, "random.gguf"), checksum: sha256(bytes) };
}

async function engineOf(path, options) {
  const engine = await Engine.load(llama, path, { interrupt() {}, ...options });
  onTestFinished(() => engine.model.dispose());
  return engine;
}

const randomEngine = async (model, options) => engineOf((await randomFile(model)).path, options);

/** As a new run of ocrl has it, with the cache of earlier runs. */
function hosted({ box, ...file }) {
  const host = new ModelHost({ env: { HOME: box.home }, useCache: true, log() {} });
  host.backend = vi.fn(async () => llama);
  onTestFinished(() => Promise.all(host.loaded.map(({ model }) => model.dispose())));
  return [new LocalModel(host, file), host.backend];
}

/** Notes how far each phase got. */
function watching(watch) {
  const seen = {};
  return { seen, ...watch, onProgress: (phase, tokens) => void Object.assign(seen, { [phase]: tokens }) };
}

test("a model that writes noise still gives JSON of the schema, and makes each choice itself", async () => {
  const answers = [];
  for (let seed = 1; seed <= 8; seed++) {
    const engine = await randomEngine({ seed });
    for (const [index, itemTokens] of [16, 16, 16, 64, 256].entries()) {
      const { reply } = await engine.chat({ ...REQUEST, messages: [SYSTEM, user(`x = ${index}`)], itemTokens });
      const answer = JSON.parse(reply.text);
      expect([fitsSchema(answer), reply.finished], reply.text).toEqual([true, true]);
      for (const { quote, problem, check = "", fix = "" } of answer.findings) {
        // Nearly all its tokens are one byte.
        expect((quote + problem + check + fix).length).toBeLessThan(2 * itemTokens + 20);
      }
      answers.push(answer);
    }
  }
  const findings = answers.flatMap((answer) => answer.findings);
  const variety = (list, of) => new Set(list.map(of)).size;
  expect(variety(answers, (answer) => answer.findings.length)).toBeGreaterThan(2);
  expect(variety(answers, (answer) => "look_ups" in answer)).toBe(2);
  expect(variety(findings, (finding) => "fix" in finding)).toBe(2);
  expect(variety(findings, (finding) => finding.path)).toBe(3);
  expect(variety(findings, (finding) => finding.problem.endsWith("…"))).toBe(2);
});

test("a real model answers the question, at once when it cannot reason", async () => {
  const engine = await engineOf((await testModel()).path);
  const watch = watching();
  const schema = object({ capital: { type: "string" }, country: { type: "string", enum: ["Italy", "France"] } });
  const { reply } = await engine.chat(
    { ...REQUEST, messages: [user("What is the capital of France?")], schema },
    watch,
  );
  expect(JSON.parse(reply.text)).toEqual({ capital: "Paris", country: "France" });
  expect(Object.keys(watch.seen)).toEqual(["reading", "answering"]);
  expect(watch.seen.answering).toBeLessThan(8);
});

test.each([0, 300])("reasoning stops at %d tokens, whatever the limit of an item", async (reasoningTokens) => {
  const engine = await randomEngine({ endless: true });
  const watch = watching();
  const outcome = await engine.chat({ ...REQUEST, reasoningTokens }, watch);
  expect(watch.seen.thinking ?? 0).toBe(reasoningTokens);
  expect(outcome).toMatchObject({ reply: { finished: true }, wasHurried: false });
  const context = await engine.sequences.use({ tokens: [], size: 0 }, async ({ sequence }) => sequence.contextTokens);
  const marks = context.filter((token) => engine.tokenizer.isReserved(token));
  expect(engine.tokenizer.text(marks)).toMatch(/<\|im_start\|><think><\/think>$/);
});

test("the same request gets the same reply, and a later run takes it from the cache", async () => {
  const file = await randomFile();
  const [first] = hosted(file);
  expect(await first.speed()).toMatchObject({ measured: false });
  const reply = await first.chat(REQUEST);
  expect((await (await engineOf(file.path)).chat(REQUEST)).reply).toEqual(reply);

  const [second, backend] = hosted(file);
  expect(await second.chat(REQUEST)).toEqual(reply);
  expect(await second.speed()).toEqual({ ...(await first.speed()), measured: true });
  expect([await second.contextTokens(), await second.concurrency()]).toEqual([8192, 1]);
  expect(backend).not.toHaveBeenCalled();
});

test("reasoning ends in time for an answer, and such a reply is not cached", async () => {
  const [model] = hosted(await randomFile({ endless: true }));
  // Each look at the clock takes a millisecond.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const request = { ...REQUEST, schema: object({ summary: { type: "string" } }), reasoningTokens: 4000 };
  const watch = watching({ deadline: 2000 });
  expect(await model.chat(request, watch)).toMatchObject({ finished: true });
  expect(now).toBeLessThan(2000);
  expect(watch.seen.thinking).toBeGreaterThan(100);
  await expect(model.chat(request, { deadline: now + 3 })).rejects.toThrow(OutOfTime);
  expect(model.usage.cached).toBe(0);
});

test("a small context shortens the reasoning, then the answer, and never the prompt", async () => {
  const engine = await randomEngine({ endless: true, context: 1024 });
  const ask = (length, schema) =>
    engine.chat({ messages: [user("x".repeat(length))], schema, reasoningTokens: 4000, itemTokens: 16 });
  expect((await ask(10, object({ summary: { type: "string" } }))).reply.finished).toBe(true);
  const long = object(Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map((name) => [name, { type: "string" }])));
  const { reply } = await ask(840, long);
  expect([Object.keys(JSON.parse(reply.text)).length, reply.finished]).toEqual([26, false]);
  await expect(ask(1000, long)).rejects.toThrow("do not fit");
});

test("a hybrid model reads a shared start once, and is none the worse for it", async () => {
  const [engine, fresh] = [await randomEngine(), await randomEngine()];
  const readFor = async (messages) => {
    const before = engine.meter.tokensRead;
    await engine.chat({ ...REQUEST, messages, schema: { type: "boolean" }, reasoningTokens: 0 });
    return engine.meter.tokensRead - before;
  };
  const change = user("y = 2\n".repeat(100));
  expect(await readFor([SYSTEM, change])).toBeGreaterThan(900);
  expect(await readFor([SYSTEM, change, { role: "assistant", content: "{}" }, user("More")])).toBeLessThan(70);
  expect(await readFor(REQUEST.messages)).toBeLessThan(50);
  expect(await engine.chat(REQUEST)).toEqual(await fresh.chat(REQUEST));
});

test("a hybrid model rewinds to score an edit, and does not start again", async () => {
  const text = "total = total + 1\n".repeat(30);
  const alternatives = [300, 400, 500].map((start) => ({ start, end: start + 1, text: "#" }));
  const scoreWith = (engine, alternatives) => engine.score({ text, alternatives, horizon: 8, maxFollowed: 3 });
  const engine = await randomEngine();
  const [first] = await scoreWith(engine, alternatives);
  expect(engine.meter.tokensRead).toBeLessThan(text.length + 3 * (64 + 8));
  expect(first.gain).toBeCloseTo((await scoreWith(await randomEngine(), alternatives.slice(0, 1)))[0].gain, 1);
});

test.each([
  [0, 1],
  [20, 1],
  [33, 4],
])("with %d of 33 layers on a GPU, %d calls are served at once", (gpuLayers, sequences) => {
  const batching = batchingOf({ gpuLayers, fileInsights: { totalLayers: 33 } });
  expect(batching).toEqual({ batchSize: gpuLayers > 0 ? 512 : 64, sequences });
});

// No test machine has a GPU, so its settings are forced on the CPU.
test.each([1, 4])("with %d sequences, calls made at once each get their own answer", async (sequences) => {
  const engine = await engineOf((await testModel()).path, { batching: { batchSize: 512, sequences } });
  const names = ["Alice", "Bob", "Maria", "David", "Emma"];
  engine.template.sampling = { temperature: 0 };
  const schema = object({ name: { type: "string" } });
  const active = new Set();
  let mostActive = 0;
  const answers = await Promise.all(
    names.map(async (name) => {
      const request = { ...REQUEST, schema, messages: [user(`My name is ${name}. What is my name?`)] };
      const onProgress = () => {
        mostActive = Math.max(mostActive, active.add(name).size);
      };
      const { reply } = await engine.chat(request, { onProgress });
      active.delete(name);
      return JSON.parse(reply.text).name;
    }),
  );
  expect([answers, mostActive]).toEqual([names, sequences]);
});

test("where memory is short, there are fewer sequences", async () => {
  const engine = await randomEngine({}, { batching: { batchSize: 512, sequences: 4 } });
  vi.spyOn(engine.model, "createContext").mockRejectedValueOnce(new Error("too large for the available VRAM"));
  // The last needs a larger context, and so waits for the others.
  const replies = await Promise.all(
    [20, 20, 5000].map((reasoningTokens) => engine.chat({ ...REQUEST, reasoningTokens })),
  );
  expect(replies.map(({ reply }) => fitsSchema(JSON.parse(reply.text)))).toEqual([true, true, true]);
  expect(engine.sequences.count).toBe(2);
});
