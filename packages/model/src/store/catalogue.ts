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

const SMOLLM2_TOKENIZER = {
  "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
};

const QWEN_1_5B = served("qwen2.5-coder-1.5b-instruct-q4_k_m.gguf", {
  name: "qwen2.5-coder-1.5b",
  role: "trained on code, and small enough for a laptop",
  checksum: "cc324af070c2ecbfd324a30884d2f951a7ff756aba85cb811a6ec436933bb046",
  repository: "Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF",
  revision: "f86cb2c1fa58255f8052cc32aeede1b7482d4361",
});

const QWEN_7B = served("qwen2.5-coder-7b-instruct-q4_k_m.gguf", {
  name: "qwen2.5-coder-7b",
  role: "a deeper and slower review",
  checksum: "509287f78cb4d4cf6b3843734733b914b2c158e43e22a7f4bf5e963800894d3c",
  repository: "Qwen/Qwen2.5-Coder-7B-Instruct-GGUF",
  revision: "13fb94bfda8c8cf22497dc57b78f391a9acb426a",
});

const SMOLLM2_1_7B: CatalogueModel = {
  name: "smollm2-1.7b",
  role: "the model that ocrl's figures are measured on",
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

export const CATALOGUE = [QWEN_1_5B, QWEN_7B, SMOLLM2_1_7B, SMOLLM2_135M, MINILM];

/** What a new project gets, best first. */
export const DEFAULT_CHOICES = [QWEN_1_5B, SMOLLM2_1_7B];

export function catalogueModel(name: string): CatalogueModel | undefined {
  return CATALOGUE.find((model) => model.name === name);
}

/** A model that the hub holds as a GGUF file. */
function served(file: string, model: Omit<CatalogueModel, "files">): CatalogueModel {
  return { ...model, files: { [file]: model.checksum } };
}
