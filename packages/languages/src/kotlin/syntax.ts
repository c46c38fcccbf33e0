import { CHARACTER, checkOfTokens, LINE_COMMENT, NESTING_COMMENT, nested } from "../syntax/tokens.ts";

const HOLE = (inner: string): string => nested(4, (braces) => String.raw`\{(?:${inner}|'\\?.'|${braces}|[^{}"'])*\}`);
const TEMPLATE = nested(3, (inner) => String.raw`"(?:\\.|\$${HOLE(inner)}|\$(?!\{)|[^"\\$\n])*"`);

export const checkSyntax = checkOfTokens({
  literals: [LINE_COMMENT, NESTING_COMMENT, /"""[\s\S]*?"{3,}/, new RegExp(TEMPLATE), CHARACTER, /`[^`\n]*`/],
  // After two dollars a string's holes are written otherwise, and a raw string's hole may hold another raw string.
  unreadable: /\$\$"|\$\{[^{}]{0,500}(?:\{[^{}]{0,500})?"""/,
});
