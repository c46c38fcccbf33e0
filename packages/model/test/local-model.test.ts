import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/support/sandbox.ts";
import { bytesOf } from "../../../test/support/tiny-model.ts";
import { Q4_0 } from "../../init/src/convert/blocks.ts";
import { ggufStream } from "../../init/src/convert/gguf.ts";
import { catalogueModel, LocalModel, ModelHost, strongestFor } from "../src/index.ts";

/** A model of the given tensors whose weights are a hole in the file. */
async function modelOf(shapes, metadata = {}, checksum = "0".repeat(64)) {
  const tensors = Object.entries(shapes).map(([name, shape]) => ({ name, shape, encoding: Q4_0, async *weights() {} }));
  const stream = ggufStream({ "general.architecture": "llama", ...metadata }, tensors);
  const box = sandbox({ "m.gguf": await bytesOf(stream) });
  const path = join(box.dir, "m.gguf");
  truncateSync(path, stream.size);
  return new LocalModel(new ModelHost({ env: { HOME: box.home }, useCache: true, log() {} }), {
    name: "m",
    path,
    checksum,
  });
}

test("a mixture of experts is large, and guessed to be as quick as the part that a token uses", async () => {
  const shared = { "blk.0.attn_q.weight": [32768, 32768] };
  const experts = { "llama.expert_count": { uint: 32 }, "llama.expert_used_count": { uint: 4 } };
  const mixture = await modelOf({ ...shared, "blk.0.ffn_up_exps.weight": [32, 16384, 32768] }, experts);
  const dense = await modelOf({ ...shared, "blk.0.ffn_up.weight": [4 * 16384, 32768] });
  expect([await mixture.isLarge(), await dense.isLarge()]).toEqual([true, false]);
  expect((await mixture.speed()).writing).toBeCloseTo((await dense.speed()).writing);
  expect(await dense.speed()).toMatchObject({ measured: false });
});

test("the smallest reviewing model counts as large, and offers no more context than a laptop holds", async () => {
  const metadata = { "llama.context_length": { uint: 262_144 } };
  const model = await modelOf({ "output.weight": [32, 32] }, metadata, catalogueModel("qwen3.5-4b").checksum);
  expect([await model.isLarge(), await model.contextTokens()]).toEqual([true, 32_768]);
});

test.each([
  [4, 0, undefined],
  [7, 0, "qwen3.5-4b"],
  [16, 0, "qwen3.5-9b"],
  [8, 8, "qwen3.5-9b"],
  [16, 16, "gpt-oss-20b"],
  [24, 0, "gpt-oss-20b"],
  [31, 8, "qwen3.6-35b-a3b"],
  [256, 0, "qwen3.6-35b-a3b"],
  [16, 24, "qwen3.8-27b"],
])("%d GB of memory and a GPU of %d GB suit %s", (memory, gpuMemory, name) => {
  expect(strongestFor({ memory: memory * 2 ** 30, gpuMemory: gpuMemory * 2 ** 30 })?.name).toBe(name);
});
