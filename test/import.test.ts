import { readFileSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, repository } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

const PAGE = readFileSync(join(ROOT, "docs/import.md"), "utf8");
const REVIEW = "--model none --format json";

/** Each file starts with a defect that the change leaves alone, and gains another on its last line. */
const RECIPES = [
  {
    heading: "TypeScript",
    tool: "npx",
    setup: { "tsconfig.json": '{ "compilerOptions": { "types": [] } }' },
    path: "src/(app)/a b.ts",
    before: 'export const a: number = "";\n',
    added: "export const b: string = 1;\n",
    finding: { rule: "TS2322", severity: "error", source: "tsc", line: 2 },
    broken: { "tsconfig.json": '{ "compilerOptions": { "nonsense": 1 } }' },
  },
  {
    heading: "Ruff",
    tool: "ruff",
    setup: { "ruff.toml": 'lint.select = ["F401"]' },
    path: "src/a b.py",
    before: "import os\n",
    added: "import sys\n",
    finding: { rule: expect.stringMatching(/^(?:F401|unused-import)$/), source: "ruff", line: 2 },
    broken: { "ruff.toml": "nonsense = 1" },
  },
  {
    heading: "go vet",
    tool: "go",
    setup: { "go.mod": "module a\n\ngo 1.21\n" },
    path: "src/a.go",
    before: "package a\n\nfunc F(a int) { a = a }\n",
    added: "func G(b int) { b = b }\n",
    finding: { rule: "vet", severity: "warning", line: 4, message: expect.stringContaining("self-assignment of b") },
    broken: { "go.mod": null },
  },
];

for (const { heading, tool, setup, path, before, added, finding, broken } of RECIPES) {
  test.skipIf(!toolPath(tool))(
    `the manual's recipe for ${heading} works with the real tool`,
    async () => {
      const recipe = new RegExp(`^## ${heading}\n\n\`\`\`sh\n(.*?)\n\`\`\``, "ms").exec(PAGE)[1];
      const box = repository({ ...setup, [path]: before, ".gitignore": "node_modules\n*.txt\n*.sarif\n" });
      symlinkSync(join(ROOT, "node_modules"), join(box.dir, "node_modules"));
      box.stage({ [path]: before + added });
      const options = {
        env: { GOCACHE: join(homedir(), ".cache/go-build"), GOTOOLCHAIN: "local", GOFLAGS: "-buildvcs=false" },
      };
      const { findings } = await box.json(`set -e\n${recipe} ${REVIEW}`, options);
      expect(findings.filter(({ pass }) => pass === "import")).toMatchObject([{ path, ...finding }]);
      box.write(broken);
      expect(await box.sh(`set -e\n${recipe} ${REVIEW}`, options)).toMatchObject({ exitCode: 2, stdout: "" });
    },
    120_000,
  );
}

test.each([
  ["vet: ./a.txt:1:5: undefined: b\r\n", [{ rule: "tool", severity: "error", message: "undefined: b" }]],
  ["\u001b[96ma.txt\u001b[0m:1:5 - error TS2304: No.\n", [{ rule: "TS2304", severity: "error", message: "No." }]],
  ["a.txt:1: note: See above\n  more\nFound 1 note", [{ severity: "info", message: "See above" }]],
  ["a.txt:1:1: error[unknown-name] No.", [{ rule: "unknown-name", severity: "error" }]],
  ["a.txt:1:1: error return value is lost", [{ severity: "warning", message: "error return value is lost" }]],
  ["", []],
  ["All checks passed!\n", []],
])("a compiler's output is read: %j", async (text, findings) => {
  const box = repository();
  box.stage({ "a.txt": "a\n" });
  box.write({ "tool.txt": text });
  expect((await box.json(`ocrl review --import tool.txt ${REVIEW}`)).findings).toMatchObject(findings);
});

test.each([
  ["tool.txt", "bash: tsc: command not found\n"],
  ["tool.sarif", ""],
  ["-", ""],
])("the output of a tool that did not run is refused: %s", async (name, text) => {
  const box = repository();
  box.stage({ "a.txt": "a\n" });
  if (name !== "-") box.write({ [name]: text });
  expect(await box.sh(`ocrl review --import=${name} ${REVIEW}`)).toMatchObject({ exitCode: 2, stdout: "" });
});
