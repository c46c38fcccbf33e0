import { isReviewDocument } from "@ocrl/contracts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { dealTo } from "../src/scheduler/shards.ts";
import { answering, preferring, reviewStaged, scriptedModel } from "./support/scripted.ts";

const slipIn = (name) =>
  `def ${name}(items):\n    total = 0\n    for item in items:\n        total -= item.price\n    return total\n`;

function staged(files, before = { "README.md": "Hello\n" }) {
  const box = repository(before);
  box.stage(files);
  return box;
}

describe("proofread", () => {
  test("reports a slip at its line, with an edit that keeps the line's end", async () => {
    const model = scriptedModel({ score: preferring("+=") });
    const review = await reviewStaged(staged({ "a.py": `\uFEFF${slipIn("f").replaceAll("\n", "\r\n")}` }), { model });
    expect(isReviewDocument(review)).toBe(true);
    expect(review.findings).toMatchObject([
      {
        pass: "proofread",
        line: 4,
        column: 15,
        end_column: 17,
        severity: "warning",
        edits: [{ replacement: "        total += item.price\r\n" }],
      },
    ]);
    expect(model.requests[0].text).toBe(`# a.py\n${slipIn("f")}`);
  });

  test("only notes a slip that scores no more than correct lines of real commits do", async () => {
    const model = scriptedModel({ score: preferring("+=", 7) });
    const [finding] = (await reviewStaged(staged({ "a.py": slipIn("f") }), { model })).findings;
    expect(finding).toMatchObject({ pass: "proofread", severity: "info" });
    expect(finding.confidence).toBeLessThan(0.5);
    expect(finding.confidence_measured).toBeUndefined();
  });

  test("asks only about what the change wrote", async () => {
    const model = scriptedModel();
    const before = `${slipIn("f")}\n\ndef g(a, b):\n    return a < b and a > 100\n`;
    const after = before.replace("and", "or").replace("    total = 0\n", "    total = 0  \n");
    await reviewStaged(staged({ "a.py": after }, { "a.py": before }), { model });
    const [{ text, alternatives }, ...others] = model.requests;
    expect(others).toEqual([]);
    expect(alternatives.map(({ start, end }) => text.slice(start, end))).toContain("or");
    expect(alternatives.map(({ start, end }) => text.slice(start, end))).not.toEqual(expect.arrayContaining(["<"]));
  });

  test("doubts a slip in a line that the file already had, unless the edit undoes the change", async () => {
    const scoreOf = async (after, before) => {
      const { findings } = await reviewStaged(staged({ "a.py": after }, { "a.py": before }), {
        model: scriptedModel({ score: preferring("+=") }),
      });
      return findings.at(-1).score;
    };
    const correct = slipIn("g").replace("-=", "+=");
    expect(await scoreOf(slipIn("f") + slipIn("g"), slipIn("f"))).toBe(16);
    expect(await scoreOf(slipIn("f") + slipIn("g"), slipIn("f") + correct)).toBe(20);
  });

  test("calls no model for a change with nothing to judge", async () => {
    const model = scriptedModel();
    const review = await reviewStaged(staged({ "a.py": "import os\n# a < b\n", "notes.md": "a < b\n" }), { model });
    expect(model.requests).toEqual([]);
    expect(review.coverage.map(({ passes }) => passes.includes("proofread"))).toEqual([true, false]);
  });

  test("shows the model no secret", async () => {
    const model = scriptedModel({ score: preferring("+=") });
    const secret = ["hT7", "qZ2mW9", "xL4vR8"].join("");
    const review = await reviewStaged(staged({ "a.py": slipIn("f").replace("\n", `\n    password = "${secret}"\n`) }), {
      model,
    });
    expect(review.findings.map(({ pass }) => pass)).toContain("proofread");
    expect(JSON.stringify([review, model.requests])).not.toContain(secret);
  });
});

describe("an unfinished review", () => {
  test("out of budget, keeps the other passes' findings and names the file", async () => {
    const review = await reviewStaged(staged({ "a.py": slipIn("f"), "b.md": "Text\n" }), {
      model: scriptedModel(),
      deadline: 0,
    });
    expect(review.status).toBe("incomplete");
    expect(review.coverage).toMatchObject([
      { path: "a.py", status: "unreviewed", passes: ["rules", "change"], reason: expect.stringContaining("budget") },
      { path: "b.md", status: "reviewed" },
    ]);
  });

  test("after a failure on one unit, goes on with the next", async () => {
    const score = (request) =>
      request.text.includes("def f") ? Promise.reject(new Error("no memory")) : preferring("+=")(request);
    const review = await reviewStaged(staged({ "a.py": slipIn("f"), "b.py": slipIn("g") }), {
      model: scriptedModel({ score }),
    });
    expect(review.coverage).toMatchObject([
      { status: "unreviewed", reason: expect.stringContaining("no memory") },
      { status: "reviewed" },
    ]);
    expect(review.findings).toMatchObject([{ path: "b.py" }]);
  });
});

