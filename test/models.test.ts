import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { F32 } from "../packages/init/src/convert/blocks.ts";
import { ggufStream } from "../packages/init/src/convert/gguf.ts";
import { testModel } from "./support/model.ts";
import { randomModel } from "./support/random-model.ts";
import { repository, SLIP } from "./support/sandbox.ts";
import { bytesOf } from "./support/tiny-model.ts";

const REVIEW = "ocrl review --threads 1 --format json";

/** A LoRA of rank 4 on one matrix of smollm2-135m, whose rows are 576 long. */
function adapterFile() {
  const tensor = (suffix, shape) => ({
    name: `blk.15.attn_output.weight.${suffix}`,
    shape,
    encoding: F32,
    async *weights() {
      yield Float32Array.from({ length: 4 * 576 }, (_, index) => Math.sin(index * index) / 8);
    },
  });
  const metadata = {
    "general.architecture": "llama",
    "general.type": "adapter",
    "adapter.type": "lora",
    "adapter.lora.alpha": { float: 4 },
  };
  return bytesOf(ggufStream(metadata, [tensor("lora_a", [4, 576]), tensor("lora_b", [576, 4])]));
}

test("a LoRA adapter changes the scores, and is refused when altered", async () => {
  const [box, { env }, adapter] = [repository(), await testModel(), await adapterFile()];
  box.stage({ "a.py": SLIP });
  const scoreOf = async () => /Line 4 scores (\S+),/.exec((await box.sh(`${REVIEW} --verbose`, { env })).stderr)[1];
  const plain = await scoreOf();
  const checksum = createHash("sha256").update(adapter).digest("hex");
  box.write({
    "team.gguf": adapter,
    ".ocrl.yaml": `adapter: {model_path: team.gguf, model_checksum: "${checksum}"}\n`,
  });
  expect(await scoreOf()).not.toBe(plain);

  box.write({ "team.gguf": Buffer.concat([adapter, Buffer.of(0)]) });
  expect(await box.sh(REVIEW, { env })).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining("checksum"),
  });
});

test("a second model that cannot load gives way to the first", async () => {
  const [box, { env }] = [repository(), await testModel()];
  const checksum = createHash("sha256").update("no model").digest("hex");
  box.stage({ "a.py": SLIP });
  box.write({
    "large.gguf": "no model",
    ".ocrl.yaml": `confirm: {model_path: large.gguf, model_checksum: "${checksum}"}\n`,
  });
  expect(await box.json(REVIEW, { env })).toMatchObject({
    status: "complete",
    findings: [{ line: 4 }],
    notices: expect.arrayContaining([expect.stringContaining("took over from large")]),
  });
});

test("a hybrid model, of Qwen3.5's architecture, proofreads and inspects", async () => {
  const box = repository();
  box.stage({ "a.py": SLIP });
  box.write({ "hybrid.gguf": await randomModel() });
  expect(await box.json(`${REVIEW} --model hybrid.gguf --passes proofread,inspect`)).toMatchObject({
    status: "complete",
    coverage: [{ passes: ["proofread", "inspect"] }],
  });
});
