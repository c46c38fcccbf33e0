import { describe, expect, test } from "vitest";
import { changeFindings } from "./support/change-pass.ts";

const swap = (before, after, ...rest) => [`-${before}`, `+${after}`, ...rest.map((line) => ` ${line}`)];
const within = (open, lines, close = "") => [` ${open}`, ...lines, ` ${close}`];

/** Each row: the changed file, its lines, another file, a text of it that is left behind, and one that is right. */
describe.for([
  [
    "stale-reference",
    "a CommonJS export",
    "a.js",
    swap("exports.f = () => 1;", "exports.g = () => 1;"),
    "b.js",
    "const { f } = require('./a');",
    "const { g } = require('./a');",
  ],
  [
    "stale-call",
    "a default export",
    "a.ts",
    swap("export default function f() {}", "export default function f(a: 1) {}"),
    "b.ts",
    "import f from './a';\nf();",
    "import f from './a';\n// @ts-expect-error\nf();",
  ],
  [
    "stale-call",
    "an object from its package",
    "store/a.go",
    within("package store", swap("func (s *Store) Get() {}", "func (s *Store) Get(id int) {}")),
    "b.go",
    "package b\nfunc h() { db := store.New(); db.Get() }",
    "package b\nfunc h() { db := cache.New(); db.Get() }",
  ],
  [
    "stale-reference",
    "an import",
    "src/a.ts",
    swap("export function f() {}", "export function g() {}"),
    "src/b.ts",
    "import { f as h } from './a.js';",
    "import { f } from './other';\nf();",
  ],
  [
    "stale-reference",
    "a namespace",
    "a.js",
    swap("export const f = () => 1;", "export const g = () => 1;"),
    "x/b.js",
    "const a = require('../a');\na.f();",
    "const a = require('a');\na.f(); // f()",
  ],
  [
    "stale-reference",
    "a constant",
    "app/a.py",
    swap("LIMIT = 1", "CAP = 1"),
    "app/b.py",
    "from .a import (\n  LIMIT,\n)",
    "LIMIT = 2\nprint(LIMIT)",
  ],
  [
    "stale-reference",
    "a module's member",
    "app/a.py",
    swap("def f(): pass", "def g(): pass"),
    "b.py",
    "from app import a\na.f()",
    "import a\na.f()",
  ],
  [
    "stale-reference",
    "a package's name",
    "p/a.go",
    within("package p", swap("func F() {}", "func G() {}")),
    "main.go",
    'package main\nimport "x.org/m/p"\nfunc main() { p.F() }',
    "package main\nfunc main() { F() }",
  ],
  [
    "stale-reference",
    "a neighbour",
    "p/a.go",
    within("package p", swap("func f() {}", "func g() {}")),
    "p/b.go",
    "package p\nfunc h() { f() }",
    "package p\nfunc f() {}\nfunc h() { f() }",
  ],
  [
    "stale-reference",
    "a Go method",
    "p/a.go",
    within("package p\ntype Store struct{}", swap("func (s *Store) Get() {}", "func (s *Store) Find() {}")),
    "p/b.go",
    "package p\nfunc h(db *Store) { db.Get() }",
    "package p\nfunc h(db *Cache) { db.Get() }",
  ],
  [
    "stale-reference",
    "a Java method",
    "p/Cart.java",
    within("class Cart {", swap("int sum() { return 1; }", "int total() { return 1; }"), "}"),
    "p/B.java",
    "class B { int h(Cart c) { return c.sum(); } }",
    "class B { int h(Stream cart) { return cart.sum(); } }",
  ],
  [
    "stale-reference",
    "a path",
    "src/a.rs",
    swap("pub fn f() {}", "pub fn g() {}"),
    "src/b.rs",
    "use crate::{a, c};\nfn h() { a::f(); }",
    "use crate::c;\nfn h() { c::f(); }",
  ],
  [
    "stale-reference",
    "a child module",
    "src/a.rs",
    swap("pub fn f() {}", "pub fn g() {}"),
    "src/main.rs",
    'mod a;\nfn main() { println!("{}", a::f()); }',
    "fn main() { let f = 1; h(f); }",
  ],
  [
    "stale-reference",
    "a C function",
    "a.c",
    swap("int f(void) { return 1; }", "int g(void) { return 1; }"),
    "b.c",
    "int f(void);\nint h(void) { return f(); }",
    "static int f(void) { return 2; }\nint h(void) { return f(); }",
  ],
  [
    "stale-call",
    "a new parameter",
    "a.ts",
    swap("export function f(a: number) {}", "export function f(a: number, b: string, c?: 1) {}"),
    "b.ts",
    "import { f } from './a';\nf(1);",
    "import { f } from './a';\nf(1, 'b');\nf(...all);",
  ],
  [
    "stale-call",
    "an options object",
    "a.js",
    swap("function f(id) {", "function f({ id, force }) {", "}"),
    "b.js",
    "const { f } = require('./a');\nf(user.id);",
    "const { f } = require('./a');\nf({ id });",
  ],
  [
    "stale-call",
    "a renamed keyword",
    "a.py",
    swap("def f(a, size=1): pass", "def f(a, *, limit=1): pass"),
    "b.py",
    "from a import f\nf(1, size=2)",
    "from a import f\nf(1)\nf(a=1, limit=2)",
  ],
  [
    "stale-call",
    "a constructor",
    "a.py",
    within("class A:", swap("  def __init__(self): pass", "  def __init__(self, x): pass")),
    "b.py",
    "from a import A\nA()",
    "from a import A\nclass B(A): pass\nA(1)",
  ],
  [
    "stale-call",
    "a function turned async",
    "a.py",
    swap("def f(): pass", "async def f(): pass"),
    "b.py",
    "from a import f\nx = f()",
    "from a import f\nasync def g():\n  x = await f()",
  ],
  [
    "stale-call",
    "parameters that share a type",
    "p/a.go",
    within("package p", swap("func f(a int) {}", "func f(a, b int, c ...int) {}")),
    "p/b.go",
    "package p\nfunc h() { f(1) }",
    "package p\nfunc h() { f(1, 2); f(1, 2, 3, 4) }",
  ],
  [
    "stale-call",
    "a new order",
    "p/Sms.java",
    within("class Sms {", swap("void send(String text, String to) {}", "void send(String to, String text) {}"), "}"),
    "p/B.java",
    "class B { void h(Sms s) { s.send(text, user.phone()); } }",
    "class B { void h(Sms s) { s.send(to, text); } }",
  ],
  [
    "stale-call",
    "an associated function",
    "src/a.rs",
    within("pub struct Pool;\nimpl Pool {", swap("pub fn open(a: u8) {}", "pub fn open(a: u8, b: u8) {}"), "}"),
    "src/b.rs",
    "use crate::a::Pool;\nfn h() { Pool::open(1); }",
    "use other::Pool;\nfn h() { Pool::open(1); }",
  ],
  [
    "stale-call",
    "a void list",
    "a.c",
    swap("char *f(void) { return 0; }", "char *f(const char *s) { return 0; }"),
    "b.c",
    "void h(void) { f(); }",
    'void h(void) { f("a"); }',
  ],
])("%s: %s", ([rule, , path, lines, other, stale, right]) => {
  const marked = lines.flatMap((line) => line.split("\n").map((part, index) => (index ? line[0] + part : part)));

  test("is reported at the changed line, with the use as evidence", async () => {
    const line = marked.findIndex((text) => text.startsWith("+"));
    const found = await changeFindings({ [path]: marked, [other]: stale });
    expect(found).toMatchObject([{ pass: "change", rule, path, line, evidence: [{ path: other }] }]);
  });

  test("has a look-alike that is not", async () => {
    expect(await changeFindings({ [path]: marked, [other]: right })).toEqual([]);
  });
});

