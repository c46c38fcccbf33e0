import { FileChange } from "@ocrl/code";
import { describe, expect, test } from "vitest";
import { Codebase } from "../src/context/codebase.ts";
import { Limits } from "../src/limits.ts";
import { loadRules, runRules } from "../src/passes/rules/index.ts";
import { addedFile, changedFile } from "./support/diff-files.ts";
import { added, changeOf } from "./support/rules.ts";

const project = { settings: { language: "en", rules: [], vars: {} }, list: async () => [] };
const NO_LOG = { id: "no-log", pattern: "console.log($$$ARGS)", languages: ["javascript"], message: "Logs $$$ARGS." };

function load(rules, vars) {
  return loadRules(project, { ruleFiles: [{ name: "team.yaml", text: JSON.stringify(rules) }], vars });
}

/** The findings of a team's rule, or of the built-in rule that a string names. */
async function review(rule, entries, vars) {
  const id = rule.id ?? rule;
  const files = [entries].flat().map((entry) => new FileChange(entry));
  const change = { files, project, limits: new Limits(), codebase: new Codebase(files, undefined, () => false) };
  const candidates = await runRules(change, await load(rule.id ? rule : [], vars));
  return candidates.filter((candidate) => candidate.rule === id);
}

const linesOf = async (...args) => (await review(...args)).map(({ line }) => line);

describe("matching", () => {
  test("PHP's `$_GET` in a pattern is that variable, and no capture", async () => {
    const rule = { id: "r", languages: ["php"], pattern: "$_GET[$KEY]", message: "m" };
    expect(await linesOf(rule, addedFile("a.php", "<?php\nf($row['a']);\nf($_GET['a']);"))).toEqual([3]);
  });

  test("a pattern fills its message and its fix, in UTF-16 columns and with the file's line ends", async () => {
    const rule = { ...NO_LOG, fix: "log.info($$$ARGS)", reason: "Noise.", source: "Handbook 4.2", severity: "error" };
    expect(await review(rule, addedFile("a.js", 'f("😀"); console.log(a, b);\r\n// console.log(c)\r\n'))).toMatchObject(
      [
        {
          line: 1,
          column: 10,
          severity: "error",
          message: "Logs a, b.",
          why: "Noise.",
          source: "Handbook 4.2",
          edits: [{ line: 1, replacement: 'f("😀"); log.info(a, b);\r\n' }],
        },
      ],
    );
  });

  test.each([
    ["go", "a.go", "fmt.Println($A)", "func f() { fmt.Println(x) }"],
    ["c", "a.c", "free($A)", "void f() { free(x); }"],
    ["java", "A.java", "System.exit($A)", "class A { void f() { System.exit(x); } }"],
    ["rust", "a.rs", "$A.unwrap()", "fn f() { x.unwrap(); }"],
    ["python", "a.py", "print($A)", "print(x)"],
    ["typescript", "a.tsx", "alert($A)", "const C = () => <a onClick={() => alert(x)} />;"],
  ])("a plain call pattern works in %s", async (language, path, pattern, code) => {
    const rule = { id: "call", pattern, languages: [language], message: "$A" };
    expect(await review(rule, addedFile(path, code))).toMatchObject([{ message: "x" }]);
  });

  test("a regex reads any text, with flags and captures, where its paths allow", async () => {
    const rule = {
      id: "todo",
      regex: "(?i)^todo\\((?P<who>\\w+)\\): (\\w+)$",
      paths: ["docs", "!old.md"],
      message: "$who: $2",
    };
    const files = ["docs/a.md", "docs/old.md", "b.md"].map((path) => addedFile(path, "\uFEFFTODO(ann): fix\r\n"));
    expect(await review(rule, files)).toMatchObject([{ path: "docs/a.md", message: "ann: fix" }]);
  });

  test("a rule on removed code stands at the line that follows, and is silent when the code only changed", async () => {
    const rule = { id: "audit", on: "removed", pattern: "audit($$$)", languages: ["python"], message: "Gone." };
    expect(await review(rule, changedFile("a.py", [" a()", "-audit(x)", " b()"]))).toMatchObject([
      { line: 2, evidence: [{ removed: true, text: "audit(x)" }] },
    ]);
    expect(await review(rule, changedFile("a.py", ["-audit(x)", "+audit(x, y)"]))).toEqual([]);
    expect(await review(rule, [changedFile("a.py", ["-audit(x)"]), addedFile("b.py", "audit(x)")])).toEqual([]);
  });

  test("check_file wants a companion that names the capture", async () => {
    const rule = {
      id: "untested",
      regex: "^export function (?P<NAME>\\w+)",
      check_file: { path: "{dir}/{name}.test.{ext}", contains: "\\b$NAME\\b" },
      message: "$NAME has no test.",
    };
    const source = addedFile("src/[id].ts", "export function a() {}\nexport function b() {}");
    expect(await linesOf(rule, source)).toEqual([1, 2]);
    expect(await linesOf(rule, [source, addedFile("src/[id].test.ts", "a();")])).toEqual([2]);
  });

  test.each([
    [undefined, []],
    [{ jdk: "8" }, ["Not on 8."]],
    [{ jdk: "11" }, []],
  ])("variables %j decide whether a rule is on", async (vars, messages) => {
    const rule = { id: "old", regex: "List\\.of", vars: { jdk: 17 }, when: { jdk: "<9" }, message: "Not on {{jdk}}." };
    expect((await review(rule, addedFile("A.java", "List.of()"), vars)).map(({ message }) => message)).toEqual(
      messages,
    );
  });

  test("a question is no finding, and applies where its matcher does", async () => {
    const rule = { id: "money", question: "Is money a float?", regex: "price" };
    const [question] = (await load(rule)).questions;
    expect(question).toMatchObject({ rule: "money", text: "Is money a float?", source: "team.yaml:1" });
    expect(["price = 1", "n = 1"].map((code) => question.applies(new FileChange(addedFile("a.py", code))))).toEqual([
      true,
      false,
    ]);
    expect(await review(rule, addedFile("a.py", "price = 1"))).toEqual([]);
  });
});

