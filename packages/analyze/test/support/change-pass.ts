import { FileChange } from "@ocrl/code";
import { Codebase } from "../../src/context/codebase.ts";
import { Limits } from "../../src/limits.ts";
import { runChange } from "../../src/passes/change/index.ts";
import { changedFile } from "./diff-files.ts";

/** Runs the change pass. A list of marked lines is a changed file, and a string is a file that the change leaves. */
export function changeFindings(tree, { language = "en", ...rest } = {}) {
  const entries = Object.entries(tree);
  const files = entries
    .filter(([, lines]) => Array.isArray(lines))
    .map(([path, lines]) => new FileChange(changedFile(path, lines)));
  const others = new Map(entries.filter(([, text]) => typeof text === "string"));
  const snapshot = {
    read: async (paths) => new Map(paths.map((path) => [path, Buffer.from(others.get(path))])),
    filesWith: async (words) =>
      [...others.keys()].filter((path) => words.some((word) => others.get(path).includes(word))),
  };
  const codebase = new Codebase(files, snapshot, () => false);
  return runChange({
    files,
    codebase,
    limits: new Limits(),
    source: { kind: "staged" },
    project: { settings: { language } },
    ...rest,
  });
}
