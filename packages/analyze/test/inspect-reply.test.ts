import { isReviewDocument } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { answerIn } from "../src/passes/inspect/reply/parse.ts";
import { answering, inspectStaged, reviewStaged, scriptedModel } from "./support/scripted.ts";

const BEFORE = `def total(items, limit):
    check_stock(items)
    amount = 0
    for item in items:
        amount += item.price
    return min(amount, limit)
`;
const AFTER = BEFORE.replace("    check_stock(items)\n", "").replace("item.price", "item.weight");
const CLAIM = { path: "a.py", line: 4, quote: "amount += item.weight", problem: "It adds weights.", sure: true };

function staged(more = {}) {
  const box = repository({ "a.py": BEFORE, "b.py": "from a import total\nprint(total([], 1))\n", ...more });
  box.stage({ "a.py": AFTER });
  return box;
}

async function findingsFor(claims, more) {
  const review = await inspectStaged(staged(more), () => answering(claims.map((claim) => ({ ...CLAIM, ...claim }))), {
    passes: ["inspect"],
  });
  expect(isReviewDocument(review)).toBe(true);
  return review.findings;
}

test("several findings stand, graded by whether the model is sure, with its summary", async () => {
  const claims = [{ ...CLAIM, sure: false, quote: "amount = 0", line: 2, kind: "state" }, CLAIM];
  expect(await inspectStaged(staged(), () => answering(claims), { passes: ["inspect"] })).toMatchObject({
    summary: { text: "It changes." },
    findings: [
      { pass: "inspect", rule: "inspect-logic", line: 4, severity: "warning", message: "It adds weights.", edits: [] },
      { rule: "inspect-state", line: 2, severity: "info" },
    ],
  });
});

describe("the quote decides the place", () => {
  test.each([
    ["over a wrong line", { line: 40 }, { line: 4 }],
    ["over a wrong path", { path: "src/a.py" }, { path: "a.py", line: 4 }],
    ["however it is spaced", { quote: "`amount+=item.weight`" }, { line: 4 }],
    [
      "with the prompt's numbers",
      { quote: "3      for item in items:\n4+         amount += item.weight" },
      { line: 3, end_line: 4 },
    ],
    ["with lines left out", { quote: "for item in items: ... item.weight" }, { line: 4 }],
    ["at a removal", { quote: "check_stock(items)", line: 2 }, { line: 2, evidence: [{ removed: true, line: 2 }] }],
    ["at an unchanged line", { quote: "min(amount, limit)", line: 5 }, { line: 5 }],
    ["in an unchanged file", { path: "b.py", quote: "total([], 1)", line: 2 }, { path: "b.py", line: 2 }],
  ])("%s", async (_, claim, place) => expect(await findingsFor([claim])).toMatchObject([place]));

  test("and an invented one is dropped and counted", async () => {
    const claims = [
      { ...CLAIM, quote: "amount -= item.cost" },
      { ...CLAIM, quote: "for item in items:\n    refund(item)" },
      { ...CLAIM, quote: " " },
    ];
    const { findings, provenance, notices } = await inspectStaged(staged(), () => answering(claims), {
      passes: ["inspect"],
    });
    expect([findings, provenance.counts.dropped_quote]).toEqual([[], 3]);
    expect(notices).toContainEqual(expect.stringContaining("dropped: 3"));
  });
});

describe("a fix", () => {
  const GUARDED = "        if item:\n            amount += item.price\n";
  test.each([
    ["of the quote", { quote: "item.weight", fix: "item.price" }, "        amount += item.price\n"],
    ["of the whole line", { quote: "item.weight", fix: "amount += item.price" }, "        amount += item.price\n"],
    ["in a fence", { fix: "```python\namount += item.price\n```" }, "        amount += item.price\n"],
    ["of several lines, from the margin", { fix: "if item:\n    amount += item.price" }, GUARDED],
    ["of several lines, from the quote", { fix: "if item:\n            amount += item.price" }, GUARDED],
    ["of several lines, indented", { fix: GUARDED }, GUARDED],
  ])("%s becomes an edit", async (_, claim, replacement) => {
    expect((await findingsFor([claim]))[0].edits).toEqual([
      { line: 4, expected: "        amount += item.weight\n", replacement },
    ]);
  });

  test.each([
    ["does not parse", "amount += (item.price", "Write `amount += (item.price`"],
    ["is a sentence", "Add the price instead", "Add the price instead"],
    ["was cut short", "amount += item…", undefined],
  ])("that %s is no edit, and the finding stays", async (_, fix, suggestion) => {
    const [finding] = await findingsFor([{ fix }]);
    expect([finding.edits, finding.suggestion]).toEqual([[], suggestion]);
  });
});

