import { describe, expect, test } from "vitest";
import { review } from "./support/reviews.ts";
import { repository, sandbox } from "./support/sandbox.ts";
import { inEveryFormat, REVIEW, token } from "./support/secrets.ts";

async function reviewOf(before, after, flags = "") {
  const box = repository({ "README.md": "Shop\n", ...before });
  box.stage(after);
  return { box, review: await box.json(`${REVIEW} --format json ${flags}`) };
}

/** One topic of the summary, an item a line. */
async function topic(name, before, after) {
  const { summary } = (await reviewOf(before, after)).review;
  const lineOf = (item) => [item.change, item.name, item.before, item.after].filter(Boolean).join(" ");
  return (summary?.[name] ?? []).map((item) => (typeof item === "string" ? item : lineOf(item))).sort();
}

test("dependencies are added, removed and moved, but not when they only change places", async () => {
  const before = {
    "package.json": JSON.stringify({ dependencies: { joi: "^17.0.0", react: "18.2.0", vite: "5.0.0" } }),
    "requirements.txt": "flask>=2.0\n",
    "go.mod": "module m\n\nrequire (\n\tgolang.org/x/net v0.1.0 // indirect\n)\n",
    Dockerfile: "FROM node:20\n",
  };
  const dependencies = { react: "19.0.0", own: "git+https://me:hunter2@example.com/own.git" };
  const after = {
    "package.json": JSON.stringify({ dependencies, devDependencies: { vite: "5.0.0" } }),
    "requirements.txt": "flask>=3.0\n",
    "go.mod": before["go.mod"].replace("0.1.0", "0.2.0"),
    "setup.cfg": "[babel]\nwidth = 80\n",
    Dockerfile: "FROM node:22\n",
  };
  expect(await topic("dependencies", before, after)).toEqual([
    "added own",
    "changed flask >=2.0 >=3.0",
    "changed node 20 22",
    "changed react 18.2.0 19.0.0",
    "removed joi 17.0.0",
  ]);
});

test("an Action is not new or gone while another workflow uses it", async () => {
  const uses = (...actions) => `steps:\n${actions.map((action) => `  - uses: ${action}@v1\n`).join("")}`;
  const [a, b, c] = ["a", "b", "c"].map((name) => `.github/workflows/${name}.yml`);
  const before = { [a]: uses("x/shared", "x/known"), [b]: uses("x/shared", "x/gone") };
  expect(await topic("dependencies", before, { [b]: null, [c]: `name: c\n${uses("x/known", "x/new")}` })).toEqual([
    "added x/new v1",
    "removed x/gone v1",
  ]);
});

test("a route changes with its guards, and not with its handler's body", async () => {
  const routes = (guard, body) => ({
    "server.js": `app.post("/a", ${guard}create);\napp.get("/b", wrap(() => ${body}));\n`,
  });
  expect(await topic("routes", routes("auth, ", 1), routes("", 2))).toEqual(["changed POST /a"]);
});

test("routes are found in each style, and a client's call or a mock is none", async () => {
  const after = {
    "server.js": 'app.post("/orders", auth, create);\napi.get("/client", { params });\nmap.get("/key");\n',
    "views.py": '@bp.route("/pay", methods=["POST"])\ndef pay():\n    pass\n\n@patch("a.b")\ndef f():\n    pass\n',
    "shop/urls.py": 'urlpatterns = [path("cart/", views.cart)]\n',
    "api.go": 'package api\n\nfunc serve() { mux.HandleFunc("GET /feeds", feeds) }\n',
    "A.java": '@RequestMapping("/v1")\nclass A {\n  @GetMapping(value = "/users")\n  void users() {}\n}\n',
    "A.cs": 'class A {\n  [HttpGet("api/songs")]\n  public void Songs() {}\n}\n',
    "routes/web.php": "<?php\nRoute::delete('books/{id}', [Books::class, 'destroy']);\n",
    "app/(shop)/api/[id]/route.ts": "export async function PUT() {}\n",
  };
  expect(await topic("routes", { "server.js": 'app.get("/old", list);\n' }, after)).toEqual([
    "added /cart/",
    "added DELETE /books/{id}",
    "added GET /api/songs",
    "added GET /feeds",
    "added GET /v1/users",
    "added POST /orders",
    "added POST /pay",
    "added PUT /api/[id]",
    "removed GET /old",
  ]);
});

