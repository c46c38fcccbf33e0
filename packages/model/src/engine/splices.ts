import { sharedEnds } from "@ocrl/contracts";
import type { Token } from "node-llama-cpp";
import type { Alternative } from "../model.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** An edit of a list of tokens. */
export interface Splice {
  at: number;
  removed: number;
  inserted: Token[];
}

/**
 * Finds what each alternative does to the tokens of `text`. Only the lines around an edit are tokenised again, as a
 * text has hundreds of alternatives; a line on either side keeps the edit away from where the cut could change a token.
 */
export function splicesOf(
  text: string,
  alternatives: readonly Alternative[],
  tokenizer: Pick<Tokenizer, "plain" | "document">,
): Splice[] {
  const snippets = new Map<string, { written: Token[]; offset: number }>();
  return alternatives.map(({ start, end, text: replacement }) => {
    const from = lineStart(text, text.slice(0, lineStart(text, start)).trimEnd().length);
    const to = end + (/^[^\n]*\s*[^\n]*/.exec(text.slice(end))?.[0].length ?? 0);
    const key = `${from} ${to}`;
    let snippet = snippets.get(key);
    if (!snippet) {
      const written = tokenizer.plain(text.slice(from, to));
      snippet = { written, offset: tokenizer.document(text.slice(0, to)).length - written.length };
      snippets.set(key, snippet);
    }
    const splice = difference(
      snippet.written,
      tokenizer.plain(text.slice(from, start) + replacement + text.slice(end, to)),
    );
    return { ...splice, at: splice.at + snippet.offset };
  });
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

function difference(written: Token[], edited: Token[]): Splice {
  const [head, tail] = sharedEnds(written, edited);
  return { at: head, removed: written.length - head - tail, inserted: edited.slice(head, edited.length - tail) };
}
