import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { repository } from "./support/sandbox.ts";
import { REVIEW, token, utf16 } from "./support/secrets.ts";

const JSON_REVIEW = `${REVIEW} --format json`;
const BEFORE = "# Orders\nfrom flask import request\n\n\ndef view(cursor):\n    pass\n";
const AFTER = BEFORE.replace(
  "    pass\n",
  `    key = "${token()}"\n    cursor.execute("SELECT * FROM a WHERE id = " + request.args["id"])\n`,
);
const gist = ({ findings }) => findings.map(({ id, rule, path, line }) => ({ id, rule, path, line }));

const SAVED = [
  ["UTF-16", utf16],
  ["UTF-16 with CRLF", (text) => utf16(text.replaceAll("\n", "\r\n"))],
  ["big-endian UTF-16", (text) => utf16(text, "be")],
  ["CR line ends", (text) => text.replaceAll("\n", "\r")],
];

async function clean() {
  const box = repository({ "a.py": BEFORE });
  box.stage({ "a.py": AFTER });
  const expected = gist(await box.json(JSON_REVIEW));
  expect(expected.map(({ line }) => line).sort()).toEqual([6, 7]);
  return { box, expected };
}

test.each([...SAVED, ["a CR among line feeds", (text) => text.replace("Orders\n", "Orders\r")]])(
  "a source file saved as %s gives the clean file's result",
  async (_, save) => {
    const { expected } = await clean();
    for (const before of [BEFORE, save(BEFORE)]) {
      const box = repository({ "a.py": before });
      box.write({ "a.py": save(AFTER) });
      const reviews = [await box.json(`${JSON_REVIEW} --worktree`)];
      box.commit();
      reviews.push(await box.json(`${JSON_REVIEW} HEAD`), await box.json(`git show | ${JSON_REVIEW} --diff-file -`));
      for (const review of reviews) {
        expect(gist(review)).toEqual(expected);
        expect(JSON.stringify(review)).not.toMatch(/ghp_|\\u0000/);
      }
    }
  },
);

test("a converted file gets no patch and no line comment, which git's own lines would refuse", async () => {
  const box = repository();
  box.stage({ "a.test.js": utf16('test.only("a", () => {});\n') });
  expect((await box.json(JSON_REVIEW)).findings).toMatchObject([{ edits: [] }]);
  expect(await box.json(`${REVIEW} --format github-review`)).toMatchObject({ comments: [], body: /a.test.js:1/ });
});

test.each([...SAVED, ["trailing spaces", (text) => text.replaceAll("\n", "  \n")]])(
  "a patch saved with %s gives the clean patch's result",
  async (_, save) => {
    const { box, expected } = await clean();
    box.write({ "../a.patch": save((await box.sh("git diff --cached")).stdout) });
    expect(gist(await box.json(`${JSON_REVIEW} --diff-file ../a.patch`))).toEqual(expected);
  },
);

test("spaces after a patch's names alone are no part of them", async () => {
  const { box, expected } = await clean();
  const input = (await box.sh("git diff --cached")).stdout.replace(/a\.py$/gm, "$& ");
  expect(gist(await box.json(`${JSON_REVIEW} --diff-file -`, { input }))).toEqual(expected);
});

test.each(SAVED)("documents, settings and verdicts saved as %s are read, and can be added to", async (_, save) => {
  const box = repository({ ".ocrl.yaml": save(PLANTED_CONFIG) });
  box.stage({ "a.py": "PLANTED\nPLANTED = 2\n" });
  box.write({ "../diff.json": save((await box.sh("ocrl diff")).stdout) });
  const { stdout } = await box.sh("ocrl analyze ../diff.json");
  box.write({ "../review.json": save(stdout) });
  for (const { id } of JSON.parse(stdout).findings) {
    await box.sh(`ocrl report ../review.json --dismiss ${id}`);
    box.write({ ".ocrl/verdicts.jsonl": save(readFileSync(`${box.dir}/.ocrl/verdicts.jsonl`, "utf8")) });
  }
  expect((await box.json(JSON_REVIEW)).suppressed).toHaveLength(2);
});

test.each([
  ["Shift-JIS", "a.py", Buffer.from('a = "\x95\x5c"\n', "latin1"), "may have been misread"],
  ["UTF-16 with no mark", ".env", Buffer.from(`TOKEN=${token()}\n`, "utf16le"), "was not read"],
  [
    "GBK settings",
    ".ocrl.yaml",
    Buffer.from('wording: {error: "\xb4\xed\xce\xf3"}\n', "latin1"),
    "may have been misread",
  ],
])("%s is named, and gets no tick", async (_, path, bytes, effect) => {
  const box = repository();
  box.stage({ [path]: bytes, "b.py": "b = 1\n" });
  const { stdout } = await box.sh(`${REVIEW} --format terminal`);
  expect(stdout.replace(/\s+/g, " ")).toMatch(new RegExp(`${path} is not UTF-8.*${effect}`));
  expect(stdout).not.toContain("✔");
});

test("the replacement character itself is no fault", async () => {
  const box = repository({ ".ocrl.yaml": "# \ufffd\n" });
  box.stage({ "a.md": "Shown as \ufffd.\n" });
  expect(await box.json(JSON_REVIEW)).not.toHaveProperty("caveats");
});

test.each([
  [{ ".ocrl.yml": "language: zh\n" }, ".ocrl.yml is not read. Rename it to .ocrl.yaml."],
  [{ ".ocrl.yaml": "overrides: [{rule: sql-injektion, severity: error}]\n" }, "Did you mean `sql-injection`?"],
  [{ ".ocrl.yaml": "overrides: [{rule: nonesuch, severity: error}]\n" }, "`nonesuch`, which is no rule"],
  [{ ".ocrl.yaml": "knowledge: [{file: a.md}]\n", "a.md": "# Checks\n- One\n" }, 'no heading "Required Checks"'],
  [{ ".ocrl.yaml": "knowledge: [{file: a.md}]\n", "a.md": "# Required Checks\nOne\n" }, "as a list item"],
  [{ ".ocrl.yaml": "knowledge: [{file: a.json}]\n", "a.json": "[]" }, "has no `query`"],
])("a setting with no effect is named: %o", async (files, notice) => {
  const box = repository(files);
  box.stage({ "a.py": "a = 1\n" });
  expect((await box.json(JSON_REVIEW)).notices).toEqual([expect.stringContaining(notice)]);
});

test("an override of a pass, a glob or another tool's rule is no slip, and SARIF's levels match in any case", async () => {
  const rules = ["change", "secret", "sql-*", "B608"].map((rule) => `{rule: "${rule}", severity: error}`);
  const box = repository({ ".ocrl.yaml": `overrides: [${rules}]\n` });
  box.stage({ "a.py": "a = 1\n" });
  const locations = [{ physicalLocation: { artifactLocation: { uri: "a.py" }, region: { startLine: 1 } } }];
  const results = [{ ruleId: "E1", level: "ERROR", message: { text: "Bad." }, locations }];
  const input = JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "tool" } }, results }] });
  expect(await box.json(`${JSON_REVIEW} --import=-`, { input })).toMatchObject({
    notices: [],
    findings: [{ rule: "E1", severity: "error" }],
  });
});
