import type { Source } from "@ocrl/code";
import type { Declaration } from "./prisma.ts";

const CLASS = /^class (\w+)\(([^)]*)\):.*\r?\n((?:(?:[ \t#].*)?\r?\n|[ \t].*$)*)/gm;
const FIELD = /^(?: {2}| {4}|\t)(\w+)(?:: .*?)? = (?:models\.(\w+Field|ForeignKey)\()/gm;

export function isDjangoModels(path: string): boolean {
  return /(?:^|\/)models(?:\/[^/]+)?\.py$/.test(path);
}

/** The fields of the models that have a table of their own. Migrations name both as Python does. */
export function djangoDeclarations(source: Source): Declaration[] {
  const text = source.text.replace(/("""|''')[\s\S]*?\1/g, (doc) => doc.replace(/[^\n]/g, " "));
  return [...text.matchAll(CLASS)].flatMap(({ 0: whole, 1: model = "", 2: bases, index }) =>
    !bases || /\b(?:abstract|proxy) = True|\bmanaged = False/.test(whole)
      ? []
      : [...whole.matchAll(FIELD)].map((field) => ({
          name: `${model}.${field[1]}`,
          value: field[2],
          table: model,
          column: field[1],
          line: source.lineAt(index + field.index),
        })),
  );
}
