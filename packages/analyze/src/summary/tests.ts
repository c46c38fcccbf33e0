import { posix } from "node:path";
import {
  type FileChange,
  isTest,
  isTestPath,
  type Node,
  positionalOf,
  receiverOf,
  type Source,
  wordsOf,
} from "@ocrl/code";
import { hashOf, type SummaryItem, squeezed } from "@ocrl/contracts";
import type { Change } from "../change.ts";
import { compared, type Declared, type Near, stringArgument, withoutValues } from "./sides.ts";

const TEST_CALL = /^(?:it|test|specify|scenario)$/;
const TEST_ANNOTATION = /^(?:\w*Test|TestCase|TestMethod|Fact|Theory|test|rstest)$/;

export function testChanges(file: FileChange): SummaryItem[] {
  const source = file.entry.status === "deleted" ? file.before : file.after;
  if (!isTest(source) && !source.language?.testMarker.test(source.text)) return [];
  return compared(file, testsIn).map(withoutValues);
}

/**
 * For a change that touches no test, in a project that has some: the files with a new or changed public function, and
 * those whose code changed while the test that is named after them did not.
 */
export async function untestedFiles(
  definitions: ReadonlyMap<FileChange, string[]>,
  signatures: readonly SummaryItem[],
  codebase: Change["codebase"],
): Promise<string[]> {
  const edited = [...definitions].flatMap(([{ path }, names]) => (names.length > 0 ? path : []));
  if (edited.length === 0) return [];
  const tests = (await codebase.listing()).filter(isTestPath);
  const [subjects, kinds] = [new Set(tests.map(subjectOf)), new Set(tests.map(posix.extname))];
  const offering = new Set(signatures.flatMap(({ path, after }) => (after ? path : [])));
  return edited.filter(
    (path) => subjects.has(subjectOf(path)) || (offering.has(path) && kinds.has(posix.extname(path))),
  );
}

/** `cart.py`, `test_cart.py` and `CartTest.py` have the same. An `index` is known by its folder. */
function subjectOf(path: string): string {
  const { dir, name, ext } = posix.parse(path);
  const words = wordsOf(name)
    .filter((word) => !/^(?:tests?|spec)$/.test(word))
    .join("");
  return `${/^(?:index|mod|init|main|)$/.test(words) ? posix.basename(dir) : ""}${words}${ext}`;
}

function testsIn(source: Source, near: Near): Declared[] {
  const inTestFile = isTest(source);
  const declared = (name: string | undefined, { text }: Node): Declared[] =>
    name ? [{ name, value: hashOf(squeezed(text)) }] : [];
  const isMarked = (node: Node): boolean => node.parts("annotations").some(({ name }) => TEST_ANNOTATION.test(name));
  const functions = near("function");
  const named = (start: RegExp): Node[] =>
    functions.filter((node) => inTestFile && !node.function && start.test(node.name));
  // Where tests are marked, or start with a capital, a name that starts with `test` is a helper's.
  const hasOthers = /@Test\b|^func Test/m.test(source.text);
  const tests = new Set([
    ...functions.filter(isMarked),
    ...named(hasOthers ? /^(?:Test(?!Main)|Fuzz|Benchmark)/ : /^test/),
  ]);
  const macros = named(/^TEST(?:_[A-Z]+)?$/);
  return [
    ...[...tests].flatMap((node) => declared(node.name, node)),
    ...macros.flatMap((node) => declared(/\(([^()]{1,200})\)/.exec(node.text)?.[1], node)),
    ...(inTestFile ? near("call") : []).flatMap((call) =>
      isTestCall(call) ? declared(stringArgument(call), call) : [],
    ),
  ];
}

/** `it("…", body)`, and also `it.skip(…)` and `test.each(…)(…)`. */
function isTestCall(call: Node): boolean {
  if (positionalOf(call).at(-1)?.role !== "function" || /^(?:describe|step|(?:before|after)\w*)$/.test(call.name))
    return false;
  const callee = call.part("callee");
  return TEST_CALL.test(call.name) || TEST_CALL.test(receiverOf(callee?.role === "call" ? callee : call)?.text ?? "");
}
