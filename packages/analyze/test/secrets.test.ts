import { generateKeyPairSync } from "node:crypto";
import { MASK } from "@ocrl/contracts";
import { describe, expect, test } from "vitest";
import { token } from "../../../test/support/secrets.ts";
import { maskSecrets } from "../src/secrets/index.ts";
import { addedFile, changedFile } from "./support/diff-files.ts";

function masked(entries) {
  const { files, ...rest } = maskSecrets(entries);
  return { files: files.map(({ file }) => file.entry), ...rest };
}

const GITHUB = token();
const PASSWORD = ["Tr0ub4", "dor&3"].join("");
const PEM = generateKeyPairSync("ec", { namedCurve: "P-384" }).privateKey.export({ type: "pkcs8", format: "pem" });
const PEM_LINES = PEM.trim().split("\n");

test("reports a secret on its line, and masks it in the hunks and the content", () => {
  const { files, candidates } = masked([addedFile("a.py", `first\npassword = "${PASSWORD}"\n`)]);
  expect(candidates).toMatchObject([{ rule: "hardcoded-credential", path: "a.py", line: 2 }]);
  expect(files).toEqual([addedFile("a.py", `first\npassword = "${MASK}"\n`)]);
  expect(JSON.stringify(candidates)).not.toContain(PASSWORD);
});

test.each([
  ["deploy/.env", "warning"],
  ["deploy/.env.example", "info"],
  ["dev-setup/.env", "info"],
])("a weak secret in %s is graded %s", (path, severity) => {
  expect(masked([addedFile(path, `APP_SECRET=${PASSWORD}\n`)]).candidates).toMatchObject([{ severity }]);
});

test.each([
  ["deploy/key.pem", "error"],
  ["test/key.pem", "info"],
])("a private key in %s is graded %s", (path, severity) => {
  expect(masked([addedFile(path, PEM)]).candidates).toMatchObject([{ severity }]);
});

test("a doubtful value is masked where it stands, and nowhere else", () => {
  const { files, candidates } = masked([addedFile("a.py", 'password = "postgres"\nimport postgres\n')]);
  expect([files[0].content, candidates]).toEqual([`password = "${MASK}"\nimport postgres\n`, []]);
});

test("masks removed and context lines, and other mentions of the value, without reporting them", () => {
  const other = token("other");
  const { files, candidates, mask } = masked([
    changedFile("a.py", [` password = "${PASSWORD}"`, `-old = "${other}"`, "+run()"]),
    addedFile("notes.txt", `we log in with ${PASSWORD}.`),
  ]);
  expect(candidates).toEqual([]);
  expect(JSON.stringify(files)).not.toMatch(new RegExp(`${PASSWORD}|${other}`));
  expect(mask(`drop ${other}`)).toBe(`drop ${MASK}`);
});

test("does not report a secret that only moved", () => {
  const files = [changedFile("a.js", [`-use("${GITHUB}")`]), addedFile("b.js", `  use("${GITHUB}")`)];
  expect(masked(files).candidates).toEqual([]);
});

test("in a test, reports a token but not a made-up password", () => {
  const { candidates } = masked([addedFile("a.test.js", `password = "${PASSWORD}"\nuse("${GITHUB}")`)]);
  expect(candidates).toMatchObject([{ rule: "secret", line: 2, severity: "error" }]);
});

describe("a private key", () => {
  test.each([
    ["as a file", PEM],
    ["with CRLF", PEM.replaceAll("\n", "\r\n")],
    ["in JSON", JSON.stringify({ private_key: PEM })],
    ["concatenated", PEM_LINES.map((line) => `  "${line}\\n"`).join(" +\n")],
    ["without its end", PEM_LINES.slice(0, 3).join("\n")],
    ["without its start", PEM_LINES.slice(2).join("\n")],
  ])("is reported once and masked: %s", (_, text) => {
    const file = addedFile("key.txt", text);
    const { files, candidates } = masked([file]);
    expect(candidates).toMatchObject([{ rule: "private-key", severity: "error" }]);
    expect(files[0].hunks[0].lines).toHaveLength(file.hunks[0].lines.length);
    for (const line of PEM_LINES.slice(1, -1)) expect(JSON.stringify(files)).not.toContain(line);
  });
});

/** The change of one line, with no line around it. */
function withoutContext(path, lines, at, replacement) {
  const hunk = {
    old_start: at + 1,
    old_lines: 1,
    new_start: at + replacement.length,
    new_lines: replacement.length,
    lines: [`-${lines[at]}`, ...replacement.map((line) => `+${line}`)],
  };
  return { path, status: "modified", hunks: [hunk], content: `${lines.toSpliced(at, 1, ...replacement).join("\n")}\n` };
}

test("a line removed from the middle of a key is masked, with or without the rest of the file", () => {
  const file = withoutContext("key.pem", PEM_LINES, 2, []);
  for (const entry of [file, { ...file, content: undefined }]) {
    expect(masked([entry]).files[0].hunks[0].lines).toEqual([`-${MASK}`]);
  }
});

test("a value is known by a name outside its hunk", () => {
  const lines = ["- name: DB_PASSWORD", "  value: swordfish"];
  const { files, candidates } = masked([withoutContext("a.yaml", lines, 1, [`  value: ${PASSWORD}`])]);
  expect(files[0].hunks[0].lines).toEqual([`-  value: ${MASK}`, `+  value: ${MASK}`]);
  expect(candidates).toMatchObject([{ line: 2 }]);
});

test("a key wrapped in base64 is one finding", () => {
  const wrapped = Buffer.from(PEM).toString("base64").replace(/.{76}/g, "$&\n");
  const { files, candidates } = masked([addedFile("key.b64", wrapped)]);
  expect(candidates).toMatchObject([{ rule: "private-key" }]);
  expect(files[0].content.replaceAll(MASK, "").trim()).toBe("");
});

test("a password that moves out of a test is new", () => {
  const line = `password = "${PASSWORD}"`;
  expect(masked([changedFile("tests/a.py", [`-${line}`]), addedFile("a.py", line)]).candidates).toHaveLength(1);
});

describe("a secret's id", () => {
  const idOf = (value, path = "a.py") => masked([addedFile(path, `password = "${value}"`)]).candidates[0].fingerprint;

  test("changes with the value, and with the file", () => {
    const ids = Array.from({ length: 300 }, (_, seed) => idOf(token(seed)));
    expect(new Set([...ids, idOf(token(0), "b.py")]).size).toBe(301);
  });

  test("fits many weak passwords, so it confirms no guess", () => {
    const ids = Array.from({ length: 10_000 }, (_, number) => idOf(`hunter${number}`));
    expect(new Set(ids).size).toBeGreaterThan(3000);
    expect(new Set(ids).size).toBeLessThanOrEqual(4096);
  });
});
