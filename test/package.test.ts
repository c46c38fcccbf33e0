import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { installLines } from "../packages/init/src/ci/shell.ts";
import { testModel } from "./support/model.ts";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { ROOT, repository } from "./support/sandbox.ts";

test("the packed product installs without the GPU packages, and runs the pipe with a model", async () => {
  const box = repository({ ".ocrl.yaml": PLANTED_CONFIG });
  // A copy without `prepare`, which would rebuild the bins under the other tests.
  const [source, tools] = ["source", "tools"].map((name) => join(box.home, name));
  for (const path of manifest.files.filter((path) => existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(source, path), { recursive: true });
  }
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  await execa("bash", ["-ec", installLines(tools, "")], {
    env: { OCRL_SOURCE: source, npm_config_prefer_offline: "true" },
  });
  expect(readdirSync(join(tools, "node_modules/@node-llama-cpp")).join()).not.toMatch(/cuda|vulkan/);

  box.stage({ "a.py": "def last(items):\n    return items[len(items) - 1] or PLANTED\n" });
  const { path } = await testModel();
  const [diff, analyze, report] = ["diff", "analyze", "report"].map(
    (name) => `${tools}/node_modules/.bin/ocrl-${name}`,
  );
  const review = await box.json(`${diff} | ${analyze} --model ${path} --passes rules,proofread | ${report} --jq .`);
  expect(review.findings).toContainEqual(expect.objectContaining({ path: "a.py", line: 2, message: "Found it." }));
  expect(review.coverage).toMatchObject([{ status: "reviewed", passes: expect.arrayContaining(["proofread"]) }]);
}, 600_000);