describe("the schema", () => {
  test.each([
    [
      "migrations/002.sql",
      'CREATE TABLE "orders" (id int, total numeric(9, 2));\n-- DROP TABLE users;\nALTER TABLE users ADD COLUMN age int, DROP nick;\n-- +goose Down\nDROP TABLE orders;\n',
      ["added orders", "added users.age", "removed users.nick"],
    ],
    [
      "migrations/003.sql",
      "CREATE TABLE new_a (id int);\nDROP TABLE a;\nALTER TABLE new_a RENAME TO a;\nDROP TABLE IF EXISTS b;\nCREATE TABLE b (id int);\n",
      ["added b", "changed a"],
    ],
    ["migrations/004/down.sql", "DROP TABLE a;\n", []],
    [
      "shop/migrations/0002_x.py",
      'operations = [migrations.RemoveField(model_name="order", name="note"), migrations.CreateModel(name="Tax")]\n',
      ["added Tax", "removed order.note"],
    ],
    [
      "alembic/versions/ab.py",
      'def upgrade():\n    op.add_column("a", sa.Column("b"))\n\ndef downgrade():\n    op.drop_column("a", "b")\n',
      ["added a.b"],
    ],
    ["db/migrate/2024_x.rb", "def change\n  add_column :users, :age, :integer\nend\n", ["added users.age"]],
    [
      "database/migrations/2024_x.php",
      "<?php\nSchema::table('a', function ($t) {\n  $t->string('b')->default('c');\n  $t->dropColumn('d');\n});\n",
      ["added a.b", "removed a.d"],
    ],
    ["changelog-2.xml", '<addColumn tableName="a">\n  <column name="b"/>\n</addColumn>\n', ["added a.b"]],
    ["db.go", 'package db\n\nvar s, t = `ALTER TABLE a ADD b text`, "could not create table now"\n', ["added a.b"]],
    ["migrations/005_fill.sql", "UPDATE a SET b = 1;\n", ["added 005_fill.sql"]],
  ])("is read from %s", async (path, text, items) => {
    expect(await topic("database", {}, { [path]: text })).toEqual(items);
  });

  test("says once what a model and its migration both say", async () => {
    const model = (field) => `model User {\n  id Int @id\n  ${field}\n}\n`;
    const after = { "a.prisma": model("lastSeen Int"), "migrations/1/m.sql": 'ALTER TABLE "user" ADD last_seen int;' };
    expect(await topic("database", { "a.prisma": model("nick String") }, after)).toEqual([
      "added User.lastSeen",
      "removed User.nick",
    ]);
  });
});

test("settings are named without their values, and a variable that is read elsewhere is not new", async () => {
  const before = {
    "old.py": 'import os\n\na = os.getenv("KNOWN_URL")\n',
    "gone.py": 'import os\n\na = os.environ["GONE_URL"]\n',
    "config.yml": "db:\n  pool: 5\n",
  };
  const after = {
    "gone.py": null,
    "a.ts": "const { PORT } = process.env;\nuse(process.env.KNOWN_URL, process.env.API_URL, item.OTHER);\n",
    "a.go": 'package a\n\nvar level = os.Getenv("LOG_LEVEL")\n',
    "core.py": "class A(BaseSettings):\n    tax_rate: int = 3\n\nclass B:\n    other: int = 1\n",
    ".env.example": "MAIL_FROM=me\n",
    "config.yml": "db:\n  pool: 50\n",
  };
  expect(await topic("settings", before, after)).toEqual([
    "added API_URL",
    "added LOG_LEVEL",
    "added MAIL_FROM",
    "added PORT",
    "added TAX_RATE",
    "changed db.pool",
    "removed GONE_URL",
  ]);
});

