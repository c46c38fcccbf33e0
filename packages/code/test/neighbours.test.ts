import { describe, expect, test } from "vitest";
import { FileChange, functionAt, neighbourFinder, Source, syntaxErrorsOf } from "../src/index.ts";

/** The line as each of its neighbours would leave it. */
function edited(path, text, line) {
  const source = new Source(path, text);
  return neighbourFinder(source)(line).map(({ start, end, text: meant }) =>
    new Source(path, text.slice(0, start) + meant + text.slice(end)).lines[line - 1].trim(),
  );
}

describe("neighbours", () => {
  test.each([
    [
      "a.py",
      "def f(a, b):\n    return a < b and a\n",
      ["return a <= b and a", "return a < b or a", "return a < b and not a", "return b < b and a"],
    ],
    ["a.py", "def f(a, b):\n    return a is not b\n", ["return a is b"]],
    [
      "a.py",
      "def f(rows):\n    return [row for row in rows if not row]\n",
      ["return [rows for row in rows if not row]", "return [row for row in rows if row]"],
    ],
    [
      "a.ts",
      "function f(a: number, b: number) {\n  return Math.min(a, b) === 0;\n}\n",
      [
        "return Math.max(a, b) === 0;",
        "return Math.min(b, a) === 0;",
        "return Math.min(a, b) !== 0;",
        "return Math.min(a, b) === 1;",
      ],
    ],
    ["a.tsx", "const f = ({ a, b }) =>\n  <p hidden={a && b} />;\n", ["<p hidden={a || b} />;"]],
    [
      "a.js",
      "function f(box) {\n  return box.left + box.width;\n}\n",
      ["return box.left + box.height;", "return box.left + box.left;", "return box.left - box.width;"],
    ],
    ["a.go", "func f(xs []int, n int, m int) {\n\tn = xs[m-1]\n}\n", ["n += xs[m-1]", "n = xs[m]", "n = xs[n-1]"]],
    [
      "A.java",
      "class A { boolean f(int i, int[] a) {\n  return a[i] > 0 || true;\n} }\n",
      ["return a[i + 1] > 0 || true;", "return a[i] > 0 || false;"],
    ],
    [
      "a.rs",
      "fn f(n: usize, v: Option<u8>) {\n    for i in 0..n { v.is_some(); }\n}\n",
      ["for i in 0..=n { v.is_some(); }", "for i in 0..n { v.is_none(); }"],
    ],
    ["a.c", "void f(int *p, int n) {\n  if (n = 1) n++;\n}\n", ["if (n == 1) n++;", "if (n = 1) n--;"]],
    ["a.py", "def f(a, b):\r\n    return '😀' and a - b\r\n", ["return '😀' and b - a"]],
  ])("of %s %j", (path, text, expected) => {
    expect(edited(path, text, 2)).toEqual(expect.arrayContaining(expected));
  });

  test.each([
    ["a comment", "a.py", "def f(a, b):\n    # a < b\n    pass\n"],
    ["a string", "a.js", "function f(a, b) {\n  return 'a < b';\n}\n"],
    ["a type", "a.ts", "const min = 'a';\ntype Pair = Map<min, 1>;\n"],
    ["an import", "a.py", "import os\nfrom a import min\n"],
    ["a declared name", "a.go", "func f(a int) {\n\tvar b int\n}\n"],
    ["a language with no table", "a.lua", "a = 1\na < 2\n"],
  ])("are none in %s", (_, path, text) => {
    expect(edited(path, text, 2)).toEqual([]);
  });

  test("name only variables that are in scope and of the same type", () => {
    const text = "class A { int f(int a, int b, String s) {\n  { int gone = 0; }\n  use(a);\n  int later = 1;\n} }\n";
    expect(edited("A.java", text, 3).filter((line) => /^use\(\w+\);$/.test(line))).toEqual(["use(b);"]);
  });
});

test("a function's outline takes in the comment above it", () => {
  const source = new Source(
    "a.ts",
    "const x = 1;\n\n/** Adds. */\nexport const add = (a, b) => {\n  return a + b;\n};\n",
  );
  expect(functionAt(source, 5)).toEqual({ name: "add", top: 3, first: 4, opening: 4, last: 6 });
  expect(functionAt(source, 1)).toBeUndefined();
});

test("syntax errors include missing tokens, and not empty strings", () => {
  expect(syntaxErrorsOf(new Source("a.c", "int f() { return 1 }"))).toHaveLength(1);
  expect(syntaxErrorsOf(new Source("a.rs", 'fn f() { let a = r""; }'))).toEqual([]);
});

test("both sides of a file are rebuilt, and the hunks win over the content", () => {
  const hunk = { old_start: 2, old_lines: 1, new_start: 2, new_lines: 2, lines: ["-old", "+new", "+more"] };
  const file = new FileChange({ path: "a.txt", status: "modified", hunks: [hunk], content: "a\nstale\nmore\nz" });
  expect([file.before.text, file.after.text]).toEqual(["a\nold\nz", "a\nnew\nmore\nz"]);
});
