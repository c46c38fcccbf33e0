import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";

const CONFIG = `
model: none
rules:
  - { id: no-old, languages: [javascript], pattern: old($A), fix: fresh($A), message: Call fresh. }
`;
const TOKEN = `ghp_${"Zq8Xv3Lm9Tk2".repeat(3)}`;

test("one dismissal unblocks a deliberate test key, even after its line has moved", async () => {
  const box = repository({ ".ocrl.yaml": CONFIG });
  box.stage({ "app.js": `const token = "${TOKEN}";\n` });
  const blocked = await box.sh("ocrl review");
  expect(blocked.exitCode).toBe(1);
  await box.sh(`ocrl review --dismiss ${/ id (\w+)/.exec(blocked.stdout)[1]} --reason 'A test key'`);
  box.stage({ "app.js": `// Moved.\nconst token = "${TOKEN}";\n` });
  expect(await box.sh("ocrl diff | ocrl analyze | ocrl report")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/Suppressed by this change itself.*app.js:2.*A test key/s),
  });
  expect(readFileSync(join(box.dir, ".ocrl/verdicts.jsonl"), "utf8")).not.toContain(TOKEN);
});

test.each(["ocrl diff", "ocrl diff --context-lines 0", "git diff --cached | ocrl diff --diff-file -"])(
  "fixes apply to files as people save them, after %s",
  async (diff) => {
    const files = {
      "bom.js": "\ufeffold(1);\nold(2);\n",
      "crlf.js": "a();\r\nold(1);\r\nb();\r\n",
      "my dir/é.js": "a();\nold(1);",
      "edited.js": "a();\nb();\nold(1);\nc();\n",
    };
    const box = repository({ ".ocrl.yaml": CONFIG, "edited.js": "a();\nb();\nc();\n" });
    box.stage(files);
    const { exitCode, stderr } = await box.sh(`${diff} | ocrl analyze | ocrl report --format patch | git apply`);
    expect(exitCode, stderr).toBe(0);
    for (const [path, text] of Object.entries(files)) {
      expect(readFileSync(join(box.dir, path), "utf8"), path).toBe(text.replaceAll("old(", "fresh("));
    }
  },
);

test("real shards merge into the findings of one run", async () => {
  const box = repository({ ".ocrl.yaml": CONFIG });
  box.stage({ "a.js": "old(1);\n", "b.js": "old(2);\n" });
  await box.sh("for i in 1 2; do ocrl diff --shard $i/2 | ocrl analyze > ~/$i.json; done");
  const { findings } = await box.json("ocrl review --format json");
  expect(findings).toHaveLength(2);
  expect((await box.json("ocrl report ~/?.json --format json")).findings).toEqual(findings);
});
