import { createHash } from "node:crypto";
import { Source, syntaxErrorsOf } from "@ocrl/code";
import { describe, expect, test } from "vitest";
import { filesOfExample, withoutPins } from "../src/passes/rules/examples.ts";
import { builtInRules } from "../src/passes/rules/index.ts";
import { aliasImports, reformat, reindent, renameLocals } from "./support/rewrite.ts";
import { added, ruleFindings } from "./support/rules.ts";
import { SAMPLES } from "./support/samples.ts";

/** Every example that is one new file of valid code, whether it matches or not, and each language's sample. */
const PROGRAMS = [
  ...SAMPLES.map(({ caller }) => new Source(caller.path, caller.text)),
  ...builtInRules().flatMap((rule) =>
    Object.values(rule.definition.examples)
      .flat()
      .flatMap((example) => {
        const [{ path, code }] = filesOfExample(rule, example);
        const source = new Source(path, `${withoutPins(code).trimEnd()}\n`);
        const isPlain = source.isCode && !source.embedded && rule.cases[0].on !== "removed" && !/^[-+]/m.test(code);
        return isPlain && syntaxErrorsOf(source).length === 0 ? source : [];
      }),
  ),
];

/** These read what a value is from its name, as a person would, so they need the name's words to stay. */
const READ_NAMES = ["missing-await", "swallowed-error", "weak-random"];

function seeded(seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32LE() / 2 ** 32;
}

const rulesIn = async (path, lines) =>
  (await ruleFindings({ [path]: lines })).map(({ rule, severity }) => `${rule} ${severity}`);
const distinct = (rules, ignored) => [...new Set(rules)].filter((one) => !ignored.includes(one.split(" ")[0])).sort();

describe.each([
  ["re-indenting", reindent, []],
  ["reformatting", reformat, []],
  ["aliasing imports", aliasImports, []],
  ["renaming locals", (source) => renameLocals(source, (name) => `${name}2`), []],
  [
    "renaming locals at random",
    (source) => renameLocals(source, (name) => `v${Math.floor(seeded(name)() * 1e9)}`),
    READ_NAMES,
  ],
])("%s", (_, rewrite, ignored) => {
  const pairs = PROGRAMS.flatMap((source) =>
    [...new Set([1, 2].map((seed) => rewrite(source, seeded(`${seed} ${source.text}`))))]
      .filter((text) => text !== source.text)
      .map((text) => [source, text]),
  );

  test("changes no finding", async () => {
    expect(pairs.length).toBeGreaterThan(40);
    const differences = [];
    for (const [{ path, text }, rewritten] of pairs) {
      const [before, after] = [await rulesIn(path, added(text)), await rulesIn(path, added(rewritten))];
      if (distinct(before, ignored).join() !== distinct(after, ignored).join())
        differences.push(`${path} ${before} > ${after}: ${JSON.stringify(rewritten)}`);
    }
    expect(differences).toEqual([]);
  });

  test("is no finding as a change of its own", async () => {
    const alarms = [];
    for (const [{ path, text }, rewritten] of pairs) {
      const lines = [...added(text).map((line) => `-${line.slice(1)}`), ...added(rewritten)];
      const rules = distinct(await rulesIn(path, lines), ignored);
      if (rules.length > 0) alarms.push(`${path} ${rules}: ${JSON.stringify(rewritten)}`);
    }
    expect(alarms).toEqual([]);
  });
});
