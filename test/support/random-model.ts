// A model that really runs and only ever rambles: Qwen3.5's hybrid architecture and chat template, with random weights.
import { F32 } from "../../packages/init/src/convert/blocks.ts";
import { ggufStream } from "../../packages/init/src/convert/gguf.ts";
import { realTemplate } from "./llama-source.ts";
import { bytesOf } from "./tiny-model.ts";

const WIDTH = 64;
const HEAD = 32;
const CONTROLS = ["<|im_start|>", "<|im_end|>", "<|endoftext|>"];
const MARKERS = ["<think>", "</think>"];
/** Tokens that span the parts of a JSON text, or end inside a character. */
const WORDS = [
  '{"',
  '",',
  '"}',
  '":',
  '"},',
  '"}],',
  ' "',
  " [",
  " []",
  ' [{"',
  "[\n",
  '\\"',
  "\\u",
  " !",
  ' "\xe5',
  '\x80"',
];

/** With `endless`, it can end neither its thought nor its turn. */
export function randomModel({ seed = 1, template = realTemplate("Qwen3.5-4B"), context = 8192, endless = false } = {}) {
  const bytes = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte));
  const ordinary = [...bytes, ...WORDS].map((text) => [...text].map(byteLetter).join(""));
  const tokens = [...ordinary, ...CONTROLS, ...MARKERS];
  let state = seed;
  const random = () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff - 0.5;
  };
  const tensor = (name, shape, weight = (_) => random() / 2) => ({
    name,
    shape,
    encoding: F32,
    async *weights() {
      yield Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, index) => weight(index));
    },
  });
  const matrix = (name, rows, columns = WIDTH) => tensor(`${name}.weight`, [rows, columns]);
  const norm = (name, length = WIDTH) => tensor(`${name}.weight`, [length], () => 1);
  const common = (layer) => [
    ...["attn_norm", "post_attention_norm"].map((name) => norm(`blk.${layer}.${name}`)),
    ...["ffn_gate", "ffn_up", "ffn_down"].map((name) => matrix(`blk.${layer}.${name}`, WIDTH)),
  ];
  const metadata = {
    "general.architecture": "qwen35",
    ...Object.fromEntries(
      Object.entries({
        block_count: 2,
        context_length: context,
        embedding_length: WIDTH,
        feed_forward_length: WIDTH,
        full_attention_interval: 2,
        "attention.head_count": 2,
        "attention.head_count_kv": 2,
        "rope.dimension_count": 16,
        "ssm.conv_kernel": 4,
        "ssm.inner_size": WIDTH,
        "ssm.state_size": HEAD,
        "ssm.time_step_rank": 2,
        "ssm.group_count": 2,
      }).map(([key, uint]) => [`qwen35.${key}`, { uint }]),
    ),
    "qwen35.attention.layer_norm_rms_epsilon": { float: 1e-6 },
    "qwen35.rope.dimension_sections": Int32Array.of(3, 3, 2, 0),
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": "llama-bpe",
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": Int32Array.from(tokens, (text) =>
      CONTROLS.includes(text) ? 3 : MARKERS.includes(text) ? 4 : 1,
    ),
    "tokenizer.ggml.merges": ['" ,'],
    "tokenizer.ggml.bos_token_id": { uint: tokens.indexOf("<|endoftext|>") },
    "tokenizer.ggml.eos_token_id": { uint: tokens.indexOf("<|im_end|>") },
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.chat_template": template,
  };
  return bytesOf(
    ggufStream(metadata, [
      matrix("token_embd", tokens.length),
      norm("output_norm"),
      // A logit of 0 is never among the likeliest twenty.
      tensor("output.weight", [tokens.length, WIDTH], (index) =>
        endless && index >= ordinary.length * WIDTH ? 0 : random() / 2,
      ),
      ...common(0),
      matrix("blk.0.attn_qkv", 3 * WIDTH),
      matrix("blk.0.attn_gate", WIDTH),
      matrix("blk.0.ssm_conv1d", 3 * WIDTH, 4),
      tensor("blk.0.ssm_dt.bias", [2]),
      tensor("blk.0.ssm_a", [2], () => -0.05),
      matrix("blk.0.ssm_beta", 2),
      matrix("blk.0.ssm_alpha", 2),
      norm("blk.0.ssm_norm", HEAD),
      matrix("blk.0.ssm_out", WIDTH),
      ...common(1),
      matrix("blk.1.attn_q", 2 * WIDTH),
      ...["attn_k", "attn_v", "attn_output"].map((name) => matrix(`blk.1.${name}`, WIDTH)),
      ...["attn_q_norm", "attn_k_norm"].map((name) => norm(`blk.1.${name}`, HEAD)),
    ]),
  );
}

/** GPT-2's vocabulary writes each byte as a visible letter. */
function byteLetter(character) {
  const byte = character.charCodeAt(0);
  if (byte <= 0x20) return String.fromCharCode(0x100 + byte);
  if (byte >= 0x7f && byte <= 0xa0) return String.fromCharCode(0x121 + byte - 0x7f);
  return byte === 0xad ? "\u0143" : character;
}
