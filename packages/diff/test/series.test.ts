import { expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { parsePatch } from "../src/patch/parse.ts";

const numbered = (word) => Array.from({ length: 30 }, (_, n) => `${word} ${n}\n`).join("");
const read = async (box, line) =>
  parsePatch((await box.sh(line)).stdout, "patch")
    .files.map(({ status, oldPath, path, hunks }) => ({ path, oldPath, status, hunks }))
    .sort((a, b) => a.path.localeCompare(b.path));

test("a series gives the same files as the range that it spans", async () => {
  const names = ["edited", "undone", "renamed", "returns", "doomed", "reborn"];
  const [edited, undone, renamed, returns, doomed, reborn] = names.map(numbered);
  const box = repository({ edited, undone, renamed, returns, doomed, reborn });
  box.commit({ edited: `top\n${edited}bug\n`, undone: `${undone}x\n`, brief: "x\n", born: "1\n", reborn: null });
  box.commit({ renamed: null, step: `${renamed}x\n`, returns: null, away: returns, doomed: null, dying: doomed });
  box.commit({ edited: `top\n${edited}mended\n`, undone, brief: null, born: "1\n2\n", reborn: `${reborn}x\n` });
  box.commit({ step: null, final: `${renamed}x\ny\n`, away: null, returns, dying: null });
  const range = await read(box, "git diff HEAD~4 HEAD");
  expect(range.map(({ path }) => path)).toEqual(["born", "doomed", "edited", "final", "reborn"]);
  expect(await read(box, "git format-patch -4 --stdout")).toEqual(range);
  expect(await read(box, "git log -4 --reverse --patch --format=")).toEqual(range);
});

test("patches in the wrong order are refused", async () => {
  const box = repository({ a: "1\n" });
  box.commit({ a: "2\n" });
  box.commit({ a: "3\n" });
  await expect(read(box, "git log -2 --patch")).rejects.toThrow(/do not follow/);
});
