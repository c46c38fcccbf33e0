import { isRuleDefinition, whyInvalid } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { faultOf, regexesOf } from "../src/passes/rules/check.ts";
import { pinsOf } from "../src/passes/rules/examples.ts";
import { builtInRules, describeOutcome, testExamples } from "../src/passes/rules/index.ts";
import { loadRegexEngine } from "../src/passes/rules/regex.ts";
import { ruleOf } from "../src/passes/rules/rule.ts";
import { withoutEachException } from "./support/mutants.ts";

const RULES = builtInRules();
await loadRegexEngine();

test("ids are unique", () => {
  expect(new Set(RULES.map(({ definition }) => definition.id)).size).toBe(RULES.length);
});

test("they are written in structure: little regex, and no kind of any grammar", () => {
  const written = RULES.flatMap(({ cases }) => [...new Set(cases.flatMap(regexesOf))]);
  expect(written.join("").length).toBeLessThan(5000);
  const withKinds = RULES.filter(({ cases }) =>
    /"(?:kind|selector)":/.test(JSON.stringify(cases.map(({ query }) => query))),
  );
  expect(withKinds.map(({ definition }) => definition.id)).toEqual([]);
});

describe.each(RULES.map((rule) => [rule.definition.id, rule]))("%s", (_, rule) => {
  const { definition, cases } = rule;

  test("would be accepted from a team, and speaks both languages", () => {
    expect(isRuleDefinition(definition) || whyInvalid(isRuleDefinition)).toBe(true);
    expect(faultOf(rule)).toBeUndefined();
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

  test("pins the line of every example that has several", () => {
    const codeOf = (example) => (typeof example === "string" ? example : Object.values(example)[0]);
    const loose = definition.examples.match.filter(
      (example) => codeOf(example).trim().includes("\n") && pinsOf(example).length === 0,
    );
    expect(loose).toEqual([]);
  });

  test("fails an example without any one of its exceptions", async () => {
    const unneeded = [];
    for (const { place, mutant } of withoutEachException(definition)) {
      if ((await testExamples(ruleOf(mutant), {})).every(({ passed }) => passed)) unneeded.push(place);
    }
    expect(unneeded).toEqual([]);
  });
});
