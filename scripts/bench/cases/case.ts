import { readFile } from "node:fs/promises";
import type { Label } from "../../../packages/analyze/src/index.ts";
import { ifMissing, OcrlError } from "../../../packages/contracts/src/index.ts";

/** Figures are published from the test splits, on which nothing is tuned. Only the everyday set has second ones. */
export const SPLITS = ["tune", "tune-2", "test", "test-2"] as const;

/** One change to review. With no labels it is correct, and any finding is a false alarm. */
export interface Case {
  set: string;
  /** A defect and its twin share it. */
  id: string;
  language: string;
  /** The kind of defect, where the set says. */
  group?: string;
  split: (typeof SPLITS)[number];
  labels: Label[];
  /** Supplies the files that `before` does not name. */
  base?: { gitDirectory: string; commit: string };
  /** By path; `undefined` for a file that is absent. */
  files(): Promise<Record<"before" | "after", Record<string, string | undefined>>>;
}

export async function readJsonLines<T>(file: string): Promise<T[]> {
  const text = await readFile(file, "utf8").catch(ifMissing);
  if (text === undefined) throw new OcrlError(`${file} is missing.`, "Name the folder of labelled data with --data.");
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
