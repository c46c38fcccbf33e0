import {
  descendantsOf,
  type FileChange,
  type LineRange,
  mayHoldTests,
  normalised,
  releaseTrees,
  type Source,
  suitesOf,
  testCasesAmong,
} from "@ocrl/code";
import { groupBy, squeezed } from "@ocrl/contracts";
import { type Assertion, assertionsAmong } from "./assertions.ts";
import { skipOf } from "./skips.ts";

/** One side of a test. It holds no node, so that its file need not stay parsed. */
export interface TestVersion {
  file: FileChange;
  name: string;
  /** Its name, after those of the suites around it. */
  key: string;
  lines: LineRange;
  text: string;
  /** Its body, as no formatter can alter it. */
  code: string;
  /** The line of what skips it. */
  skippedAt: number | undefined;
  assertions: Assertion[];
  /** The names that it calls. */
  calls: string[];
  /** The strings and numbers in its body. */
  literals: string[];
}

export interface TestVersions {
  kept: { before: TestVersion; after: TestVersion }[];
  gone: TestVersion[];
  fresh: TestVersion[];
}

/** How a test is recognised on the other side, surest first. */
const IDENTITIES: ((test: TestVersion) => string)[] = [
  ({ file, key, code }) => `${file.path} ${key} ${code}`,
  ({ file, key }) => `${file.path} ${key}`,
  ({ name, code }) => `${name} ${code}`,
  ({ file, name }) => `${file.path} ${name}`,
  ({ code, key }) => code || key,
  // A test is often renamed when its assertions change.
  ({ file, key, code, assertions }) => {
    const setUp = assertions.reduce((rest, { written }) => rest.replace(squeezed(written), ""), code);
    return `${file.path} ${/\w\(/.test(setUp) ? setUp : (assertions[0]?.operands.find((one) => one.includes("(")) ?? key)}`;
  },
];

/** The tests of the changed files, each paired with what became of it. */
export async function testVersions(files: readonly FileChange[]): Promise<TestVersions> {
  let [gone, fresh]: [TestVersion[], TestVersion[]] = [[], []];
  for (const file of files) {
    if (file.partial || !(mayHoldTests(file.before) || mayHoldTests(file.after))) continue;
    if (isBroken(file)) continue;
    gone = gone.concat(testsIn(file, file.before));
    fresh = fresh.concat(testsIn(file, file.after));
    await releaseTrees();
  }
  const kept: TestVersions["kept"] = [];
  for (const identityOf of IDENTITIES) {
    const waiting = groupBy(fresh, identityOf);
    gone = gone.filter((before) => {
      const after = waiting.get(identityOf(before))?.shift();
      if (after) kept.push({ before, after });
      return !after;
    });
    fresh = [...waiting.values()].flat();
  }
  return { kept, gone, fresh };
}

/** What the parser can no longer place may still be a test. */
function isBroken({ entry, before, after }: FileChange): boolean {
  return entry.status !== "added" && (after.facts?.tree.errors.length ?? 0) > (before.facts?.tree.errors.length ?? 0);
}

function testsIn(file: FileChange, source: Source): TestVersion[] {
  const { facts } = source;
  if (!facts) return [];
  const tests = testCasesAmong(source, facts.all("function"), facts.all("call"));
  const declarations = new Set(tests.map(({ node }) => node));
  return tests.map((test) => {
    const { name, node, body } = test;
    const inside = body?.role === "function" ? body.part("body") : body;
    // A subtest is a test of its own.
    const nodes = inside ? descendantsOf(inside, undefined, (one) => !declarations.has(one)) : [];
    const skip = skipOf(test);
    const suites = suitesOf(test).map((suite) => suite.parts("arguments")[0]?.text ?? suite.name);
    const lines = source.linesOf({ start: node.start, end: Math.max(node.end, body?.end ?? 0) });
    return {
      file,
      name: name.replaceAll("DISABLED_", ""),
      key: normalised([name.replaceAll("DISABLED_", ""), ...suites].join("/")),
      lines,
      text: source.slice(lines),
      code: squeezed(inside?.text ?? ""),
      skippedAt: skip && source.lineAt(skip.start),
      assertions: inside ? assertionsAmong(nodes, inside) : [],
      calls: nodes.flatMap((one) => (one.role === "call" && one.name ? one.name : [])),
      literals: nodes.flatMap(({ role, name, text }) => (role === "string" ? name : role === "number" ? text : [])),
    };
  });
}
