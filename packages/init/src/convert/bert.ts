// BERT as a sentence embedder, such as all-MiniLM-L6-v2: Hugging Face's names, mapped to llama.cpp's.
import { type Encoding, F32, Q8_0 } from "./blocks.ts";
import type { Metadata, Tensor } from "./gguf.ts";
import { renamed, type StoredTensors } from "./tensor.ts";
import { TOKEN_TYPE } from "./tokenizer.ts";

/** What matters of config.json. */
interface BertConfig {
  hidden_size: number;
  intermediate_size: number;
  layer_norm_eps: number;
  max_position_embeddings: number;
  num_attention_heads: number;
  num_hidden_layers: number;
}

/** What matters of tokenizer.json. */
interface WordPieces {
  normalizer: { lowercase?: boolean } | null;
  added_tokens: { id: number }[];
  model: { type: string; vocab: Record<string, number> };
}

const MEAN_POOLING = 1;

const LAYER: [from: string, to: string, encoding: Encoding][] = [
  ["attention.self.query", "attn_q", Q8_0],
  ["attention.self.key", "attn_k", Q8_0],
  ["attention.self.value", "attn_v", Q8_0],
  ["attention.output.dense", "attn_output", Q8_0],
  ["attention.output.LayerNorm", "attn_output_norm", F32],
  ["intermediate.dense", "ffn_up", Q8_0],
  ["output.dense", "ffn_down", Q8_0],
  ["output.LayerNorm", "layer_output_norm", F32],
];

export function bertMetadata(config: BertConfig, { normalizer, added_tokens, model }: WordPieces): Metadata {
  if (model.type !== "WordPiece" || !normalizer?.lowercase) throw new Error("its tokenizer is not uncased WordPiece");
  const special = new Set(added_tokens.map(({ id }) => id));
  const pieces = Object.entries(model.vocab).sort(([, a], [, b]) => a - b);
  const idOf = (token: string): { uint: number } => ({ uint: model.vocab[token] ?? 0 });
  return {
    "general.architecture": "bert",
    "bert.block_count": { uint: config.num_hidden_layers },
    "bert.context_length": { uint: config.max_position_embeddings },
    "bert.embedding_length": { uint: config.hidden_size },
    "bert.feed_forward_length": { uint: config.intermediate_size },
    "bert.attention.head_count": { uint: config.num_attention_heads },
    "bert.attention.layer_norm_epsilon": { float: config.layer_norm_eps },
    "bert.attention.causal": false,
    "bert.pooling_type": { uint: MEAN_POOLING },
    "tokenizer.ggml.model": "bert",
    // WordPiece marks a piece that continues a word; llama.cpp marks one that starts it.
    "tokenizer.ggml.tokens": pieces.map(([text, id]) =>
      special.has(id) ? text : text.startsWith("##") ? text.slice(2) : `\u2581${text}`,
    ),
    "tokenizer.ggml.token_type": Int32Array.from(pieces, ([, id]) =>
      special.has(id) ? TOKEN_TYPE.control : TOKEN_TYPE.normal,
    ),
    "tokenizer.ggml.token_type_count": { uint: 2 },
    "tokenizer.ggml.bos_token_id": idOf("[CLS]"),
    "tokenizer.ggml.seperator_token_id": idOf("[SEP]"),
    "tokenizer.ggml.unknown_token_id": idOf("[UNK]"),
    "tokenizer.ggml.padding_token_id": idOf("[PAD]"),
  };
}

export function bertTensors(config: BertConfig, stored: StoredTensors): Tensor[] {
  const withBias = (from: string, to: string, encoding: Encoding): Tensor[] => [
    renamed(stored, `${from}.weight`, `${to}.weight`, encoding),
    renamed(stored, `${from}.bias`, `${to}.bias`, F32),
  ];
  const layers = Array.from({ length: config.num_hidden_layers }, (_, layer) =>
    LAYER.flatMap(([from, to, encoding]) => withBias(`encoder.layer.${layer}.${from}`, `blk.${layer}.${to}`, encoding)),
  );
  return [
    renamed(stored, "embeddings.word_embeddings.weight", "token_embd.weight", Q8_0),
    renamed(stored, "embeddings.position_embeddings.weight", "position_embd.weight", F32),
    renamed(stored, "embeddings.token_type_embeddings.weight", "token_types.weight", F32),
    ...withBias("embeddings.LayerNorm", "token_embd_norm", F32),
    ...layers.flat(),
  ];
}
