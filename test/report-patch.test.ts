import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MASK } from "../packages/contracts/src/text.ts";
import { findingIn, review } from "./support/reviews.ts";
import { repository } from "./support/sandbox.ts";

/** The files after `ocrl report --format patch | git apply`. */
async function patched(files, findings, fields) {
  const box = repository(files);
  const { exitCode, stderr } = await box.sh("ocrl report --format patch | git apply", {
    input: review(findings, fields),
  });
  expect(exitCode, stderr).toBe(0);
  return Object.fromEntries(Object.keys(files).map((path) => [path, readFileSync(join(box.dir, path), "utf8")]));
}

const word = fc.constantFrom(
  "a",
  "b",
  "",
  "}",
  "\tx ",
  "中文",
  "--- a/x",
  "+++ b/x",
  "@@ -1 +1 @@",
  "\\ No",
  "::x::",
  "-- ",
);
const anyFile = fc.record({
  name: fc.string({ unit: fc.constantFrom(..."a é中\"'\\\t\n*[-", " b"), minLength: 1, maxLength: 6 }),
  words: fc.array(word, { minLength: 1, maxLength: 25, size: "max" }),
  lineEnd: fc.constantFrom("\n", "\r\n"),
  isEnded: fc.boolean(),
  edits: fc.array(
    fc.record({
      at: fc.nat(),
      count: fc.integer({ min: 1, max: 3 }),
      around: fc.nat(3),
      words: fc.array(word, { maxLength: 2 }),
      deletes: fc.boolean(),
    }),
    { minLength: 1, maxLength: 6 },
  ),
});

test("every patch applies, and makes each fix that overlaps no better one", async () => {
  const [files, wanted, findings] = [{}, {}, []];
  fc.sample(anyFile, { seed: 7, numRuns: 600 }).forEach(({ name, words, lineEnd, isEnded, edits }, index) => {
    const path = `${index}/${name}`;
    const lines = words.map((text) => text + lineEnd).concat(isEnded ? [] : "end");
    const result = [...lines];
    const made = [];
    files[path] = lines.join("");
    edits.forEach((edit, rank) => {
      const start = edit.at % lines.length;
      const end = Math.min(start + edit.count, lines.length);
      const hasEnd = lines[end - 1].endsWith("\n");
      const written = hasEnd ? [...edit.words, `fix${rank}`, ""] : [`fix${rank}`];
      const replacement = edit.deletes ? "" : written.join(lineEnd);
      const fields = { path, id: `${index}-${rank}`, confidence: 1 - rank / 10, around: edit.around, replacement };
      findings.push(findingIn(files[path], { line: start + 1, count: end - start, ...fields }));
      if (made.some(([from, to]) => start < to && from < end)) return;
      made.push([start, end]);
      result.fill("", start, end)[start] = replacement;
    });
    wanted[path] = result.join("");
  });
  expect(await patched(files, findings)).toEqual(wanted);
});

test("a fix beside a masked secret applies, and the patch holds no mask", async () => {
  const [real, masked] = ["hunter2", MASK].map((key) => `a\nb\nkey = "${key}"\nc\n`);
  const findings = [
    findingIn(masked, { path: "f", line: 2, replacement: "B\n" }),
    findingIn(masked, { path: "f", line: 3, replacement: "" }),
  ];
  expect(await patched({ f: real }, findings)).toEqual({ f: real.replace("b", "B") });
});

test("a finding without an excerpt takes its context from the hunks", async () => {
  const hunks = [{ old_start: 0, old_lines: 0, new_start: 1, new_lines: 2, lines: ["+a", "+b"] }];
  const input = review([findingIn("a\nb\n", { path: "f", line: 2, replacement: "B\n", excerpt: undefined })], {
    files: [{ path: "f", status: "added", hunks }],
  });
  const { stdout } = await repository().sh("ocrl report --format patch", { input });
  expect(stdout).toBe("diff --git a/f b/f\n--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n a\n-b\n+B\n");
});

test("says when it leaves a fix out, and does not count a repeated one", async () => {
  const fixes = ["x\n", "x\n", "y\n"].map((replacement, id) => findingIn("a\n", { line: 1, id: `${id}`, replacement }));
  const { stdout } = await repository().sh("ocrl report --format patch", { input: review(fixes) });
  expect(stdout).toMatch(/^# ocrl: Left out the fix of 1 finding.*\+x\n/s);
});

test("new lines take the file's line ends and follow .editorconfig", async () => {
  const files = {
    ".editorconfig":
      "\ufeffroot = true\r\n[*]\r\ntrim_trailing_whitespace = true\r\n[*.{go,py}]\r\nindent_style = Tab\r\nindent_size = 2\r\n",
    "web/.editorconfig": "[lib/**.go]\nindent_style = space\nindent_size = 3\n",
    "a.go": "\tf()\r\n",
    "web/lib/x/b.go": "   f()\n",
    "spaces.py": "  f()\n",
  };
  const fix = (path, replacement) => findingIn(files[path], { path, line: 1, replacement });
  const findings = [
    fix("a.go", "\tif x { \n\t  f()\n"),
    fix("web/lib/x/b.go", "   if x {\n   \tf()\n"),
    fix("spaces.py", "  if x:\n    f()\n"),
  ];
  expect(await patched(files, findings)).toMatchObject({
    "a.go": "\tif x {\r\n\t\tf()\r\n",
    "web/lib/x/b.go": "   if x {\n      f()\n",
    "spaces.py": "  if x:\n    f()\n",
  });
});

test("a fix on a last line without an end takes the line ends above it", async () => {
  const f = "a\r\nb";
  expect(await patched({ f }, [findingIn(f, { path: "f", line: 2, replacement: "b\nc" })])).toEqual({
    f: "a\r\nb\r\nc",
  });
});
