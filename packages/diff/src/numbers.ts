import { type DiffFile, hunkLines } from "@ocrl/contracts";

export interface ChangedNumber {
  path: string;
  line: number;
  name: string;
  before: string;
  after: string;
}

const MAX_LINE_LENGTH = 300;
const ASSIGNMENT = /([A-Za-z_][\w.-]*)["']?(?:\s*:\s*\w+)?\s*(?::?=|[:( ])\s*(-?\d[\w.]*(?:\s*\*\s*[\w.]+)*)/g;
const TUNED_NAME = /timeout|limit|max|min|retr[yi]|size|ttl|interval|delay|threshold|count|attempts|rate|expir/i;

/** The timeouts, limits and constants whose value the change alters: an author has a reason that the code lacks. */
export function changedNumbers(files: readonly DiffFile[]): ChangedNumber[] {
  return files
    .filter(({ skipped }) => !skipped)
    .flatMap(({ path, hunks }) =>
      hunks.flatMap((hunk) => {
        const numbers = hunkLines(hunk).flatMap(({ kind, text, newLine }) =>
          numbersIn(text).map((number) => ({ ...number, kind, line: newLine })),
        );
        const old = new Map(numbers.filter(({ kind }) => kind === "removed").map(({ name, value }) => [name, value]));
        return numbers.flatMap(({ kind, line, name, value }) => {
          const before = old.get(name);
          return kind === "added" && before && before !== value ? [{ path, line, name, before, after: value }] : [];
        });
      }),
    );
}

function numbersIn(text: string): { name: string; value: string }[] {
  return [...text.slice(0, MAX_LINE_LENGTH).matchAll(ASSIGNMENT)]
    .map(([, name = "", value = ""]) => ({ name, value }))
    .filter(({ name }) => TUNED_NAME.test(name) || name === name.toUpperCase());
}
