// Every language does all of this. Its folder holds one small program, in sample.yaml:
//   library         a file with a comment above `total(price, count)`, which tests `count < 10`
//   caller          a file whose `checkout` calls `total(1, 2)`, with `<-- rule` after each injection
//   pattern         a team's pattern for that call
//   new_parameters  a part of the library's text, and what replaces it to give `total` another parameter
import { functionsOf, isInComment, LANGUAGES, neighbourFinder, queryFault, Source, syntaxErrorsOf } from "@ocrl/code";
import { describe, expect, test } from "vitest";
import { changeFindings } from "./support/change-pass.ts";
import { added, changeOf, marksOf, ruleFindings } from "./support/rules.ts";
import { SAMPLES } from "./support/samples.ts";

const lineOf = ({ text }, part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;

describe.each(SAMPLES)("$id", ({ id, library, caller, pattern, new_parameters }) => {
  const [prices, shop] = [library, caller].map(({ path, text }) => new Source(path, text));
  const [header, call] = [lineOf(library, "total("), lineOf(caller, "total(1, 2)")];
  const calling = { [library.path]: library.text, [caller.path]: added(caller.text) };
  const editing = (from, to) => ({
    [caller.path]: caller.text,
    [library.path]: library.text
      .trimEnd()
      .split("\n")
      .flatMap((line) => (line.includes(from) ? [`-${line}`, `+${line.replace(from, () => to)}`] : ` ${line}`)),
  });

  test("is detected and parsed, and its table names only kinds that its grammar has", () => {
    expect([prices, shop].map((source) => [source.language.id, ...syntaxErrorsOf(source)])).toEqual([[id], [id]]);
    const dialects = LANGUAGES.filter(({ family }) => family === prices.language.family);
    const kinds = Object.keys(prices.language.grammar.nodes).flatMap((names) => names.split(" "));
    expect(kinds.filter((kind) => dialects.every((language) => queryFault({ rule: { kind } }, language)))).toEqual([]);
  });

  test("has an outline, with comments and signatures", () => {
    expect(functionsOf(prices)).toMatchObject([{ name: "total", first: header, top: header - 1 }]);
    expect(functionsOf(shop)).toMatchObject([{ name: "checkout" }]);
    expect(["cost of", "total("].map((part) => isInComment(prices, library.text.indexOf(part)))).toEqual([true, false]);
    const { signature } = prices.facts.outline.find(({ name }) => name === "total");
    expect(signature.parameters).toMatchObject([{ name: "price" }, { name: "count" }]);
  });

  test("resolves a call to its definition in another file, and back", async () => {
    const used = await changeOf(calling).codebase.definitionsUsedIn(shop, { first: call, last: call });
    expect(used.filter(({ kind }) => kind === "function")).toMatchObject([
      { source: { path: library.path }, name: "total", first: header - 1 },
    ]);
    const callers = await changeOf(calling).codebase.callersOf(prices, header + 1);
    expect(callers).toMatchObject([{ source: { path: caller.path }, line: call }]);
  });

  test("traces a request into SQL, a shell and a path, and spares the safe forms", async () => {
    const findings = await ruleFindings(calling);
    expect(marksOf(findings)).toEqual(caller.marks);
    expect(findings.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([
      "sql-injection error",
      "shell-injection error",
      "path-traversal warning",
    ]);
  });

  test("matches a team's pattern", async () => {
    const findings = await ruleFindings(calling, [{ id: "team", languages: [id], pattern, message: "$B, $A" }]);
    expect(findings.filter(({ rule }) => rule === "team")).toMatchObject([{ line: call, message: "2, 1" }]);
  });

  test.each([
    ["stale-call", ...new_parameters],
    ["stale-reference", "total", "cost"],
  ])("finds a %s in another file", async (rule, from, to) => {
    const [finding, ...others] = await changeFindings(editing(from, to));
    expect(finding).toMatchObject({ rule, path: library.path, line: header });
    expect(finding.evidence).toContainEqual(expect.objectContaining({ path: caller.path, line: call }));
    expect(others).toEqual([]);
  });

  test("lists the slips that a line could hold", () => {
    const texts = neighbourFinder(prices)(lineOf(library, "count < 10")).map(({ text }) => text.replace("$", ""));
    expect(texts).toEqual(expect.arrayContaining(["<=", "11", "price"]));
  });
});
