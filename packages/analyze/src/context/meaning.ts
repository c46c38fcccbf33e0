import { posix } from "node:path";
import { functionAt, functionsOf } from "@ocrl/code";
import type { EmbeddingModel } from "@ocrl/model";
import type { Unit } from "../unit.ts";
import type { Codebase } from "./codebase.ts";
import type { Related } from "./related.ts";

/** The index takes in this many files, those whose folders are nearest to the unit's. */
const MAX_FILES = 60;
const MAX_SIMILAR = 3;

/** The functions that are most like the unit's. Each file is one call, so its vectors are cached by its content. */
export async function relatedByMeaning(unit: Unit, codebase: Codebase, embedding: EmbeddingModel): Promise<Related[]> {
  const home = unit.file.after;
  const own = functionAt(home, unit.first);
  const distanceTo = (path: string): number => posix.relative(posix.dirname(home.path), path).split("/").length;
  const paths = (await codebase.list())
    .filter((path) => posix.extname(path) === posix.extname(home.path))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const [query = []] = await embedding.embed([home.slice(own ?? unit)]);
  const ranked: (Related & { similarity: number })[] = [];
  for (const source of await codebase.read(paths.slice(0, MAX_FILES))) {
    const functions = functionsOf(source);
    const vectors = await embedding.embed(functions.map((outline) => source.slice(outline)));
    functions.forEach((outline, index) => {
      const { first, last } = outline;
      if (outline !== own)
        ranked.push({ source, first, last, relation: "similar", similarity: cosine(query, vectors[index]) });
    });
  }
  return ranked.sort((a, b) => b.similarity - a.similarity).slice(0, MAX_SIMILAR);
}

/** For each piece of code, how like the nearest of the unit's changed lines it is, up to 1. */
export async function likenessByMeaning(
  { file, changed }: Unit,
  codes: string[],
  embedding: EmbeddingModel,
): Promise<number[]> {
  const vectors = await embedding.embed(codes);
  const lines = codes.length > 0 ? await embedding.embed(changed.map((line) => file.after.lines[line - 1] ?? "")) : [];
  return vectors.map((vector) => Math.max(...lines.map((line) => cosine(line, vector))));
}

function cosine(a: number[], b: number[] = []): number {
  return a.reduce((total, value, index) => total + value * (b[index] ?? 0), 0);
}
