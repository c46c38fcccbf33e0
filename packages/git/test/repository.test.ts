import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OcrlError } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { repository, sandbox } from "../../../test/support/sandbox.ts";
import { Memo, openRepository } from "../src/index.ts";

const texts = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));

test("there is no repository outside one, or without git", async () => {
  const [outside, inside] = [sandbox(), repository()];
  expect(await openRepository(outside.dir, outside.env)).toBeUndefined();
  expect(await openRepository(inside.dir, { ...inside.env, PATH: inside.home })).toBeUndefined();
});

test("the root and the hooks are found from a folder inside", async () => {
  const box = repository({ "x/a": "a\n" });
  box.git("config", "core.hooksPath", ".husky/_");
  const opened = await openRepository(join(box.dir, "x"), box.env);
  expect(opened.root).toBe(box.dir);
  expect(await opened.gitPath("hooks")).toBe(join(box.dir, ".husky/_"));
});

test("the working tree also holds the untracked files that are not ignored", async () => {
  const box = repository({ "kept.log": "word\n" });
  box.write({ ".gitignore": "*.log\n", "new é.py": "word\n", "other.log": "word\n" });
  const snapshot = (await openRepository(box.dir, box.env)).snapshot({ kind: "worktree" });
  expect(await snapshot.list()).toEqual(["kept.log", ".gitignore", "new é.py"]);
  expect(await snapshot.filesWith(["word"])).toEqual(["kept.log", "new é.py"]);
  expect(texts(await snapshot.read(["new é.py", "other.log"]))).toEqual({ "new é.py": "word\n" });
});

test("a memo does not remember that a blob was missing", async () => {
  const [box, memo] = [repository(), new Memo()];
  box.write({ a: "a\n" });
  const id = box.git("hash-object", "a");
  const read = async () => texts(await (await openRepository(box.dir, box.env, memo)).blobs([id]));
  expect(await read()).toEqual({});
  box.stage();
  expect(await read()).toEqual({ [id]: "a\n" });
});

test("one git answers for many objects, of any size and in any order of asking", async () => {
  const contents = ["", "a missing\n", `${"0".repeat(40)} blob 9\n`, "x".repeat(300_000)];
  const names = Array.from({ length: 3000 }, (_, index) => `f${index}`);
  const box = repository(Object.fromEntries(names.map((name, index) => [name, contents[index] ?? name])));
  const trace = join(box.home, "trace");
  const opened = await openRepository(box.dir, { ...box.env, GIT_TRACE: trace });
  const snapshot = opened.snapshot({ kind: "index" });
  const [all, unknown, some] = await Promise.all([snapshot.read(names), opened.find("no such"), snapshot.read(["f3"])]);
  expect(names.map((name) => String(all.get(name)))).toEqual([...contents, ...names.slice(contents.length)]);
  expect([unknown, some.get("f3").length]).toEqual([undefined, 300_000]);
  expect(readFileSync(trace, "utf8").match(/cat-file/g)).toHaveLength(1);
});

test("a name on which git stops does not end the reading", async () => {
  const box = repository({ a: "a\n" });
  const opened = await openRepository(box.dir, box.env);
  expect(await opened.find("main@{upstream}")).toBeUndefined();
  expect(await opened.find("main\nmain")).toBeUndefined();
  expect(await opened.find("main")).toBe(box.git("rev-parse", "HEAD"));
});

test("each snapshot holds its own version of the tracked regular files", async () => {
  const box = repository({ "é a": "committed $x\n" });
  await box.sh("ln -s /etc/hosts link");
  const commit = box.commit();
  box.stage({ "é a": "staged $x\n" });
  box.write({ "é a": "saved $x\n", ".env": "saved\n", ".git/info/exclude": ".env\n" });
  const opened = await openRepository(box.dir, box.env);
  const revisions = { committed: { kind: "commit", commit }, staged: { kind: "index" }, saved: { kind: "worktree" } };
  for (const [word, revision] of Object.entries(revisions)) {
    const snapshot = opened.snapshot(revision);
    expect(await snapshot.list()).toEqual(["é a"]);
    expect(texts(await snapshot.read(["é a", "link", ".env", "../home"]))).toEqual({ "é a": `${word} $x\n` });
    expect((await snapshot.read(["é a"], 3)).size).toBe(0);
    expect(await snapshot.filesWith([word, "a(b"])).toEqual(["é a"]);
    expect(await snapshot.filesWith(["$x"])).toEqual(["é a"]);
    expect(await snapshot.filesWith([word.slice(1), ".*"])).toEqual([]);
  }
});

test("a partial clone is not completed over the network", async () => {
  const origin = repository({ a: "1\n" });
  origin.commit({ a: "2\n" });
  origin.git("config", "uploadpack.allowFilter", "true");
  origin.git("clone", "--filter=blob:none", `file://${origin.dir}`, "../partial");
  const opened = await openRepository(join(origin.dir, "../partial"), origin.env);
  const request = { from: await opened.resolve("HEAD^"), to: { kind: "index" }, contextLines: 3, paths: [] };
  await expect(opened.diff(request)).rejects.toThrow(/partial clone/);
});

describe("history", () => {
  async function threeCommits() {
    const box = repository({ "a.py": "1\n2\n" });
    const tip = box.commit({ "a.py": "1\ntwo\n" }, "Spell it");
    const later = box.commit({ "a.py": "later\n" });
    box.git("config", "blame.ignoreRevsFile", "missing");
    return { tip, later, history: (await openRepository(box.dir, box.env)).history(tip) };
  }

  test("log, blame and show stop at the revision", async () => {
    const { tip, history } = await threeCommits();
    expect(await history.log("a.py")).toMatchObject([{ id: tip, subject: "Spell it" }, { subject: "Start" }]);
    expect(await history.blame("a.py", 2, 9999)).toEqual([{ line: 2, commit: tip, subject: "Spell it", text: "two" }]);
    expect(await history.show(tip.slice(0, 8), "a.py")).toMatch(/Spell it.*\n-2\n\+two\n$/s);
  });

  test("flags, outside paths and later commits are refused", async () => {
    const { tip, later, history } = await threeCommits();
    const calls = [
      () => history.log("--output=x"),
      () => history.log("../a.py"),
      () => history.blame("/etc/hosts", 1, 1),
      () => history.blame("a.py", 0, Number.NaN),
      () => history.show("--output=x", "a.py"),
      () => history.show(later, "a.py"),
      () => history.show(tip, "x/../../a.py"),
    ];
    for (const call of calls) await expect(call()).rejects.toBeInstanceOf(OcrlError);
  });
});
