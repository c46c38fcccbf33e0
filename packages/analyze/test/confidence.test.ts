import { expect, test } from "vitest";
import { confidenceFor } from "../src/findings/confidence.ts";

const counts = {
  "often warning": { right: 7, wrong: 1 },
  "often info": { right: 1, wrong: 7 },
  "seldom warning": { right: 0, wrong: 2 },
};

test("a rule's confidence is its share of right findings at that severity", () => {
  expect(["warning", "info"].map((severity) => confidenceFor({ rule: "often", severity }, counts))).toEqual([
    { confidence: 0.8, confidence_measured: true },
    { confidence: 0.2, confidence_measured: true },
  ]);
});

test.each(["seldom", "never"])("a rule that was %s judged takes its severity's share, unmeasured", (rule) => {
  expect(confidenceFor({ rule, severity: "warning" }, counts)).toEqual({ confidence: 8 / 12 });
});

test("a stated confidence stands, so a team's rule does not take the counts of the one it replaces", () => {
  expect(confidenceFor({ rule: "often", severity: "warning", confidence: 0.9 }, counts)).toEqual({ confidence: 0.9 });
});
