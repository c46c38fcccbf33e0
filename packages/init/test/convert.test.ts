import { gguf } from "@huggingface/gguf";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/support/sandbox.ts";
import { bytesOf, tinySafetensors } from "../../../test/support/tiny-model.ts";
import { Q4_0, Q8_0 } from "../src/convert/blocks.ts";
import { convertToGguf } from "../src/convert/convert.ts";
import { fromHalf, toHalf } from "../src/convert/half.ts";

test("every finite half survives a round trip, and a tie goes to the even neighbour", () => {
  const wrong = [];
  for (let bits = 0; bits < 0x7bff; bits++) {
    const middle = (fromHalf(bits) + fromHalf(bits + 1)) / 2;
    if (toHalf(-fromHalf(bits)) !== bits + 0x8000 || toHalf(middle) !== bits + (bits & 1)) wrong.push(bits);
  }
  expect(wrong).toEqual([]);
  expect([0x0001, 0x3c00, 0x7bff].map(fromHalf)).toEqual([2 ** -24, 1, 65504]);
});

test.each([
  ["Q4_0", Q4_0, (block, i) => ((block[2 + (i % 16)] >> (i < 16 ? 0 : 4)) & 15) - 8],
  ["Q8_0", Q8_0, (block, i) => block.readInt8(2 + i)],
])("%s keeps each weight to within one step", (_, encoding, levelAt) => {
  const weights = fc.array(fc.integer({ min: -4000, max: 4000 }), { minLength: 32, maxLength: 32 });
  fc.assert(
    fc.property(weights, (values) => {
      const block = Buffer.from(encoding.encode(Float32Array.from(values)));
      const step = fromHalf(block.readUInt16LE());
      return values.every((value, i) => Math.abs(value - step * levelAt(block, i)) <= Math.abs(step) * 1.01);
    }),
    { seed: 1 },
  );
});

test("another reader understands the converted file", async () => {
  const box = sandbox(tinySafetensors());
  const stream = await convertToGguf(box.dir);
  const bytes = await bytesOf(stream);
  box.write({ "out.gguf": bytes });
  const { metadata, tensorInfos } = await gguf(`${box.dir}/out.gguf`, { allowLocalFile: true });
  expect(bytes.length).toBe(stream.size);
  expect(metadata).toMatchObject({ "llama.rope.dimension_count": 16, "tokenizer.ggml.pre": "gpt-2" });
  expect(tensorInfos).toHaveLength(11);
});

test("SmolLM3 takes its chat template from a file of its own, and Llama's bytes stay as they were pinned", async () => {
  const converted = async (files) => bytesOf(await convertToGguf(sandbox(files).dir));
  const template = { "chat_template.jinja": "{{ messages }}" };
  const bytes = await converted({ ...tinySafetensors({ model_type: "smollm3", no_rope_layers: [1] }), ...template });
  const { metadata } = await gguf(`${sandbox({ "out.gguf": bytes }).dir}/out.gguf`, { allowLocalFile: true });
  expect(metadata).toMatchObject({ "smollm3.block_count": 1, "tokenizer.chat_template": "{{ messages }}" });
  expect(await converted({ ...tinySafetensors(), ...template })).toEqual(await converted(tinySafetensors()));
});

test.each([
  [{ no_rope_layers: [0] }, "every fourth"],
  [{ use_sliding_window: true }, "sliding window"],
  [{ model_type: "qwen2" }, "not llama"],
  [{ rope_scaling: { factor: 8 } }, "rotary"],
  [{ attention_bias: true }, "biases"],
  [{ tie_word_embeddings: false }, "no tensor lm_head"],
  [{ num_hidden_layers: 2 }, "no tensor model.layers.1"],
  [{ rms_norm_eps: undefined }, "config.json lacks"],
])("refuses %j rather than convert it wrongly", async (config, reason) => {
  await expect(convertToGguf(sandbox(tinySafetensors(config)).dir)).rejects.toThrow(reason);
});
