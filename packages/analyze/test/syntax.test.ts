import { FileChange } from "@ocrl/code";
import { MASK } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { SYNTAX } from "../src/passes/change/syntax/index.ts";
import { addedFile } from "./support/diff-files.ts";
import { added, changeOf, ruleFindings } from "./support/rules.ts";

const check = (tree) => SYNTAX.run(changeOf(tree));
const placesOf = async (tree) => (await check(tree)).map(({ line, severity }) => `${line} ${severity}`);

describe("an edit that breaks a file", () => {
  // Each is a path, a valid text, a part of it, what replaces that, and the severity.
  const EDITS = [
    ["a.js", "function f() {\n  run(a);\n}", "run(a)", "run(a", "error"],
    ["a.js", "const a = 1;\nconst b = 2;", "b", "a", "error"],
    ["a.ts", "function f() {\n  return g();\n}", "return g", "return await g", "error"],
    ["a.tsx", "const a = 1;\nconst b = <p>Tea & cake</p>;", "</p>", "</div>", "error"],
    ["a.vue", '<script setup lang="ts">\nconst a: number = 1;\n</script>', "= 1", "= = 1", "error"],
    ["a.svelte", "<script>\nexport let a = f(1);\n</script>", "f(1)", "f(1", "error"],
    ["a.py", "def f():\n    run(a)", "run(a)", "run(a", "error"],
    ["a.py", "def f():\n    run(a)", "    run", "run", "error"],
    ["a.py", "def f():\n    a = 1\n    b = 2", "    b", "      b", "error"],
    ["a.py", "a = 1\nrun(a=1, b=2)", "b=2", "2", "error"],
    ["a.py", "a = 1\nrun(a=1, b=2)", "b=2", "a=2", "error"],
    ["a.py", "a = 1\ndef f(a=1, b=2): pass", "b=2", "b", "error"],
    ["a.py", "def f():\n    return g()", "return g", "return await g", "warning"],
    ["a.php", "<?php\n$a = f(1);\n", "f(1)", "f(1", "error"],
    ["a.php", "<?php\n\nnamespace App;", "<?php", "a<?php", "error"],
    ["a.rb", "a = 'é'\nb = f(1, 2)", "1, 2", "1,, 2", "error"],
    ["a.go", "package a\nfunc f() {\n\trun(`(`, ')')\n}", "')')", "')'", "error"],
    ["a.go", 'package a\nvar a = "b"', '"b"', '"b', "error"],
    ["a.rs", "fn f<'a>(a: &'a str) {\n    run(r#\"(\"\"#, '{');\n}", "'{')", "'{'))", "error"],
    ["a.rs", "fn f() {\n    let a = 1;\n    run(a);\n}", "1;", "1", "warning"],
    ["A.java", "class A {\n  void f() {\n    run(a);\n  }\n}", "run(a)", "run((a)", "error"],
    ["A.java", "class A {\n  void f() {\n    run(a);\n  }\n}", "run(a);", "run(a)", "warning"],
    ["A.cs", 'class A {\n  string B => F($"{G("(")}");\n}', '}")', '}"', "error"],
    ["a.kt", 'fun f() {\n  run("${g("(")}")\n}', '}")', '}"', "error"],
    ["a.c", "int f() {\n  return g(1);\n}", "g(1)", "g(1", "warning"],
    ["a.c", "int f() {\n  return g(1);\n}", "g(1);", "g(1)", "warning"],
    ["a.cpp", 'void f() {\n  g(R"(")", 1\'000);\n}', "000)", "000", "warning"],
    ["package.json", '{\n  "a": 1, "b": 2\n}', "1,", "1", "error"],
    ["package.json", '{\n  "a": 1\n}', "1", "1 // one", "error"],
    ["tsconfig.json", '{ // base\n  "a": 1, "b": 2,\n}', "1,", "1", "error"],
    ["a.yml", "a:\n  b: c", "b: c", "b: c: d", "error"],
    ["a.yml", 'a:\n  b: "c"\n  d: e', '"c"', '"c', "warning"],
    ["a.toml", "a = 1\nb = 2", "b", "a", "error"],
    ["pom.xml", "<a>\n<b>1</b>\n</a>", "</b>", "</c>", "error"],
    ["postgres/1.sql", "SELECT '😀';\nALTER TABLE users ADD a int;", "users", "user", "error"],
    ["a.html", "<form>\n<div>a</div>\n</form>", "</div>", "</span>", "warning"],
    ["a.html", "{% if a %}\n{% endif %}", "{% endif %}", "{{% endif %}}", "warning"],
    ["a.vue", "<template>\n<div><b>a</b></div>\n</template>", "</b>", "", "warning"],
    ["a.svelte", "<div>\n<b on:click={() => a > b}>a</b>\n</div>", "</b>", "</i>", "warning"],
  ];
  const edited = (text, from, to, end = "") =>
    text
      .split("\n")
      .flatMap((line) =>
        line.includes(from) ? [`-${line}${end}`, `+${line.replace(from, () => to)}${end}`] : ` ${line}${end}`,
      );

  test.each(EDITS)("%s: %j with %j as %j", async (path, text, from, to, severity) => {
    const line = text.split("\n").findIndex((each) => each.includes(from)) + 1;
    expect(await placesOf({ [path]: added(text) })).toEqual([]);
    for (const end of ["", "\r"]) {
      const [found, ...others] = await check({ [path]: edited(text, from, to, end) });
      expect([found?.severity, others]).toEqual([severity, []]);
      expect(Math.abs(found.line - line)).toBeLessThanOrEqual(1);
    }
  });
});

