import { describe, expect, test } from "vitest";
import { MIGRATIONS } from "../src/passes/change/migrations/index.ts";
import { added, changeOf } from "./support/rules.ts";

async function found(tree, rest = {}) {
  const findings = await MIGRATIONS.run({ ...changeOf(tree), ...rest });
  return findings.map(({ rule, line, severity }) => `${line} ${rule}${severity === "info" ? " info" : ""}`);
}

const INIT = { "db/migrations/001_init.sql": "CREATE TABLE users (id int, nick text);\n" };
const NEXT = "db/migrations/002_next.sql";

describe("stale-column", () => {
  const DROP = { [NEXT]: added("-- Unused.\nALTER TABLE users DROP COLUMN nick;") };

  test.each([
    ["a.py", 'rows = db.execute("SELECT id, nick FROM users")', 1],
    ["a.go", "package a\nvar q = `SELECT u.nick\nFROM teams t JOIN users u ON t.id = u.id`", 1],
    ["queries/a.sql", "UPDATE users SET nick = $1;", 1],
    ["a.php", "<?php DB::table('users')->where('nick', $a)->get();", 1],
    ["a.ts", 'export const users = pgTable("users", { nick: text("nick") });', 1],
    ["a.py", 'class User(Base):\n    __tablename__ = "users"\n    nick = Column(String)', 1],
    ["a.py", 'q = "SELECT nick FROM teams"\nr = "SELECT id FROM users"', 0],
    ["a.py", 'q = "SELECT nick FROM teams JOIN users ON true"', 0],
    ["a.py", 'q = "SELECT name AS nick FROM users ORDER BY nick"', 0],
    ["a.py", 'text = "Take the nick from users"', 0],
    ["tests/a.py", 'q = "SELECT nick FROM users"', 0],
  ])("%s: %j", async (path, text, count) => {
    expect(await found({ ...DROP, [path]: text })).toEqual(Array(count).fill("2 stale-column"));
  });

  test.each([
    [NEXT, "ALTER TABLE users RENAME COLUMN nick TO alias;"],
    [NEXT, "ALTER TABLE users RENAME TO people;"],
    [NEXT, "DROP TABLE users;"],
    [NEXT, "RENAME TABLE `users` TO `people`;"],
    ["db/migrate/2_a.rb", "rename_column :users, :nick, :alias"],
    ["alembic/versions/ab.py", 'op.alter_column("users", "nick", new_column_name="alias")'],
    ["migrations/2_a.js", 'knex.schema.alterTable("users", (t) => { t.dropColumns("a", "nick"); });'],
    ["database/migrations/2_a.php", "<?php Schema::table('users', function ($t) { $t->dropColumn(['a', 'nick']); });"],
    ["Migrations/2_A.cs", 'class A { void Up() { b.DropColumn(name: "nick", table: "users"); } }'],
    ["changelog-2.xml", '<dropColumn tableName="users" columnName="nick"/>'],
  ])("reads %s: %s", async (path, text) => {
    expect(await found({ [path]: added(text), "a.js": 'db("SELECT nick FROM users");' })).toEqual(["1 stale-column"]);
  });

  test("a column that is made again is not gone", async () => {
    const sql = "ALTER TABLE users DROP nick;\nALTER TABLE users RENAME COLUMN new_nick TO nick;";
    expect(await found({ [NEXT]: added(sql), "a.js": 'db("SELECT nick FROM users");' })).toEqual([]);
  });

  test("a model may be what still has it", async () => {
    const prisma = {
      "prisma/migrations/2_a/migration.sql": added('ALTER TABLE "User" DROP COLUMN "nick";'),
      "prisma/schema.prisma": "model User {\n  nick String\n}\n",
    };
    const django = {
      "shop/migrations/0002_a.py": added('migrations.RemoveField(model_name="user", name="nick")'),
      "shop/models.py": "class User(models.Model):\n    nick = models.TextField()\n",
    };
    expect([await found(prisma), await found(django)]).toEqual([["1 stale-column"], ["1 stale-column"]]);
  });
});

