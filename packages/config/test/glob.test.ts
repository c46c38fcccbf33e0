import { expect, test } from "vitest";
import { globMatcher, globOf } from "../src/index.ts";

test("a glob with many wildcards still matches, and is refused by name where it would not end", () => {
  const matches = globMatcher([`${"*a".repeat(12)}*b`]);
  expect([matches(`x/${"a".repeat(12)}b`), matches("ab")]).toEqual([true, false]);
  expect(() => matches("a".repeat(200))).toThrow(/The glob '\*a.*takes too long/);
});

test.each(["a.py", "app/(shop)/[id]/{a,b}+.tsx", "!x/y", "src/*.py", 'a/b?|"c"\\d', "src/$x^@(y)"])(
  "the glob of %s matches it alone",
  (path) => {
    const others = ["sub/a.py", "app/shop/i/a+.tsx", "z", "src/b.py"];
    expect([path, ...others].filter(globMatcher([globOf(path)]))).toEqual([path]);
  },
);

test.each([
  ["*.{yml,yaml}", "ci/a.yaml"],
  ["{src,lib/{a,b}}/*.ts", "lib/b/c.ts"],
  ["{Dockerfile,Containerfile}{,.dev}", "Containerfile"],
  ["file[0-9].p?", "file7.py"],
  ["log{1..3}", "log2"],
  ["./docs/", "docs/a.md"],
])("%s matches %s, which lacks some of its words", (glob, path) => {
  expect([path, "other"].filter(globMatcher([glob]))).toEqual([path]);
});