describe("public signatures", () => {
  test.each([
    ["a.py", "def shown(a): pass\ndef _hidden(): pass\n", "shown (a)"],
    ["a.ts", "export const shown = (a: number): void => {};\nfunction hidden() {}\n", "shown (a: number): void"],
    ["a.js", "function shown(a) {}\nfunction hidden() {}\nmodule.exports = { shown };\n", "shown (a)"],
    ["a.go", "package a\n\nfunc Shown(a int) {}\nfunc hidden() {}\n", "Shown (a int)"],
    ["a.rs", "pub fn shown(a: &'static str) {}\npub(crate) fn inner() {}\nfn hidden() {}\n", "shown (a: &'static str)"],
    ["a.c", "int shown(int a) { return a; }\nstatic int hidden(void) { return 0; }\n", "shown (int a): int"],
    ["A.java", "public class Shown { public void member() {} }\nclass Hidden { public void f() {} }\n", "Shown"],
  ])("are told from the rest in %s", async (path, text, item) => {
    expect(await topic("signatures", {}, { [path]: text })).toEqual([`added ${item}`]);
  });

  test("change with their parameters, and not with a body, a layout or a move", async () => {
    const before = { "a.py": "def charge(order):\n    pass\ndef same(a, b):\n    return 1\ndef moved(x):\n    pass\n" };
    const after = {
      "a.py": "def charge(order, rate=1):\n    pass\ndef same(\n    a,\n    b,\n):\n    return 2\n",
      "b.py": "def moved(x):\n    pass\n",
    };
    expect(await topic("signatures", before, after)).toEqual(["changed charge (order) (order, rate=…)"]);
  });
});

describe("tests", () => {
  test("are added, removed and changed", async () => {
    const before = { "a.test.ts": 'it("stays", () => {});\nit("goes", () => {});\nit("varies", () => f(1));\n' };
    const after = {
      "a.test.ts": 'describe("a", () => {\n  it("stays", () => {});\n  it.skip("varies", () => f(1));\n});\n',
      "tests/test_a.py": "def helper(): pass\ndef test_new(): pass\n",
      "src/lib.rs": "fn f() {}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn inline() {}\n}\n",
      "tests/a.cpp": "TEST(Cart, Sums) { EXPECT_EQ(1, 1); }\n",
    };
    expect(await topic("tests", before, after)).toEqual([
      "added Cart, Sums",
      "added inline",
      "added test_new",
      "changed varies",
      "removed goes",
    ]);
  });

  test("that only gain a line are changed, also with no context", async () => {
    const body = (extra) => `def test_a():\n    x = 1\n${extra}def test_b():\n    y = 1\n`;
    const { review } = await reviewOf(
      { "test_a.py": body("") },
      { "test_a.py": body("    z = 1\n") },
      "--context-lines 0",
    );
    expect(review.summary.tests).toMatchObject([{ change: "changed", name: "test_a" }]);
  });

  test("are missing for new or tested code, in a project that has some", async () => {
    const code = (value) => `def _f():\n    return ${value}\n`;
    const before = { "cart.py": code(1), "other.py": code(1), "tax.py": code(1) };
    const after = {
      "cart.py": code(2),
      "other.py": code(2),
      "tax.py": code("1\n    # Why"),
      "new.py": "def f(): pass\n",
      "Priced.java": "public interface Priced {\n  int price();\n}\n",
    };
    const tests = {
      "tests/test_cart.py": "def test_a(): pass\n",
      "tests/test_tax.py": "def test_b(): pass\n",
      "PricedTest.java": "",
    };
    expect(await topic("untested", { ...before, ...tests }, after)).toEqual(["cart.py", "new.py"]);
    expect(await topic("untested", before, after)).toEqual([]);
    const ignoring = { ...before, ...tests, ".ocrl.yaml": "ignore_patterns: [tests/]\n", "test_cart.py": "" };
    expect(await topic("untested", ignoring, { ...after, "tests/test_cart.py": "x = 1\n" })).toEqual([]);
    expect(await topic("untested", { ...before, ...tests }, { ...after, "tests/test_cart.py": "x = 1\n" })).toEqual([]);
  });
});

