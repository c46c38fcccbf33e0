import { parseSettings } from "@ocrl/config";
import { MASK } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { Feedback } from "../src/findings/feedback.ts";
import { findingsOf } from "../src/findings/index.ts";
import { maskChange } from "../src/masked-change.ts";
import { changedFile } from "./support/diff-files.ts";
import { preferring, reviewStaged, scriptedModel } from "./support/scripted.ts";

async function review(lines, candidates, { path = "a.py", config = "", verdicts = [], added = [] } = {}) {
  const base = { pass: "rules", rule: "r", path, severity: "warning", confidence: 0.5, message: "m" };
  const project = { settings: parseSettings(config, "config"), undecodable: new Set(), read: async () => undefined };
  const masked = await maskChange({ source: { kind: "patch" }, files: [changedFile(path, lines)] }, project, undefined);
  return findingsOf(
    candidates.map((each) => ({ ...base, ...each })),
    { masked, feedback: new Feedback(verdicts, added), rules: { rules: [] }, otherRuleIds: [] },
  );
}

const idsOf = async (...args) => (await review(...args)).findings.map(({ id }) => id);

test("an id survives moved lines and new wording, and differs for identical lines", async () => {
  const ids = await idsOf(["+x = f()", "+x = f()"], [{ line: 1 }, { line: 2 }]);
  expect(new Set(ids).size).toBe(2);
  expect(
    await idsOf(["+import os", "+x  =  f()", " y = 1", "+x = f()"], [{ line: 2, message: "other" }, { line: 4 }]),
  ).toEqual(ids);
});

test("a finding off the change moves to the nearest changed line, and keeps its place as evidence", async () => {
  expect((await review(["+a = 1", " b = 2", " run(a)"], [{ line: 3 }])).findings).toMatchObject([
    { line: 1, evidence: [{ line: 3, text: "run(a)" }] },
  ]);
});

test("a rule speaks once of a line, and a model only where nothing else has", async () => {
  const candidates = [
    { line: 1 },
    { line: 1 },
    { line: 1, rule: "other" },
    { line: 1, rule: "slip", score: 9 },
    { line: 2, rule: "slip", score: 9 },
  ];
  expect(
    (await review(["+a = 1", "+b = 2"], candidates)).findings.map(({ rule, line }) => `${rule} ${line}`).sort(),
  ).toEqual(["other 1", "r 1", "slip 2"]);
});

test("a pinned finding keeps an unchanged line, and its edit", async () => {
  const edits = [{ line: 3, expected: "run(a)\n", replacement: "run(b)\n" }];
  expect((await review(["+a = 1", " b = 2", " run(a)"], [{ line: 3, pinned: true, edits }])).findings).toMatchObject([
    { line: 3, edits },
  ]);
});

describe("inspect's findings on one line", () => {
  const inspected = (message) => ({ line: 1, pass: "inspect", rule: "inspect", message });
  const [injection, leak] = [inspected("The name reaches SQL unescaped."), inspected("The cursor is never closed.")];
  const messagesOf = async (candidates) =>
    (await review(["+run(a)"], candidates)).findings.map(({ message }) => message).sort();

  test("have distinct ids, and a repeat goes", async () => {
    expect(new Set(await idsOf(["+run(a)"], [injection, leak])).size).toBe(2);
    expect(await messagesOf([injection, leak, leak])).toEqual([leak.message, injection.message]);
  });

  test("lose only the one that another pass also made", async () => {
    const rule = { line: 1, rule: "sql-injection", message: "Input is joined into a query." };
    expect(await messagesOf([leak, injection, rule])).toEqual([rule.message, leak.message]);
    expect(await messagesOf([leak, { line: 1, severity: "info", message: "A note." }])).toEqual([
      "A note.",
      leak.message,
    ]);
  });

  test("are not lost to a note on the same problem, which a report would fold away", async () => {
    const note = { line: 1, severity: "info", message: "This cursor may stay open." };
    expect(await messagesOf([note, leak])).toEqual([leak.message]);
  });
});

test("the last override that matches stands", async () => {
  const config = "overrides: [{rule: 'r*', severity: off}, {rule: r, paths: ['src/**'], severity: error}]";
  expect((await review(["+a = 1"], [{ line: 1 }], { config })).findings).toEqual([]);
  expect((await review(["+a = 1"], [{ line: 1 }], { config, path: "src/a.py" })).findings).toMatchObject([
    { severity: "error" },
  ]);
});

