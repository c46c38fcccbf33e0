import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { adviseOnModel } from "../packages/init/src/index.ts";
import { sha256 } from "./support/hub.ts";
import { randomModel } from "./support/random-model.ts";
import { repository, SLIP, sandbox } from "./support/sandbox.ts";

const [TEAM, MINE] = await Promise.all([randomModel({ seed: 1 }), randomModel({ seed: 2 })]);
const PIN = `model_path: team.gguf\nmodel_checksum: ${sha256(TEAM)}\n`;
const REVIEW = "ocrl review --threads 1 --format json --fail-on never";

async function withOwnModel(config = PIN, source = "mine.gguf") {
  const box = repository();
  box.stage({ "a.py": SLIP });
  box.write({ ".ocrl.yaml": config, "team.gguf": TEAM, "mine.gguf": MINE });
  const { stderr, exitCode } = await box.sh(`ocrl init --model ${source} --personal`);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("ocrl init --personal --remove")]);
  expect(readFileSync(join(box.dir, ".ocrl.yaml"), "utf8")).toBe(config);
  return { ...box, modelOf: async (flags = "") => (await box.json(`${REVIEW} ${flags}`)).provenance.model?.name };
}

test("a personal model beats the pin, yields to --model, and can be given up", async () => {
  const box = await withOwnModel();
  expect([await box.modelOf(), await box.modelOf("--model team.gguf")]).toEqual(["mine", "team"]);
  expect((await box.sh("CI=true ocrl init")).stderr).toContain("Your own choice, mine, takes the place of team");
  expect((await box.sh("ocrl init --check")).stdout).toMatch(/ok +model +mine.*your own choice/);
  await box.sh("ocrl init --personal --remove");
  expect(await box.modelOf()).toBe("team");
});

test("it gives no model to a project that wants none, and a person may want none", async () => {
  expect(await (await withOwnModel("model: none\n")).modelOf()).toBeUndefined();
  expect(await (await withOwnModel(PIN, "none")).modelOf()).toBeUndefined();
});

test("the pin's adapter is not applied to it, and the pin need not be installed", async () => {
  const adapter = `adapter: {model_path: team.gguf, model_checksum: "${sha256(TEAM)}"}\n`;
  expect(await (await withOwnModel(`model: qwen3.5-4b\n${adapter}`)).modelOf()).toBe("mine");
});

test("one that is altered, missing or badly recorded stops the review", async () => {
  const box = await withOwnModel();
  const refusal = (text) => ({ exitCode: 2, stderr: expect.stringContaining(text) });
  box.write({ "mine.gguf": TEAM });
  expect(await box.sh(REVIEW)).toMatchObject(refusal("altered"));
  box.write({ "mine.gguf": null });
  expect(await box.sh(REVIEW)).toMatchObject(refusal("--personal --remove"));
  writeFileSync(join(box.home, ".local/share/ocrl/personal.json"), "{");
  expect(await box.sh(REVIEW)).toMatchObject(refusal("personal.json, cannot be read"));
});

test.each([
  ["qwen3.5-4b", 32, /32 GB of memory, no GPU\) is qwen3.6-35b-a3b \(20.4 GB\).*--model qwen3.6-35b-a3b --personal$/],
  ["qwen3.5-9b", 16, /is qwen3.5-9b \(5.7 GB\)\.$/],
  ["smollm2-1.7b", 4, /^No model/],
])("with %s pinned and %d GB, init gives its advice", async (name, memory, advice) => {
  const said = [];
  const context = { env: { HOME: sandbox().home }, say: (message) => said.push(message) };
  await adviseOnModel({ name }, { memory: memory * 2 ** 30, gpuMemory: 0 }, context);
  expect(said).toEqual([expect.stringMatching(advice)]);
});