test.each([
  [NEXT, "ALTER TABLE users ADD COLUMN age int NOT NULL@;", " DEFAULT 0"],
  [NEXT, "@ALTER TABLE users ADD age int NOT NULL;", "CREATE TABLE users (id int); "],
  ["db/migrate/2_a.rb", "add_column :users, :age, :integer, null: false@", ", default: 0"],
  [
    "alembic/versions/ab.py",
    'op.add_column("users", sa.Column("age", nullable=False, default=0@))',
    ', server_default="0"',
  ],
  [
    "a/migrations/0002_a.py",
    'migrations.AddField(model_name="user", name="age", field=models.IntegerField(@))',
    "null=True",
  ],
  [
    "migrations/2_a.js",
    'knex.schema.alterTable("users", (t) => { t.integer("age").notNullable()@; });',
    ".defaultTo(0)",
  ],
  ["migrations/2_a.js", 'q.addColumn("users", "age", { allowNull: false@ });', ", defaultValue: 0"],
  [
    "changelog-2.xml",
    '<addColumn tableName="a"><column name="b"@><constraints nullable="false"/>',
    ' defaultValue="0"',
  ],
])("required-column in %s: %s", async (path, text, fix) => {
  expect(await found({ [path]: added(text.replace("@", "")) })).toEqual(["1 required-column"]);
  expect(await found({ [path]: added(text.replace("@", fix)) })).toEqual([]);
});

test("MySQL needs no default, and takes no double quotes", async () => {
  const sql = added('ALTER TABLE users\nADD COLUMN "key" int NOT NULL;');
  expect(await found({ "mysql/migrations/2_a.sql": sql })).toEqual(["2 wrong-sql-quotes"]);
  expect(await found({ [NEXT]: sql, "db/migrations/001_a.sql": "CREATE TABLE a (b int) ENGINE=InnoDB;" })).toEqual([
    "2 wrong-sql-quotes",
  ]);
  expect(await found({ "mysql/migrations/2_a.sql": sql, "my.cnf": "sql_mode=ANSI_QUOTES" })).toEqual([]);
  expect(await found({ "mysql/migrations/2_a.sql": added('UPDATE a SET b = "c";') })).toEqual([]);
  expect(await found({ "sqlite/migrations/2_a.sql": added('DROP INDEX "a";') })).toEqual([]);
});

test("unknown-column needs the migration that creates the table", async () => {
  const index = (column) => ({ [NEXT]: added(`CREATE INDEX a ON users (id, ${column} DESC);`) });
  expect(await found({ ...INIT, ...index("age") })).toEqual(["1 unknown-column"]);
  expect(await found({ ...INIT, ...index("nick") })).toEqual([]);
  expect(await found(index("age"))).toEqual([]);
});

test("a column's name and type are not taken for a table and its column", async () => {
  const php = `<?php class V2 {
  function up($s) { $userTable->dropColumn('age'); }
  function down($s) { $userTable->addColumn('age', 'smallint'); }
}`;
  expect(await found({ "migrations/Version20240102.php": added(php) })).toEqual([]);
});

test("mismatched-rollback", async () => {
  const sql = (column) => added(`ALTER TABLE a DROP b;\n-- +goose Down\nALTER TABLE a ADD ${column} int;`);
  expect(await found({ [NEXT]: sql("c") })).toEqual(["3 mismatched-rollback"]);
  expect(await found({ [NEXT]: sql("b") })).toEqual([]);
});

