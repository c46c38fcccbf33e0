import { describe, expect, test } from "vitest";
import { COPIES } from "../src/passes/change/copies/index.ts";
import { added, changeOf, marksOf } from "./support/rules.ts";

const found = (tree) => COPIES.run(changeOf(tree));
const kept = (text) => text.split("\n").map((line) => ` ${line}`);

describe("a copy", () => {
  const BILLING = `function billingAddress(order) {
  const street = order.billingStreet.trim();
  const city = order.billingCity.trim();
  const zip = order.billingZip.trim();
  return format(street, city, zip);
}`;
  const SHIPPING = BILLING.replaceAll("billing", "shipping");
  const MISSED = SHIPPING.replace("shippingZip", "billingZip");
  const after = (original, copy) => ({ "a.js": [...kept(original), ...added(copy)] });

  test("that keeps the old name once is reported there, with its original", async () => {
    expect(await found(after(BILLING, MISSED))).toMatchObject([
      { rule: "unadapted-copy", line: 10, message: expect.stringContaining("`billingZip`"), evidence: [{ line: 4 }] },
    ]);
  });

  test("is found in a new file, beside a new original, and with a line of its own", async () => {
    expect(marksOf(await found({ "billing.js": BILLING, "shipping.js": added(MISSED) }))).toEqual(["4 unadapted-copy"]);
    expect(marksOf(await found({ "a.js": added(`${BILLING}\n${MISSED}`) }))).toEqual(["10 unadapted-copy"]);
    const longer = MISSED.replace("  const zip", "  if (!city) return;\n  const zip");
    expect(marksOf(await found(after(BILLING, longer)))).toEqual(["11 unadapted-copy"]);
  });

  test.for([
    ["box.depth = size.height;", ["3 unadapted-copy"]],
    ["box.depth = size.depth;", []],
    ["box.depth = size.length;", []],
  ])("of one line in a series: %s", async ([line, marks]) => {
    expect(marksOf(await found(after("box.width = size.width;\nbox.height = size.height;", line)))).toEqual(marks);
  });

  test.for([
    ["is adapted in full", after(BILLING, SHIPPING)],
    ["keeps the name twice", after(BILLING, MISSED.replace("shippingCity", "billingCity"))],
    ["was there before", { "a.js": [...kept(`${BILLING}\n${MISSED}`), "+go();"] }],
    ["keeps what every version has", after(`${BILLING}\n${MISSED}`, MISSED.replaceAll("shipping", "pickup"))],
    [
      "only renames a variable",
      after(
        "song = list.getSong(a, b);\nplay(song, a.b, c.d);\nstop(song, a.b);",
        "tune = list.getSong(a, b);\nplay(tune, a.b, c.d);\nstop(tune, a.b);",
      ),
    ],
    ["keeps a name that has no counterpart", after(`use(billingZip, billingZip);\n${BILLING}`, MISSED)],
    ["changes that line in another way", after(BILLING, MISSED.replace("billingZip.trim", "billingZip.valueOf"))],
    ["passes a variable on", after("x = <A\npath={path}\nindex={index}", "key={index}\n/>;")],
    ["is an alias", after("x = {\npython: python(),\njavascript: javascript(),", "js: javascript(),\n};")],
    ["is a test's", { "a.test.js": after(BILLING, MISSED)["a.js"] }],
  ])("is not reported if it %s", async ([, tree]) => {
    expect(await found(tree)).toEqual([]);
  });
});

describe("what stands twice", () => {
  test.for([
    ["a.js", "x = { a: 1,\n  'a': 2 };", "duplicate-key"],
    ["a.py", 'x = {"a": 1,\n  "a": 2}', "duplicate-key"],
    ["a.php", "<?php $x = ['a' => 1,\n  'a' => 2];", "duplicate-key"],
    ["a.rb", "x = { a: 1,\n  a: 2 }", "duplicate-key"],
    ["a.json", '{ "a": 1,\n  "a": 2 }', "duplicate-key"],
    ["a.js", "switch (x) { case 'a': f(); break;\ncase 'a': g(); }", "duplicate-key"],
    ["a.js", "if (x === 1) f();\nelse if (x === 1) g();", "duplicate-key"],
    ["a.py", "if x == 1: f()\nelif x == 1: g()", "duplicate-key"],
    ["a.js", "function f() { res.setHeader('Vary', a);\nres.setHeader('Vary', b); }", "overwritten-value"],
    ["a.js", "function f() { row['a'] = 1;\nrow['a'] = 2; }", "overwritten-value"],
  ])("%s: %s", async ([path, text, rule]) => {
    expect(await found({ [path]: added(text) })).toMatchObject([{ rule, line: 2, severity: "warning" }]);
    expect(await found({ [path]: [...kept(text), "+"] })).toEqual([]);
  });

  test.for([
    ["a.js", "x = { a: 1, [a]: 2, b: { a: 3 } };"],
    ["a.json", '[{ "a": 1, "//": "", "//": "" }, { "a": 2 }]'],
    ["a.js", "if (next()) f(); else if (next()) g();"],
    ["a.js", "function f() { row['a'] = 1; row['a'] = row['a'] + 1; }"],
    ["a.js", "function f() { res.append('Vary', a); res.append('Vary', b); }"],
    ["a.rs", "fn f() { let A { mut a, mut b } = c; }"],
    ["a.rs", 'fn f() { match x { "a" if y => 1, "a" => 2, _ => 3 }; }'],
  ])("%s: %s is none", async ([path, text]) => {
    expect(await found({ [path]: added(text) })).toEqual([]);
  });

  test("the same value twice is a note", async () => {
    expect(await found({ "a.js": added("x = { a: 1,\n a: 1 };") })).toMatchObject([{ severity: "info" }]);
  });
});
