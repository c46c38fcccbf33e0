import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { finding, findingIn, review } from "./support/reviews.ts";
import { ROOT, repository } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

const read = (box, path) => readFileSync(join(box.dir, path), "utf8");
const records = (box, path = ".ocrl/verdicts.jsonl") =>
  read(box, path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const KEY = finding({ id: "0123", rule: "secret", severity: "error" });
const SLIP = findingIn("a <= b\n", { id: "4e56", rule: "slip", line: 1, replacement: "a < b\n" });

/** A review of KEY, in a change that adds this verdict. */
function reviewAdding(verdict) {
  const hunk = { old_start: 0, old_lines: 0, new_start: 1, new_lines: 1, lines: [`+${JSON.stringify(verdict)}`] };
  return review([KEY], { files: [{ path: ".ocrl/verdicts.jsonl", status: "added", hunks: [hunk] }] });
}

describe("verdicts", () => {
  test("one dismissal unblocks a review made before it, and an acceptance takes it back", async () => {
    const box = repository({ "review.json": review([KEY, SLIP]) });
    expect((await box.sh("ocrl report review.json --dismiss 0123 --reason 'Test key'")).exitCode).toBe(0);
    const later = await box.json("ocrl report review.json --format json | tee later.json");
    expect(later).toMatchObject({
      findings: [{ id: "4e56" }],
      suppressed: [{ id: "0123", reason: "Test key", by: "verdict" }],
    });
    expect((await box.sh("ocrl report later.json --accept 0123 --accept 4e56")).exitCode).toBe(1);
    expect(records(box).at(-1)).toMatchObject({ verdict: "accepted", rule: "slip", code: "a <= b\n", fix: "a < b\n" });
    expect(read(box, ".ocrl/.gitattributes")).toBe("verdicts.jsonl merge=union\n");
  });

  test("a dismissal that the change adds, and analyze refused, stays refused", async () => {
    const box = repository({ "review.json": review([KEY]) });
    await box.sh("ocrl report review.json --dismiss 0123");
    expect((await box.sh("ocrl report", { input: reviewAdding(records(box)[0]) })).exitCode).toBe(1);
  });

  test.each([
    ["later", "2026-03-01T09:30:00-01:00", 0],
    ["earlier", "2026-03-01T10:30:00+01:00", 1],
  ])("a dismissal in another time zone, %s than the one refused, goes by the real time", async (_, at, exitCode) => {
    const box = repository({ "review.json": review([KEY]) });
    await box.sh("ocrl report review.json --dismiss 0123");
    const refused = { ...records(box)[0], at: "2026-03-01T10:00:00Z" };
    box.write({ ".ocrl/verdicts.jsonl": `${JSON.stringify({ ...refused, at })}\n` });
    expect(await box.sh("ocrl report", { input: reviewAdding(refused) })).toMatchObject({ exitCode });
  });

  test("a dismissal whose time is no date still holds", async () => {
    const box = repository({ "review.json": review([KEY]) });
    await box.sh("ocrl report review.json --dismiss 0123");
    box.write({ ".ocrl/verdicts.jsonl": `${JSON.stringify({ ...records(box)[0], at: "last spring" })}\n` });
    expect((await box.json("ocrl report review.json --format json")).suppressed).toMatchObject([{ id: "0123" }]);
  });

  test("an unknown id records none of them", async () => {
    const box = repository({ "review.json": review([KEY]) });
    expect((await box.sh("ocrl report review.json --dismiss 0123 --dismiss nope")).exitCode).toBe(2);
    expect(existsSync(join(box.dir, ".ocrl"))).toBe(false);
  });

  test("two branches' verdicts merge without a conflict", async () => {
    const box = repository({ "review.json": review([KEY, SLIP]) });
    for (const id of [KEY.id, SLIP.id]) {
      box.git("switch", "--create", id, "main");
      await box.sh(`ocrl report review.json --dismiss ${id}`);
      box.commit();
    }
    box.git("merge", KEY.id);
    expect((await box.json("ocrl report review.json --format json")).findings).toEqual([]);
  });

  test("runs at once lose none, even after a line without its end", async () => {
    const box = repository({ "review.json": review([..."abcde"].map((id) => finding({ id }))) });
    await box.sh(
      'ocrl report review.json --dismiss a; printf %s "$(cat .ocrl/verdicts.jsonl)" > v; mv v .ocrl/verdicts.jsonl',
    );
    await box.sh("for id in b c d e; do ocrl report review.json --dismiss $id & done; wait");
    expect((await box.json("ocrl report review.json --format json")).suppressed).toHaveLength(5);
  });

  test("are not written through a symlink", async () => {
    const box = repository({ "review.json": review([KEY]) });
    symlinkSync(box.home, join(box.dir, ".ocrl"));
    expect((await box.sh("ocrl report review.json --dismiss 0123")).stderr).toContain("symbolic link");
    expect(readdirSync(box.home)).toEqual([]);
  });
});

describe("the review log", () => {
  test("is off by default", async () => {
    const box = repository({ "review.json": review([KEY]) });
    await box.sh("ocrl report review.json");
    expect(box.git("status", "--porcelain")).toBe("");
  });

  test.each(["../log.jsonl", ".git/log.jsonl", "deploy.sh"])("cannot be %s", async (path) => {
    const box = repository({ ".ocrl.yaml": `review_log: ${path}` });
    expect(await box.sh("ocrl report", { input: review() })).toMatchObject({ exitCode: 2, stdout: "" });
    expect(existsSync(join(box.dir, path))).toBe(false);
  });

  test("keeps each review once, and the manual's recipes read it", async () => {
    const box = repository({
      ".ocrl.yaml": "review_log: .ocrl/reviews.jsonl",
      "a.json": review([KEY, SLIP]),
      "b.json": review([SLIP, { ...SLIP, id: "789" }]),
    });
    await box.sh(
      "ocrl report a.json --dismiss 4e56; ocrl report a.json --dismiss 0123 --reason 'Test key'; ocrl report b.json --accept 4e56",
    );
    expect(records(box, ".ocrl/reviews.jsonl")).toMatchObject([
      { provenance: { passes: ["rules"] }, at: expect.any(String) },
      {},
    ]);

    const manual = readFileSync(join(ROOT, "docs/feedback.md"), "utf8").split("## Recipes")[1];
    const outputs = [];
    for (const [, recipe] of manual.matchAll(/```sh\n(.*?)```/gs)) outputs.push((await box.sh(recipe)).stdout);
    expect(outputs).toEqual([
      "2\tslip\n1\tsecret\n",
      "1\tsecret\tTest key\n",
      '{"prompt":"Review this code from src/a.ts:\\na <= b\\n","completion":"Something is wrong.\\nFix:\\na < b\\n"}\n',
    ]);
  });
});

/** Starts a command, and gives a function that waits for a prompt and types an answer. */
async function onTerminal(box, line) {
  const tmux = (words) => box.sh(`tmux -u -S ~/tmux ${words}`);
  onTestFinished(() => tmux("kill-server"));
  await tmux(`new-session -d -x 100 -y 200 '${line}; echo exit $?; cat'`);
  return async (prompt, keys) => {
    await vi.waitFor(async () => expect((await tmux("capture-pane -p")).stdout).toMatch(prompt), 60_000);
    await tmux(`send-keys ${keys} Enter`);
  };
}

test.skipIf(!toolPath("tmux"))("--triage switches a rule off for a file or a folder", async () => {
  const box = repository({ ".ocrl.yaml": `# Ours\n${PLANTED_CONFIG}` });
  const bad = "x = 'PLANTED'\n";
  box.stage({ "[id].py": bad, "old/a.py": bad, "old/b.py": bad });
  const answer = await onTerminal(box, "ocrl review --triage");
  await answer(/1\/3.*rule \[o\]ff/s, "o");
  await answer(/Switch planted off/, "");
  await answer(/2\/3/, "o");
  await answer(/\[old\/a.py\]/, "new/");
  await answer(/does not cover/, "o");
  await answer(/does not cover.*Switch/s, "old/");
  await answer(/No findings.*exit 0/s, "");

  expect(read(box, ".ocrl.yaml")).toContain(`# Ours\n${PLANTED_CONFIG}`);
  box.stage({ "i.py": bad, "sub/[id].py": bad });
  const { findings } = await box.json("ocrl review --format json");
  expect(findings.map(({ path }) => path)).toEqual(["i.py", "sub/[id].py"]);
});

test.skipIf(!toolPath("tmux"))(
  "--triage patches, dismisses and accepts on a terminal, but not over a changed line",
  async () => {
    const content = [..."abcdefghijklmnop"].map((letter) => `${letter}\n`).join("");
    const findings = [
      { line: 1, replacement: "A1\nA2\n" },
      { line: 2, replacement: "B\n" },
      { line: 8 },
      { line: 9 },
      { line: 15, replacement: "O\n" },
      { line: 16 },
    ].map((fields) => findingIn(content, { path: "f", ...fields }));
    const box = repository({
      "review.json": review(findings),
      f: `moved\n${content.replace("o", "mine")}`.replaceAll("\n", "\r\n"),
    });
    const answer = await onTerminal(box, "cat review.json | ocrl report --triage");
    await answer(/1\/6.*\[p\]atch/s, "p");
    await answer(/2\/6/, "p");
    await answer(/3\/6/, "d");
    await answer(/Reason:/, "'On purpose'");
    await answer(/4\/6/, "a");
    await answer(/5\/6/, "p");
    await answer(/Not patched/, "s");
    await answer(/6\/6/, "q");
    await answer(/Recorded 4 verdicts.*5 warnings.*exit 0/s, "");

    expect(read(box, "f")).toBe(`moved\nA1\nA2\nB\n${content.slice(4).replace("o", "mine")}`.replaceAll("\n", "\r\n"));
    expect(records(box).map(({ verdict, reason }) => reason ?? verdict)).toEqual([
      "accepted",
      "accepted",
      "On purpose",
      "accepted",
    ]);
  },
);
