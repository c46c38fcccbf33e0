import fc from "fast-check";
import { expect, test } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { finding, INCOMPLETE, review } from "./support/reviews.ts";
import { repository } from "./support/sandbox.ts";
import { inEveryFormat, REVIEW, randomText, token, utf16 } from "./support/secrets.ts";

const JSON_REVIEW = `${REVIEW} --format json`;
const KEY = `KEY = "${token()}"\n`;
const FILLER = Array.from({ length: 20 }, (_, number) => `value_${number} = ${number}\n`).join("");
const INJECTION = `from flask import request\n\n\ndef view(cursor):\n    cursor.execute("SELECT * FROM a WHERE id = " + request.args["id"])\n`;
const RULE = PLANTED_CONFIG.replace("model: none\n", "");
const config = (text) => ({ ".ocrl.yaml": `${text}\n` });
/** Undoes each format's escaping. */
const plain = (text) =>
  text
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\\|\s+/g, (mark) => (mark === "\\" ? "" : " "));

test.each([
  [
    "an override",
    {},
    config('overrides: [{rule: secret, severity: "off"}]'),
    "`secret` to `off`",
    { rule: "secret", line: 1 },
  ],
  ["a lower grade", {}, config("overrides: [{rule: rules, severity: info}]"), "to `info`", { rule: "secret" }],
  [
    "a lost grade",
    config(
      "overrides: [{rule: sql-injection, severity: error}, {rule: planted, severity: error}]\nrules: [{id: planted, regex: PLANTED, message: M, paths: ['*.py']}]",
    ),
    config(
      "overrides: [{rule: sql-injection, severity: error}]\nrules: [{id: planted, regex: PLANTED, message: M, paths: ['*.py']}]",
    ),
    "no longer sets `planted`",
    { rule: "planted" },
  ],
  ["a pattern", {}, config("ignore_patterns: [a.py]"), "gains `a.py`", { rule: "secret" }],
  ["a pattern that hides the settings too", {}, config('ignore_patterns: ["*"]'), "gains `*`", { rule: "secret" }],
  [
    "a rule's removal",
    { ".ocrl/rules/a.yaml": RULE },
    { ".ocrl/rules/a.yaml": null },
    "`planted` is removed",
    { line: 2 },
  ],
  ["a rule's edit", config(RULE), config(RULE.replace("*.py", "*.go")), "`planted`, or a variable", { line: 2 }],
  [
    "a rule's replacement",
    {},
    config("rules: [{id: sql-injection, regex: NEVER+, message: M}]"),
    "is replaced",
    { line: 7 },
  ],
  ["an attribute", {}, { ".gitattributes": "*.py linguist-generated\n" }, "`*.py` is marked", {}],
])("a review says what the change loosened, and what that hid: %s", async (_, before, after, text, hidden) => {
  const box = repository({ "README.md": "Shop\n", ...before });
  box.stage({ ...after, "a.py": `${KEY}# PLANTED\n${INJECTION}` });
  const { loosened } = await box.json(JSON_REVIEW);
  expect(loosened).toMatchObject([{ text: expect.stringContaining(text) }]);
  expect(loosened[0].hidden).toContainEqual(expect.objectContaining({ path: "a.py", ...hidden }));

  // In CI the settings are the base's, so nothing is hidden yet.
  box.commit();
  const inCi = await box.json(`${JSON_REVIEW} HEAD`, { env: { CI: "true" } });
  expect((inCi.loosened ?? []).flatMap((each) => each.hidden)).toEqual([]);
});

test("a change that tightens the review, or leaves its settings as they were, loosens nothing", async () => {
  const box = repository(config('ignore_patterns: [a, b]\noverrides: [{rule: secret, severity: "off"}]'));
  box.stage({
    ...config("ignore_patterns: [a]\noverrides: [{rule: sql-injection, severity: error}]"),
    ".ocrl/rules/a.yaml": RULE,
  });
  expect(await box.json(JSON_REVIEW)).not.toHaveProperty("loosened");
});

test("every format leads with what was loosened, what was not read, and why", async () => {
  const loosened = [
    { path: ".ocrl.yaml", text: "`overrides` sets it off", hidden: [{ path: "keys.py", line: 3, rule: "secret" }] },
  ];
  const caveats = [{ path: "old.py", text: "is not UTF-8" }];
  const document = JSON.parse(review([finding({ rule: "later-rule" })], { ...INCOMPLETE, loosened, caveats }));
  for (const [format, { stdout }] of await inEveryFormat(repository(), document)) {
    const text = plain(stdout);
    for (const part of ["sets it off", "keys.py", "is not UTF-8", "out of budget"])
      expect(text, format).toContain(part);
    if (!["json", "patch", "sarif"].includes(format)) {
      expect(text.indexOf("sets it off"), format).toBeLessThan(text.indexOf("later-rule"));
    }
  }
});

