import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { finding, HOSTILE, INCOMPLETE, review } from "./support/reviews.ts";
import { ROOT, repository, sandbox } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

/** The block of the manual that holds a word. */
const recipe = (word) =>
  [...readFileSync(join(ROOT, "docs/agents.md"), "utf8").matchAll(/^```\w+\n(.*?)^```/gms)]
    .map(([, block]) => block)
    .find((block) => block.includes(word));

function project() {
  const box = repository({ ".ocrl.yaml": PLANTED_CONFIG, "a.py": "x = 1\n" });
  box.write({ "src/new file.py": "y = 1\nx = 'PLANTED'\n" });
  return box;
}

describe("--format compact", () => {
  const compact = (input, files) => sandbox(files).sh("ocrl report --format compact", { input });

  test("is one line a finding, with the usual severities whatever the wording", async () => {
    const findings = [finding({ line: 3, column: 7 }), finding({ severity: "info", message: HOSTILE })];
    const { stdout, stderr } = await compact(review(findings), { ".ocrl.yaml": "language: zh\n" });
    expect(stdout.split("\n")).toEqual([
      "src/a.ts:3:7: warning: Something is wrong. [rule]",
      expect.stringMatching(/^src\/a.ts:1:1: info: \P{Cc}* \[rule\]$/u),
      "",
    ]);
    expect(stdout).not.toContain("##[");
    expect(stderr).toContain("警告 1 项");
  });

  test("is empty for a clean review, and not for an incomplete one", async () => {
    expect((await compact(review())).stdout).toBe("");
    expect((await compact(review([], INCOMPLETE))).stdout).toMatch(
      /^src\/late.ts:1:1: warning: .* \[incomplete-review\]$/m,
    );
  });

  test("the VS Code task's matcher takes each line apart", async () => {
    const [{ command, problemMatcher }] = JSON.parse(recipe("problemMatcher")).tasks;
    const { regexp, ...groups } = problemMatcher.pattern;
    const problems = ({ stdout, stderr }) =>
      `${stdout}${stderr}`.split("\n").flatMap((line) => {
        const match = new RegExp(regexp).exec(line);
        return match ? Object.fromEntries(Object.entries(groups).map(([name, index]) => [name, match[index]])) : [];
      });
    expect(problems(await project().sh(command))).toEqual([
      { file: "src/new file.py", line: "2", column: "6", severity: "error", message: "Found it.", code: "planted" },
    ]);
    const tricky = { path: "app/[id]/a:b.ts", severity: "info", message: "See b.ts:1:2: error: `a[0]` [x]" };
    expect(problems(await compact(review([finding(tricky)])))).toMatchObject([
      { file: tricky.path, severity: "info", message: tricky.message, code: "rule" },
    ]);
  });

  test.skipIf(!toolPath("vim"))("Vim's :make jumps to the finding, from any folder", async () => {
    const box = project();
    box.write({ "../home/vimrc": recipe("makeprg") });
    const tell = `call writefile([json_encode([expand("%:p"), line("."), col("."), getqflist()[0]])], $HOME . "/seen")`;
    await box.sh(`cd src && vim -N -u ~/vimrc -i NONE -es -c 'silent make' -c '${tell}' -c 'qa!'`);
    expect(JSON.parse(readFileSync(join(box.home, "seen"), "utf8"))).toMatchObject([
      join(box.dir, "src/new file.py"),
      2,
      6,
      { type: "e", text: "Found it. [planted]" },
    ]);
  });
});

test("the stop hook sends an agent back once, with the findings", async () => {
  const box = project();
  const [{ command }] = JSON.parse(recipe('"Stop"')).hooks.Stop[0].hooks;
  const stop = (stop_hook_active) => box.sh(command, { input: JSON.stringify({ stop_hook_active }) });
  expect(await stop(false)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("src/new file.py:2:6: error: Found it."),
  });
  expect((await stop(true)).exitCode).toBe(0);
  box.write({ "src/new file.py": "y = 1\n" });
  expect((await stop(false)).exitCode).toBe(0);
});

describe("a hook with no terminal", () => {
  const EARLIER = "ocrl review --budget 10s --allow-incomplete";
  const script = (hook, line) =>
    `printf '#!/bin/sh\\n%s\\n' '${line}' > .git/hooks/${hook}; chmod +x .git/hooks/${hook}`;
  const push = "git commit -qm New; git init -q --bare ~/remote; git push ~/remote main";
  async function outputOf(line) {
    const box = project();
    box.stage({ "test_a.py": "def test_a():\n    assert True\n" });
    return (await box.sh(line, { all: true })).all;
  }

  test.each([
    ["as installed", "ocrl init --hook pre-commit; git commit -m New"],
    ["run by hand", "ocrl init --hook pre-commit; .git/hooks/pre-commit"],
    ["before a push", `ocrl init --hook pre-push; ${push}`],
    ["from an earlier release", `${script("pre-commit", EARLIER)}; git commit -m New`],
    ["from an earlier release, before a push", `${script("pre-push", `${EARLIER} HEAD`)}; ${push}`],
    ["of the user's own", `${script("pre-commit", "ocrl diff | ocrl analyze | ocrl report")}; git commit -m New`],
  ])("prints plain text and no summary: %s", async (_, line) => {
    const output = await outputOf(line);
    expect(output).toContain("Found it.");
    expect(output).not.toMatch(/<!--|##|```|<sub>|\p{Cc}\[|test_a/u);
  });

  test.each([
    ["what it saves", `${script("pre-commit", `${EARLIER} > .git/out`)}; git commit -qm New; cat .git/out`],
    ["what it pipes on", `${script("pre-commit", "ocrl review | cat")}; git commit -m New`],
    ["the same flags outside a hook", EARLIER],
    ["a git alias", "git -c alias.r='!ocrl review' r 2>&1"],
  ])("is still Markdown for %s", async (_, line) => {
    expect(await outputOf(line)).toContain("## ocrl: 1 error");
  });
});
