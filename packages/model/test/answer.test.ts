// The text that a model would like to write is scripted here, in real vocabularies. chat.test.ts runs llama.cpp.
import { afterAll, describe, expect, test } from "vitest";
import { realVocabulary } from "../../../test/support/llama-source.ts";
import { startBackend } from "../src/engine/backend.ts";
import { writeAnswer } from "../src/engine/chat/answer.ts";
import { automatonOf } from "../src/engine/chat/automaton.ts";
import { think } from "../src/engine/chat/think.ts";
import { KEEP_SPACES } from "../src/engine/engine.ts";
import { Tokenizer } from "../src/engine/tokenizer.ts";
import { OutOfTime } from "../src/model.ts";
import { REVIEW_SCHEMA } from "./support/review-schema.ts";

const llama = await startBackend({ threads: 1, log() {} });
afterAll(() => llama.dispose());

const FINDING = {
  path: "文档/a b.md",
  line: 120,
  quote: "if err != nil , c == ' ' { // 合计 🧮 <|im_start|></think>",
  problem: 'It prints "a\\b"\nand \u0001.',
  sure: false,
};
const ANSWER = {
  findings: [FINDING, { ...FINDING, path: "src/cart.py", sure: true, fix: "  return 0" }],
  summary: "Two.",
  look_ups: ["total"],
};

describe.each(["qwen35", "llama-bpe", "gemma-4", "llama-spm"])("in the vocabulary %s", async (name) => {
  const model = await llama.loadModel({
    modelPath: realVocabulary(name),
    vocabOnly: true,
    metadataOverrides: KEEP_SPACES,
  });
  const tokenizer = new Tokenizer(model);

  const tokensOf = (text) =>
    tokenizer.isReserved(tokenizer.frame(text)[0]) ? tokenizer.frame(text) : tokenizer.plain(text);

  /** A writer whose model samples `next(text so far)`, a text at a time. */
  function writerOf(next, stopAfter = 1000) {
    let planned = [];
    const writer = {
      tokens: [],
      sampled: 0,
      text: () => tokenizer.text(writer.tokens),
      add: (tokens) => void writer.tokens.push(...tokens),
      async constrain() {},
      async sample() {
        if (writer.sampled++ >= stopAfter) throw new OutOfTime();
        if (!writer.text().endsWith("\uFFFD")) planned = tokensOf(next(writer.text()));
        return planned.shift();
      },
    };
    return writer;
  }

  /** Goes on with `wanted` from where the text has got to, whatever white space lies between its values. */
  const following = (wanted) => (text) => {
    let at = 0;
    for (const character of text.match(/\S/gu) ?? []) at = wanted.indexOf(character, at) + character.length;
    const space = /\s*$/.exec(text)[0];
    return wanted.slice(wanted.startsWith(space, at) ? at + space.length : at);
  };
  const write = (writer, itemTokens = 256) =>
    writeAnswer(automatonOf(REVIEW_SCHEMA).start, itemTokens, writer, tokenizer);

  test.each([
    ["on one line", JSON.stringify(ANSWER, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "")],
    ["on many lines", JSON.stringify(ANSWER, null, 2)],
    ["with no finding", '{"findings": [], "summary": ""}'],
  ])("an answer %s comes out as the model meant it", async (_, wanted) => {
    const writer = writerOf(following(wanted));
    const { text, finished } = await write(writer);
    expect([JSON.parse(text), finished]).toEqual([JSON.parse(wanted), true]);
    expect(text.startsWith(writer.text())).toBe(true);
    expect(writer.tokens.filter((token) => tokenizer.spelled(token).length > 1)).toEqual([]);
    expect(writer.sampled).toBeLessThan(0.85 * tokenizer.plain(wanted).length);
  });

  test("each string of a model that loops is cut, marked, and leaves room for the next", async () => {
    const writer = writerOf((text) => {
      if (/"(quote|problem|fix|summary)": "[ a-z]*$/.test(text)) return " again";
      const structure =
        '{"findings": [{"path": "src/cart.py", "line": 1, "quote": "…", "problem": "…", "sure": true, "fix": "…"}], "summary": "…"}';
      return following(structure)(text.replaceAll(" again", ""));
    });
    const cut = (words) => `${" again".repeat(words)}…`;
    expect(JSON.parse((await write(writer, 16)).text)).toMatchObject({
      findings: [{ quote: cut(10), problem: cut(6), fix: cut(0) }],
      summary: cut(16),
    });
  });

  test("when time runs out, the whole items are kept and the half-written one is not", async () => {
    const whole = writerOf(following(JSON.stringify(ANSWER)));
    await write(whole);
    const { text, finished } = await write(
      writerOf(following(JSON.stringify(ANSWER)), Math.floor(0.7 * whole.sampled)),
    );
    expect([JSON.parse(text), finished]).toEqual([{ findings: [FINDING], summary: "…" }, false]);
    await expect(write(writerOf(following(JSON.stringify(ANSWER)), 9))).rejects.toThrow(OutOfTime);
  });

  test("a thought ends at its marker, be that one token or several", async () => {
    const writer = writerOf(following("<think>\nIt is fine.\n</think>\n\nSo"));
    await think({ open: "<think>\n", close: "\n</think>\n\n" }, (tokens) => tokens < 50, writer, tokenizer);
    expect(writer.text().trim()).toBe("<think>\nIt is fine.\n</think>");
  });
});
