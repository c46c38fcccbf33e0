// The Llama architecture and its variant SmolLM3: Hugging Face's names and layout, mapped to llama.cpp's.
import { type Encoding, F32, Q4_0, Q8_0 } from "./blocks.ts";
import type { Metadata, Tensor } from "./gguf.ts";
import { renamed, type StoredTensors } from "./tensor.ts";

/** What matters of config.json. */
export interface LlamaConfig {
  model_type: string;
  hidden_act?: string;
  hidden_size: number;
  intermediate_size: number;
  max_position_embeddings: number;
  num_attention_heads: number;
  num_key_value_heads?: number;
  num_hidden_layers: number;
  head_dim?: number;
  rms_norm_eps: number;
  rope_theta?: number;
  rope_scaling?: unknown;
  rope_parameters?: { rope_type: string; rope_theta: number };
  /** SmolLM3: 0 for each layer that has no rotary positions. */
  no_rope_layers?: number[];
  use_sliding_window?: boolean;
  attention_bias?: boolean;
  mlp_bias?: boolean;
  tie_word_embeddings?: boolean;
  vocab_size: number;
}

/** Refuses a variant that would load, yet compute something other than the original does. */
export function llamaMetadata(config: LlamaConfig): Metadata {
  const { model_type: architecture } = config;
  if (architecture !== "llama" && architecture !== "smollm3") {
    throw new Error(`its architecture is ${architecture}, not llama or smollm3`);
  }
  const lacking = REQUIRED.find((key) => !(config[key] > 0));
  if (lacking) throw new Error(`its config.json lacks ${lacking}`);
  const rope = config.rope_parameters ?? { rope_type: "default", rope_theta: config.rope_theta ?? 10_000 };
  if (config.rope_scaling || rope.rope_type !== "default") throw new Error("it scales its rotary positions");
  if (config.attention_bias || config.mlp_bias) throw new Error("its layers have biases");
  if ((config.hidden_act ?? "silu") !== "silu") throw new Error(`its activation is ${config.hidden_act}`);
  if (config.head_dim && config.head_dim !== headSize(config)) throw new Error("its heads have a size of their own");
  if (config.use_sliding_window) throw new Error("its attention has a sliding window");
  // llama.cpp takes for granted that SmolLM3 leaves out every fourth.
  if (config.no_rope_layers?.some((rotates, layer) => Boolean(rotates) === (layer % 4 === 3))) {
    throw new Error("it leaves rotary positions out of other layers than every fourth");
  }
  return {
    "general.architecture": architecture,
    "general.file_type": { uint: MOSTLY_Q4_0 },
    "general.quantization_version": { uint: 2 },
    [`${architecture}.block_count`]: { uint: config.num_hidden_layers },
    [`${architecture}.context_length`]: { uint: config.max_position_embeddings },
    [`${architecture}.embedding_length`]: { uint: config.hidden_size },
    [`${architecture}.feed_forward_length`]: { uint: config.intermediate_size },
    [`${architecture}.attention.head_count`]: { uint: config.num_attention_heads },
    [`${architecture}.attention.head_count_kv`]: { uint: config.num_key_value_heads ?? config.num_attention_heads },
    [`${architecture}.attention.layer_norm_rms_epsilon`]: { float: config.rms_norm_eps },
    [`${architecture}.rope.freq_base`]: { float: rope.rope_theta },
    [`${architecture}.rope.dimension_count`]: { uint: headSize(config) },
    [`${architecture}.vocab_size`]: { uint: config.vocab_size },
  };
}

export function llamaTensors(config: LlamaConfig, stored: StoredTensors): Tensor[] {
  const tensor = (from: string, to: string, encoding: Encoding): Tensor => {
    const isRotated = /attn_[qk]$/.test(to);
    const plain = renamed(stored, `${from}.weight`, `${to}.weight`, encoding, isRotated ? headSize(config) : undefined);
    return isRotated ? { ...plain, weights: () => interleaveHalves(plain.weights(), config.hidden_size) } : plain;
  };
  const tensors = [tensor("model.embed_tokens", "token_embd", Q8_0)];
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    for (const [from, to, encoding] of LAYER) {
      tensors.push(tensor(`model.layers.${layer}.${from}`, `blk.${layer}.${to}`, encoding));
    }
  }
  tensors.push(tensor("model.norm", "output_norm", F32));
  if (!config.tie_word_embeddings) tensors.push(tensor("lm_head", "output", Q8_0));
  return tensors;
}

const REQUIRED = [
  "hidden_size",
  "intermediate_size",
  "max_position_embeddings",
  "num_attention_heads",
  "num_hidden_layers",
  "rms_norm_eps",
  "vocab_size",
] as const;

const MOSTLY_Q4_0 = 2;

const LAYER: [from: string, to: string, encoding: Encoding][] = [
  ["input_layernorm", "attn_norm", F32],
  ["self_attn.q_proj", "attn_q", Q4_0],
  ["self_attn.k_proj", "attn_k", Q4_0],
  ["self_attn.v_proj", "attn_v", Q4_0],
  ["self_attn.o_proj", "attn_output", Q4_0],
  ["post_attention_layernorm", "ffn_norm", F32],
  ["mlp.gate_proj", "ffn_gate", Q4_0],
  ["mlp.up_proj", "ffn_up", Q4_0],
  ["mlp.down_proj", "ffn_down", Q4_0],
];

function headSize(config: LlamaConfig): number {
  return config.hidden_size / config.num_attention_heads;
}

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbouring rows. */
async function* interleaveHalves(heads: AsyncIterable<Float32Array>, columns: number): AsyncIterable<Float32Array> {
  for await (const head of heads) {
    const half = head.length / 2;
    const paired = new Float32Array(head.length);
    for (let at = 0; at < half; at += columns) {
      paired.set(head.subarray(at, at + columns), 2 * at);
      paired.set(head.subarray(half + at, half + at + columns), 2 * at + columns);
    }
    yield paired;
  }
}