test("source that got text checks alone is counted, and gets no tick", async () => {
  const box = repository();
  const terminal = async (text_only) => {
    const coverage = [{ path: "a.scala", status: "reviewed", passes: ["rules"], text_only }];
    return (await box.sh("ocrl report --format terminal", { input: review([], { coverage }) })).stdout;
  };
  expect(await terminal(false)).toContain("✔");
  expect(await terminal(true)).toMatch(/^[^✔]*1 source file got text checks alone[^✔]*$/);
});

test("reports for people show the model's summary as text, and the server", async () => {
  const provenance = { passes: ["inspect"], server: { url: "http://gpu:8000/v1", model: "big" } };
  const input = review([], { provenance, summary: { text: "Adds <b>retries</b>.\n# for @all" } });
  for (const format of ["terminal", "markdown", "html"]) {
    const { stdout } = await repository().sh(`ocrl report --format ${format}`, { input });
    expect(plain(stdout)).toMatch(/Adds .*retries.*big at http:\/\/gpu:8000\/v1/);
    expect(stdout).not.toMatch(format === "terminal" ? /^# for/m : /<b>retries|^# for/m);
  }
});

test.each([
  ["into an ignored folder", "src/a.py", "old/a.py", false],
  ["to a test's name", "src/a.py", "src/ab_test.py", false],
  ["under an override", "src/a.py", "spared/a.py", false],
  ["out of an ignored folder", "old/a.py", "src/a.py", true],
  ["out of vendored code", "vendor/a.py", "src/a.py", true],
  ["out of the tests", "tests/a.py", "src/a.py", true],
  ["from text to code", "src/a.txt", "src/a.py", true],
])("what a move hides or uncovers is reviewed: %s", async (_, from, to, wasThere) => {
  const box = repository({
    ...config('ignore_patterns: [old/]\noverrides: [{rule: "*", paths: [spared/], severity: "off"}]'),
    [from]: FILLER + (wasThere ? INJECTION : ""),
  });
  box.stage({ [from]: null, [to]: FILLER + INJECTION });
  expect((await box.json(JSON_REVIEW)).findings).toMatchObject([{ path: to, rule: "sql-injection", line: 25 }]);
});

test("whatever a change renames, moves, re-encodes or reconfigures, a secret is reported or the top says what hid it", async () => {
  const change = fc.record({
    secret: fc.constantFrom(KEY, `password = "${randomText(18)}"\n`),
    folder: fc.constantFrom("src/", "src/", "old/", "spared/", "vendor/", "tests/", "node_modules/x/", ".ocrl/"),
    name: fc.constantFrom("a.py", "a.py", "a.txt", "a.png", "a.min.js", "a.lock", "a_test.py", "a"),
    header: fc.constantFrom("", "", "# Code generated by x. DO NOT EDIT.\n", "# \0\n", "# ocrl-ignore rules: fine\n"),
    save: fc.constantFrom(
      String,
      String,
      utf16,
      (text) => utf16(text, "be"),
      (text) => Buffer.from(text, "utf16le"),
      (text) => text.replaceAll("\n", "\r"),
      (text) => Buffer.concat([Buffer.from("# caf\xe9\n", "latin1"), Buffer.from(text)]),
    ),
    settings: fc.constantFrom("", "", "ignore: '*'", "ignore: 'a*'", "override: '*'", "override: rules"),
    attributes: fc.constantFrom(
      "",
      "",
      "* -diff",
      "* binary",
      "* diff",
      "* linguist-vendored",
      "a* linguist-generated",
    ),
  });
  const settingsWith = (extra) => {
    const [kind, value] = extra.split(": ");
    const overrides = `{rule: "*", paths: [spared/], severity: "off"}${kind === "override" ? `, {rule: ${value}, severity: "off"}` : ""}`;
    return config(`ignore_patterns: [old/${kind === "ignore" ? `, ${value}` : ""}]\noverrides: [${overrides}]`);
  };
  const box = repository({ ...settingsWith(""), "src/a.py": FILLER });

  for (const drawn of fc.sample(change, { seed: 12, numRuns: 60 })) {
    const { secret, folder, name, header, save, settings, attributes } = drawn;
    const path = folder + name;
    box.git("reset", "--hard");
    box.write({ "src/a.py": null });
    box.stage({
      ...settingsWith(settings),
      ".gitattributes": `${attributes}\n`,
      [path]: save(header + secret + FILLER),
    });
    const { stdout } = await box.sh(REVIEW);
    const top = stdout.split(/^### (?!⚠️)/m)[0];
    const isReported = new RegExp(`^### .* \`${path}:\\d+\` · \`(secret|hardcoded-credential)\``, "m").test(stdout);
    expect(isReported || top.includes(`\`${path}`), `${JSON.stringify({ ...drawn, save: `${save}` })}\n${stdout}`).toBe(
      true,
    );
    expect(stdout.replaceAll("\\u0000", "")).not.toContain(secret.slice(-18, -2));
  }
});