test.each([
  ["a.ts", 'export type * as A from "./a";\nimport defer * as b from "./b";\nconst c = sql<Row[]>`a`;'],
  ["a.d.ts", "export const a: number;"],
  ["a.js", 'const a = <a href="/?a=1&b=2">A & B</a>;'],
  ["a.js", "if (done) return;"],
  ["a.js", "function f(name: string): void {}"],
  ["a.js", "/** @flow */\ntype A = {| a: ?string |};"],
  ["a.js", 'export a from "./a";'],
  ["a.js", "const a = <%= JSON.stringify(b) %>;"],
  ["a.vue", '<script>\nimport a from "a";\n</script>\n<script setup>\nimport a from "a";\n</script>'],
  ["a.vue", '<script lang="coffee">\nf = -> 1\n</script>\n<template lang="pug">\np <b\n</template>'],
  ["a.html", "<script>\nconst a = {{ b|tojson }};\n</script>"],
  ["a.html", '<html><ul><li>a<li>b</ul>{% if a %}<div id="a">{% else %}<div>{% endif %}<br></div></html>'],
  ["a.html", "<html><a href=/a/>b</a></html>"],
  ["a.js", "import type { A } from 'a';\nfunction f(a: ?A) {}"],
  ["a.js", "---\n---\nvar a = 1;"],
  ["a.py", "%matplotlib inline\nimport a"],
  ["a.php", "<?php class A { function __construct(final public int $a) {} }"],
  ["header.html", "<div><main>"],
  ["a.py", "lazy import json\ntype A[T] = list[T]\nb = t'{c}'"],
  ["a.py", "class {{ name }}Config(Base):\n    pass"],
  ["a.py", "a = 1\n{% if b %}\nc = 2\n{% endif %}"],
  ["a.php", "<?php\nclass A { public private(set) int $a { get => 1; } }\n$b = $c |> f(...);\n(void) clone($b, []);"],
  ["a.php", "\uFEFF<?php\nnamespace A;"],
  ["a.go", 'package a\nvar a = new("(")'],
  [
    "a.rs",
    "unsafe extern \"C\" {\n    pub safe fn f(); /* ( /* a */ ( */\n}\nfn g<'a>() { let _ = async |a: u8| '('; }",
  ],
  ["A.java", 'class A {\n  int f(Object @Nullable ... a) { return """\n  (\\""" """; }\n}'],
  ["a.c", "#if A\nint f(int a) {\n#else\nint f() {\n#endif\n  each(a, b)\n    run(a);\n}\n#if 0\n(\n#endif"],
  ["a.c", "#define BEGIN {\nint f() BEGIN return 1; }"],
  ["a.json", '\uFEFF{"a": 1}\n{"a": 2}'],
  [".vscode/settings.json", '{\n  // a\n  "a": [1,],\n}'],
  ["a.json", '{"port": ${PORT}}'],
  ["a.yml", "a: !Ref b\nc: [\n  1,\n]\n---\na: ${{ b }}"],
  ["chart/templates/a.yaml", "a:\n  {{- toYaml .Values.a | nindent 2 }}\n  b: c"],
  ["postgres/a.sql", "\\connect a\nCOPY a FROM stdin;\n1\tb\n\\.\nSELECT a FROM b WHERE c = :c;"],
  ["mysql/a.sql", "ALTER TABLE `a` MODIFY b int;"],
  ["testdata/a.go", "package a\nfunc f( {"],
  ["tests/invalid.json", "{"],
  ["a.py", `password = ${MASK}\nb = "${MASK}"`],
  ["a.json", `{"pin": ${MASK}}`],
])("is silent on %s: %j", async (path, text) => {
  expect(await check({ [path]: added(text) })).toEqual([]);
});

test("a file that did not parse before is left alone, and a new one is only a warning", async () => {
  expect(await placesOf({ "a.js": [" function f( {", "-  a;", "+  b;", " }"] })).toEqual([]);
  expect(await placesOf({ "a.js": added("run(a;") })).toEqual(["1 warning"]);
  expect(await placesOf({ "a.js": added("type A = ?string;"), ".flowconfig": "" })).toEqual([]);
});

test("a lost brace is reported where it was lost", async () => {
  const lines = [" function f() {", "+  run();", "+  if (a) {", "+    b();", "+  if (c) {", "+  }", "   d();", " }"];
  expect(await placesOf({ "a.js": lines })).toEqual(["3 error"]);
});

test("Prisma's record says which database a migration is for", async () => {
  const tree = (provider) => ({
    "prisma/migrations/1_a/migration.sql": added("ALTER TABLE `a` ADD b int;"),
    "prisma/migrations/migration_lock.toml": `provider = "${provider}"`,
  });
  expect(await placesOf(tree("postgresql"))).toEqual(["1 warning"]);
  expect(await placesOf(tree("mysql"))).toEqual([]);
});

test("code that is nested too deeply to parse is not taken for valid", async () => {
  const change = { ...changeOf({}), files: [new FileChange(addedFile("a.js", `a = ${"(".repeat(50_000)}`))] };
  expect(await SYNTAX.run(change)).toEqual([]);
  expect([...change.limits.reached.keys()]).toEqual(["a.js"]);
});

test("a team's rule can still ask for the grammar's errors", async () => {
  const rule = { id: "unparsed", node: "syntax-error", message: "Unparsed." };
  const findings = await ruleFindings({ "a.py": [" run(a)", "+run(a"] }, [rule]);
  expect(findings.map(({ rule, line }) => [rule, line])).toEqual([["unparsed", 2]]);
});
