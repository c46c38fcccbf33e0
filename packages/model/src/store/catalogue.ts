export interface CatalogueModel {
  name: string;
  /** What it is good for, in a phrase. */
  role: string;
  /** SHA-256 of the GGUF file, as served or as converted. */
  checksum: string;
  repository: string;
  revision: string;
  /** SHA-256 by file name: one GGUF file, or safetensors with what converting them takes. */
  files: Record<string, string>;
}

/** A model that reasons well enough to write a review. */
export interface ReviewingModel extends CatalogueModel {
  bytes: number;
  /** Every token passes through all its weights, which takes a CPU too long. */
  needsGpu?: boolean;
}

const SMOLLM2_TOKENIZER = {
  "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
};

const QWEN_4B = served("Qwen3.5-4B-Q4_K_M.gguf", {
  name: "qwen3.5-4b",
  role: "it reasons, and every laptop and CI runner can load it",
  bytes: 3_032_091_584,
  checksum: "217002fa8008ef4fc6d548353a3aebef055a96e6ff8e0e2c0953ef8254a89c14",
  repository: "ggml-org/Qwen3.5-4B-GGUF",
  revision: "8d43d974efc48399cb58957ad49c8b26bf5a109c",
});

const QWEN_9B = served("Qwen3.5-9B-Q4_K_M.gguf", {
  name: "qwen3.5-9b",
  role: "stronger, for 16 GB of memory or a small GPU",
  bytes: 5_680_522_464,
  checksum: "03b74727a860a56338e042c4420bb3f04b2fec5734175f4cb9fa853daf52b7e8",
  repository: "unsloth/Qwen3.5-9B-GGUF",
  revision: "3885219b6810b007914f3a7950a8d1b469d598a5",
});

const GPT_OSS = served("gpt-oss-20b-MXFP4.gguf", {
  name: "gpt-oss-20b",
  role: "strong, and about as quick as a small model",
  bytes: 12_109_566_624,
  checksum: "27cd6c432c7672cb812a92f611cf3ba7bbc35928262bb1e1253ff4ee6ae35901",
  repository: "ggml-org/gpt-oss-20b-GGUF",
  revision: "15dcfc7e7c608c6161507211ed43c5b590801b4b",
});

const QWEN_27B = served("Qwen3.8-27B-Q4_K_M.gguf", {
  name: "qwen3.8-27b",
  role: "the strongest, for a large GPU",
  bytes: 18_973_870_432,
  needsGpu: true,
  checksum: "31629f53165ab6a7dad8c9847dcfd1fdf55829dac1e6e748f4a68581b0033d34",
  repository: "ggml-org/Qwen3.8-27B-GGUF",
  revision: "0669b98607d47046c7c2b3f801011d54a08cfccf",
});

const QWEN_35B = served("Qwen3.6-35B-A3B-Q4_K_M.gguf", {
  name: "qwen3.6-35b-a3b",
  role: "the strongest that is quick without a GPU",
  bytes: 20_419_565_568,
  checksum: "671e47e0ec53c665d048b98c3ecbfd5236b5ca9c3e02ed19fc8f81f7b85140c7",
  repository: "ggml-org/Qwen3.6-35B-A3B-GGUF",
  revision: "baec3ebee244827cda0f4557eafa8b28f7545fa6",
});

const QWEN_1_5B = served("qwen2.5-coder-1.5b-instruct-q4_k_m.gguf", {
  name: "qwen2.5-coder-1.5b",
  role: "an older model of code, which does not reason",
  checksum: "cc324af070c2ecbfd324a30884d2f951a7ff756aba85cb811a6ec436933bb046",
  repository: "Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF",
  revision: "f86cb2c1fa58255f8052cc32aeede1b7482d4361",
});

const QWEN_7B = served("qwen2.5-coder-7b-instruct-q4_k_m.gguf", {
  name: "qwen2.5-coder-7b",
  role: "a larger model of code, which does not reason",
  checksum: "509287f78cb4d4cf6b3843734733b914b2c158e43e22a7f4bf5e963800894d3c",
  repository: "Qwen/Qwen2.5-Coder-7B-Instruct-GGUF",
  revision: "13fb94bfda8c8cf22497dc57b78f391a9acb426a",
});

const SMOLLM3: CatalogueModel = {
  name: "smollm3-3b",
  role: "it reasons, but too poorly for a real review",
  checksum: "3ab6f325f1ed860cd4db2a29afbb7e1b997e8578c0e5eea0d2dda29eabf97717",
  repository: "HuggingFaceTB/SmolLM3-3B",
  revision: "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
  files: {
    "config.json": "c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1",
    "tokenizer.json": "7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005",
    "tokenizer_config.json": "59a64b39f05ee0acf7479bbccf99a44d9e481c1a4a494eb03838ae3c35eb29be",
    "chat_template.jinja": "a67c8ce5792ac7cabbdd2c00d55bcea8e5f634408502ac27473e5a02366cab39",
    "model-00001-of-00002.safetensors": "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd",
    "model-00002-of-00002.safetensors": "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43",
  },
};

const SMOLLM2_1_7B: CatalogueModel = {
  name: "smollm2-1.7b",
  role: "small, and good for proofreading only",
  checksum: "ddd09d1e05611092cf72112347f5c1d603eecb7bc650307112084ef4d27290b6",
  repository: "HuggingFaceTB/SmolLM2-1.7B-Instruct",
  revision: "31b70e2e869a7173562077fd711b654946d38674",
  files: {
    "config.json": "994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea",
    ...SMOLLM2_TOKENIZER,
    "model.safetensors": "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
  },
};

const SMOLLM2_135M: CatalogueModel = {
  name: "smollm2-135m",
  role: "for tests, too weak for a real review",
  checksum: "854d73535cf2084f69517cb9d9adb43c3986e2401d11458907d5d49cb080faff",
  repository: "HuggingFaceTB/SmolLM2-135M-Instruct",
  revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
  files: {
    "config.json": "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
    ...SMOLLM2_TOKENIZER,
    "model.safetensors": "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
  },
};

const MINILM: CatalogueModel = {
  name: "all-minilm-l6-v2",
  role: "for `embedding`; it cannot review",
  checksum: "26f3f2397951af012704190e386bb2477a83abc0fc2be85c3b084231488cac3f",
  repository: "sentence-transformers/all-MiniLM-L6-v2",
  revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
  files: {
    "config.json": "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
    "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    "tokenizer_config.json": "acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b",
    "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
  },
};

/** Strongest first, by their makers' scores on LiveCodeBench. */
export const REVIEWING_MODELS: ReviewingModel[] = [QWEN_27B, QWEN_35B, GPT_OSS, QWEN_9B, QWEN_4B];

export const CATALOGUE: CatalogueModel[] = [
  ...REVIEWING_MODELS.toReversed(),
  QWEN_1_5B,
  QWEN_7B,
  SMOLLM3,
  SMOLLM2_1_7B,
  SMOLLM2_135M,
  MINILM,
];

/** What a new project gets, best first. */
export const DEFAULT_CHOICES: CatalogueModel[] = [QWEN_4B, SMOLLM2_1_7B];

export function catalogueModel(name: string): CatalogueModel | undefined {
  return CATALOGUE.find((model) => model.name === name);
}

/** A model that the hub holds as a GGUF file. */
function served<T extends Omit<CatalogueModel, "files">>(file: string, model: T): T & CatalogueModel {
  return { ...model, files: { [file]: model.checksum } };
}
