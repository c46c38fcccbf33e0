import { FileChange, LANGUAGES } from "@ocrl/code";
import { type DiffFile, type RuleExample, splitLines, withoutLineEnd } from "@ocrl/contracts";
import { Codebase } from "../../context/codebase.ts";
import type { Rule, Vars } from "./rule.ts";
import { applyRules, type Outcome } from "./run.ts";

export interface ExampleResult {
  expected: "match" | "no_match";
  /** From 1, within its list. */
  number: number;
  passed: boolean;
  outcomes: Outcome[];
}

/** Ends the line of an example at which a finding must stand, perhaps with its severity. */
const PIN = / +<--(?: (error|warning|info))?$/gm;

/** Runs each of a rule's examples as a change of its own. `when` is not tested, and `paths` only for a given path. */
export async function testExamples(rule: Rule, vars: Vars): Promise<ExampleResult[]> {
  const results: ExampleResult[] = [];
  for (const expected of ["match", "no_match"] as const) {
    for (const [index, example] of (rule.definition.examples?.[expected] ?? []).entries()) {
      const outcomes = await runExample(rule, example, vars);
      const findings = outcomes.flatMap(({ result }) => (typeof result === "string" ? [] : result));
      const pins = pinsOf(example);
      const isInPlace =
        pins.length === 0 ||
        (findings.every((finding) => pins.some(({ line }) => line === finding.line)) &&
          pins.every((pin) =>
            findings.some(({ line, severity }) => line === pin.line && severity === (pin.severity ?? severity)),
          ));
      const passed = expected === "match" ? findings.length > 0 && isInPlace : findings.length === 0;
      results.push({ expected, number: index + 1, passed, outcomes });
    }
  }
  return results;
}

/** The lines of an example's new side that are pinned. */
export function pinsOf(example: RuleExample): { line: number; severity: string | undefined }[] {
  const [code = ""] = typeof example === "string" ? [example] : Object.values(example);
  const lines = splitLines(diffOf("", code, "+").content ?? "");
  return lines.flatMap((line, index) => [...line.matchAll(PIN)].map(([, severity]) => ({ line: index + 1, severity })));
}

export function withoutPins(code: string): string {
  return code.replace(PIN, "");
}

/** An example's files. One that is given by its extension, or by nothing, is not held to the rule's `paths`. */
export function filesOfExample(rule: Rule, example: RuleExample): { path: string; code: string; isNamed: boolean }[] {
  const language = LANGUAGES.find(({ id }) => id === (rule.cases[0]?.languages?.[0] ?? "typescript"));
  const byKey = typeof example === "string" ? { [language?.extensions[0]?.slice(1) ?? ""]: example } : example;
  return Object.entries(byKey).map(([key, code]) => {
    const isNamed = !/^[a-z]+$/.test(key);
    return { path: isNamed ? key : `example.${key}`, code, isNamed };
  });
}

async function runExample(rule: Rule, example: RuleExample, vars: Vars): Promise<Outcome[]> {
  const written = filesOfExample(rule, example);
  const files = written.map(({ path, code }, index) => {
    const marker = index === 0 && rule.cases[0]?.on === "removed" ? "-" : "+";
    return new FileChange(diffOf(path, withoutPins(code), marker));
  });
  const anywhere = !written[0]?.isNamed;
  const outcomes: Outcome[] = [];
  const change = { files, codebase: new Codebase(files, undefined, () => false) };
  await applyRules(change, [{ ...rule, ignoresPaths: anywhere }], { locale: "en", vars, explains: true }, (outcome) => {
    if (outcome.path === files[0]?.path) outcomes.push(outcome);
  });
  return outcomes;
}

/** Code whose lines all start as those of a diff do, one of them with `-` or `+`, is taken as that diff. */
function diffOf(path: string, code: string, marker: "+" | "-"): DiffFile {
  const written = splitLines(code).map(withoutLineEnd);
  const isDiff =
    written.length > 1 &&
    written.every((line) => /^(?:[-+ ]|$)/.test(line)) &&
    written.some((line) => /^[-+]/.test(line));
  const lines = written.map((line) => (isDiff ? line || " " : marker + line));
  const [before, after] = ["+", "-"].map((without) => lines.filter((line) => !line.startsWith(without))) as [
    string[],
    string[],
  ];
  return {
    path,
    status: before.length > 0 ? "modified" : "added",
    content: after.map((line) => `${line.slice(1)}\n`).join(""),
    hunks: [
      {
        old_start: Math.min(before.length, 1),
        old_lines: before.length,
        new_start: Math.min(after.length, 1),
        new_lines: after.length,
        lines,
      },
    ],
  };
}
