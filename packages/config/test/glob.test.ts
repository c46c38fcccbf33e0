import { expect, test } from "vitest";
import { globMatcher } from "../src/index.ts";

test("a glob with many wildcards still matches, and is refused by name where it would not end", () => {
  const matches = globMatcher([`${"*a".repeat(12)}*b`]);
  expect([matches(`x/${"a".repeat(12)}b`), matches("ab")]).toEqual([true, false]);
  expect(() => matches("a".repeat(200))).toThrow(/The glob '\*a.*takes too long/);
});