test("the reading order has the schema, then code after what it uses, then tests and documents", async () => {
  const { review } = await reviewOf(
    {},
    {
      "README.md": "Tax\n",
      "a_test.go": "package a\n",
      "api.py": "from tax import rate_for\n\ndef charge(order):\n    return rate_for(order)\n",
      "tax.py": "def rate_for(order):\n    return 1\n",
      "z.sql": "CREATE TABLE rates (id int);\n",
    },
  );
  expect(review.summary.reading_order).toEqual(["z.sql", "tax.py", "api.py", "a_test.go", "README.md"]);
});

test("there is none where nothing applies, and a file that is known only by its hunks is named", async () => {
  const lines = "a = 1\n".repeat(20);
  const { box, review } = await reviewOf({ "a.py": lines }, { "a.py": `${lines}b = 2\n`, "README.md": "Tax\n" });
  expect((await box.sh(`${REVIEW} --format terminal`)).stdout).not.toContain("What changed");
  expect(Object.keys(review.summary)).toEqual(["reading_order"]);
  const patched = await box.json(`git diff --cached a.py > ~/p && cd ~ && ${REVIEW} --diff-file p --format json`);
  expect(patched.summary).toEqual({ left_out: ["a.py"] });
});

test("every report for people has it, without secrets; a card has only counts", async () => {
  const secret = token();
  const code = `app.get("/hook/${secret}", run);\nexport function pay(key = "${secret}") {}\n`;
  const { box, review } = await reviewOf({}, { "a.js": code, "a.test.js": `it("takes ${secret}", () => {});\n` });
  for (const [format, { stdout }] of await inEveryFormat(box, review)) {
    expect(stdout, format).not.toContain(secret);
    if (/^(terminal|markdown|html|github-review|gitlab-discussions)$/.test(format)) {
      expect(stdout, format).toMatch(/Routes.*GET \/hook\/«secret».*Public signatures.*pay/s);
    }
    if (format === "feishu") expect(stdout).toMatch(/^(?!.*hook).*Routes&#58; added 1/s);
  }
});

describe("in a report", () => {
  const item = (name, fields) => ({ change: "added", name, path: "a.py", ...fields });
  const report = (summary, flags, files) =>
    sandbox(files).sh(`ocrl report ${flags}`, { input: review([], { summary }) });

  test("the model's text leads, long lists are cut, and a long signature shows what differs", async () => {
    const signature = (last) => `(first_argument: int, second_argument: int${last}): None`;
    const summary = {
      text: "Adds tax.",
      routes: Array.from({ length: 500 }, (_, index) => item(`GET /orders/of/the/year/${2000 + index}`)),
      signatures: [item("pay", { change: "changed", before: signature(""), after: signature(", rate: float") })],
    };
    expect((await report(summary, "--format terminal")).stdout.split("\n\n")[0]).toMatchInlineSnapshot(`
      "What changed
        In the model's words  Adds tax.
        Routes                added \`GET /orders/of/the/year/2000\`, \`GET /orders/of/the/year/2001\`, \`GET
                              /orders/of/the/year/2002\`, \`GET /orders/of/the/year/2003\`, … and 496 more
        Public signatures     changed \`pay(…)\` → \`(…, rate: float)\`"
    `);
  });

  test("a pull request gets it once", async () => {
    const summary = { routes: [item("GET /a")] };
    const first = await report(summary, "--format gitlab-discussions");
    expect(first.stdout).toContain("GET /a");
    expect((await report(summary, "--format gitlab-discussions --posted p", { p: first.stdout })).stdout).toBe("");
  });

  test("shards' texts are merged, and their lists are not doubled", async () => {
    const shard = (index, text) =>
      review([], {
        shard: { index, total: 2, plan: "p", unit_count: 2, units: [index - 1] },
        summary: { text, routes: [item("GET /a")] },
      });
    const box = sandbox({ "1.json": shard(1, "Adds tax."), "2.json": shard(2, "Adds a route.") });
    expect((await box.json("ocrl report 1.json 2.json --format json")).summary).toEqual({
      text: "Adds tax.\nAdds a route.",
      routes: [item("GET /a")],
    });
  });
});
