import { parseYaml, runJq } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import type { Entry } from "./markdown.ts";

/** The checks that a jq expression draws from JSON or YAML: strings, or objects with `check`, `paths` and `symbols`. */
export async function queriedChecksOf(text: string, path: string, query: string): Promise<Entry[]> {
  const results = await runJq(parseYaml(text, path) ?? null, query);
  const lineOf = lineFinder(text);
  return results.flat().flatMap((result) => {
    if (result === null) return [];
    const { check, paths, symbols } = (typeof result === "string" ? { check: result } : result) as Record<
      string,
      unknown
    >;
    if (typeof check !== "string") {
      throw new OcrlError(
        `The query on ${path} gave something that is no check.`,
        "Make it yield strings, or objects with a `check`.",
      );
    }
    const [ownPaths, ownSymbols] = [paths, symbols].map((list) =>
      list == null ? undefined : [list].flat().map(String),
    );
    return { text: check.trim(), line: lineOf(check), paths: ownPaths, symbols: ownSymbols };
  });
}

/** jq keeps no positions, so a check is traced to the line with the longest value that it quotes. */
function lineFinder(text: string): (check: string) => number {
  const values = text.split("\n").map((line) =>
    line
      .trim()
      .replace(/^(- )?("?[\w.-]+"?: +)?["']?/, "")
      .replace(/["']?,?$/, "")
      .replaceAll('\\"', '"'),
  );
  return (check) => {
    let best = { line: 1, length: 0 };
    values.forEach((value, index) => {
      if (value.length > best.length && check.includes(value)) best = { line: index + 1, length: value.length };
    });
    return best.line;
  };
}
