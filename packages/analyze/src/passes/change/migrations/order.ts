// How a migration stands among the others.
import { basename, dirname } from "node:path/posix";
import type { Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { effectsIn } from "../../../database/effects.ts";
import { isRollback, stepOf } from "../../../database/migration-files.ts";
import { statementsOf } from "../../../database/sql.ts";
import { evidenceAt } from "../evidence.ts";
import {
  keyOf,
  lineOf,
  type Migration,
  mentions,
  othersInSeries,
  type Problem,
  type Surroundings,
} from "./migration.ts";

/** Their tools know a migration by its number. Prisma, Laravel, Knex and Django know it by its whole name. */
const KNOWN_BY_VERSION = /(?<!\/migration)\.sql$|\.(?:rb|go|exs)$|\/V[\d._]+__\w+\.\w+$/;

export async function editedMigrations(migration: Migration, around: Surroundings): Promise<Problem[]> {
  const { file, step, effects } = migration;
  // Liquibase keeps a record for each change set, and a file grows by new ones.
  if (!step || file.entry.status !== "modified" || file.path.endsWith(".xml")) return [];
  const isNew = (path: string): boolean =>
    around.files.some(({ entry }) => entry.path === path && entry.status !== "modified");
  const kept = new Set(effectsIn(file.after).map(keyOf));
  const lost = effectsIn(file.before).filter((effect) => !kept.has(keyOf(effect)));
  const others = around.migrations.filter((other) => other !== migration && other.step?.series === step.series);
  const isCaughtUp = (name: string): boolean => others.some((other) => other.effects.some((one) => one.name === name));
  // The migration made the same column before, in another notation.
  const isReworded = (name: string): boolean =>
    !lost.some((one) => one.name === name) && mentions(file.before.text, name.replace(/.*[. ]/, "")) && lost.length > 0;
  // Whoever edits many at once is rewriting their history on purpose.
  if (others.filter((other) => !isNew(other.file.path)).length >= 2 || effects.some(({ name }) => isCaughtUp(name)))
    return [];
  const gained = effects.find(({ change, name }) => change === "added" && !isReworded(name));
  const edit =
    gained ??
    lost.find(({ change, name }) => change === "added" && !mentions(file.after.text, name.replace(/.*[. ]/, "")));
  const sqlOf = ({ text }: Source): string =>
    statementsOf(text)
      .map(({ plain }) => plain.replaceAll(" ", ""))
      .join()
      .toLowerCase();
  if (!edit && !(file.path.endsWith(".sql") && sqlOf(file.before) !== sqlOf(file.after))) return [];
  const isFollowed = (await othersInSeries(migration, around)).some(
    (path) => !isNew(path) && (stepOf(path)?.version ?? "").localeCompare(step.version, "en", { numeric: true }) > 0,
  );
  // The newest one may still be its author's draft, unless it is on the branch that the change is for.
  const hasShipped = isFollowed || around.source.kind === "range";
  // An edit that leaves the schema alone is often the repair of a migration that could not run, but Flyway refuses any.
  const isHarmful = hasShipped && (edit !== undefined || /\/V[\d._]+__/.test(file.path));
  const line = gained ? lineOf(file.after, gained) : ([...file.added, ...file.removed.values()][0] ?? 1);
  const words = around.say.edited(edit?.name ?? step.name);
  return [{ rule: "edited-migration", path: file.path, line, ...words, ...(!isHarmful && { severity: "info" }) }];
}

export async function duplicateMigrations(migration: Migration, around: Surroundings): Promise<Problem[]> {
  const { file, step } = migration;
  const { path, entry, after } = file;
  if (entry.status === "modified" || (entry.old_path && basename(entry.old_path) === basename(path) && !step?.isFolder))
    return [];
  if (path.endsWith(".py")) return forks(after, around);
  if (!step || !KNOWN_BY_VERSION.test(path)) return [];
  const numberOf = (version = ""): string => version.replace(/(?<!\d)0+(?=\d)/g, "").replaceAll("_", ".");
  const others = (await othersInSeries(migration, around)).filter(
    (other) => KNOWN_BY_VERSION.test(other) && !isRollback(other) && !/_test\.go$/.test(other),
  );
  const steps = new Map(others.map((other) => [stepOf(other)?.name, other]));
  steps.delete(step.name);
  const byVersion = groupBy(steps.values(), (other) => numberOf(stepOf(other)?.version));
  const [twin] = byVersion.get(numberOf(step.version)) ?? [];
  // Where versions already repeat, they are evidently allowed to.
  if (!twin || byVersion.size < steps.size || /^\d{4}-?\d\d-?\d\d$/.test(step.version)) return [];
  if (twin > path && around.migrations.some((other) => other.file.path === twin && other.file.entry.status === "added"))
    return [];
  return [{ rule: "duplicate-migration", path, line: 1, ...around.say.duplicate(twin) }];
}

/** Django's and Alembic's migrations name those that they follow, and only one may come last. */
async function forks(own: Source, { codebase, say }: Surroundings): Promise<Problem[]> {
  const { id, parents } = linksOf(own);
  if (parents.length === 0 || /^\s*(?:replaces|branch_labels)\b.*= *[("'[]/m.test(own.text)) return [];
  const beside = async (words: string[]): Promise<Source[]> =>
    codebase.read(
      (await codebase.filesWith(words)).filter((path) => dirname(path) === dirname(own.path) && path !== own.path),
    );
  const twins = (await beside(parents)).filter((other) =>
    linksOf(other).parents.some((parent) => parents.includes(parent)),
  );
  if (twins.length === 0) return [];
  const all = [
    own,
    ...(await codebase.read(
      (await codebase.listing()).filter((path) => dirname(path) === dirname(own.path) && path !== own.path),
    )),
  ];
  const links = all.map(linksOf).filter((link) => link.parents.length > 0);
  const isLast = (name: string): boolean => !links.some((link) => link.parents.includes(name));
  const rival = all.find((other) => other !== own && linksOf(other).parents.length > 0 && isLast(linksOf(other).id));
  if (!rival || !isLast(id) || all.some(({ text }) => /^\s*replaces = /m.test(text))) return [];
  const line = own.lineAt(Math.max(own.text.search(/^(?:down_revision|[ \t]+dependencies)\b/m), 0));
  return [
    { rule: "duplicate-migration", path: own.path, line, ...say.fork(rival.path), evidence: [evidenceAt(rival, 1)] },
  ];
}

function linksOf({ path, text }: Source): { id: string; parents: string[] } {
  const list = /^down_revision\b[^=]*= *(\([^)]*\)|.*)|^\s+dependencies = \[([^\]]*)\]/m.exec(text);
  const names = list?.[1]?.match(/(?<=["'])[\w-]+(?=["'])/g) ?? list?.[2]?.match(/(?<=["'])\d\w*(?=["'])/g);
  return { id: /^revision\b[^=]*= *["']([\w-]+)/m.exec(text)?.[1] ?? basename(path, ".py"), parents: names ?? [] };
}
