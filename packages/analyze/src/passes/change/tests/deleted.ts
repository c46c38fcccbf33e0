import { isInInlineTest, isTest, isTestPath, subjectOf, testCasesAmong, wordsOf } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { wordsIn } from "@ocrl/workspace";
import type { Change } from "../../../change.ts";
import type { TestMessages } from "../../../locales/weakened-tests.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { firstIn } from "../lines.ts";
import { commentedOutAt, type Surroundings } from "./surroundings.ts";
import type { TestVersion, TestVersions } from "./versions.ts";

interface Subject {
  name: string;
  path: string;
}

/** A test client has these too. */
const HTTP_METHOD = /^(?:get|post|put|patch|delete)$/i;
const FILES_THAT_LOST_TESTS = { pass: "change", most: 100, unit: "files with deleted tests" };

/** The tests that no longer run although what they tested is still there, and that nothing has replaced. */
export async function deletedTests(
  versions: TestVersions,
  surroundings: Surroundings,
  { codebase, limits }: Change,
  say: TestMessages,
): Promise<Found[]> {
  const found: Found[] = [];
  const missed: TestVersion[] = [];
  for (const test of versions.gone) {
    if (test.skippedAt || !test.code || surroundings.isRetired(test.text)) continue;
    const { file, name } = test;
    const [comment, hidden] = [commentedOutAt(file, test.text), uncollectedAt(test)];
    const line = comment ?? hidden;
    if (line)
      found.push({ rule: "skipped-test", path: file.path, line, ...say[comment ? "commented" : "uncollected"](name) });
    else if (!isReplaced(test, versions, surroundings)) missed.push(test);
  }

  const byFile = [...groupBy(missed, ({ file }) => file)];
  for (const [file, tests] of limits.take(byFile, FILES_THAT_LOST_TESTS, ([{ path }]) => [path])) {
    const subjects = await subjectsOf(tests, codebase);
    const unreplaced = tests.flatMap((test) => {
      const subject = subjects.get(test);
      const isRewritten = versions.fresh.some((other) => subject && wordsIn(other).includes(subject.name));
      return subject && !isRewritten ? { test, subject } : [];
    });
    const placeOf = ({ test }: { test: TestVersion }) => file.removed.get(firstIn(test.lines, file.removed) ?? 0) ?? 1;
    for (const [line, group] of groupBy(unreplaced, placeOf)) {
      const [{ test, subject }] = group as [(typeof group)[number]];
      found.push({
        rule: "deleted-test",
        path: file.path,
        line,
        ...say.deleted(test.name, group.length, subject.name, subject.path),
        evidence: group.map((one) => ({ ...evidenceAt(file.before, one.test.lines.first), removed: true })),
      });
    }
  }
  return found;
}

/** Where its function still stands, under a name or without a mark that a runner would collect. */
function uncollectedAt({ file: { after }, name }: TestVersion): number | undefined {
  const stem = name.replace(/^test_?/i, "").toLowerCase();
  const { facts } = after;
  const left = facts?.all("function").find((node) => {
    const rest = stem && node.name.toLowerCase().endsWith(stem) ? node.name.slice(0, -stem.length) : undefined;
    return (
      node.name === name || /^_*(?:x|skip(?:ped)?|disabled?|ignored?|no|off|old)?_*(?:test)?_?$/i.test(rest ?? "-")
    );
  });
  // One that is called has become a helper, and one that is still a test has only been renamed.
  if (!left || facts?.mentions(left.name).length !== 1) return undefined;
  return testCasesAmong(after, [left], []).length > 0 ? undefined : after.lineAt(left.start);
}

/** Whether it was moved, renamed, merged into another test or turned into a row of a table. */
function isReplaced(test: TestVersion, { kept, fresh }: TestVersions, surroundings: Surroundings): boolean {
  const { name, code, literals, assertions } = test;
  if (fresh.some((other) => other.name === name) || kept.some(({ after }) => after.code === code)) return true;
  // Where a behaviour changes, its old tests give way to new ones.
  if (surroundings.editsProduct && fresh.some(({ file }) => file === test.file)) return true;
  if (assertions.length > 0 && assertions.every(({ written }) => surroundings.isAdded(written))) return true;
  const values = [...new Set(literals)].filter((value) => /[\p{L}\p{N}]/u.test(value));
  return values.length > 0 && 3 * values.filter((value) => surroundings.addsWordsOf(value)).length >= 2 * values.length;
}

/** For each of one file's tests, something of the product that it used and that is still there. */
async function subjectsOf(tests: TestVersion[], codebase: Change["codebase"]): Promise<Map<TestVersion, Subject>> {
  const { before } = (tests[0] as TestVersion).file;
  const lines = {
    first: Math.min(...tests.map((one) => one.lines.first)),
    last: Math.max(...tests.map((one) => one.lines.last)),
  };
  const resolved = (await codebase.definitionsUsedIn(before, lines))
    .filter(
      ({ source, first }) =>
        !isTest(source) &&
        !(source.facts && isInInlineTest(source.facts.tree.nodeAt(source.extentOf({ first, last: first })))),
    )
    .map(({ name, kind, source }) => ({ name, kind, path: source.path }));
  // A method of an untyped object, or a route, is looked for in the files that the test imports or is named after.
  const stem = subjectOf(before.path);
  const namesakes = (await codebase.listing()).filter((path) => path !== before.path && subjectOf(path) === stem);
  const near = await codebase.read(
    [...namesakes, ...(await codebase.importsOf(before))].filter((path) => !isTestPath(path)),
  );
  const offered = near.flatMap(({ path, facts }) => facts?.outline.map(({ name }) => ({ name, path })) ?? []);
  return new Map(
    tests.flatMap((test) => {
      const words = new Set(wordsIn(test));
      const routes = test.literals.filter((text) => /^\/\w/.test(text)).map((text) => text.replace(/\?.*|\/\d.*/, ""));
      const used = [
        ...resolved.filter(({ name, kind }) => kind === "function" && words.has(name)),
        ...offered.filter(({ name }) => test.calls.includes(name) && !HTTP_METHOD.test(name)).reverse(),
        ...resolved.filter(({ name, kind }) => kind === "class" && words.has(name)),
        ...near.flatMap(({ path, text }) => routes.flatMap((name) => (text.includes(name) ? { name, path } : []))),
      ];
      const title = new Set(wordsOf(test.name));
      const subject = used.find(({ name }) => wordsOf(name).every((word) => title.has(word))) ?? used[0];
      return subject ? [[test, subject] as const] : [];
    }),
  );
}
