/** What the tokenizers of current models mostly take as one token. */
const PIECE = /[A-Z]?[a-z]{1,9}|[A-Z]{1,4}|\d{1,2}|[!-/:-@[-`{-~]{1,2}|\n|[ \t]{2,64}|[^\s]/g;

/** About how many tokens a text takes, for a model whose tokenizer is not at hand. It errs on the high side. */
export function tokensIn(text: string): number {
  let count = 0;
  for (PIECE.lastIndex = 0; PIECE.test(text); ) count++;
  return count;
}
