import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CONDITION_KEYS } from "../packages/analyze/src/passes/rules/where/compile.ts";
import { PREDICATES } from "../packages/analyze/src/passes/rules/where/predicates.ts";
import { LANGUAGES, ROLES } from "../packages/code/src/index.ts";
import { RULES_PAGE, rulesPage } from "./support/rules-page.ts";
import { ROOT, repository } from "./support/sandbox.ts";

const REVIEW = "ocrl diff | ocrl analyze --model none";
const NO_PRINT = `id: no-print
languages: [python]
pattern: print($$$ARGS)
message: Do not print $$$ARGS.
examples:
  match: ["print(1)"]
  no_match: ["log(1)"]
`;
const pageOf = (name) => readFileSync(`${ROOT}/docs/${name}.md`, "utf8");
const placesOf = ({ findings }) => findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`).sort();

test("rules come from the settings, the rules folder and --rules, however an editor saved them", async () => {
  const box = repository({
    ".ocrl.yaml": "rules:\n  - { id: inline, regex: alpha, message: A }\n",
    ".ocrl/rules/team/print.yml": `\uFEFF${NO_PRINT.replaceAll("\n", "\r\n")}`,
    "extra.yaml": "rules:\n  - { id: extra, regex: beta, message: B, vars: { tier: free }, when: { tier: paid } }\n",
  });
  box.stage({ "a.py": "alpha = 1\nbeta = 2\nprint(3)\n" });
  const review = await box.json(`${REVIEW} --rules extra.yaml --var tier=paid`);
  expect(placesOf(review)).toEqual(["extra a.py:2", "inline a.py:1", "no-print a.py:3"]);
  expect((await box.sh("ocrl analyze --list-rules")).stdout).toMatch(
    /^no-print +warning +.ocrl\/rules\/team\/print.yml:1 +python$/m,
  );
});

test("a bad rule fails the run with one line and no document", async () => {
  const box = repository({ ".ocrl/rules/bad.yaml": "id: broken\nregex: '('\nmessage: m\n" });
  box.stage({ "a.py": "a = 1\n" });
  const { exitCode, stdout, stderr } = await box.sh(REVIEW);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toMatch(/^ocrl: .ocrl\/rules\/bad.yaml: rule 'broken' is refused: the regex .*\n$/);
});

test("--test-rules tells a miss from a false alarm", async () => {
  const box = repository({ ".ocrl/rules/print.yaml": NO_PRINT });
  expect(await box.sh("ocrl analyze --test-rules")).toMatchObject({ exitCode: 0 });
  box.write({ ".ocrl/rules/print.yaml": NO_PRINT.replace("pattern: print", "pattern: log") });
  const { exitCode, stdout } = await box.sh("ocrl analyze --test-rules");
  expect(exitCode).toBe(2);
  expect(stdout).toContain("no-print: missed match example 1");
  expect(stdout).toContain("no-print: false alarm on no_match example 1");
});

test("--explain says why a rule did or did not fire", async () => {
  const box = repository({
    ".ocrl.yaml": "overrides: [{ rule: no-print, paths: [cli.py], severity: off }]\n",
    ".ocrl/rules/print.yaml": NO_PRINT,
    "old.py": "def f():\n    print(1)\n",
  });
  box.stage({
    "old.py": "def f():\n    print(1)\n    go()\n",
    "new.py": "print(2)\n",
    "cli.py": "print(3)\n",
    "a.js": "f()\n",
  });
  const { stdout } = await box.sh("ocrl diff | ocrl analyze --explain no-print");
  expect(stdout.split("\n").slice(2, -1)).toEqual([
    "a.js: does not fire: the rule is not for this language",
    "cli.py:1: does not fire: `overrides` switches it off here",
    "new.py:1: fires: Do not print 2.",
    "old.py:2: does not fire: it was there before the change",
  ]);
});

test("a secret fails the review, and stands in none of its output", async () => {
  const token = ["ghp", "Zq3Lm8Xw1Rt6Yb4Nc9Vd2Kf7Hs5Jp0Ga3Ue8"].join("_");
  const box = repository({ "a.py": "a = 1\n" });
  box.stage({ ".env": `GITHUB=${token}\n`, "a.py": `dict(auth="${token}", verify=False)\n` });
  const { exitCode, stdout, stderr } = await box.sh("ocrl review --model none --verbose --format json");
  expect(exitCode).toBe(1);
  expect(placesOf(JSON.parse(stdout))).toEqual(["secret .env:1", "secret a.py:1", "tls-verification-off a.py:1"]);
  expect(stdout + stderr).not.toContain(token);
});

function sarif(results, run = {}) {
  const rules = [{ id: "lint.a", defaultConfiguration: { level: "error" } }];
  return JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "Linter", rules } }, results, ...run }] });
}

function result(uri, startLine, more = {}) {
  const locations = [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }];
  return { ruleId: "lint.a", message: { text: "Bad." }, locations, ...more };
}

test("--import keeps another tool's open results on the lines that the change wrote", async () => {
  const box = repository({ "é x/a.py": "old = 1\n", "b.py": "b = 1\n" });
  box.stage({ "é x/a.py": "old = 1\nc = 2\nd = 3\ne = 4\n" });
  const results = [
    result("é x/a.py", 1),
    result("b.py", 1),
    result("./%C3%A9%20x/a.py", 2),
    result("file:///src/%C3%A9%20x/a.py", 3, { level: "note" }),
    result("é x/a.py", 4, { suppressions: [{ kind: "inSource" }] }),
  ];
  box.write({ "out.sarif": sarif(results) });
  expect((await box.json(`${REVIEW} --import out.sarif`)).findings).toMatchObject([
    { pass: "import", rule: "lint.a", path: "é x/a.py", line: 2, severity: "error", source: "Linter" },
    { line: 3, severity: "info" },
  ]);
});

test.each([
  ["{", "is not JSON"],
  ["{}", "is not SARIF"],
  [sarif([], { invocations: [{ executionSuccessful: false }] }), "says that Linter failed"],
])("--import refuses %s", async (text, cause) => {
  const box = repository({ "out.sarif": text });
  expect(await box.sh(`${REVIEW} --import out.sarif`)).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("the page of built-in rules is current; `npm run docs` rewrites it", async () => {
  await expect(await rulesPage()).toMatchFileSnapshot(`${ROOT}/${RULES_PAGE}`);
});

test("the rules in the manual pass their own examples", async () => {
  const blocks = [...(pageOf("writing-rules") + pageOf("rule-reference")).matchAll(/^```yaml\n(id: .*?)^```/gms)];
  expect(blocks.length).toBeGreaterThan(3);
  const box = repository(Object.fromEntries(blocks.map(([, rule], index) => [`.ocrl/rules/${index}.yaml`, rule])));
  const { exitCode, stdout } = await box.sh("ocrl analyze --test-rules");
  expect({ exitCode, stdout }).toEqual({ exitCode: 0, stdout: expect.stringMatching(/^\d+ of \d+ examples pass/) });
});

test.each([
  ["rule-reference", [...CONDITION_KEYS, ...Object.keys(PREDICATES), ...ROLES]],
  ["languages", LANGUAGES.flatMap(({ id, extensions }) => [id, ...extensions])],
])("docs/%s.md leaves nothing out", (name, words) => {
  expect(words.filter((word) => !pageOf(name).includes(`\`${word}\``))).toEqual([]);
});

test("the manual's first rule and its `extends` give what the manual says", async () => {
  const blocks = [...pageOf("writing-rules").matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const block = (part) => blocks.find(([, , code]) => code.includes(part))[2];
  const box = repository({
    ".ocrl/rules/no-console-log.yaml": block("id: no-console-log"),
    ".ocrl/rules/helpers.yaml": block("extends:"),
  });
  box.stage({
    "src/cart.js": "function show(cart) {\n  console.log(cart);\n}\n",
    "src/db.js": `${block("parseRequest(event)")}runSql(\`DELETE FROM carts WHERE owner = \${toSqlLiteral(name)}\`);\n`,
  });
  const { stdout } = await box.sh("ocrl review --model none --passes rules --format compact");
  expect(stdout.match(/^src.*/gm).sort()).toEqual([
    block("$ ocrl review").split("\n")[1],
    expect.stringMatching(/^src\/db.js:2:1: error: .* \[sql-injection\]$/),
  ]);
});
