import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";
import { inEveryFormat, REVIEW, token, utf16 } from "./support/secrets.ts";

const JSON_REVIEW = `${REVIEW} --format json`;
const LINE = `KEY = "${token()}"\n`;

function addedThenRemoved(files = { "keys.py": LINE }, base = {}) {
  const box = repository({ "a.py": "a = 1\n", ...base });
  box.git("tag", "base");
  const commit = box.commit(files);
  box.commit(Object.fromEntries(Object.keys(files).map((path) => [path, path === "a.py" ? "a = 2\n" : null])));
  return { box, commit };
}

test.each([
  ["ocrl review", `${JSON_REVIEW} base..HEAD`, undefined],
  ["the pipe", "ocrl diff base...HEAD | ocrl analyze --model none", { "a.py": `a = 1\n${LINE}` }],
  ["a document read elsewhere", "ocrl diff base..HEAD | (cd ..; ocrl analyze --model none)", undefined],
  ["a series of patches", `git format-patch base --stdout | ${JSON_REVIEW} --diff-file -`, undefined],
  ["a UTF-16 file", `${JSON_REVIEW} base..HEAD`, { "a.ps1": utf16(LINE) }],
])("a secret that a later commit removes is an error that names the commit: %s", async (_, command, files) => {
  const { box, commit } = addedThenRemoved(files);
  const review = await box.json(command);
  expect(review.findings).toMatchObject([
    { rule: "secret", severity: "error", commit, message: expect.stringContaining(commit.slice(0, 12)) },
  ]);
  expect(JSON.stringify(review)).not.toContain(token());
});

test("it fails every format, shows in none, and can be dismissed", async () => {
  const { box } = addedThenRemoved();
  const review = await box.json(`${JSON_REVIEW} base..HEAD`);
  for (const [format, { exitCode, stdout, stderr }] of await inEveryFormat(box, review)) {
    expect(exitCode, format).toBe(1);
    expect(stdout + stderr).not.toMatch(/ghp_|Nothing to review/);
  }
  await box.sh(`${REVIEW} base..HEAD --dismiss ${review.findings[0].id}`);
  expect((await box.sh(`${REVIEW} base..HEAD`)).exitCode).toBe(0);
});

test("it has the id that it had when it was committed", async () => {
  const { box, commit } = addedThenRemoved();
  const [then, now] = await Promise.all([commit, "base..HEAD"].map((range) => box.json(`${JSON_REVIEW} ${range}`)));
  expect(now.findings[0].id).toBe(then.findings[0].id);
});

test("the pre-push hook stops it", async () => {
  const { box, commit } = addedThenRemoved();
  box.git("init", "--bare", "../remote");
  box.git("remote", "add", "origin", "../remote");
  box.git("push", "origin", "base:refs/heads/main");
  await box.sh("ocrl init --model none --hook pre-push");
  expect(await box.sh("git push origin main 2>&1")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(commit.slice(0, 12)),
  });
});

test("nothing is said of one that was there before, is ignored, or is outside the named paths", async () => {
  const moved = repository({ "old.py": `${LINE}a = 1\n` });
  moved.commit({ "old.py": "a = 1\n", "new.py": LINE });
  moved.commit({ "new.py": null });
  expect((await moved.json(`${JSON_REVIEW} HEAD~2..HEAD`)).findings).toEqual([]);
  const ignored = addedThenRemoved(undefined, { ".ocrl.yaml": "ignore_patterns: [keys.py]\n" });
  expect((await ignored.box.sh("ocrl diff base..HEAD")).stdout).not.toContain("ghp_");
  expect((await addedThenRemoved().box.json(`${JSON_REVIEW} base..HEAD -- a.py`)).findings).toEqual([]);
});

test("one that stays is reported once, where it ends up", async () => {
  const box = repository({ "a.py": "a = 1\n" });
  box.commit({ "a.py": LINE });
  box.commit({ "a.py": LINE.replace("KEY", "OTHER") });
  const { findings } = await box.json(`${JSON_REVIEW} HEAD~2..HEAD`);
  expect(findings.map(({ commit }) => commit)).toEqual([undefined]);
});

test("a merge answers for what it wrote, and not for what it brought in", async () => {
  const box = repository({ "a.py": "a = 1\n" });
  box.git("switch", "-c", "topic");
  box.commit({ "a.py": "a = 2\n" });
  box.git("switch", "main");
  box.commit({ "a.py": `a = 3\nOLD = "${token("old")}"\n` });
  box.git("switch", "topic");
  await box.sh("git merge main");
  const merge = box.commit({ "a.py": `a = 4\nOLD = "${token("old")}"\n${LINE}` });
  box.commit({ "a.py": `a = 4\nOLD = "${token("old")}"\n` });
  expect((await box.json(`${JSON_REVIEW} main...topic`)).findings).toMatchObject([{ commit: merge, line: 3 }]);
});

test("past 1,000 commits the review is incomplete, and names the limit", async () => {
  const box = repository({ "a.py": "a = 0\n" });
  const commits = Array.from({ length: 1001 }, (_, number) => {
    const from = number === 0 ? "from main\n" : "";
    return `commit refs/heads/long\ncommitter T <t@example.com> 1 +0000\ndata 0\n${from}M 644 inline a.py\ndata <<.\na = ${number + 1}\n.\n`;
  });
  await box.sh("git fast-import", { input: commits.join("\n") });
  expect(await box.sh(`${REVIEW} main..long`)).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("limit of 1,000 commits"),
  });
});