describe("only what the change introduced", () => {
  test.each([
    ["an old fault nearby", [" function f() {", "   console.log(a);", "+  go();", " }"], []],
    ["re-indented code", ["+if (x) {", "-console.log(a);", "+  console.log(a);", "+}"], []],
    ["reformatted code", ["-console.log('a', b)", "+console.log(", '+  "a",', "+  b,", "+);"], []],
    ["a renamed variable", ["-console.log(a);", "+console.log(account);"], []],
    ["moved code", ["-console.log(a);", " go();", "+console.log(a);"], []],
    ["a second copy", [" console.log(a);", "+console.log(a);"], [2]],
    ["one moved and one new", ["-console.log(a);", " go();", "+console.log(a);", "+console.log(a);"], [3]],
  ])("%s", async (_, lines, expected) => {
    expect(await linesOf(NO_LOG, changedFile("a.js", lines))).toEqual(expected);
  });

  test("code that moved to another file", async () => {
    const files = [changedFile("a.js", ["-console.log(a);"]), addedFile("b.js", "  console.log(a);")];
    expect(await linesOf(NO_LOG, files)).toEqual([]);
  });

  test("a changed helper that feeds an unchanged sink is reported where it changed", async () => {
    const lines = [
      " def where(name):",
      "-    return 'WHERE n = ?'",
      "+    return f\"WHERE n = '{name}'\"",
      " def find(name):",
      "     db.execute('SELECT a FROM t ' + where(name))",
    ];
    expect(await linesOf("sql-injection", changedFile("a.py", lines))).toEqual([2]);
  });

  test("a patch that shows part of a function proves nothing absent", async () => {
    const { content, ...patch } = changedFile("a.go", [" func f() {", "+\tr, err := http.Get(u)", " \tuse(r)"]);
    expect(await linesOf("unclosed-resource", patch)).toEqual([]);
  });
});

describe("flow", () => {
  const rule = {
    id: "leak",
    call: "^sink$",
    flow: { sources: "^source\\(", sanitizers: "^clean\\(" },
    message: "Leak.",
  };

  test.each([
    ["a.js", "const a = source(); const { b } = wrap(a); sink(`x${b}`);", 1],
    ["a.js", "function pass(v) { return v; } sink(pass(source())); ", 1],
    ["a.js", "function put(v) { sink(v); } put(source());", 1],
    ["a.js", "function pass(v) { return v; } pass(source()); sink(pass(1));", 0],
    ["a.js", "let a = source(); a = 1; sink(a);", 0],
    ["a.js", "let a = source(); if (x) { a = 1; } sink(a);", 1],
    ["a.js", "function f() { const a = source(); } function g() { const a = 1; sink(a); }", 0],
    ["a.js", "function f(v) { return f(v) + g(v); } function g(v) { return f(v); } sink(f(1));", 0],
    ["a.py", "a = source()\nsink(clean(a))", 0],
    ["a.go", "func f() { var b strings.Builder; b.WriteString(source()); sink(b.String()) }", 1],
    ["A.java", 'class A { void f() { String a = source(); sink(String.format("%s", a)); } }', 1],
    ["a.rs", 'fn f() { let a = source(); sink(format!("{a}")); }', 1],
    ["a.rs", 'fn f() { let a = source(); sink(format!("{}", clean(a))); }', 0],
    ["a.c", 'void f() { char b[9]; sprintf(b, "%s", source()); sink(b); }', 1],
  ])("%s: %s", async (path, code, count) => {
    expect(await review(rule, addedFile(path, code))).toHaveLength(count);
  });
});

