import { posix } from "node:path";
import { type FileChange, isTestPath, mayHoldTests, type Source, subjectOf, testCasesAmong } from "@ocrl/code";
import { hashOf, type SummaryItem, squeezed } from "@ocrl/contracts";
import type { Change } from "../change.ts";
import { compared, type Declared, type Near, withoutValues } from "./sides.ts";

export function testChanges(file: FileChange): SummaryItem[] {
  const source = file.entry.status === "deleted" ? file.before : file.after;
  if (!mayHoldTests(source)) return [];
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

function testsIn(source: Source, near: Near): Declared[] {
  return testCasesAmong(source, near("function"), near("call")).map(({ name, node }) => ({
    name,
    value: hashOf(squeezed(node.text)),
  }));
}