describe("an edit", () => {
  const edit = { line: 2, expected: "b = 2\n", replacement: "b = 3\n" };
  const editsOf = async (lines, changes, options) =>
    (await review(lines, [{ line: 2, edits: [{ ...edit, ...changes }] }], options)).findings[0].edits;
  const lines = [" a = 1", "+b = 2", " c = 3"];

  test("is kept when it holds", async () => {
    expect(await editsOf(lines)).toEqual([edit]);
    expect(await editsOf([...lines, ` key = "${MASK}"`])).toEqual([edit]);
  });

  test.each([
    ["expects other text", lines, { expected: "b = 9\n" }],
    ["breaks the syntax", lines, { replacement: "b = (\n" }],
    ["changes nothing", lines, { replacement: edit.expected }],
    ["stands next to a mask", [" a = 1", "+b = 2", ` key = "${MASK}"`], {}],
    ["is against policy", lines, {}, { config: "suggestions: false" }],
  ])("becomes advice when it %s", async (_, ...args) => {
    expect(await editsOf(...args)).toEqual([]);
  });
});

describe("ocrl-ignore", () => {
  test.each([
    ["on the line", "a.py", ["+run(x)  # ocrl-ignore r: trusted"], 1],
    ["above it", "a.py", ["+# ocrl-ignore other, r: trusted", "+# ocrl-ignore more: why", "+run(x)"], 3],
    ["by pass", "a.c", ["+int x; /* ocrl-ignore rules: trusted */\r"], 1],
    ["in a language with no table", "a.html", ["+<!-- ocrl-ignore r: trusted -->", "+<p>"], 2],
  ])("works %s", async (_, path, lines, line) => {
    expect(await review(lines, [{ line }], { path })).toMatchObject({
      findings: [],
      suppressed: [{ reason: "trusted", by: "comment", in_change: true }],
    });
  });

  test.each([
    ["in a string", ['+run("# ocrl-ignore r: trusted")'], 1],
    ["for another rule", ["+run(x)  # ocrl-ignore other: trusted"], 1],
    ["without a reason", ["+run(x)  # ocrl-ignore r:"], 1],
    ["beside the line before", ["+a = 1  # ocrl-ignore r: trusted", "+run(x)"], 2],
  ])("does nothing %s", async (_, lines, line) => {
    expect((await review(lines, [{ line }])).findings).toHaveLength(1);
  });

  test("can be forbidden to the change itself", async () => {
    const config = "allow_new_suppressions: false";
    expect((await review(["+# ocrl-ignore r: trusted", "+run(x)"], [{ line: 2 }], { config })).findings).toHaveLength(
      1,
    );
    expect(
      (await review([" # ocrl-ignore r: trusted", "+run(x)"], [{ line: 2 }], { config })).suppressed,
    ).toMatchObject([{ in_change: false }]);
  });
});

describe("verdicts", async () => {
  const [id] = await idsOf(["+run(x)"], [{ line: 1 }]);
  const dismissal = { id, verdict: "dismissed", rule: "r", path: "a.py", at: "2027-01-01T00:00:00Z", reason: "fine" };

  test("hide a dismissed finding, and lower its rule's confidence", async () => {
    expect(await review(["+run(y)", "+run(x)"], [{ line: 1 }, { line: 2 }], { verdicts: [dismissal] })).toMatchObject({
      findings: [{ line: 1, confidence: 0.45 }],
      suppressed: [{ line: 2, reason: "fine", by: "verdict", in_change: false }],
    });
  });

  test("stand by their time, whatever its zone", async () => {
    const earlier = { ...dismissal, at: "2027-01-01T07:00:00+08:00" };
    const acceptance = { ...dismissal, verdict: "accepted" };
    expect(
      (await review(["+run(x)"], [{ line: 1 }], { verdicts: [acceptance], added: [earlier] })).findings,
    ).toHaveLength(1);
  });

  test("that the change adds are marked, or refused", async () => {
    expect((await review(["+run(x)"], [{ line: 1 }], { added: [dismissal] })).suppressed).toMatchObject([
      { in_change: true },
    ]);
    expect(
      (await review(["+run(x)"], [{ line: 1 }], { added: [dismissal], config: "allow_new_suppressions: false" }))
        .findings,
    ).toHaveLength(1);
  });

  test("recall an accepted fix for the same code elsewhere, with no model", async () => {
    const box = repository();
    box.stage({ "a.py": "def f(total, item):\n    total -= item.price\n" });
    const first = await reviewStaged(box, { model: scriptedModel({ score: preferring("+=") }) });
    await box.sh(`ocrl report --accept ${first.findings[0].id}`, { input: JSON.stringify(first) });
    box.commit();
    box.stage({ "b.py": "def g(total, item):\n    if item:\n        total -= item.price\n" });
    expect((await reviewStaged(box)).findings).toMatchObject([
      { rule: "accepted-fix", path: "b.py", edits: [{ replacement: "        total += item.price\n" }] },
    ]);
  });
});
