import { checkOfTokens, LINE_COMMENT, NESTING_COMMENT } from "../syntax/tokens.ts";

export const checkSyntax = checkOfTokens({
  // A lifetime has a quote that nothing closes, so a character is matched exactly.
  literals: [
    LINE_COMMENT,
    NESTING_COMMENT,
    /\b[bc]?r(?<hashes>#*)"[\s\S]*?"\k<hashes>/,
    /"(?:\\[\s\S]|[^"\\])*"/,
    /'(?:\\.[\w{}]{0,9}|[^'\\\n][\udc00-\udfff]?)'/,
  ],
  needsSemicolon: /^(?:let .* = (?!.*\b(?:if|match|while|move|async|unsafe|mut)$)|use [\w:]+$)/,
});