describe("built-in rules", () => {
  test("spare tests, in their own files and inside Rust modules", async () => {
    expect(await linesOf("tls-verification-off", addedFile("tests/a.py", "get(u, verify=False)"))).toEqual([]);
    const code = "fn f() { unsafe { a() } }\n#[cfg(test)]\nmod tests {\n  fn g() { unsafe { a() } }\n}";
    expect(await linesOf("new-unsafe", addedFile("a.rs", code))).toEqual([1]);
  });

  test("read CRLF as they read LF", async () => {
    const code = "func f() {\n\tvar m map[string]int\n\tm[k] = 1\n}\n".replaceAll("\n", "\r\n");
    expect(await linesOf("nil-map-write", addedFile("a.go", code))).toEqual([3]);
  });

  test("follow SQL text into a helper, and know a cache key from a query", async () => {
    const code =
      "const q = (n) => `SELECT a FROM t WHERE n = ${n}`;\nconst f = (n) => db.get(q(n));\nconst g = (n) => db.get(`user:${n}`);";
    expect(await linesOf("sql-injection", addedFile("a.js", code))).toEqual([2]);
  });
});

describe("no pattern hangs a run", () => {
  test("a regex that would backtrack for ever", async () => {
    expect(
      await review({ id: "r", regex: "(a+)+$", message: "m" }, addedFile("a.txt", `${"a".repeat(50_000)}!`)),
    ).toEqual([]);
  });

  test("searches that capture nothing do not multiply", async () => {
    const anyName = { has: { is: "identifier" } };
    const where = { all: [anyName, anyName, anyName, { not: { has: { is: "throw" } } }, { has: { is: "loop" } }] };
    const change = changeOf({ "a.js": added(`function f() {\n${"g(a, b);\n".repeat(100)}}`) });
    await runRules(change, await load({ id: "r", is: "function", where, message: "m" }));
    expect([...change.limits.reached]).toEqual([]);
  });

  test("a pattern with many $$$", async () => {
    const rule = { ...NO_LOG, pattern: `f(${"$$$, a, ".repeat(12)}$$$, b)` };
    expect(await review(rule, addedFile("a.js", `f(${"a, ".repeat(3000)}c)`))).toEqual([]);
  });
});

describe("a bad rule is refused with its file, id and cause", () => {
  const search = (inner) => ({ has: { stopBy: "end", ...inner } });

  test.each([
    [{ regex: "(" }, "the regex /(/ is invalid"],
    [{ regex: "(?=a)" }, "look-around"],
    [{ regex: "a", severity: "fatal" }, "'severity' must be one of error, warning, info"],
    [{ regex: "a", mesage: "m" }, "unknown key 'mesage'"],
    [{ regex: "a", message: undefined }, "needs a `message`"],
    [{}, "needs a `pattern`"],
    [{ pattern: "f(" }, "do not pair up"],
    [{ rule: { kind: "no_such_kind" }, languages: ["go"] }, "not valid for go"],
    [{ regex: "a", unless: { fuction: "b" } }, "'fuction' is neither a scope nor a capture"],
    [{ rule: search(search(search({ kind: "number" }))) }, "nests more than 2 searches"],
    [{ rule: { matches: "a" }, utils: { a: { has: { matches: "a" } } } }, "recur"],
  ])("%j", async (keys, cause) => {
    const error = await load({ id: "bad", message: "m", ...keys }).catch((thrown) => thrown);
    expect(error.message).toContain("team.yaml: rule 'bad' is refused");
    expect(error.message).toContain(cause);
  });

  test("a repeated id, and an undeclared variable", async () => {
    await expect(load([NO_LOG, NO_LOG])).rejects.toThrow("already has a rule of that id");
    await expect(load(NO_LOG, { HOME: "x" })).rejects.toThrow("'HOME', which is not declared");
  });
});