test("edited-migration is a warning once the migration has surely been shared", async () => {
  const edit = { "db/migrations/001_init.sql": [" CREATE TABLE users (", "+  age int,", "   id int);"] };
  expect(await found(edit)).toEqual(["2 edited-migration info"]);
  expect(await found({ ...edit, [NEXT]: "SELECT 1;" })).toEqual(["2 edited-migration"]);
  expect(await found(edit, { source: { kind: "range" } })).toEqual(["2 edited-migration"]);
  expect(await found({ ...edit, [NEXT]: added("ALTER TABLE users ADD age int;") })).toEqual([]);
  const data = ["-INSERT INTO a VALUES (1);", "+INSERT INTO a VALUES (2);"];
  expect(await found({ "db/migrations/001_a.sql": data, [NEXT]: "" })).toEqual(["1 edited-migration info"]);
  expect(await found({ "db/migration/V1__a.sql": data, "db/migration/V2__b.sql": "" })).toEqual(["1 edited-migration"]);
  const comment = { "db/migrations/001_init.sql": ["+-- Users.", " CREATE TABLE users (id int);"] };
  expect(await found({ ...comment, [NEXT]: "SELECT 1;" })).toEqual([]);
});

describe("duplicate-migration", () => {
  test.each([
    ["db/migration/V2__a.sql", "db/migration/V02__b.sql", 1],
    ["migrations/002_a.up.sql", "migrations/002_b.up.sql", 1],
    ["migrations/2024-01-01-120000_a/up.sql", "migrations/2024-01-01-120000_b/up.sql", 1],
    ["db/migrate/20240101120000_a.rb", "db/migrate/20240101120000_b.rb", 1],
    ["db/migration/V2__a.sql", "db/migration/V2_1__b.sql", 0],
    ["migrations/002_a.down.sql", "migrations/002_a.up.sql", 0],
    ["migrations/002_a.mysql.sql", "migrations/002_a.sqlite.sql", 0],
    ["migrations/mysql/002_a.sql", "migrations/sqlite/002_b.sql", 0],
    ["prisma/migrations/2_a/migration.sql", "prisma/migrations/2_b/migration.sql", 0],
  ])("%s and %s", async (old, path, count) => {
    expect(await found({ [old]: "", [path]: ["+"] })).toEqual(Array(count).fill("1 duplicate-migration"));
  });

  test("Django and Alembic may have only one last migration", async () => {
    const after = (...names) => `class Migration:\n    dependencies = [${names.map((name) => `("a", "${name}")`)}]\n`;
    const django = {
      "a/migrations/0002_a.py": after("0001_initial"),
      "a/migrations/0002_b.py": added(after("0001_initial")),
    };
    expect(await found(django)).toEqual(["2 duplicate-migration"]);
    expect(await found({ ...django, "a/migrations/0003_merge.py": added(after("0002_a", "0002_b")) })).toEqual([]);
    const revision = (id, parent) => `revision = "${id}"\ndown_revision = "${parent}"\n`;
    const alembic = (parent) => ({
      "alembic/versions/bb.py": revision("bb", "aa"),
      "alembic/versions/cc.py": added(revision("cc", parent)),
    });
    expect([await found(alembic("aa")), await found(alembic("bb"))]).toEqual([["2 duplicate-migration"], []]);
  });
});

describe("missing-migration", () => {
  const PRISMA = { "prisma/migrations/1_a/migration.sql": 'CREATE TABLE "User" ("id" int, "nick" text);' };
  const schema = (line) => ({ "prisma/schema.prisma": [" model User {", "   id Int @id", line, " }"] });

  test.each([
    ["+  age Int", 1],
    ["-  nick String", 1],
    ["+  posts Post[]", 0],
    ['+  alias String @map("nick")', 0],
  ])("Prisma: %s", async (line, count) => {
    expect(await found({ ...PRISMA, ...schema(line) })).toEqual(Array(count).fill("3 missing-migration"));
    expect(await found(schema(line))).toEqual([]);
  });

  test("Django", async () => {
    const tree = {
      "shop/migrations/0001_initial.py": 'migrations.CreateModel(name="Order")',
      "shop/models.py": [" class Order(models.Model):", "+    note = models.TextField()", "     pass"],
    };
    expect(await found(tree)).toEqual(["2 missing-migration"]);
    expect(await found({ ...tree, "shop/migrations/0002_a.py": added("pass") })).toEqual([]);
  });
});
