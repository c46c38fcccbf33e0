import { posix } from "node:path";
import { functionAt, functionsOf, type Source } from "@ocrl/code";
import type { EmbeddingModel } from "@ocrl/model";
import type { Change } from "../../../change.ts";
import type { Listing } from "./listing.ts";
import { type Related, WORTH } from "./related.ts";
import { linesIn } from "./structure.ts";

export interface PastFix {
  code: string;
  fix: string;
}

/** The index takes in this many files, those whose folders are nearest to the change. */
const MAX_FILES = 60;
const MOST = { functions: 3, functionLines: 30, fixes: 2, linesCompared: 100 };
const MIN_LIKENESS = 0.6;

/** The functions that are most like the one that starts a listing. Each file is one call, cached by its content. */
export async function similarTo(
  { file, rows }: Listing,
  { codebase }: Change,
  embedding: EmbeddingModel,
): Promise<Related[]> {
  const home = file.after;
  const { line = 1 } = rows.find(({ mark }) => mark !== " ") ?? {};
  const own = functionAt(home, line);
  const distanceTo = (path: string): number => posix.relative(posix.dirname(home.path), path).split("/").length;
  const paths = (await codebase.list())
    .filter((path) => posix.extname(path) === posix.extname(home.path))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const [query = []] = await embedding.embed([home.slice(own ?? { first: line, last: line + MOST.functionLines })]);
  const ranked: { source: Source; lines: number[]; likeness: number }[] = [];
  for (const source of await codebase.read(paths.slice(0, MAX_FILES))) {
    const functions = functionsOf(source);
    const vectors = await embedding.embed(functions.map((outline) => source.slice(outline)));
    functions.forEach((outline, index) => {
      const lines = linesIn(outline).slice(0, MOST.functionLines);
      if (outline !== own) ranked.push({ source, lines, likeness: cosine(query, vectors[index]) });
    });
  }
  return mostAlike(ranked, MOST.functions).map(({ source, lines }, rank) => ({
    source,
    lines,
    worth: WORTH.similar / (rank + 1),
  }));
}

/** The team's accepted fixes of code like the added lines: by their names, or with an embedding model by meaning. */
export async function fixesLike(
  listings: readonly Listing[],
  fixes: readonly PastFix[],
  embedding: EmbeddingModel | undefined,
): Promise<PastFix[]> {
  if (fixes.length === 0) return [];
  const added = listings.flatMap(({ file, rows }) =>
    rows.flatMap(({ mark, line }) => (mark === "+" ? (file.after.lines[line - 1] ?? "") : [])),
  );
  const codes = fixes.map(({ code }) => code);
  const likeness = embedding
    ? await byMeaning(codes, added.slice(0, MOST.linesCompared), embedding)
    : byNames(codes, added);
  const alike = fixes.map((fix, index) => ({ ...fix, likeness: likeness[index] ?? 0 }));
  return mostAlike(
    alike.filter((fix) => fix.likeness >= MIN_LIKENESS),
    MOST.fixes,
  );
}

/** For each piece of code, the share of its names that the lines have too. */
function byNames(codes: string[], lines: string[]): number[] {
  const namesOf = (code: string): string[] => [...new Set(code.match(/[A-Za-z_$][\w$]{2,}/g))];
  const own = new Set(namesOf(lines.join("")));
  return codes.map(namesOf).map((names) => names.filter((name) => own.has(name)).length / names.length);
}

async function byMeaning(codes: string[], lines: string[], embedding: EmbeddingModel): Promise<number[]> {
  const [vectors, own] = [await embedding.embed(codes), await embedding.embed(lines)];
  return vectors.map((vector) => Math.max(...own.map((line) => cosine(line, vector))));
}

function mostAlike<T extends { likeness: number }>(items: T[], most: number): T[] {
  return items.sort((a, b) => b.likeness - a.likeness).slice(0, most);
}

function cosine(a: number[], b: number[] = []): number {
  return a.reduce((total, value, index) => total + value * (b[index] ?? 0), 0);
}