describe("a reply", () => {
  const JSON_TEXT = JSON.stringify({ findings: [{ ...CLAIM, quote: "a } </think> {" }] });
  test.each([
    ["in a fence", `Here:\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\nGood luck.`],
    ["after reasoning with a draft", `<think>So {"findings": []}? No: if (x) {"</think>${JSON_TEXT}`],
    ["after reasoning that was opened for it", `Hm {"findings": []} no.\n</think>\n${JSON_TEXT}`],
  ])("%s is read", (_, text) => expect(answerIn({ text, finished: true }).claims).toHaveLength(1));

  test.each([
    ["prose", "No problems found."],
    ["empty", ""],
    ["another object", '{"bugs": []}'],
    ["cut", JSON_TEXT.slice(0, -10)],
    ["only a draft", '<think>Perhaps {"findings": []}, but'],
    ["a draft, then prose", '<think>{"findings": []}</think>Line 4 is wrong.'],
    ["a draft, then a cut answer", `{"findings": []} No: ${JSON_TEXT.slice(0, -10)}`],
    ["a finding with no quote", '{"findings": [{"problem": "Wrong."}]}'],
    ["findings that are no list", '{"findings": "none"}'],
  ])("that is %s is malformed", (_, text) => expect(answerIn({ text, finished: true })).toBe("malformed"));

  test.each([
    ["fails", () => Promise.reject(new Error("no memory")), /no memory/],
    ["is cut short", () => ({ ...answering(), finished: false }), /cut short/],
    ["is malformed", () => ({ text: "Fine.", finished: true }), /not the JSON/],
  ])("that %s leaves its files unreviewed", async (_, chat, reason) => {
    expect(await inspectStaged(staged(), chat)).toMatchObject({
      status: "incomplete",
      coverage: [
        { status: "unreviewed", passes: ["rules", "change", "proofread"], reason: expect.stringMatching(reason) },
      ],
    });
  });

  test("cannot bring a secret into the review", async () => {
    const token = `ghp_${"aB3dE6gH9".repeat(4)}`;
    const review = await inspectStaged(staged(), () =>
      answering([{ ...CLAIM, problem: token, fix: `amount = "${token}"` }], { summary: token }),
    );
    expect(JSON.stringify(review)).not.toContain(token);
  });
});

test("a finding that a rule made too appears once", async () => {
  const box = repository({ "b.md": "" });
  box.stage({ "a.py": "def add(x, seen=[]):\n    seen.append(x)\n    return seen\n" });
  const { findings } = await inspectStaged(box, () => answering([{ ...CLAIM, line: 1, quote: "seen=[]" }]));
  expect(findings).toMatchObject([{ pass: "rules", line: 1 }]);
});

describe("a team's check", () => {
  const CONFIG = {
    ".ocrl.yaml": "rules: [{ id: by-price, question: Is anything but a price summed?, severity: error }]\n",
  };

  test("is put to the model, and alone makes its finding an error", async () => {
    const claims = [
      { ...CLAIM, check: 1 },
      { ...CLAIM, quote: "amount = 0", check: 7, severity: "error" },
    ];
    const { prompts, findings, checklist } = await inspectStaged(staged(CONFIG), () => answering(claims), {
      passes: ["inspect"],
    });
    expect(prompts[0]).toMatch(/^1\. .*Is anything but a price summed\?/m);
    expect(findings).toMatchObject([
      { rule: "by-price", severity: "error", source: expect.stringContaining(".ocrl.yaml") },
      { severity: "warning" },
    ]);
    expect(checklist).toEqual([]);
  });

  test.each([[undefined], [["inspect"]]])(
    "is left to a person when the model is small (passes: %s)",
    async (passes) => {
      const { checklist } = await reviewStaged(staged(CONFIG), { model: scriptedModel(), passes });
      expect(checklist).toMatchObject([{ paths: ["a.py"] }]);
    },
  );
});

test("an override regrades the model's findings", async () => {
  const config = { ".ocrl.yaml": "overrides: [{ rule: inspect-security, severity: error }]\n" };
  expect(await findingsFor([{ kind: "security" }], config)).toMatchObject([{ severity: "error" }]);
});
