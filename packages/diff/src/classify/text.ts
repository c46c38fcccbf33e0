const HEADER_LINES = 25;
const HEADER_LENGTH = 3000;
const GENERATED_MARK =
  /^\W{0,8}(?:@generated\b|auto-generated\s*\/?>|(?:this (?:file|code) (?:is|was|has been) )?(?:code |auto-?|automatically )?generated\b.*\bdo not (?:edit|modify)|this (?:file|code) (?:is|was|has been) (?:auto-?|automatically )generated\b|(?:auto-?|automatically )generated (?:by|file|code)\b|do not (?:edit|modify)\b.*generated)/i;
const COMMENT_START = /^\s*(\/\/|\/?\*|#|--|<!--|;|""")/;

const MINIFIED_NAME = /\.([cm]?js|css)$/;
const LONG_LINE = 1000;
const MAX_SHORT_LINES = 3;

/** Why a file with this text is not worth a review, if it is not. */
export function reasonByText(path: string, text: string): string | undefined {
  const header = text.slice(0, HEADER_LENGTH).split("\n", HEADER_LINES);
  if (header.some((line) => COMMENT_START.test(line) && GENERATED_MARK.test(line.trim()))) return "generated";
  return MINIFIED_NAME.test(path) && isMinified(text) ? "minified" : undefined;
}

/** One long line, such as an embedded image, does not make the code around it minified. */
function isMinified(text: string): boolean {
  const lines = text.split("\n");
  const short = lines.filter((line) => line.length < LONG_LINE && line.trim() !== "" && !COMMENT_START.test(line));
  const packed = lines.filter((line) => line.length >= LONG_LINE && line.split(/[;,{}]/, 51).length > 50);
  return packed.length > 0 && short.length <= MAX_SHORT_LINES * (packed.length - 1);
}
