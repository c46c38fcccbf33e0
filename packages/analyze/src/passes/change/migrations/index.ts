import { MIGRATION_MESSAGES } from "../../../locales/migrations.ts";
import { type CheckFamily, ruleList } from "../check.ts";
import { migrationsIn } from "./migration.ts";
import { missingMigrations } from "./models.ts";
import { duplicateMigrations, editedMigrations } from "./order.ts";
import { mismatchedRollbacks, requiredColumns, unknownColumns, wrongQuotes } from "./statements.ts";
import { staleColumns } from "./uses.ts";

const OF_EACH = [
  staleColumns,
  unknownColumns,
  requiredColumns,
  mismatchedRollbacks,
  editedMigrations,
  duplicateMigrations,
];

/** None is an error: only the database knows which migrations have run, and what its tables hold. */
export const MIGRATIONS: CheckFamily = {
  rules: ruleList(MIGRATION_MESSAGES, () => ({ severity: "warning", languages: "all" })),
  async run(change) {
    const say = MIGRATION_MESSAGES[change.project.settings.language];
    const around = { ...change, migrations: migrationsIn(change.files), say };
    // With every file taken as new, a migration of years ago would be held against today's code.
    const migrations = change.source.whole ? [] : around.migrations;
    const problems = await Promise.all([
      wrongQuotes(around),
      missingMigrations(around),
      ...migrations.flatMap((migration) => OF_EACH.map((check) => check(migration, around))),
    ]);
    return problems.flat().map((problem) => ({ severity: "warning", why: say.rules[problem.rule].reason, ...problem }));
  },
};
