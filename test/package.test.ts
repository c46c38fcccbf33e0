import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { installLines } from "../packages/init/src/ci/shell.ts";
import { serve } from "./support/hub.ts";
import { testModel } from "./support/model.ts";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { ROOT, repository } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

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
  if (!toolPath("nvidia-smi") && !toolPath("vulkaninfo")) {
    expect(readdirSync(join(tools, "node_modules/@node-llama-cpp")).join()).not.toMatch(/cuda|vulkan/);
  }

  // A global install puts ocrl's dependencies inside it, where this script finds ocrl's manifest above itself.
  const library = join(tools, "node_modules/ocrl/node_modules/node-llama-cpp");
  cpSync(join(tools, "node_modules/node-llama-cpp"), library, { recursive: true });
  expect((await box.sh("node dist/cli/cli.js postinstall", { cwd: library })).stdout).toContain("Skipping");

  box.stage({ "a.py": "def last(items):\n    return items[len(items) - 1] or PLANTED\n" });
  const { path } = await testModel();
  const [diff, analyze, report] = ["diff", "analyze", "report"].map(
    (name) => `${tools}/node_modules/.bin/ocrl-${name}`,
  );
  const review = await box.json(`${diff} | ${analyze} --model ${path} --passes rules,proofread | ${report} --jq .`);
  expect(review.findings).toContainEqual(expect.objectContaining({ path: "a.py", line: 2, message: "Found it." }));
  expect(review.coverage).toMatchObject([{ status: "reviewed", passes: expect.arrayContaining(["proofread"]) }]);
}, 600_000);

// .ci/run sets this to a folder with npm 12, and a Node that is new enough for it.
const NPM_12 = process.env.OCRL_TEST_NPM12;

describe.skipIf(!NPM_12)("npm 12 installs", () => {
  /** A package that, like ocrl, has no program until `prepare` has built it. */
  function source() {
    const box = repository({
      "package.json": JSON.stringify({
        name: "ocrl",
        version: "0.0.0",
        bin: { ocrl: "built.sh" },
        scripts: { prepare: "cp source.sh built.sh" },
      }),
      "source.sh": "#!/bin/sh\necho Built\n",
    });
    Object.assign(box.env, { PATH: `${NPM_12}:${process.env.PATH}`, npm_config_update_notifier: "false" });
    return Object.assign(box, { url: `git+file://${box.dir}#${box.git("rev-parse", "HEAD")}` });
  }

  test.each(["git URL", "tarball's URL"])("from a %s in a CI job", async (kind) => {
    const box = source();
    await box.sh("npm pack");
    const server = await serve((_, response) => response.end(readFileSync(join(box.dir, "ocrl-0.0.0.tgz"))));
    const OCRL_SOURCE = kind === "git URL" ? box.url : `${server.url}/ocrl.tgz`;
    const script = `set -e\n${installLines("$HOME/tools", "")}\n~/tools/node_modules/.bin/ocrl`;
    const { stdout, stderr } = await box.sh(script, { env: { OCRL_SOURCE } });
    expect(stdout, stderr).toMatch(/Built\n$/);
  });

  test.each(["A checkout", "A git URL"])("as the manual says under '%s'", async (row) => {
    const box = source();
    const manual = readFileSync(join(ROOT, "docs/install.md"), "utf8");
    const command = new RegExp(`^\\| ${row} \\| \`(.*?)\``, "m").exec(manual)[1].replace(/git\+\S+/, box.url);
    const { stdout, stderr } = await box.sh(`${command} && rm -r "$PWD" && cd && global/bin/ocrl`, {
      env: { npm_config_prefix: join(box.home, "global") },
    });
    expect(stdout, stderr).toMatch(/Built\n$/);
  });
});
