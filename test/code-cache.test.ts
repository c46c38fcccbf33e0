import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";

const REVIEW = "ocrl review --model none --format compact";

function project() {
  const box = repository({ "a.py": "" });
  box.stage({ "a.py": "import os\n\n\ndef run(request):\n    os.system('ls ' + request.args['a'])\n" });
  const folder = join(box.home, ".cache/ocrl-code");
  return Object.assign(box, { folder, file: () => join(folder, readdirSync(folder)[0]) });
}

test("compiled code is kept for the user alone, outside the folder that CI restores", async () => {
  const box = project();
  const first = await box.sh(REVIEW);
  expect(first.stdout).toMatch(/^a\.py:5:/);
  expect(existsSync(join(box.home, ".cache/ocrl"))).toBe(false);
  const { ino, mode } = statSync(box.file());
  expect(mode & 0o077).toBe(0);

  // A file that V8 refused would be written again.
  expect(await box.sh(REVIEW)).toMatchObject({ stdout: first.stdout, stderr: first.stderr });
  expect(statSync(box.file()).ino).toBe(ino);
});

test("a run of a new kind adds its code", async () => {
  const box = project();
  await box.sh("ocrl analyze --list-rules");
  const { size } = statSync(box.file());
  await box.sh(REVIEW);
  expect(statSync(box.file()).size).toBeGreaterThan(size);
});

test.each(["CI=true", "GITLAB_CI=true", "NODE_DISABLE_COMPILE_CACHE=1"])("none is kept with %s", async (variable) => {
  const box = project();
  expect((await box.sh(`${variable} ${REVIEW}`)).stdout).toMatch(/^a\.py:5:/);
  expect(existsSync(box.folder)).toBe(false);
});

test.each([
  ["emptied", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, 5000)],
  ["overwritten in the middle", (bytes) => bytes.fill(7, 50_000, 90_000)],
])("a file that is %s is replaced", async (_, damage) => {
  const box = project();
  const first = await box.sh(REVIEW);
  writeFileSync(box.file(), damage(readFileSync(box.file())));
  const { ino } = statSync(box.file());
  expect(await box.sh(REVIEW)).toMatchObject({ stdout: first.stdout, exitCode: first.exitCode });
  expect(statSync(box.file()).ino).not.toBe(ino);
});

test("a cache folder that cannot be made is no failure", async () => {
  const box = project();
  writeFileSync(join(box.home, ".cache"), "");
  const { stdout, stderr } = await box.sh(REVIEW);
  expect(stdout).toMatch(/^a\.py:5:/);
  expect(stderr).not.toContain(".cache");
});

test("the code of old versions is removed", async () => {
  const box = project();
  mkdirSync(box.folder, { recursive: true });
  for (let index = 0; index < 40; index++) writeFileSync(join(box.folder, `old-${index}`), "");
  await box.sh(REVIEW);
  expect(readdirSync(box.folder).length).toBeLessThan(40);
  expect(readdirSync(box.folder)).toContainEqual(expect.stringMatching(/^review-/));
});