test("a subclass's use of a renamed method is found", async () => {
  const tree = {
    "a.py": within("class A:", swap("  def old(self): pass", "  def new(self): pass")),
    "b.py": "from a import A\nclass B(A):\n  def run(self): self.old()\nclass C(D):\n  def run(self): self.old()",
  };
  expect(await changeFindings(tree)).toMatchObject([{ severity: "warning", evidence: [{ line: 3 }] }]);
});

test("a use left in the same file is found, and said in the team's language", async () => {
  const lines = within("class A:", [
    ...swap("  def _old(self): pass", "  def _new(self): pass"),
    "   def run(self): self._old()",
  ]);
  const [finding] = await changeFindings({ "a.py": lines }, { language: "zh" });
  expect(finding).toMatchObject({ severity: "error", evidence: [{ line: 3, text: "def run(self): self._old()" }] });
  expect(finding.message).toBe("`A._old` 已改名为 `_new`，但 `a.py:3` 仍在使用旧名称。");
});

test.for([
  [
    "a stand-in for a system's macro goes",
    { "a.c": ["-#ifndef FLAG", "-#define FLAG 8", "-#endif", " int h(void) { return FLAG; }"] },
  ],
  [
    "a default export is renamed",
    {
      "a.js": swap("export default function f() {}", "export default function g() {}"),
      "b.js": "import f from './a';\nf();",
    },
  ],
  [
    "a nested type gets its own file",
    { "A.java": [" class A {", "-  private class B {}", "   Object x = B.ONE;", " }"], "B.java": ["+class B {}"] },
  ],
  [
    "a static function moves out",
    {
      "a.c": ["-static int f(void) { return 1; }", " int h(void) { return f(); }"],
      "b.c": "int f(void) { return 1; }",
    },
  ],
  [
    "its variable's type allows the call",
    { "a.ts": swap("const f: Handler = (a) => {};", "const f: Handler = (a, b) => {};", "f(1);") },
  ],
  [
    "an alias keeps the name",
    { "a.py": [...swap("def f(): pass", "def g(): pass"), "+f = g"], "b.py": "from a import f" },
  ],
  [
    "it is re-exported",
    {
      "a.ts": swap("export function f() {}", "export { f } from './c';"),
      "c.ts": "export function f() {}",
      "b.ts": "import { f } from './a';",
    },
  ],
  [
    "everything is re-exported",
    {
      "a.ts": swap("export function f() {}", "export * from './c';"),
      "c.ts": "export function f() {}",
      "b.ts": "import { f } from './a';",
    },
  ],
  [
    "it moved within its package",
    { "p/a.go": [" package p", "-func f() {}", " func h() { f() }"], "p/b.go": ["+package p", "+func f() {}"] },
  ],
  [
    "a built-in takes over",
    { "p/a.go": [" package p", "-func min(a, b int) int { return a }", " func h() { min(1, 2) }"] },
  ],
  [
    "an override is dropped",
    { "a.py": [" class A(Model):", "-  def save(self): pass", "   def run(self): self.save()"] },
  ],
  [
    "Lombok writes the getter",
    {
      "A.java": [
        "+import lombok.Getter;",
        " class A {",
        "-  int getX() { return 1; }",
        "   int h() { return getX(); }",
        " }",
      ],
    },
  ],
  [
    "a static import takes over",
    {
      "A.java": [
        "+import static java.lang.Math.abs;",
        " class A {",
        "-  int abs(int a) { return a; }",
        "   int h() { return abs(1); }",
        " }",
      ],
    },
  ],
  ["a parameter has the name", { "a.js": ["-function f() {}", " function h(f) { f(); }"] }],
  [
    "the new parameter is tested",
    { "a.js": swap("function f(a) {", "function f(a, b) {", "return b || a; }", "f(1);") },
  ],
  [
    "an overload is added",
    { "A.java": [" class A {", " void f(int a) {}", "+void f(int a, int b) {}", " void h() { f(1); }", " }"] },
  ],
  [
    "a decorator gives the argument",
    { "a.py": [" from di import inject", "+@inject", ...swap("def f(): pass", "def f(db): pass", "f()")] },
  ],
  [
    "the call was reordered too",
    { "a.py": [...swap("def f(a, b): pass", "def f(b, a): pass"), ...swap("f(1, 2)", "f(2, 1)")] },
  ],
  [
    "a call loses a line with its parameter",
    {
      "A.cs": [
        " class A {",
        ...swap("void F(int c, int a) {}", "void F(int a) {}"),
        ...swap("void F(int c, int a, int b) {}", "void F(int a, int b) {}"),
        " void G() { F(",
        "-x,",
        " y,",
        " z); }",
        " }",
      ],
    },
  ],
  [
    "a member in a macro has the name",
    { "a.rs": [...swap("fn key() {}", "fn get_key() {}"), ' fn f() { json!({ "k": user.key }); }'] },
  ],
  [
    "a type is renamed, and a field keeps its old name",
    {
      "p/a.go": [
        " package p",
        ' import "net/http"',
        "+type Driver struct{ *http.Client }",
        ...swap("func (c *Client) Get() { c.Client.Get() }", "func (c *Driver) Get() { c.Client.Get() }"),
      ],
    },
  ],
  [
    "a key has the name of a type that is gone",
    { "A.cs": [" class A {", "-record Link(int X);", " object F() => a with { Link = 1 };", " }"] },
  ],
  [
    "a derive takes the place of a method",
    {
      "a.rs": [
        "+#[derive(Constructor)]",
        " struct A;",
        " impl A {",
        "-    fn new() -> Self { A }",
        "     fn f() { A::new(); }",
        " }",
      ],
    },
  ],
  [
    "a macro is used only where it is defined",
    { "a.c": ["-#define LIMIT 3", " int f(void) {", "+#ifdef LIMIT", "   return LIMIT;", "+#endif", " }"] },
  ],
  [
    "a field moves to another embedded struct",
    {
      "m/a.go": [
        " package m",
        " type User struct {",
        " \tName string",
        "-\tPass string",
        " }",
        "+type Secret struct {",
        "+\tPass string",
        "+}",
        " type Login struct {",
        " \tUser",
        "+\tSecret",
        " }",
        " func f(l *Login) string { return l.Pass }",
      ],
    },
  ],
  [
    "a function becomes async, and nothing follows its call",
    { "a.js": swap("function load() {}", "async function load() {}", "function onClick() { load(); }") },
  ],
  [
    "an embedded struct has the method too",
    {
      "p/a.go": [
        " package p",
        " type Songs struct{ table }",
        " func (r *Songs) Get() { r.load() }",
        "-func (r *Songs) load() {}",
      ],
      "p/b.go": "package p\ntype table struct{}\nfunc (r *table) load() {}",
    },
  ],
  [
    "a test's helper has the name of what product code uses",
    {
      "p/a_test.go": [" package p", ...swap("func P() {}", "func q() {}")],
      "p/b.go": 'package p\nimport . "example.com/pointers"\nfunc f() { P() }',
    },
  ],
  ["parameters are only renamed", { "a.py": swap("def f(a, b): pass", "def f(x, y): pass", "f(1, 2)") }],
])("nothing is reported when %s", async ([, tree]) => {
  expect(await changeFindings(tree)).toEqual([]);
});

test.each([
  ["shop/cart.py", "error"],
  ["tests/test_money.py", "warning"],
])("a stale use in %s is of severity %s", async (path, severity) => {
  const tree = {
    "shop/money.py": ["-def show(cents):", "+def display(cents):", "     return cents"],
    [path]: "from shop.money import show\n",
  };
  expect(await changeFindings(tree)).toMatchObject([{ rule: "stale-reference", severity }]);
});

test("a type that takes a constant's place is not its new name", async () => {
  const tree = { "a.py": swap("LIMIT = 1", "class Quota: pass"), "b.py": "from a import LIMIT\n" };
  expect(await changeFindings(tree)).toMatchObject([{ message: expect.stringContaining("`LIMIT` is removed") }]);
});
