import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { preferring, reviewStaged, scriptedModel, writing } from "./support/scripted.ts";

const SECRET = ["hT7", "qZ2mW9", "xL4vR8"].join("");
const BEFORE = {
  "pyproject.toml": 'requires-python = ">=3.11"\n',
  "lib/rates.py": `password = "${SECRET}"\n\n\ndef rate_of(customer):\n    return customer.rate\n`,
  "web/views.py": "from shop.price import price_of\n\n\ndef view(order):\n    return price_of(order)\n",
  "shop/price.py": "from lib.rates import rate_of\n\n\ndef price_of(order):\n    return order.net\n",
};
const AFTER = BEFORE["shop/price.py"].replace("order.net", "order.net / rate_of(order.customer)");
const DRAFT = {
  line: 5,
  code: "order.net / rate_of",
  problem: "`order.net` is divided by the rate.",
  why: "Prices are too low.",
  fix: "return order.net * rate_of(order.customer)",
};

function changed(before = {}) {
  const box = repository({ ...BEFORE, ...before });
  box.stage({ "shop/price.py": AFTER });
  return box;
}

/** A large model that answers "Yes" to the questions that match, makes the calls in turn, and writes the draft. */
function inspector({ yesTo = /wrong result/, calls = [], draft = {}, finished = true, score = preferring("*") } = {}) {
  const pending = [...calls];
  return scriptedModel({
    large: true,
    score,
    choose: ({ messages }) => (yesTo.test(messages[0].content.split("\n").at(-1)) ? [0.9, 0.1] : [0.1, 0.9]),
    generate: (request) =>
      request.reply
        ? { ...writing({ ...DRAFT, ...draft }, request), finished }
        : { text: pending.shift() ?? "done", tokens: 1, finished: true },
  });
}

const inspect = (box, model, flags) => reviewStaged(box, { model, passes: ["inspect"] }, flags);

/** What the model was told in answer to each call. */
async function answersTo(box, calls) {
  const model = inspector({ calls });
  await inspect(box, model);
  const { messages } = model.requests.findLast(({ method }) => method === "generate");
  return calls.map((call) => messages[messages.findIndex(({ content }) => content === call) + 1].content);
}

test("context: the model is given the function, what was removed, definitions, callers, intent and facts", async () => {
  const model = inspector({ yesTo: /never/ });
  await inspect(changed(), model, "--intent 'Apply the rate'");
  const [{ content }] = model.requests[0].messages;
  for (const part of [
    "Apply the rate",
    "Python >=3.11",
    "return customer.rate",
    "return price_of(order)",
    "-     return order.net\n5+ ",
  ]) {
    expect(content).toContain(part);
  }
});

test("context: --context-lines bounds the lines around the change", async () => {
  const model = inspector({ yesTo: /never/ });
  await inspect(changed(), model, "--context-lines 0");
  expect(model.requests[0].messages[0].content).not.toContain("def price_of");
});

test("triage: nothing is generated for a unit that looks fine", async () => {
  const model = inspector({ yesTo: /never/ });
  expect((await inspect(changed(), model)).findings).toEqual([]);
  expect(new Set(model.requests.map(({ method }) => method))).toEqual(new Set(["choose"]));
});

describe("look up", () => {
  test("reads, searches and asks git, with secrets masked", async () => {
    const box = changed();
    const commit = box.git("rev-parse", "HEAD").slice(0, 8);
    const answers = await answersTo(box, [
      "read_file lib/rates.py 1",
      "search_code rate_of",
      "run_git log lib/rates.py",
      "run_git blame lib/rates.py 1",
      `run_git show ${commit} lib/rates.py`,
    ]);
    expect(answers).toEqual(
      ["4  def rate_of", "lib/rates.py:4", `${commit} `, `1 ${commit} Start`, "+password = "].map((part) =>
        expect.stringContaining(part),
      ),
    );
    expect(answers.join()).not.toContain(SECRET);
  });

  test("sees the index, not the working tree", async () => {
    const box = changed();
    box.write({ "lib/rates.py": "unstaged\n" });
    expect((await answersTo(box, ["read_file lib/rates.py 1"]))[0]).toContain("def rate_of");
  });

  test("refuses a path outside, a symlink, an untracked file and a flag", async () => {
    const box = repository(BEFORE);
    box.write({ "../outside.txt": "private\n" });
    symlinkSync("../outside.txt", join(box.dir, "link.txt"));
    box.commit();
    box.stage({ "shop/price.py": AFTER });
    box.write({ ".env": "private\n" });
    const calls = [
      "read_file ../outside.txt 1",
      `read_file ${join(box.dir, "../outside.txt")} 1`,
      "read_file link.txt 1",
      "read_file .env 1",
      "run_git blame .env 1",
      "run_git log --output=x",
      "run_git show HEAD lib/rates.py",
      "run_git push origin",
      "search_code -O",
    ];
    for (const answer of await answersTo(box, calls)) expect(answer).toMatch(/^Refused: /);
    expect((await answersTo(box, ["search_code private"]))[0]).toMatch(/^Nothing found/);
  });

  test("ends after 15 rounds, and at a repeated call", async () => {
    const countOf = async (calls) => (await inspect(changed(), inspector({ calls }))).provenance.counts.look_ups;
    expect(await countOf(Array.from({ length: 40 }, (_, index) => `search_code word${index}`))).toBe(15);
    expect(await countOf(Array(40).fill("search_code word"))).toBe(1);
  });
});

