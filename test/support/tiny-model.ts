// Model files with the right form and no sense, for tests that never run them.
import { Q4_0 } from "../../packages/init/src/convert/blocks.ts";
import { ggufStream } from "../../packages/init/src/convert/gguf.ts";

/** A GGUF file of 37 kB. Each seed gives other bytes. */
export async function tinyGguf(seed = 0, metadata = {}) {
  const tensor = {
    name: "token_embd.weight",
    shape: [256, 256],
    encoding: Q4_0,
    async *weights() {
      yield wave(256 * 256, seed);
    },
  };
  return bytesOf(ggufStream({ "general.architecture": "llama", ...metadata }, [tensor]));
}

export async function bytesOf({ chunks }) {
  const parts = [];
  for await (const chunk of chunks) parts.push(chunk);
  return Buffer.concat(parts);
}

/** The files of a one-layer Llama model in the hub's layout. */
export function tinySafetensors(config = {}) {
  const matrices = ["q", "k", "v", "o"]
    .map((name) => `self_attn.${name}_proj`)
    .concat(["gate", "up", "down"].map((name) => `mlp.${name}_proj`))
    .map((name) => `model.layers.0.${name}`);
  const norms = ["model.norm", "model.layers.0.input_layernorm", "model.layers.0.post_attention_layernorm"];
  const header = {};
  let size = 0;
  for (const name of ["model.embed_tokens", ...matrices, ...norms]) {
    const [shape, bytes] = norms.includes(name) ? [[32], 4 * 32] : [[32, 32], 4 * 32 * 32];
    header[`${name}.weight`] = { dtype: "F32", shape, data_offsets: [size, size + bytes] };
    size += bytes;
  }
  const table = Buffer.from(JSON.stringify(header));
  return {
    "config.json": JSON.stringify({
      model_type: "llama",
      hidden_size: 32,
      intermediate_size: 32,
      max_position_embeddings: 64,
      num_attention_heads: 2,
      num_hidden_layers: 1,
      rms_norm_eps: 1e-5,
      tie_word_embeddings: true,
      vocab_size: 32,
      ...config,
    }),
    "tokenizer.json": JSON.stringify({
      pre_tokenizer: { type: "ByteLevel" },
      added_tokens: [],
      model: { type: "BPE", vocab: { a: 0, b: 1, ab: 2 }, merges: ["a b"] },
    }),
    "tokenizer_config.json": "{}",
    "model.safetensors": Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(table.length)).buffer),
      table,
      Buffer.from(wave(size / 4, 0).buffer),
    ]),
  };
}

function wave(length, seed) {
  return Float32Array.from({ length }, (_, index) => Math.sin(index + seed));
}