describe("coverage", () => {
  test("names only the passes that could read a file, and marks source that got text checks alone", async () => {
    const { coverage } = await reviewStaged(staged({ "a.py": "x = 1\n", "b.swift": "let x = 1\n", "c.md": "Text\n" }));
    expect(coverage.map(({ passes, text_only }) => [passes, text_only])).toEqual([
      [["rules", "change"], undefined],
      [["rules"], true],
      [["rules"], undefined],
    ]);
  });

  test("counts a file with no grammar as read once a model has inspected it", async () => {
    const { coverage } = await reviewStaged(staged({ "b.swift": "let x = 1\n" }), {
      model: scriptedModel({ large: true }),
    });
    expect(coverage[0].passes).toEqual(["rules", "inspect"]);
    expect(coverage[0].text_only).toBeUndefined();
  });

  test("is incomplete past a limit, and names it", async () => {
    const review = await reviewStaged(staged({ "a.sql": `SELECT ${"c, ".repeat(2000)} d;\n` }), {
      model: scriptedModel({ large: true }),
    });
    expect(review).toMatchObject({
      status: "incomplete",
      coverage: [{ status: "unreviewed", passes: ["rules"], reason: expect.stringContaining("4000 characters") }],
    });
  });
});

describe("in a hook", () => {
  test.each([
    ["runs where the measured speed fits", { reading: 5000, writing: 1000, measured: true }, true],
    ["is off where it does not", { reading: 100, writing: 10, measured: true }, false],
    ["is off while the speed is a guess", { reading: 5000, writing: 1000, measured: false }, false],
  ])("inspect %s", async (_, speed, isOn) => {
    const model = scriptedModel({ large: true, speed });
    const box = staged({ "a.py": slipIn("f") });
    const review = await reviewStaged(box, { model, onlyIfQuick: true, deadline: performance.now() + 30_000 });
    expect(review.status).toBe("complete");
    expect(review.provenance.passes.includes("inspect")).toBe(isOn);
    expect(review.notices.some((notice) => notice.includes("within the budget"))).toBe(!isOn);
  });
});

test("the riskiest file is read first, and says why it is risky", async () => {
  const model = scriptedModel();
  const review = await reviewStaged(
    staged({ "a_test.py": slipIn("f"), "b.py": slipIn("g"), "payment.py": slipIn("h") }),
    { model },
  );
  expect(model.requests.map(({ text }) => text.split("\n")[0])).toEqual(["# payment.py", "# b.py", "# a_test.py"]);
  expect(review.coverage[2].risk).toEqual({ level: "medium", reasons: [expect.stringContaining("money")] });
});

describe("a second model", () => {
  const files = { "a.py": slipIn("f") };

  test.each([
    ["confirms", preferring("+="), 1],
    ["overrules", preferring("nothing"), 0],
  ])("%s the first one's suspects", async (_, score, count) => {
    const confirm = scriptedModel({ name: "large", score });
    const review = await reviewStaged(staged(files), { model: scriptedModel({ score: preferring("+=") }), confirm });
    expect(review.findings).toHaveLength(count);
    expect(confirm.requests).toHaveLength(1);
  });

  test("inspects only the risky files", async () => {
    const confirm = scriptedModel({ name: "large", large: true });
    await reviewStaged(staged({ ...files, "auth.py": slipIn("g") }), { model: scriptedModel(), confirm });
    expect(confirm.requests.map(({ messages }) => messages[1].content.match(/^## \S+ \(added\)/gm))).toEqual([
      ["## auth.py (added)"],
    ]);
  });

  test("has the last word on what the first one wrote", async () => {
    const chat = () => answering([{ path: "a.py", line: 4, quote: "total -=", problem: "Wrong.", sure: true }]);
    const [model, confirm] = [scriptedModel({ large: true, chat }), scriptedModel({ name: "large", large: true })];
    expect((await reviewStaged(staged(files), { model })).findings).toHaveLength(1);
    expect((await reviewStaged(staged(files), { model, confirm })).findings).toEqual([]);
  });

  test("that fails gives way to the first, and the review says so", async () => {
    const confirm = scriptedModel({ name: "large", score: () => Promise.reject(new Error("no memory")) });
    const review = await reviewStaged(staged(files), { model: scriptedModel({ score: preferring("+=") }), confirm });
    expect(review).toMatchObject({ status: "complete", findings: [{ line: 4 }] });
    expect(review.notices).toContain("scripted took over from large: no memory.");
  });
});

describe("shards", () => {
  test("between them read each unit once and give the findings of one run", async () => {
    const box = staged(Object.fromEntries(["a", "b", "c", "d", "e"].map((name) => [`${name}.py`, slipIn(name)])));
    const model = scriptedModel({ score: preferring("+=") });
    const shards = [
      await reviewStaged(box, { model }, "--shard 1/2"),
      await reviewStaged(box, { model }, "--shard 2/2"),
    ];
    expect(model.requests).toHaveLength(5);
    box.write({ "1.json": JSON.stringify(shards[0]), "2.json": JSON.stringify(shards[1]) });
    const merged = await box.json("ocrl report 1.json 2.json --format json");
    expect(merged.findings).toEqual((await reviewStaged(box, { model })).findings);
  });

  test("differ in load by no more than the largest unit", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(3000)), fc.integer({ min: 1, max: 6 }), (sizes, total) => {
        const dealt = Array.from({ length: total }, (_, index) => dealTo({ index: index + 1, total }, sizes));
        expect(dealt.flat().sort((a, b) => a - b)).toEqual([...sizes.keys()]);
        const loads = dealt.map((items) => items.reduce((sum, item) => sum + sizes[item], 0));
        expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(0, ...sizes));
      }),
      { seed: 1 },
    );
  });
});