describe("write", () => {
  test("gives a finding with a patch, under a grammar of the changed lines", async () => {
    const model = inspector();
    expect((await inspect(changed(), model)).findings).toMatchObject([
      {
        pass: "inspect",
        rule: "inspect-logic",
        line: 5,
        message: DRAFT.problem,
        why: DRAFT.why,
        edits: [{ replacement: `    ${DRAFT.fix}\n` }],
      },
    ]);
    expect(model.requests.find(({ reply }) => reply).grammar).toContain('("5")');
  });

  test("fits max_tokens even if every character takes a token", async () => {
    let written = 0;
    const model = inspector();
    model.generate = async ({ reply, grammar }) => {
      const text = reply ? `${"5".repeat(Number(/\{1,(\d+)\}/.exec(grammar)?.[1] ?? 1))}    ` : "done";
      if (reply) written += text.length;
      return { text, tokens: text.length, finished: true };
    };
    await inspect(changed(), model);
    expect(written).toBeGreaterThan(200);
    expect(written).toBeLessThanOrEqual(256);
  });

  test("that is cut short leaves the review incomplete", async () => {
    const box = changed();
    const review = await inspect(box, inspector({ finished: false }));
    expect(review).toMatchObject({
      status: "incomplete",
      coverage: [{ status: "unreviewed", reason: expect.stringContaining("cut short") }],
    });
    expect((await box.sh("ocrl report", { input: JSON.stringify(review) })).exitCode).toBe(2);
  });
});

describe("verify", () => {
  test.each([
    ["line", { draft: { line: 1 } }],
    ["quote", { draft: { code: "order.gross" } }],
    ["name", { draft: { problem: "It ignores `tax_table`." } }],
    ["undefined_name", { draft: { problem: "`rate_of` is not defined." } }],
    ["no_change", { draft: { fix: "return order.net/rate_of(order.customer)" } }],
    ["unlikely_fix", { score: preferring("nothing") }],
  ])("drops and counts a draft for its %s", async (cause, script) => {
    const { findings, provenance } = await inspect(changed(), inspector(script));
    expect(findings).toEqual([]);
    expect(provenance.counts[`dropped_${cause}`]).toBe(1);
  });

  test("turns a fix that does not parse into advice", async () => {
    const { findings } = await inspect(changed(), inspector({ draft: { fix: "return (order.net *" } }));
    expect(findings).toMatchObject([{ edits: [], suggestion: expect.stringContaining("order.net *") }]);
  });
});

describe("a team's check", () => {
  const knowledge = {
    ".ocrl.yaml": "knowledge: [{file: docs/price.md, paths: ['shop/**']}]\n",
    "docs/price.md": "## Required Checks\n- Rates multiply.\n",
  };

  test("is put to a model that is trusted with questions, and cited", async () => {
    const review = await reviewStaged(changed(knowledge), {
      model: inspector({ yesTo: /Rates multiply/, score: preferring("net *") }),
    });
    expect(review).toMatchObject({
      checklist: [],
      findings: [{ rule: "team-check", source: "docs/price.md:2: Rates multiply." }],
    });
  });

  test("is shown to the human when the model is small", async () => {
    const model = scriptedModel();
    const review = await reviewStaged(changed(knowledge), { model });
    expect(review.checklist).toEqual([
      { text: "Rates multiply.", paths: ["shop/price.py"], source: "docs/price.md:2" },
    ]);
    expect(review.provenance.passes).not.toContain("inspect");
    expect(review.notices).toContainEqual(expect.stringContaining("inspect pass is off"));
  });
});
