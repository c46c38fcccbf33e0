import type { Metadata } from "./gguf.ts";

/** What matters of tokenizer.json. */
interface Tokenizer {
  normalizer: unknown;
  pre_tokenizer: PreTokenizer | null;
  post_processor?: unknown;
  added_tokens: { id: number; content: string; special: boolean }[];
  model: {
    type: string;
    ignore_merges?: boolean;
    vocab: Record<string, number>;
    merges: (string | [string, string])[];
  };
}

/** What matters of tokenizer_config.json. */
interface TokenizerConfig {
  bos_token?: NamedToken;
  eos_token?: NamedToken;
  add_bos_token?: boolean;
  chat_template?: unknown;
}

/** Describes a byte-level BPE tokenizer to llama.cpp. Any other is refused: a near match would split text wrongly. */
export function tokenizerMetadata(tokenizer: Tokenizer, config: TokenizerConfig, vocabularySize: number): Metadata {
  const pre = tokenizer.pre_tokenizer && PRE_TOKENIZERS[stepsOf(tokenizer.pre_tokenizer)];
  if (!pre || tokenizer.normalizer || tokenizer.model.type !== "BPE") {
    throw new Error("its tokenizer splits text as none of SmolLM's, Llama 3's and GPT-2's does");
  }
  // Llama 3's own tokenizer starts each text with a token that its configuration does not mention.
  if (
    pre === "llama-bpe" &&
    (!tokenizer.model.ignore_merges || /SpecialToken/.test(JSON.stringify(tokenizer.post_processor)))
  ) {
    throw new Error("its tokenizer merges or frames text otherwise than SmolLM3's does");
  }
  const tokens = Array.from({ length: vocabularySize }, (_, id) => `[PAD${id}]`);
  const types = new Int32Array(vocabularySize).fill(TOKEN_TYPE.unused);
  const define = (id: number, text: string, type: number) => {
    if (id >= vocabularySize) throw new Error("its tokenizer has more tokens than its weights");
    tokens[id] = text;
    types[id] = type;
  };
  for (const [text, id] of Object.entries(tokenizer.model.vocab)) define(id, text, TOKEN_TYPE.normal);
  for (const { id, content, special } of tokenizer.added_tokens) {
    define(id, content, special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined);
  }
  const idEntry = (role: string, token: NamedToken | undefined): Metadata => {
    const id = token ? tokens.indexOf(typeof token === "string" ? token : token.content) : -1;
    return id < 0 ? {} : { [`tokenizer.ggml.${role}_token_id`]: { uint: id } };
  };
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": pre,
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": types,
    "tokenizer.ggml.merges": tokenizer.model.merges.map((merge) => [merge].flat().join(" ")),
    ...idEntry("bos", config.bos_token),
    ...idEntry("eos", config.eos_token),
    "tokenizer.ggml.add_bos_token": config.add_bos_token ?? false,
    ...(typeof config.chat_template === "string" && { "tokenizer.chat_template": config.chat_template }),
  };
}

type NamedToken = string | { content: string } | null;

interface PreTokenizer {
  type: string;
  pretokenizers?: PreTokenizer[];
  individual_digits?: boolean;
  add_prefix_space?: boolean;
  use_regex?: boolean;
  pattern?: { Regex?: string };
}

export const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };

/** llama.cpp's name for each sequence of steps. */
const PRE_TOKENIZERS: Record<string, string> = {
  "digits words": "smollm",
  words: "gpt-2",
  "llama3 bytes": "llama-bpe",
};

const LLAMA_3_SPLIT = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

function stepsOf(step: PreTokenizer): string {
  if (step.pretokenizers) return step.pretokenizers.map(stepsOf).join(" ");
  if (step.type === "Digits" && step.individual_digits) return "digits";
  if (step.type === "Split" && step.pattern?.Regex === LLAMA_3_SPLIT) return "llama3";
  if (step.type !== "ByteLevel" || step.add_prefix_space) return "other";
  return step.use_regex === false ? "bytes" : "words";
}
