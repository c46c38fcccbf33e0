import type { LlamaModel, Token } from "node-llama-cpp";
import type { Piece } from "./chat/template.ts";

export class Tokenizer {
  readonly #isReserved = new Map<Token, boolean>();
  /** Text is spelled as if it followed this, since some vocabularies drop a space at the very start. */
  readonly #anchor: Token[];

  constructor(private readonly model: LlamaModel) {
    this.#anchor = model.tokenize("a");
  }

  /** Tokens that only spell the text, even where it quotes one of the template's own. */
  plain(text: string): Token[] {
    return this.#tokenize(text, false).flatMap((token) => this.spelled(token));
  }

  /** The token itself, or, for one of the template's own, tokens that spell it. */
  spelled(token: Token): Token[] {
    if (!this.isReserved(token)) return [token];
    const characters = [...this.model.detokenize([token], true)];
    // Some vocabularies reserve runs of white space, which are ordinary text.
    if (characters.length < 2 || characters.join("").trim() === "") return [token];
    return characters.flatMap((character) => this.#tokenize(character, false));
  }

  /** The template's own text, with its control tokens. */
  frame(text: string): Token[] {
    return this.#tokenize(text, true);
  }

  /** A text that stands at the start of the context. */
  document(text: string): Token[] {
    const { bos, shouldPrependBosToken } = this.model.tokens;
    return [...(shouldPrependBosToken && bos !== null ? [bos] : []), ...this.plain(text)];
  }

  prompt(pieces: readonly Piece[]): { tokens: Token[]; messageEnds: number[] } {
    const parts = pieces.map(({ text, isMessage }) => (isMessage ? this.plain(text) : this.frame(text)));
    let tokens = this.document("").filter((bos) => bos !== parts[0]?.[0]);
    const messageEnds: number[] = [];
    for (const [index, part] of parts.entries()) {
      tokens = tokens.concat(part);
      if (pieces[index]?.isMessage) messageEnds.push(tokens.length);
    }
    return { tokens, messageEnds };
  }

  text(tokens: readonly Token[]): string {
    return this.model.detokenize(tokens, true, this.#anchor);
  }

  /** Whether the model ends its turn with it. */
  isEnd(token: Token): boolean {
    return this.model.isEogToken(token);
  }

  isReserved(token: Token): boolean {
    let reserved = this.#isReserved.get(token);
    if (reserved === undefined) {
      const { control, userDefined } = this.model.getTokenAttributes(token);
      reserved = control || userDefined;
      this.#isReserved.set(token, reserved);
    }
    return reserved;
  }

  /** SentencePiece puts a space before every text. The library removes it, except before a newline. */
  #tokenize(text: string, withControls: boolean): Token[] {
    const tokens = this.model.tokenize(text, withControls, "trimLeadingSpace");
    return text.startsWith("\n") && this.text(tokens.slice(0, 1)) === " " ? tokens.slice(1) : tokens;
  }
}
