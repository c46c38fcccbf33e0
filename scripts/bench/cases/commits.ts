import { join } from "node:path";
import { execa } from "execa";
import { functionAt, Source } from "../../../packages/code/src/index.ts";
import { gitDirectoriesOf } from "../clones.ts";
import { type Case, readJsonLines } from "./case.ts";

interface Row {
  repo: string;
  language: string;
  kind: "fix" | "clean";
  commit: string;
  parent: string;
  path?: string;
  paths?: string[];
  lines?: [number, number][];
}

const TUNING_PROJECTS = [
  "axios/axios",
  "pallets/click",
  "gin-gonic/gin",
  "google/gson",
  "BurntSushi/ripgrep",
  "jqlang/jq",
];

/** Clean commits as they were made; fixes reverted, forwards, and with the faulty function as new code. */
export async function commitCases(data: string, clones: string | undefined): Promise<Case[]> {
  const rows = await readJsonLines<Row>(join(data, "commits.jsonl"));
  const directories = gitDirectoriesOf(
    rows.map(({ repo }) => repo),
    clones,
  );
  return rows.flatMap(({ repo, language, kind, commit, parent, path = "", paths = [path], lines = [] }): Case[] => {
    const gitDirectory = directories.get(repo) ?? "";
    const at = async (revision: string): Promise<Record<string, string | undefined>> => {
      const show = (each: string) =>
        execa("git", ["--git-dir", gitDirectory, "show", `${revision}:${each}`], {
          reject: false,
          stripFinalNewline: false,
        });
      const results = await Promise.all(paths.map(show));
      return Object.fromEntries(
        results.map(({ failed, stdout }, index) => [paths[index], failed ? undefined : stdout]),
      );
    };
    const going = (set: string, from: string, to: string): Case => ({
      set,
      id: `${repo}@${commit.slice(0, 7)}`,
      language,
      split: TUNING_PROJECTS.includes(repo) ? "tune" : "test",
      labels: from === commit ? lines.map(([first, last]) => ({ path, first, last })) : [],
      base: { gitDirectory, commit: from },
      files: async () => ({ before: await at(from), after: await at(to) }),
    });
    if (kind === "clean") return [going("clean", parent, commit)];
    const asNew = async (): ReturnType<Case["files"]> => {
      const after = await at(parent);
      return { before: { [path]: withoutFunctionAt(new Source(path, after[path] ?? ""), lines[0] ?? [1, 1]) }, after };
    };
    return [
      going("fix-reverted", commit, parent),
      going("fix-forwards", parent, commit),
      { ...going("fix-as-new", commit, parent), files: asNew },
    ];
  });
}

function withoutFunctionAt(source: Source, [from, to]: [number, number]): string {
  const { first, last } = functionAt(source, from) ?? { first: from, last: to };
  return source.lines.toSpliced(first - 1, last - first + 1).join("");
}
