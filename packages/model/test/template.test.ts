import { expect, onTestFinished, test, vi } from "vitest";
import { realTemplate } from "../../../test/support/llama-source.ts";
import { ChatTemplate } from "../src/engine/chat/template.ts";

const SYSTEM = { role: "system", content: "RULES" };
const USER = { role: "user", content: "CHANGE" };
const TURNS = [SYSTEM, USER, { role: "assistant", content: "ASKED" }, { role: "user", content: "FOUND" }];

const templateOf = (source) => new ChatTemplate(source, { bos_token: "<s>", eos_token: "</s>" });
const promptOf = (template, messages) =>
  template
    .prompt(messages)
    .map(({ text }) => text)
    .join("");

/** All that follows the user's message, with … for the reasoning. */
function replyOf(template) {
  const { thought, answerStart } = template;
  const lead = thought ? `${thought.open}${thought.firstWords ?? ""}…${thought.close}` : answerStart;
  return `${promptOf(template, [SYSTEM, USER]).split("CHANGE")[1]}${lead}{`;
}

const CHATML = "<|im_end|>\n<|im_start|>assistant\n";
const QWEN = `${CHATML}<think>\n…\n</think>\n\n{`;
const FAMILIES = [
  ["Qwen3.5-4B", QWEN],
  ["Qwen-Qwen3-0.6B", QWEN],
  ["Qwen-QwQ-32B", QWEN],
  ["Qwen3-Coder", `${CHATML}{`],
  ["Qwen-Qwen2.5-7B-Instruct", `${CHATML}{`],
  [
    "openai-gpt-oss-120b",
    "<|end|><|start|>assistant<|channel|>analysis<|message|>…<|end|><|start|>assistant<|channel|>final<|message|>{",
  ],
  ["google-gemma-4-31B-it", "<turn|>\n<|turn>model\n<|channel>thought\n…\n<channel|>{"],
  ["google-gemma-2-2b-it", "<end_of_turn>\n<start_of_turn>model\n{"],
  ["HuggingFaceTB-SmolLM3-3B", `${CHATML}<think>\nOkay,…\n</think>\n{`],
  ["deepseek-ai-DeepSeek-R1-Distill-Qwen-32B", "<｜Assistant｜><think>\n…\n</think>\n\n{"],
  ["GLM-4.7-Flash", "<|assistant|><think>…</think>{"],
  ["ibm-granite-granite-4.0", "<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>{"],
  ["meta-llama-Llama-3.2-3B-Instruct", "<|eot_id|><|start_header_id|>assistant<|end_header_id|>\n\n{"],
  ["Mistral-Small-3.2-24B-Instruct-2506", "[/INST]{"],
  ["mistralai-Ministral-3-14B-Reasoning-2512", "[/INST][THINK]…[/THINK]{"],
  ["unsloth-mistral-Devstral-Small-2507", "[/INST]{"],
  ["upstage-Solar-Open-100B", "<|end|><|begin|>assistant<|content|>{"],
];

test.each(FAMILIES)("%s: where the reasoning opens and closes, and the answer starts", (name, reply) => {
  expect(replyOf(templateOf(realTemplate(name)))).toBe(reply);
});

test.each(FAMILIES)("%s: each message is there once, and a further turn keeps the start", (name) => {
  const template = templateOf(realTemplate(name));
  const [first, second] = [promptOf(template, [SYSTEM, USER]), promptOf(template, TURNS)];
  expect(second.match(/RULES|CHANGE|ASKED|FOUND/g)).toEqual(["RULES", "CHANGE", "ASKED", "FOUND"]);
  expect(second.split("CHANGE")[0]).toBe(first.split("CHANGE")[0]);
});

test.each(FAMILIES)("%s: the prompt is the same on any day", (name) => {
  onTestFinished(() => void vi.useRealTimers());
  const promptOn = (day) => {
    vi.setSystemTime(day);
    return promptOf(templateOf(realTemplate(name)), [USER]);
  };
  expect(promptOn("2031-03-04")).toBe(promptOn("2032-07-08"));
  expect(promptOn("2031-03-04")).not.toMatch(/%[a-zA-Z]/);
});

test("Devstral adds no system message of its own", () => {
  expect(promptOf(templateOf(realTemplate("unsloth-mistral-Devstral-Small-2507")), [USER]).length).toBeLessThan(100);
});

test("SmolLM3 keeps the system message that makes it reason", () => {
  const prompt = promptOf(templateOf(realTemplate("HuggingFaceTB-SmolLM3-3B")), [SYSTEM, USER]);
  expect(prompt).toMatch(/Mode: \/think.*Thought section.*user\nRULES\n\nCHANGE/s);
});

test.each([
  ["Qwen3.5-4B", { temperature: 0.6, topP: 0.95, topK: 20 }],
  ["openai-gpt-oss-120b", { temperature: 1, topP: 1 }],
  ["HuggingFaceTB-SmolLM3-3B", { temperature: 0.6, topP: 0.95 }],
])("%s is sampled as its makers advise", (name, sampling) => {
  expect(templateOf(realTemplate(name)).sampling).toMatchObject(sampling);
});

// llama.cpp has neither of the next two templates. Each is made from its nearest relative.
test("Qwen3.8 is asked for medium effort, and has its own temperature", () => {
  const template = templateOf(`{{ reasoning_effort|default('xhigh') }}${realTemplate("Qwen3.5-4B")}`);
  expect(promptOf(template, [SYSTEM, USER])).toMatch(/^medium/);
  expect(replyOf(template)).toBe(QWEN);
  expect(template.sampling).toEqual({ temperature: 1, topP: 0.95, topK: 20 });
});

test("a Qwen3 that has no switch for reasoning, and opens no thought, answers at once", () => {
  expect(replyOf(templateOf(realTemplate("Qwen-Qwen3-0.6B").replaceAll("enable_thinking", "never")))).toBe(
    `${CHATML}{`,
  );
});

test("a model with no template gets a plain one", () => {
  expect(promptOf(templateOf(undefined), [SYSTEM, USER])).toBe("system:\nRULES\n\nuser:\nCHANGE\n\nassistant:\n");
});

test.each(["{% if %}", "{{ raise_exception('No.') }}", "Hello"])("the template %j is refused by name", (source) => {
  expect(() => templateOf(source)).toThrow("chat template cannot be rendered");
});
