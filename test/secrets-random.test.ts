import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";
import { DIGITS, LETTERS, LOWER, REVIEW, randomText } from "./support/secrets.ts";

const COUNT = 1000;
const MOST = 2;
const PRINTABLE = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at)).join("");

/** A value of letters alone, or of digits alone, is masked, but may be too like a word or a number to report. */
const ALPHABETS = [
  ["letters and digits", LETTERS + DIGITS, 16, true],
  ["with symbols", `${LETTERS + DIGITS}!@#$%^&*`, 16, true],
  ["short, with symbols", `${LETTERS + DIGITS}!@#$%^&*`, 12, true],
  ["all of ASCII", PRINTABLE, 20, true],
  ["Django's", `${LOWER + DIGITS}!@#$%^&*(-_=+)`, 50, true],
  ["base64", `${LETTERS + DIGITS}+/`, 24, true],
  ["hex", `${DIGITS}abcdef`, 32, true],
  ["lower case", LOWER, 12, false],
  ["digits", DIGITS, 10, false],
];

const inXml = (text) => text.replace(/[&<"]/g, (mark) => ({ "&": "&amp;", "<": "&lt;", '"': "&quot;" })[mark]);
/** Each is a file's name, how it escapes a value, and the line around that. */
const QUOTINGS = [
  ["double.py", (value) => JSON.stringify(value).slice(1, -1), 'password = "§"'],
  ["single.rb", (value) => value.replace(/['\\]/g, "\\$&"), "SECRET_KEY = '§'"],
  ["raw.go", (value) => value.replaceAll("`", "~"), "var apiSecret = `§`"],
  ["doubled.yaml", (value) => value.replaceAll("'", "''"), "- password: '§'"],
  ["bare.env", (value) => value.replace(/^["'`]/, "~"), "DB_PASSWORD=§"],
  ["escaped.json", (value) => JSON.stringify(JSON.stringify(value)).slice(3, -3), String.raw`"{\"password\":\"§\"}",`],
  ["attribute.config", inXml, '<add key="DbPassword" value="§" />'],
];

test.each(ALPHABETS)("at most 2 of 1,000 random passwords get out: %s", async (name, alphabet, length, areReported) => {
  const written = QUOTINGS.map(([path, escaped, line]) => {
    const values = Array.from({ length: COUNT }, (_, index) =>
      escaped(randomText(length, [name, path, index], alphabet)),
    );
    return { path, values, text: values.map((value) => `${line.replace("§", () => value)}\n`).join("") };
  });
  const box = repository();
  box.stage(Object.fromEntries(written.map(({ path, text }) => [path, text])));
  // Every format is drawn from this document, and every prompt from the same masked lines.
  const review = await box.json(`${REVIEW} --format json`, { maxBuffer: 2 ** 28 });
  const strings = [];
  JSON.stringify(review, (_, value) => (typeof value === "string" ? strings.push(value) : value));
  const PIECE = 8;
  const piecesOf = (text) => Array.from({ length: text.length - PIECE + 1 }, (_, at) => text.slice(at, at + PIECE));
  const shown = new Set([...new Set(strings.filter((text) => !/^[\da-f]{12,64}$/.test(text)))].flatMap(piecesOf));

  for (const { path, values } of written) {
    expect(review.files.find((file) => file.path === path).hunks[0].lines).toHaveLength(COUNT);
    const leaked = values.filter((value) => piecesOf(value).some((piece) => shown.has(piece)));
    expect(leaked.length, `${path}: ${leaked}`).toBeLessThanOrEqual(MOST);
    const found = review.findings.filter((each) => each.path === path && each.rule === "hardcoded-credential");
    if (areReported) expect(found.length, path).toBeGreaterThanOrEqual(COUNT - MOST);
  }
});
