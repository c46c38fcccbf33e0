import { expect, test } from "vitest";
import { withOverride, withPin } from "../src/config-file.ts";

const [OLD, NEW] = ["a".repeat(64), "b".repeat(64)];
const PIN = { model: "new", model_checksum: NEW };
const LINES = `model: new\nmodel_checksum: ${NEW}\n`;

test.each([
  ["an empty file", "", LINES],
  ["comments alone", "# Mine", `# Mine\n${LINES}`],
  ["no pin", "max_tokens:   99 # Mine\nvars:\n  model: x", `max_tokens:   99 # Mine\nvars:\n  model: x\n${LINES}`],
  [
    "comments around the pin",
    `# One\nmodel_path: 'a b.gguf'  # Two\n\n# Three\nmodel_checksum: "${OLD}" # Four\nlanguage: zh\n`,
    `# One\nmodel: new  # Two\n\n# Three\nmodel_checksum: ${NEW} # Four\nlanguage: zh\n`,
  ],
  [
    "a BOM and CRLF",
    "\uFEFFmodel: none # Mine\r\nlanguage: zh\r\n",
    `\uFEFFmodel: new # Mine\r\nmodel_checksum: ${NEW}\r\nlanguage: zh\r\n`,
  ],
  [
    "another model's pin",
    `confirm:\n  model: big\n  model_checksum: ${OLD}\nmodel: none\n`,
    `confirm:\n  model: big\n  model_checksum: ${OLD}\n${LINES}`,
  ],
  ["an indented map", "  model: none\n  language: zh\n", `  model: new\n  model_checksum: ${NEW}\n  language: zh\n`],
  ["JSON", '{"max_tokens": 99}', `{"model": "new", "model_checksum": "${NEW}", "max_tokens": 99}`],
  ["a folded value", "model: >-\n  old\n\n# Mine\n", `${LINES}\n# Mine\n`],
  [
    "quoted keys after a list",
    'ignore_patterns: [model, x]\n"model": "none"\n',
    `ignore_patterns: [model, x]\n${LINES}`,
  ],
  ["a marked document", "--- # Mine\nmodel: none\n...\n", `--- # Mine\n${LINES}...\n`],
  ["the same pin", `model: "new"\nmodel_checksum: '${NEW}'`, `model: "new"\nmodel_checksum: '${NEW}'`],
])("pins a model in %s, and changes nothing else", (_, before, after) => {
  expect(withPin(before, PIN)).toBe(after);
});

test("none takes the checksum away, and leaves its comment", () => {
  expect(withPin(`${LINES}language: zh\n`, { model: "none" })).toBe("model: none\nlanguage: zh\n");
  expect(withPin(`model: a\nmodel_checksum: ${OLD} # Mine\n`, { model: "none" })).toBe("model: none\n# Mine\n");
});

test("refuses an edit that would change another setting", () => {
  expect(() => withPin("model: &name old\nvars:\n  copy: *name\n", PIN)).toThrow("cannot edit safely");
});

const item = (indent) =>
  ["- rule: r", "  paths: [src/a.py]", '  severity: "off"'].map((line) => `${indent}${line}\n`).join("");
const FLOW = '{"rule":"r","paths":["src/a.py"],"severity":"off"}';
const MINE = "{rule: x, severity: info}";

test.each([
  ["an empty file", "", `overrides:\n${item("  ")}`],
  ["a file without any", "# Mine\nmodel: none # too", `# Mine\nmodel: none # too\n\noverrides:\n${item("  ")}`],
  [
    "a list that another key follows",
    `overrides:\n    - ${MINE} # Why\n\n# Mine\nmodel: none\n`,
    `overrides:\n    - ${MINE} # Why\n${item("    ")}\n# Mine\nmodel: none\n`,
  ],
  ["a list at the margin", `overrides:\n- ${MINE}`, `overrides:\n- ${MINE}\n${item("")}`],
  ["an empty list", "overrides: [] # Mine\nmodel: none\n", `overrides: # Mine\n${item("  ")}model: none\n`],
  ["a blank key", "overrides:\n  # - rule: x\n", `overrides:\n${item("  ")}  # - rule: x\n`],
  ["a list on one line", `overrides: [${MINE}] # [a]\n`, `overrides: [${MINE}, ${FLOW}] # [a]\n`],
  ["a trailing comma", `overrides: [\n  ${MINE},\n ]\n`, `overrides: [\n  ${MINE}, ${FLOW}\n ]\n`],
  ["JSON", '{"max_tokens": 99}', `{"overrides": [${FLOW}], "max_tokens": 99}`],
  [
    "a marked file with CRLF",
    `\ufeffoverrides:\r\n- ${MINE}\r\n`,
    `\ufeffoverrides:\n- ${MINE}\n${item("")}`.replaceAll("\n", "\r\n"),
  ],
])("adds an override to %s, and changes nothing else", (_, before, after) => {
  expect(withOverride(before, { rule: "r", paths: ["src/a.py"], severity: "off" })).toBe(after);
});
