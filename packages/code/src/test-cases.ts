import type { Node } from "@ocrl/languages";
import { chainOf } from "./chains.ts";
import { ancestorsOf, positionalOf, siblingsOf, statementsOf } from "./nodes.ts";
import type { Source } from "./source.ts";
import { isTest } from "./tests.ts";

/** One test, as a runner would list it. */
export interface TestCase {
  name: string;
  /** The function or call that declares it. */
  node: Node;
  /** The function or block that it runs. A placeholder such as `it.todo("…")` has none. */
  body: Node | undefined;
}

const TEST_CALL = /^(?:[xf]?(?:it|test|specify|scenario|example|should)|[XPF]?It|Scenario)$/;
const SUBTEST = /^(?:t|s|suite)\.(?:Run|test)$/;
const SUITE_CALL = /^[xfXPF]?(?:describe|context|suite|feature|Describe|Context)$/;
const NO_TEST = /^(?:describe|step|extend|(?:before|after)\w*)$/;
const TEST_ANNOTATION = /^(?:\w*Test|TestCase(?:Source)?|TestMethod|TestFactory|\w*Fact|\w*Theory|test|rstest)$/;
const TEST_MACRO = /^(?:(?:TYPED_)?TEST(?:_[A-Z]+)*|BOOST_\w+_TEST_CASE|SCENARIO)$/;

/** The tests that some of a file's functions and calls declare. */
export function testCasesAmong(source: Source, functions: readonly Node[], calls: readonly Node[]): TestCase[] {
  const inTestFile = isTest(source);
  // Where tests are marked, or start with a capital, a name that starts with `test` is a helper's.
  const start = /@Test\b|^func Test/m.test(source.text) ? /^(?:Test(?!Main)|Fuzz|Benchmark)/ : /^test/;
  const ofFunctions = functions.flatMap((node): TestCase[] => {
    const annotations = node.parts("annotations").map(({ name }) => name);
    const isTopLevel = inTestFile && !node.function && !annotations.includes("fixture");
    if (isTopLevel && TEST_MACRO.test(node.name))
      return [{ name: /\(([^()]{1,200})\)/.exec(node.text)?.[1] ?? node.name, node, body: node }];
    const isMarked = annotations.some((name) => TEST_ANNOTATION.test(name));
    const isOne = isMarked || (isTopLevel && (start.test(node.name) || hasTestTag(node)));
    return isOne ? [{ name: node.name, node, body: node }] : [];
  });
  return [...ofFunctions, ...(inTestFile ? calls.flatMap(declaredBy) : [])];
}

/** The classes, modules, named functions and `describe` calls around a test, innermost first. */
export function suitesOf({ node }: TestCase): Node[] {
  return ancestorsOf(node).filter(
    (around) =>
      around.role === "class" ||
      around.role === "namespace" ||
      (around.role === "function" && around.name !== "") ||
      (around.role === "call" && chainOf(around).some(({ name }) => SUITE_CALL.test(name))),
  );
}

/** `it("…", body)`, and also `it.skip(…)`, `test.each(…)(…)`, Kotest's `"…" { }` and Catch2's `TEST_CASE("…") { }`. */
function declaredBy(node: Node): TestCase[] {
  const [first, ...rest] = positionalOf(node);
  const title = first?.role === "string" ? first.name : undefined;
  if (title && TEST_MACRO.test(node.name)) return [{ name: title, node, body: siblingsOf(node).after[0] }];
  const body = [first, ...rest].findLast((one) => one?.role === "function");
  const callee = node.part("callee");
  if (body && callee?.role === "string") return [{ name: callee.name, node, body }];
  if (!body && node.name !== "todo") return [];
  const chain = chainOf(node);
  // Further out in a chain, a call such as Pest's `->with(…)` only qualifies the test.
  const names = chain.map((link) => link.name);
  const isDeclared =
    SUBTEST.test(names.join(".")) || (TEST_CALL.test(names[0] ?? "") && !names.some((one) => NO_TEST.test(one)));
  // RSpec's `it { is_expected.to … }` has no title but what it says.
  const name = title ?? (body === first && chain.length === 1 && body ? statementsOf(body)[0]?.text : undefined);
  return isDeclared && name ? [{ name, node, body }] : [];
}

/** PHPUnit's `@test`, in the comment above a method. */
function hasTestTag({ tree, start }: Node): boolean {
  return /@test\b[^/]*\/\s*$/.test(tree.text.slice(Math.max(start - 300, 0), start));
}
