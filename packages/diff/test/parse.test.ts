import { OcrlError } from "@ocrl/contracts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repository, sandbox } from "../../../test/support/sandbox.ts";
import { applyHunks } from "../src/patch/apply.ts";
import { parsePatch } from "../src/patch/parse.ts";

const parse = (text) => parsePatch(text, "patch").files;
const summary = (text) => parse(text).map(({ status, path, withheld }) => [status, path, withheld].join(" ").trim());
const output = async (box, line) => (await box.sh(line)).stdout;
const numbered = (word) => Array.from({ length: 12 }, (_, n) => `${word} ${n}\n`).join("");

const NAMES = [
  "my dir/a b.json",
  "x b/y b/z",
  'q"uote',
  "t\tab",
  "new\nline",
  "back\\slash",
  "中文/é.py",
  "a/b/c",
  "b/a",
  " edge ",
];

/** A staged change with every kind of entry. */
async function everyKind() {
  const box = repository({
    ...Object.fromEntries(["moved", "copied", "mode", "gone", "retyped"].map((name) => [name, numbered(name)])),
    tricky: "-- a\n\n++ b\nlast",
    image: "\0\x01",
  });
  box.write({ moved: null, "re named": `${numbered("moved")}x\n`, copy: `${numbered("copied")}x\n`, gone: null });
  box.write({ empty: "", image: "\0\x02", tricky: "diff --git a/x b/x\n\n++ c\nend", retyped: null });
  await box.sh("chmod +x mode && ln -s mode retyped && git add -A");
  return box;
}

