import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { requiredChecksOf } from "../src/knowledge/markdown.ts";
import { reviewStaged } from "./support/scripted.ts";

const RECIPES = [...readFileSync("docs/knowledge.md", "utf8").matchAll(/```yaml\n(knowledge:.*?)```/gs)].map(
  ([, config]) => config,
);

async function checklistOf(sourceFile, source, change) {
  const box = repository({ ".ocrl.yaml": RECIPES.find((config) => config.includes(sourceFile)), [sourceFile]: source });
  box.stage(change);
  return (await reviewStaged(box)).checklist;
}

test("Required Checks are the list items of that section alone", () => {
  const text =
    "# Pay\n- no\n## Required checks:\n- [ ] One\n  more.\n```\n- code\n```\n### Deeper\n1. Two\n## Next\n- no\n\nRequired Checks\n---\n* Three\n";
  expect(requiredChecksOf(text)).toEqual([
    { text: "One more.", line: 4 },
    { text: "Two", line: 10 },
    { text: "Three", line: 16 },
  ]);
});

test("the Markdown recipe applies to its paths, however the file was saved", async () => {
  const checklist = await checklistOf(
    "docs/payments.md",
    "\uFEFF## Required Checks\r\n\r\n- Refunds are idempotent.\r\n",
    { "src/payments/a.py": "a = 1\n", "src/b.py": "b = 1\n" },
  );
  expect(checklist).toEqual([
    { text: "Refunds are idempotent.", paths: ["src/payments/a.py"], source: "docs/payments.md:3" },
  ]);
});

test("the OpenAPI recipe binds an operation's checks to its handler", async () => {
  const spec =
    "paths:\n  /a:\n    parameters: []\n    get:\n      operationId: listOrders\n      x-review:\n        - Results are paged.\n    post:\n      operationId: addOrder\n      x-review: [Stock is reserved.]\n";
  const checklist = await checklistOf("openapi.yaml", spec, {
    "a.js": "function listOrders() {}\nconst addOrders = 1;\n",
  });
  expect(checklist).toEqual([{ text: "Results are paged.", paths: ["a.js"], source: "openapi.yaml:7" }]);
});

test("the Jira recipe binds a past bug to its component's folder", async () => {
  const issue = (key, type, summary) => ({
    key,
    fields: { issuetype: { name: type }, summary, components: [{ name: "cart" }] },
  });
  const source = JSON.stringify(
    { issues: [issue("S-1", "Story", "Add coupons"), issue("S-2", "Bug", "An empty cart crashes")] },
    undefined,
    1,
  );
  const checklist = await checklistOf("jira.json", source, { "src/cart/a.js": "let a;\n" });
  const line = source.split("\n").findIndex((text) => text.includes("empty cart")) + 1;
  expect(checklist).toMatchObject([
    { text: expect.stringMatching(/S-2.*An empty cart crashes/), source: `jira.json:${line}` },
  ]);
});

test("the recipe for documented keys applies where a key is changed", async () => {
  const source = "pool.size:\n  note: Stays under the database's limit.\nother:\n  note: Unused.\n";
  const checklist = await checklistOf("config/keys.yaml", source, { "app.properties": "pool.size=500\n" });
  expect(checklist).toMatchObject([
    { text: "pool.size: Stays under the database's limit.", source: "config/keys.yaml:2" },
  ]);
});

test("a dead source is named by the review and by init --check", async () => {
  const box = repository({ ".ocrl.yaml": "model: none\nknowledge: [{file: gone.md}]\n" });
  expect((await reviewStaged(box)).notices).toEqual([expect.stringContaining("gone.md")]);
  expect(await box.sh("ocrl init --check")).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/FAIL +knowledge .*gone\.md/),
  });
});
