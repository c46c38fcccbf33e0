import { dirname } from "node:path/posix";
import { type FileChange, isTest, type Source } from "@ocrl/code";
import { djangoDeclarations, isDjangoModels } from "../../../database/django.ts";
import { isMigration } from "../../../database/migration-files.ts";
import { type Declaration, prismaDeclarations } from "../../../database/prisma.ts";
import type { Problem, Surroundings } from "./migration.ts";

export function declarationsIn(source: Source): Declaration[] {
  if (source.path.endsWith(".prisma")) return prismaDeclarations(source);
  return isDjangoModels(source.path) ? djangoDeclarations(source) : [];
}

/** A Prisma or Django model gains or loses a stored field, in a project that keeps migrations, and none is written. */
export async function missingMigrations({ files, codebase, say }: Surroundings): Promise<Problem[]> {
  const problems: Problem[] = [];
  const models = files.filter(
    ({ path, partial, after }) => (path.endsWith(".prisma") || isDjangoModels(path)) && !partial && !isTest(after),
  );
  const keyOf = ({ table, column }: Declaration): string => `${table}.${column}`;
  const [earlier, later] = (["before", "after"] as const).map(
    (side) => new Set(models.flatMap((file) => declarationsIn(file[side]).map(keyOf))),
  );
  for (const file of models) {
    const gained = declarationsIn(file.after).filter((one) => one.column && !earlier?.has(keyOf(one)));
    // A field that is still named may have moved to a base class, or be of a type that is not known here.
    const lost = declarationsIn(file.before).filter(
      (one) =>
        one.column &&
        !later?.has(keyOf(one)) &&
        (isPrisma(file) ||
          !models.some(({ after }) =>
            new RegExp(`\\b${one.column}\\b[^=\\n]*=|def ${one.column}\\b`).test(after.text),
          )),
    );
    if (gained.length + lost.length === 0) continue;
    const folder = isPrisma(file)
      ? dirname(file.path).replace(/\/(?:schema|models)$/, "")
      : file.path.replace(/\/?models(?:\/[^/]+)?\.py$/, "");
    const prefix = folder === "." || folder === "" ? "migrations/" : `${folder}/migrations/`;
    if (files.some(({ path }) => (isPrisma(file) ? isMigration(path) : path.startsWith(prefix)))) continue;
    const paths = (await codebase.listing()).filter(
      (path) => path.startsWith(prefix) && /\/migration\.sql$|\/\d\w*\.py$/.test(path),
    );
    const texts = (await codebase.read(paths)).map(({ text }) => text);
    const mention = (table: string, column = ""): string[] =>
      texts.filter((text) =>
        [table, column || table].every((word) => new RegExp(`["'\`]${word}["'\`]`, "i").test(text)),
      );
    const isDropped = ({ table, column }: Declaration): boolean =>
      mention(table).some((text) =>
        new RegExp(
          `(?:DROP COLUMN|RENAME COLUMN|(?:Remove|Rename)Field\\([^)]*)\\s*["'\`]${column}\\W|(?:DROP TABLE|DeleteModel\\([^)]*)\\s*["'\`]${table}\\W`,
        ).test(text),
      );
    const unborn =
      texts.length > 0 ? gained.find(({ table, column }) => mention(table, column).length === 0) : undefined;
    const undropped = lost.find((one) => mention(one.table, one.column).length > 0 && !isDropped(one));
    const line = unborn?.line ?? file.removed.get(undropped?.line ?? 0);
    const isNewModel = unborn && mention(unborn.table).length === 0;
    const name = isNewModel ? unborn.name.replace(/\..*/, "") : (unborn ?? undropped)?.name;
    if (line && name) problems.push({ rule: "missing-migration", path: file.path, line, ...say.missing(name) });
  }
  return problems;
}

function isPrisma({ path }: FileChange): boolean {
  return path.endsWith(".prisma");
}