describe("git's output", () => {
  const STYLES = [
    "diff --cached",
    "diff --cached --no-prefix",
    "-c diff.mnemonicPrefix diff --cached",
    "-c core.quotePath=false diff --cached",
    "diff --cached --src-prefix=before/ --dst-prefix=now/",
  ];

  test("names survive every quoting and prefix, with and without hunks", async () => {
    for (const content of ["text\n", ""]) {
      const box = repository();
      box.stage(Object.fromEntries(NAMES.map((name) => [name, content])));
      for (const style of STYLES) {
        const paths = parse(await output(box, `git ${style}`)).map(({ path }) => path);
        expect(paths.sort(), style).toEqual(NAMES.toSorted());
      }
    }
  });

  test("every kind of entry is read, whatever the flags", async () => {
    const box = await everyKind();
    for (const flags of ["", "--binary", "-U0", "--color=always", "--stat -p"]) {
      const patch = await output(box, `git -c diff.suppressBlankEmpty diff --cached -C -C ${flags}`);
      expect(summary(patch).sort(), flags).toEqual([
        "added empty",
        "copied copy",
        "deleted gone",
        "modified image binary",
        "modified mode",
        "modified retyped",
        "modified tricky",
        "renamed re named",
      ]);
      const file = (name) => parse(patch).find(({ path }) => path === name);
      expect(applyHunks("-- a\n\n++ b\nlast", file("tricky").hunks)).toBe("diff --git a/x b/x\n\n++ c\nend");
      expect(file("retyped").newMode).toBe("120000");
    }
  });

  test("a deleted empty file, and a submodule in either format", async () => {
    const box = repository({ empty: "" });
    box.stage({ empty: null });
    box.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},mod`);
    for (const format of ["short", "log"]) {
      expect(parse(await output(box, `git diff --cached --submodule=${format}`))).toMatchObject([
        { path: "empty", status: "deleted" },
        { path: "mod", newMode: "160000" },
      ]);
    }
  });

  test("a mail's message and signature are no part of the patch", async () => {
    const box = repository({ a: "1\n" });
    const message = `${"A long subject ".repeat(8)}ends\n\nBinary files x and y differ\n--- a/x\n+++ b/x\n@@ -1 +1 @@`;
    box.commit({ a: "2\n" }, message);
    for (const line of ["git format-patch -1 --stdout", "git show"]) {
      expect(parsePatch(await output(box, line), "patch")).toMatchObject({
        files: [{ path: "a", hunks: [{ lines: ["-1", "+2"] }] }],
        messages: [message],
      });
    }
  });

  test("a combined diff is refused", async () => {
    const box = repository({ a: "1\n" });
    const script =
      "git checkout -qb x; echo 2 > a; git commit -qam x; git checkout -q main; echo 3 > a; git commit -qam y";
    const patch = await output(box, `${script}; git merge x; git diff`);
    expect(() => parse(patch)).toThrow(/combined diff/);
  });
});

test("the output of diff -u", async () => {
  const box = sandbox({
    "old/src/a b.c": "1\n",
    "new/src/a b.c": "2\n",
    "new/n.c": "n\n",
    "old/g.c": "g\n",
    "x.orig": "1\n",
    x: "2\n",
  });
  box.write({ "old/i": "\0a", "new/i": "\0b" });
  const rest = ["modified i binary", "modified src/a b.c"];
  expect(summary(await output(box, "diff -ruN old new")).sort()).toEqual(["added n.c", "deleted g.c", ...rest]);
  expect(summary(await output(box, "diff -ru old new"))).toContain("modified n.c absent");
  expect(summary(await output(box, "diff -u x.orig x"))).toEqual(["modified x"]);
  expect(summary(await output(box, "git diff --no-index x.orig x"))).toEqual(["modified x"]);
});

describe("damage", () => {
  const HEADER = "--- a/x\n+++ b/x\n";

  test.for([
    [`${HEADER}@@ -1,2 +1,2 @@\n-a\n+b\n`, /cut short/],
    [`${HEADER}@@ -1 +1 @@\n-a\n+b\n+hidden\n`, /more lines/],
    [`${HEADER}@@ -1 +1 @@\n-a\n+b\n c\n+hidden\n`, /more lines/],
    [`${HEADER}@@ -5 +5 @@\n-a\n+b\n@@ -2 +2 @@\n-a\n+b\n`, /overlap/],
    [`${HEADER}@@ -1 +1 @@\n-a\n+b\n--- a/y\n`, /more lines/],
    ["@@ -1 +1 @@\n-a\n+b\n", /no file/],
    ["--- a/../x\n+++ b/../x\n@@ -1 +1 @@\n-a\n+b\n", /not inside/],
    [`diff --git ${"a ".repeat(20_000)}`, /too long/],
  ])("refusal %#", ([text, cause]) => {
    expect(() => parse(text)).toThrow(cause);
  });

  test("too many lines are refused", () => {
    expect(() => parse("\n".repeat(2_000_001))).toThrow(/limit/);
  });

  test("a cut at any line never yields part of a hunk, nor a file without its lines", async () => {
    const box = repository({ a: numbered("a"), b: numbered("b") });
    box.stage({ a: numbered("x"), b: null, c: `${numbered("b")}x\n`, d: "new\n" });
    const lines = (await output(box, "git diff --cached")).split(/(?<=\n)/);
    const accepted = lines.filter((_, count) => {
      try {
        return parse(lines.slice(0, count).join("")).length >= 0;
      } catch {
        return false;
      }
    });
    expect(accepted).toEqual(lines.filter((line) => line.startsWith("diff --git")));
  });

  test("a mangled patch is read or refused, and never crashes the parser", async () => {
    const box = await everyKind();
    box.commit(Object.fromEntries(NAMES.map((name) => [name, "text\n"])));
    const patch = await output(box, "git format-patch --root --stdout");
    const pieces = fc.constantFrom(
      "",
      "\n",
      '"',
      "\\",
      " ",
      "\t",
      "\r",
      "/",
      "0",
      "9",
      "@@ ",
      "-",
      "+++ ",
      "\\377",
      "diff --git ",
    );
    const edits = fc.array(fc.tuple(fc.nat(patch.length), fc.nat(20), pieces), { minLength: 1, maxLength: 3 });
    const property = fc.property(edits, (list) => {
      const text = list.reduce((so, [at, cut, piece]) => so.slice(0, at) + piece + so.slice(at + cut), patch);
      let files = [];
      try {
        files = parse(text);
      } catch (error) {
        if (!(error instanceof OcrlError)) throw error;
      }
      for (const { path, hunks } of files) {
        expect(path).not.toBe("");
        for (const { lines, new_lines } of hunks)
          expect(lines.filter((line) => /^[+ ]/.test(line)).length).toBe(new_lines);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
