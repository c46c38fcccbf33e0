// What a chat template does not tell of its model.

export interface Sampling {
  temperature: number;
  topP: number;
  topK: number;
}

/** The template's text around a model's reasoning. */
export interface Thought {
  /** Follows the prompt, which may have opened the thought already. */
  open: string;
  /** The first words, for a model that would otherwise close its thought at once. */
  firstWords?: string;
  /** Leads to the answer's first character. */
  close: string;
}

export interface Family {
  /** As the makers advise. */
  sampling: Sampling;
  /** Otherwise it is read from how the template lays out a finished reply. */
  thought?: Thought;
  /** Variables for the template. */
  settings?: Record<string, string>;
  /** It reasons only under the template's own system message, so ours goes into the user's. */
  keepsOwnSystem?: boolean;
}

const USUAL: Family = { sampling: { temperature: 0.6, topP: 0.95, topK: 20 } };

/** Each is known by a text in its template, since models of one architecture differ. */
const FAMILIES: Record<string, Family & { sign: string }> = {
  "Qwen3.8": {
    sign: "'xhigh'",
    sampling: { temperature: 1, topP: 0.95, topK: 20 },
    // By default it reasons for longer than any budget allows.
    settings: { reasoning_effort: "medium" },
  },
  "gpt-oss": {
    sign: "<|channel|>analysis",
    // Its makers set no top-k, but without one every token costs a sort of the whole vocabulary.
    sampling: { temperature: 1, topP: 1, topK: 200 },
    thought: { open: "<|channel|>analysis<|message|>", close: "<|end|><|start|>assistant<|channel|>final<|message|>" },
  },
  "Gemma 4": {
    sign: "<|channel>thought",
    sampling: { temperature: 1, topP: 0.95, topK: 64 },
    thought: { open: "<|channel>thought\n", close: "\n<channel|>" },
  },
  "Ministral Reasoning": {
    sign: "[THINK]Your thoughts",
    sampling: { temperature: 0.7, topP: 0.95, topK: 40 },
    thought: { open: "[THINK]", close: "[/THINK]" },
  },
  SmolLM3: {
    sign: "Reasoning Mode: ",
    sampling: { temperature: 0.6, topP: 0.95, topK: 50 },
    thought: { open: "<think>\n", firstWords: "Okay,", close: "\n</think>\n" },
    keepsOwnSystem: true,
  },
};

export function familyOf(template: string): Family {
  return Object.values(FAMILIES).find(({ sign }) => template.includes(sign)) ?? USUAL;
}
