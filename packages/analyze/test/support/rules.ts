import { FileChange } from "@ocrl/code";
import { Codebase } from "../../src/context/codebase.ts";
import { Limits } from "../../src/limits.ts";
import { loadRules, runRules } from "../../src/passes/rules/index.ts";
import { addedFile, changedFile } from "./diff-files.ts";

const project = { settings: { language: "en", rules: [], vars: {} }, list: async () => [] };

/** In a tree, a list of marked lines is a changed file, and a string is a file that the change leaves. */
export function changeOf(tree) {
  const entries = Object.entries(tree);
  const files = entries
    .filter(([, lines]) => Array.isArray(lines))
    .map(([path, lines]) => new FileChange(changedFile(path, lines)));
  const others = new Map(entries.filter(([, text]) => typeof text === "string"));
  const snapshot = {
    list: async () => [...others.keys()],
    links: async () => [],
    read: async (paths) =>
      new Map(paths.filter((path) => others.has(path)).map((path) => [path, Buffer.from(others.get(path))])),
    filesWith: async (words) =>
      [...others.keys()].filter((path) => words.some((word) => others.get(path).includes(word))),
  };
  const codebase = new Codebase(files, snapshot, () => false);
  return { files, codebase, project, limits: new Limits(), source: { kind: "staged" } };
}

/** The marked lines of a new file. */
export function added(text) {
  return addedFile("", text).hunks[0].lines;
}

export function withTeamRules(rules = [], vars = {}) {
  return loadRules(project, { ruleFiles: [{ name: "team.yaml", text: JSON.stringify(rules) }], vars });
}

const builtIn = await withTeamRules();

export async function ruleFindings(tree, teamRules) {
  const findings = await runRules(changeOf(tree), teamRules ? await withTeamRules(teamRules) : builtIn);
  return findings.sort((a, b) => a.line - b.line);
}

/** Takes the marks `<-- rule` off the lines of some code, and lists them as `line rule`. */
export function unmarked(code) {
  const marks = code
    .split("\n")
    .flatMap((line, index) => (line.match(/(?<= <-- )[\w-]+[!?]?$/) ?? []).map((rule) => `${index + 1} ${rule}`));
  return { text: code.replace(/ <-- [\w-]+[!?]?$/gm, ""), marks };
}

export const marksOf = (findings) => findings.map(({ line, rule }) => `${line} ${rule}`);
