import { isRuleDefinition, whyInvalid } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { faultOf } from "../src/passes/rules/check.ts";
import { builtInRules, describeOutcome, testExamples } from "../src/passes/rules/index.ts";
import { loadLinearEngine } from "../src/passes/rules/regex.ts";
import { ruleOf } from "../src/passes/rules/rule.ts";

const RULES = builtInRules();
const linearEngine = await loadLinearEngine();

test("ids are unique", () => {
  expect(new Set(RULES.map(({ definition }) => definition.id)).size).toBe(RULES.length);
});

describe.each(RULES.map((rule) => [rule.definition.id, rule]))("%s", (_, rule) => {
  const { definition, cases } = rule;

  test("would be accepted from a team, and speaks both languages", () => {
    expect(isRuleDefinition(definition) || whyInvalid(isRuleDefinition)).toBe(true);
    expect(faultOf(ruleOf(definition, linearEngine))).toBeUndefined();
    for (const wording of [
      definition.reason,
      ...cases.flatMap(({ message, suggestion }) => [message, suggestion ?? []].flat()),
    ]) {
      expect(wording).toEqual({ en: expect.any(String), zh: expect.stringMatching(/\p{Script=Han}/u) });
    }
  });

  test("passes its examples, which exercise every case", async () => {
    const results = await testExamples(rule, {});
    const failures = results
      .filter(({ passed }) => !passed)
      .map(({ expected, number, outcomes }) => `${expected} ${number}: ${outcomes.map(describeOutcome).join("; ")}`);
    expect(failures).toEqual([]);
    expect(results.map(({ expected }) => expected)).toContain("no_match");
    const findings = results.flatMap(({ outcomes }) => outcomes).filter(({ result }) => typeof result !== "string");
    const idle = cases.flatMap((one, index) => (findings.some((finding) => finding.case === one) ? [] : index + 1));
    expect(idle, "cases that no example fires").toEqual([]);
    for (const { result } of findings) expect(`${result.message} ${result.suggestion}`).not.toMatch(/\$[A-Z]{2}/);
  });
});
