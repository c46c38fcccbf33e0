import { posix } from "node:path";
import { squeezed } from "@ocrl/contracts";
import type { Node } from "@ocrl/languages";
import { ancestorsOf, wordsOf } from "./nodes.ts";
import { libraryList } from "./resolve/names.ts";
import type { Source } from "./source.ts";

/** Tools collect these as tests, or nothing else is kept there. */
const SURE_FOLDER = /(?:^|\/)(?:tests?|__tests__|__mocks__|testdata|fixtures?|e2e|cypress|androidTest|\w+\.Tests?)\//i;
const SURE_FILE = /(?:^|\/)conftest\.py$|\.(?:test|spec|bench|stories)\.[cm]?[jt]sx?$|_test\.go$|_spec\.rb$/;
/** Product code goes by these names too: `testing/`, `specs/`, `ab_tests/`, `ab_test.py`. */
const LIKELY_FOLDER = /(?:^|\/)(?:specs?|mocks?|testing|bench(?:es|marks?)?|[\w.]+[-_]tests?)\//i;
const LIKELY_FILE =
  /(?:^|\/)(?:test[-_][^/]*|tests?\.\w+)$|[-._](?:tests?|spec|bench|stories)\.\w+$|[a-z](?:Tests?|IT|TestCase)\.\w+$/;

/** Whether the path is, by the usual conventions, that of a test, a fixture or a benchmark. It may still be none. */
export function isTestPath(path: string): boolean {
  return [SURE_FOLDER, SURE_FILE, LIKELY_FOLDER, LIKELY_FILE].some((convention) => convention.test(path));
}

/** Whether a file is a test. Where product code could have its path too, it must also hold tests. */
export function isTest({ path, text, language }: Source): boolean {
  if (SURE_FOLDER.test(path) || SURE_FILE.test(path)) return true;
  return isTestPath(path) && (language?.testMarker.test(text) ?? false);
}

/** Whether a file is a test, or may hold some beside its code. */
export function mayHoldTests(source: Source): boolean {
  return isTest(source) || (source.language?.testMarker.test(source.text) ?? false);
}

/** `cart.py`, `test_cart.py` and `CartTest.py` have the same. An `index` is known by its folder. */
export function subjectOf(path: string): string {
  const { dir, name, ext } = posix.parse(path);
  const words = wordsOf(name)
    .filter((word) => !/^(?:tests?|spec)$/.test(word))
    .join("");
  return `${/^(?:index|mod|init|main|)$/.test(words) ? posix.basename(dir) : ""}${words}${ext}`;
}

/** Whether a node stands in a test that a source file holds beside its code, as Rust's do. */
export function isInInlineTest(node: Node): boolean {
  const words = libraryList("inline-test", node.tree.language);
  return (
    words.entries.length > 0 &&
    [node, ...ancestorsOf(node)].some((around) =>
      around.parts("annotations").some(({ text }) => words.hasText(squeezed(text))),
    )
  );
}
