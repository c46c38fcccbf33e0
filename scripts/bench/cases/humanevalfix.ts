import { join } from "node:path";
import { diffLines } from "diff";
import type { Label } from "../../../packages/analyze/src/index.ts";
import { type Case, readJsonLines } from "./case.ts";

interface Row {
  id: string;
  language: string;
  bug_type: string;
  prompt: string;
  buggy_solution: string;
  canonical_solution: string;
}

/** C++ is left out, as ocrl has no table for it. */
const PATHS: Record<string, string> = {
  python: "solution.py",
  javascript: "solution.js",
  go: "solution.go",
  java: "Solution.java",
  rust: "solution.rs",
};

/** Each function is shown as a new file. The set `humanevalfix` holds the operator, variable and value bugs. */
export async function humanEvalFixCases(data: string): Promise<Case[]> {
  return (await readJsonLines<Row>(join(data, "humanevalfix.jsonl"))).flatMap((row): Case[] => {
    const { id, language, bug_type } = row;
    const path = PATHS[language];
    if (!path) return [];
    const [faulty = "", twin = ""] = [row.buggy_solution, row.canonical_solution].map((body) => row.prompt + body);
    const shared = { id, language, split: Number(id.split("/")[1]) % 2 === 0 ? "tune" : "test" } as const;
    const set = /^(operator|variable|value)/.test(bug_type) ? "humanevalfix" : "humanevalfix-other";
    return [
      {
        ...shared,
        set,
        labels: differences(path, faulty, twin),
        files: async () => ({ before: {}, after: { [path]: faulty } }),
      },
      { ...shared, set: "humanevalfix-twin", labels: [], files: async () => ({ before: {}, after: { [path]: twin } }) },
    ];
  });
}

function differences(path: string, faulty: string, twin: string): Label[] {
  let line = 1;
  return diffLines(twin, faulty).flatMap(({ added, removed, count }) => {
    const first = line;
    if (!removed) line += count;
    return added || removed ? { path, first, last: Math.max(line - 1, first) } : [];
  });
}
