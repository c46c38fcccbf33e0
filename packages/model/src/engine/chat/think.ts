import type { Token } from "node-llama-cpp";
import type { Tokenizer } from "../tokenizer.ts";
import type { Thought } from "./families.ts";
import type { Writer } from "./writer.ts";

/** Ends a thought that was stopped in mid-sentence, so that the model answers and does not carry on with it. */
const LAST_WORDS = "\n\nMy time is up, so I will answer with what I have found.";

/** Lets the model reason until it ends its thought or `mayGoOn` refuses, and leaves it where its answer starts. */
export async function think(
  { open, firstWords = "", close }: Thought,
  mayGoOn: (tokens: number) => boolean,
  writer: Writer,
  tokenizer: Tokenizer,
): Promise<void> {
  writer.add(tokenizer.frame(open));
  if (!mayGoOn(0)) return writer.add(tokenizer.frame(close));
  writer.add(tokenizer.plain(firstWords));

  const closing = tokenizer.frame(close.trimStart());
  const marker = closing.slice(0, 1).find((token) => tokenizer.isReserved(token));
  const thought: Token[] = [];
  do {
    const token = await writer.sample("thinking");
    if (token === marker) return writer.add(closing);
    if (tokenizer.isEnd(token)) return writer.add(tokenizer.frame(close));
    thought.push(token);
    writer.add(tokenizer.spelled(token));
    // Some vocabularies have no token for the marker.
    if (marker === undefined && tokenizer.text(thought.slice(-close.length)).includes(close.trim())) return;
  } while (mayGoOn(thought.length));
  writer.add([...tokenizer.plain(LAST_WORDS), ...tokenizer.frame(close)]);
}
