import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { testModel } from "./support/model.ts";
import { repository, SLIP } from "./support/sandbox.ts";

const REVIEW = "ocrl review --threads 1 --format json";

function staged(files) {
  const box = repository({ "README.md": "Shop\n" });
  box.stage(files);
  return box;
}

test("8,000 changed lines and a small budget: the file with the last defect is listed as unreviewed", async () => {
  const filler = Array.from({ length: 4000 }, (_, index) => `def f${index}(a):\n    return a + ${index}\n`).join("");
  const { exitCode, stdout } = await staged({ "a.py": filler + SLIP }).sh(`${REVIEW} --budget 2s`, {
    env: (await testModel()).env,
  });
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "incomplete",
    coverage: [{ path: "a.py", status: "unreviewed" }],
  });
});

test("a cosmetic refactor and one defect give only the defect", async () => {
  const [box, { env }] = [
    repository({ "a.py": `def run(text):\n  return eval(input(text))\n\n${SLIP.replace("*=", "+=")}` }),
    await testModel(),
  ];
  box.stage({ "a.py": `${SLIP}\n\ndef run(text):\n    return eval(input(text))\n` });
  expect((await box.json(REVIEW, { env })).findings).toMatchObject([{ pass: "proofread", line: 4 }]);
});

test("two runs at once, and a run over a corrupt cache, give the same findings", async () => {
  const [box, { env }] = [staged({ "a.py": SLIP }), await testModel()];
  const [first, second] = await Promise.all([box.json(REVIEW, { env }), box.json(REVIEW, { env })]);
  const third = await box.json(`find ~/.cache/ocrl -type f -exec truncate --size 9 {} +; ${REVIEW}`, { env });
  expect(first.findings).toHaveLength(1);
  expect([second.findings, third.findings]).toEqual([first.findings, first.findings]);
  expect(third.provenance.counts.cached_calls).toBe(0);
});

test("a killed analyze fails the pipe, and what it finished is kept", async () => {
  const files = Object.fromEntries([..."abcdef"].map((name) => [`${name}.py`, SLIP]));
  const [box, { env }] = [staged(files), await testModel()];
  const killAtThirdUnit = `2> >(grep --quiet 'proofread with .* c.py'; kill -KILL $(cat pid))`;
  const killed = await box.sh(
    `ocrl diff | (echo $BASHPID > pid; exec ocrl analyze --threads 1 --verbose ${killAtThirdUnit}) | ocrl report`,
    { env },
  );
  expect(killed).toMatchObject({ exitCode: 2, stdout: "" });
  const { findings, provenance } = await box.json(REVIEW, { env });
  expect(findings).toHaveLength(6);
  expect(provenance.counts.cached_calls).toBeGreaterThanOrEqual(2);
});

test.each(["ocrl diff", "ocrl analyze diff.json", "ocrl report review.json --format json"])(
  "%s ends quietly when its reader leaves, and fails on a full disk",
  async (command) => {
    const box = staged({ "a.txt": "a line of text\n".repeat(20_000) });
    await box.sh("ocrl diff | tee diff.json | ocrl analyze > review.json");
    expect(await box.sh(`set -o pipefail; ${command} | head -c 1`)).toMatchObject({ exitCode: 0, stderr: "" });
    if (existsSync("/dev/full")) {
      expect(await box.sh(`${command} > /dev/full`)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringMatching(/^ocrl: [^\n]*ENOSPC[^\n]*\n$/),
      });
    }
  },
);

test("code nested past the limit is refused by name", async () => {
  const box = staged({ "a.js": `x = ${"(\n".repeat(1100)}1${")\n".repeat(1100)};\n` });
  expect(await box.sh(`${REVIEW} --dry-run`, { env: (await testModel()).env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/a\.js:\d+ is nested over the limit/),
  });
});

test("a line too long for the model is not claimed as read by it", async () => {
  const box = staged({ "a.py": `${"import os\n".repeat(50)}x = [${"1, ".repeat(300)}]\n` });
  expect((await box.json(REVIEW, { env: (await testModel()).env })).coverage).toMatchObject([
    { passes: ["rules", "change"], reason: expect.stringContaining("long") },
  ]);
});

test("an edit to the diff document changes the review", async () => {
  const box = staged({ "a.rs": "fn first(p: *const u8) -> u8 {\n    unsafe { *p }\n}\n" });
  const rulesOf = async (filter) =>
    (await box.json(`ocrl diff | ${filter} | ocrl analyze`)).findings.map(({ rule }) => rule);
  expect(await rulesOf("cat")).toEqual([expect.stringContaining("unsafe")]);
  expect(await rulesOf("sed s/unsafe/SAFE/g")).not.toContainEqual(expect.stringContaining("unsafe"));
});

test.each([
  [
    "a.py",
    "import threading\nclass A:\n    def f(self):\n        self.lock = threading.Lock()\n        self.count += 1\n        with self.lock:\n",
  ],
  ["A.java", "class A {\n    void f() { count++; }\n    synchronized void g() {\n"],
  ["a.go", "func (a *A) f() {\n\ta.count++\n}\nfunc (a *A) g() {\n\ta.mu.Lock()\n"],
])("no built-in pattern backtracks without end in the deeply indented lines of %s", async (path, head) => {
  const box = staged({ [path]: head + `${" ".repeat(120)}work()\n`.repeat(10) });
  expect((await box.json("exec ocrl review --format json", { timeout: 60_000 })).status).toBe("complete");
});
