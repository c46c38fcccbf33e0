import { foldersOf, globMatcher, type Project } from "@ocrl/config";

/** What .gitattributes says of a file; `false` is a team's word that it is to be reviewed. */
export type Marks = { generated?: boolean; vendored?: boolean };

interface Rule {
  matches(path: string): boolean;
  marks: Marks;
}

/**
 * Reads the linguist attributes from where the settings come from. `git check-attr` would read those of the working
 * tree, which in CI belong to the change under review.
 */
export async function loadMarks(project: Project, paths: readonly string[]): Promise<(path: string) => Marks> {
  const rules = new Map<string, Rule[]>();
  for (const folder of new Set(paths.flatMap(foldersOf))) {
    rules.set(folder, parseRules((await project.read(`${folder}.gitattributes`)) ?? ""));
  }
  return (path) => {
    const matching = foldersOf(path).flatMap(
      (folder) => rules.get(folder)?.filter(({ matches }) => matches(path.slice(folder.length))) ?? [],
    );
    return Object.assign({}, ...matching.map(({ marks }) => marks));
  };
}

function parseRules(text: string): Rule[] {
  return text.split("\n").flatMap((line) => {
    const [pattern = "", ...attributes] = line.trim().split(/\s+/);
    const marks: Marks = {};
    for (const attribute of attributes) {
      const [, sign, name, value] = /^([-!]?)linguist-(generated|vendored)(?:=(.*))?$/.exec(attribute) ?? [];
      if (name) marks[name as keyof Marks] = sign === "!" ? undefined : sign === "" && value !== "false";
    }
    if (/^[#!]/.test(pattern) || Object.keys(marks).length === 0) return [];
    return [{ matches: globMatcher([pattern]), marks }];
  });
}
