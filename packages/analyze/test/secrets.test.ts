import { createHash, generateKeyPairSync } from "node:crypto";
import { MASK } from "@ocrl/contracts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maskSecrets, maskText } from "../src/secrets/index.ts";
import { addedFile, changedFile } from "./support/diff-files.ts";

/** Assembled here, so that no scanner finds a key in this file. */
const random = (length, seed = "") =>
  createHash("shake256", { outputLength: 400 }).update(seed).digest("base64").replace(/[+/=]/g, "").slice(0, length);
const GITHUB = `ghp_${random(36)}`;
const PASSWORD = ["Tr0ub4", "dor&3"].join("");
const PEM = generateKeyPairSync("ec", { namedCurve: "P-384" }).privateKey.export({ type: "pkcs8", format: "pem" });
const PEM_LINES = PEM.trim().split("\n");

describe("finds and masks", () => {
  test.each([
    ["a.ts", `const t = "@";`, GITHUB, "secret"],
    ["a.py", `client(key="@")`, `AKIA${random(16).toUpperCase()}`, "secret"],
    ["a.ini", "aws_secret_access_key = @", random(40), "secret"],
    ["README.md", "Use @ to pay.", `sk_live_${random(24)}`, "secret"],
    ["a.go", `url := "https://maps.test/?k=@"`, `AIza${random(35)}`, "secret"],
    ["a.js", `// secretlint-disable-line @`, GITHUB, "secret"],
    ["a.rb", `auth = '@'`, `eyJ${random(17)}.eyJ${random(40)}.${random(43)}`, "hardcoded-credential"],
    ["a.py", `DB_PASSWORD = "@"`, PASSWORD, "hardcoded-credential"],
    ["a.rs", `const API_KEY: &str = "@";`, random(32), "hardcoded-credential"],
    ["a.go", `var jwtSecret = []byte("@")`, PASSWORD, "hardcoded-credential"],
    ["a.c", `#define ADMIN_PASSWORD "@"`, PASSWORD, "hardcoded-credential"],
    ["A.java", `source.setPassword("@");`, PASSWORD, "hardcoded-credential"],
    ["A.java", `DriverManager.getConnection(url, "app", "@");`, PASSWORD, "hardcoded-credential"],
    ["a.py", `os.environ.get("SMTP_PASSWORD", "@")`, PASSWORD, "hardcoded-credential"],
    ["a.js", `const key = process.env.JWT_SECRET || "@";`, PASSWORD, "hardcoded-credential"],
    ["a.js", `jwt.sign({ id }, "@")`, "keyboardcat", "hardcoded-credential"],
    ["a.js", `headers.Authorization = "Bearer @";`, random(40), "hardcoded-credential"],
    [".env", "DB_PASS=@", PASSWORD, "hardcoded-credential"],
    ["app.yml", "  password: @ # prod", PASSWORD, "hardcoded-credential"],
    ["app.yml", "url: postgres://app:@@db.internal/app", PASSWORD, "hardcoded-credential"],
    ["pom.xml", "<password>@</password>", PASSWORD, "hardcoded-credential"],
  ])("%s: %s", async (path, template, value, rule) => {
    const { files, candidates } = await maskSecrets([addedFile(path, `first\n${template.replace("@", value)}\n`)]);
    expect(candidates).toMatchObject([{ rule, path, line: 2 }]);
    expect(files).toEqual([addedFile(path, `first\n${template.replace("@", MASK)}\n`)]);
    expect(JSON.stringify(candidates)).not.toContain(value);
  });
});

test.each([
  ["a.py", `password = "changeme"`],
  ["a.py", `API_KEY = "<your-api-key>"`],
  ["a.py", `password = os.environ["DB_PASSWORD"]`],
  ["a.py", `PASSWORD = "DB_PASSWORD_2"`],
  ["a.ts", `const labels = { password: "Password", token: "access_token" };`],
  ["a.ts", `fetch(url, { credentials: "same-origin" });`],
  ["a.ts", "const url = `postgres://${user}:${password}@${host}/db`;"],
  ["a.go", `token := "utf8string"`],
  ["a.go", `bypass := "route66"`],
  ["a.yml", "password: ${DB_PASSWORD}"],
  ["a.yml", "token: ${{ secrets.GITHUB_TOKEN }}"],
  ["a.yml", "private_key: /etc/ssl/key2.pem"],
  [".env.example", "STRIPE_KEY=sk_live_xxxxxxxxxxxxxxxxxxxxxxxx"],
  ["README.md", "AKIAIOSFODNN7EXAMPLE"],
  ["a.ts", `if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parse(pem);`],
])("leaves %s alone: %s", async (path, line) => {
  const file = addedFile(path, line);
  expect(await maskSecrets([file])).toMatchObject({ files: [file], candidates: [] });
});

test("masks removed and context lines, and other mentions of the value, without reporting them", async () => {
  const other = `ghp_${random(36, "other")}`;
  const { files, candidates, mask } = await maskSecrets([
    changedFile("a.py", [` password = "${PASSWORD}"`, `-old = "${other}"`, "+run()"]),
    addedFile("notes.txt", `we log in with ${PASSWORD}.`),
  ]);
  expect(candidates).toEqual([]);
  expect(JSON.stringify(files)).not.toMatch(new RegExp(`${PASSWORD}|${other}`));
  expect(mask(`drop ${other}`)).toBe(`drop ${MASK}`);
});

test("does not report a secret that only moved", async () => {
  const files = [changedFile("a.js", [`-use("${GITHUB}")`]), addedFile("b.js", `  use("${GITHUB}")`)];
  expect((await maskSecrets(files)).candidates).toEqual([]);
});

test("in a test, reports a token but not a made-up password", async () => {
  const { candidates } = await maskSecrets([addedFile("a.test.js", `password = "${PASSWORD}"\nuse("${GITHUB}")`)]);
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
  ])("is reported once and masked: %s", async (_, text) => {
    const file = addedFile("key.txt", text);
    const { files, candidates } = await maskSecrets([file]);
    expect(candidates).toMatchObject([{ rule: "private-key", severity: "error" }]);
    expect(files[0].hunks[0].lines).toHaveLength(file.hunks[0].lines.length);
    for (const line of PEM_LINES.slice(1, -1)) expect(JSON.stringify(files)).not.toContain(line);
  });
});

test("masking keeps the lines of any text, and hides a token wherever it stands", async () => {
  const text = fc.string({ unit: fc.constantFrom(" ", "\n", "\r\n", '"', "=", "é", "😀", "password:") });
  await fc.assert(
    fc.asyncProperty(text, text, async (before, after) => {
      const original = `${before} ${GITHUB} ${after}`;
      const masked = await maskText(original, "a.env");
      expect(masked).not.toContain(GITHUB);
      expect(masked.split("\n")).toHaveLength(original.split("\n").length);
    }),
    { seed: 1 },
  );
});
