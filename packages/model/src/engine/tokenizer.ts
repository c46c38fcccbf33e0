import { Template } from "@huggingface/jinja";
import type { LlamaModel, Token } from "node-llama-cpp";
import type { Conversation } from "../model.ts";

/** For a model that has no template of its own. */
const PLAIN_TEMPLATE = "{% for m in messages %}{{ m.role }}:\n{{ m.content }}\n\n{% endfor %}assistant:\n";
const SLOT = /\uE000(\d+)\uE001/;

export class Tokenizer {
  #template: Template | undefined;
  readonly #isReserved = new Map<Token, boolean>();

  constructor(private readonly model: LlamaModel) {}

  /** Tokens that only spell the text, even where it quotes one of the template's own. */
  plain(text: string): Token[] {
    return this.model.tokenize(text, false, "trimLeadingSpace").flatMap((token) => {
      if (!this.#reserved(token)) return token;
      const characters = [...this.model.detokenize([token], true)];
      // Some vocabularies reserve runs of white space, which are ordinary text.
      if (characters.length < 2 || characters.join("").trim() === "") return token;
      return characters.flatMap((character) => this.model.tokenize(character, false, "trimLeadingSpace"));
    });
  }

  /** A text that stands at the start of the context. */
  document(text: string): Token[] {
    const { bos, shouldPrependBosToken } = this.model.tokens;
    return [...(shouldPrependBosToken && bos !== null ? [bos] : []), ...this.plain(text)];
  }

  /** The template is rendered around numbered slots, so the messages themselves never pass through it. */
  conversation({ messages, reply }: Conversation): Token[] {
    this.#template ??= new Template(this.model.fileInfo.metadata.tokenizer.chat_template ?? PLAIN_TEMPLATE);
    const frame = this.#template.render({
      messages: messages.map(({ role }, index) => ({ role, content: `\uE000${index}\uE001` })),
      add_generation_prompt: true,
      enable_thinking: false,
      bos_token: this.model.tokens.bosString ?? "",
      eos_token: this.model.tokens.eosString ?? "",
    });
    const tokens = frame
      .split(SLOT)
      .flatMap((part, index) =>
        index % 2 === 0
          ? this.model.tokenize(part, true, "trimLeadingSpace")
          : this.plain(messages[Number(part)]?.content ?? ""),
      );
    const start = this.document("").filter((bos) => bos !== tokens[0]);
    return [...start, ...tokens, ...this.plain(reply)];
  }

  #reserved(token: Token): boolean {
    let reserved = this.#isReserved.get(token);
    if (reserved === undefined) {
      const { control, userDefined } = this.model.getTokenAttributes(token);
      reserved = control || userDefined;
      this.#isReserved.set(token, reserved);
    }
    return reserved;
  }
}
