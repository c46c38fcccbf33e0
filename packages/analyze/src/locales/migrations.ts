import type { Locale } from "@ocrl/contracts";

const en = {
  rules: {
    "stale-column": {
      message: "A migration drops or renames a table or column that is still used.",
      reason: "Each query that names it fails once the migration has run.",
    },
    "unknown-column": {
      message: "A migration indexes a column that no migration creates.",
      reason: "The migration fails.",
    },
    "required-column": {
      message: "A migration adds a NOT NULL column with no default.",
      reason: "It fails on a table that has rows, though it passes on an empty test database.",
    },
    "mismatched-rollback": {
      message: "A rollback restores another column than the migration dropped.",
      reason: "Rolling back leaves a schema that the earlier code does not expect.",
    },
    "edited-migration": {
      message: "A migration that may already have run is edited.",
      reason: "A database that has run it never runs it again, so it does not get the edit.",
    },
    "duplicate-migration": {
      message: "Two migrations claim the same place in the order.",
      reason: "The migration tool refuses to run, or skips one of them.",
    },
    "wrong-sql-quotes": {
      message: "A name is quoted as another database does it.",
      reason: "MySQL reads double quotes as a string, so the statement fails.",
    },
    "missing-migration": {
      message: "A model changed, and no migration follows it.",
      reason: "The database keeps the old schema, which the code no longer fits.",
    },
  },
  stale: (name: string, renamedTo: string | undefined, place: string) => ({
    message: `\`${name}\` is ${renamedTo ? `renamed to \`${renamedTo}\`` : "dropped"} here, and \`${place}\` still uses it.`,
    suggestion: "Change the code that uses it, in this change or before it.",
  }),
  unknown: (name: string) => ({
    message: `This index is on \`${name}\`, which no migration creates.`,
    suggestion: "Add the column first, or correct its name.",
  }),
  required: (name: string) => ({
    message: `\`${name}\` is added as NOT NULL with no default, which fails if the table has rows.`,
    suggestion: "Give it a default. Or add it as nullable, fill it, and then require it.",
  }),
  rollback: (restored: string, dropped: string) => ({
    message: `The rollback creates \`${restored}\`, but the migration dropped \`${dropped}\`.`,
    suggestion: "Restore the column that was dropped.",
  }),
  edited: (name: string) => ({
    message: `This migration already exists, so a database that has run it will not get the edit to \`${name}\`.`,
    suggestion: "Restore this file, and make the change in a new migration.",
  }),
  duplicate: (other: string) => ({
    message: `\`${other}\` has the same version as this migration.`,
    suggestion: "Give this one the next free version.",
  }),
  fork: (other: string) => ({
    message: `This migration and \`${other}\` both follow the same one, and nothing merges them.`,
    suggestion: "Make this one follow the other, or add a merge migration.",
  }),
  quotes: (name: string) => ({
    message: `\`"${name}"\` is a string in MySQL, which quotes names with backticks.`,
    suggestion: "Quote the name with backticks.",
  }),
  missing: (name: string) => ({
    message: `\`${name}\` changed in the models, and the change has no migration for it.`,
    suggestion: "Generate the migration, and commit it with the model.",
  }),
};

export type MigrationMessages = typeof en;

const zh: MigrationMessages = {
  rules: {
    "stale-column": { message: "迁移删除或重命名了仍在使用的表或列。", reason: "迁移执行后，引用它的查询都会失败。" },
    "unknown-column": { message: "迁移为一个没有任何迁移创建的列建立索引。", reason: "该迁移会失败。" },
    "required-column": {
      message: "迁移添加了没有默认值的 NOT NULL 列。",
      reason: "它在空的测试数据库上能通过，在已有数据的表上却会失败。",
    },
    "mismatched-rollback": { message: "回滚恢复的列不是迁移删除的列。", reason: "回滚后的表结构与旧代码的预期不符。" },
    "edited-migration": {
      message: "修改了可能已经执行过的迁移。",
      reason: "执行过它的数据库不会再次执行，因此得不到这次修改。",
    },
    "duplicate-migration": {
      message: "两个迁移占用了同一个顺序位置。",
      reason: "迁移工具会拒绝执行，或跳过其中一个。",
    },
    "wrong-sql-quotes": {
      message: "名称使用了另一种数据库的引号。",
      reason: "MySQL 把双引号视为字符串，语句因此失败。",
    },
    "missing-migration": { message: "模型已改变，却没有相应的迁移。", reason: "数据库仍是旧结构，与代码不再匹配。" },
  },
  stale: (name, renamedTo, place) => ({
    message: `\`${name}\` 在此${renamedTo ? `被重命名为 \`${renamedTo}\`` : "被删除"}，而 \`${place}\` 仍在使用它。`,
    suggestion: "在本次变更中或在此之前修改使用它的代码。",
  }),
  unknown: (name) => ({
    message: `该索引建立在 \`${name}\` 上，但没有任何迁移创建这一列。`,
    suggestion: "先添加该列，或更正列名。",
  }),
  required: (name) => ({
    message: `\`${name}\` 被添加为 NOT NULL 且没有默认值，表中已有数据时会失败。`,
    suggestion: "为它设置默认值；或先添加为可空，填充数据后再设为非空。",
  }),
  rollback: (restored, dropped) => ({
    message: `回滚创建了 \`${restored}\`，而迁移删除的是 \`${dropped}\`。`,
    suggestion: "恢复被删除的那一列。",
  }),
  edited: (name) => ({
    message: `该迁移已经存在，执行过它的数据库不会得到对 \`${name}\` 的这次修改。`,
    suggestion: "还原此文件，并在新的迁移中进行修改。",
  }),
  duplicate: (other) => ({
    message: `\`${other}\` 与此迁移的版本号相同。`,
    suggestion: "为此迁移使用下一个空闲的版本号。",
  }),
  fork: (other) => ({
    message: `此迁移与 \`${other}\` 接在同一个迁移之后，且没有迁移将二者合并。`,
    suggestion: "让此迁移接在另一个之后，或添加一个合并迁移。",
  }),
  quotes: (name) => ({
    message: `\`"${name}"\` 在 MySQL 中是字符串，名称应使用反引号。`,
    suggestion: "用反引号括起该名称。",
  }),
  missing: (name) => ({
    message: `模型中的 \`${name}\` 已改变，但本次变更没有相应的迁移。`,
    suggestion: "生成迁移，并与模型一起提交。",
  }),
};

export const MIGRATION_MESSAGES: Record<Locale, MigrationMessages> = { en, zh };
