import { BLOCK_COMMENT, CHARACTER, checkOfTokens, STRING } from "../syntax/tokens.ts";

export const checkSyntax = checkOfTokens({
  literals: [
    /\/\/(?:\\\r?\n|.)*/,
    BLOCK_COMMENT,
    /\b(?:u8|[uUL])?R"(?<delimiter>[^\s()\\]{0,16})\([\s\S]*?\)\k<delimiter>"/,
    // The quotes that group a number's digits open nothing.
    /\b\d\w*(?:'\w+)+/,
    STRING,
    CHARACTER,
  ],
  hasConditionals: true,
  hasMacros: true,
  // A call may be to a macro that brings its own semicolon, and so may a word in capitals.
  needsSemicolon: /^(?!.*\b[A-Z_]{2})(?:(?:return|break|continue)\b|[^(]* [-+]?= )/,
});
