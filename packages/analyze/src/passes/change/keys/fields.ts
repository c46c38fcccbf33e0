import { type FileChange, type Source, wordsOf } from "@ocrl/code";
import { isMigration } from "../../../database/migration-files.ts";
import { hasLine, type LostKey, lostFrom, pattern } from "./lost-key.ts";

/** The files in which an ORM's models stand, and how it writes a model and a column. */
const MODELS: [files: RegExp, modelOrColumn: RegExp][] = [
  [
    /\.py$/,
    /^class (\w+)|^ +(\w+)(?:: [^=\n]+)? = (?:models\.\w+(?:Field|Key)|(?:db\.|sa\.)?(?:Column|mapped_column))\(/gm,
  ],
  [/\.prisma$/, /^model (\w+)|^[ \t]+(\w+) +[A-Z]/gm],
];

/** The columns that a model lost. */
export function lostFields(file: FileChange): LostKey[] {
  const models = new Set(fieldsIn(file.after).map((name) => name.split(".")[0]));
  return lostFrom(file, fieldsIn).flatMap((name) => {
    const [model = "", field = ""] = name.split(".");
    if (!models.has(model)) return [];
    // A name of one word is also that of a library's attribute.
    const owner = wordsOf(field).length > 1 ? "[\\w)\\]]" : `\\b(?:${model}|${wordsOf(model).join("_")})`;
    const [read, queried] = [
      pattern`${owner}\.${field}\b(?! ?=[^=]|\()`,
      pattern`\b${model}\.(?:objects|query)\..*(?:[(, ]${field}(?:__\w+)?=|["']-?${field}["'])`,
    ];
    const defined = pattern`\b${field}["']?\??(?::| ?=(?!=)|\()|\b(?:as|AS) "?${field}\b|^\s*${field}\s+[A-Z]`;
    return {
      kind: "column",
      file,
      name,
      word: field,
      isReadBy: (text, { path }) => (read.test(text) || queried.test(text)) && !isMigration(path),
      mayBeDefinedIn: (source) =>
        !isMigration(source.path) && hasLine(source, field, (text) => defined.test(text) && !queried.test(text)),
    };
  });
}

function fieldsIn({ path, text }: Source): string[] {
  const [, modelOrColumn] = MODELS.find(([files]) => files.test(path)) ?? [];
  let model = "";
  return [...(modelOrColumn ? text.matchAll(modelOrColumn) : [])].flatMap(([, name, column]) => {
    model = name ?? model;
    return column ? `${model}.${column}` : [];
  });
}
