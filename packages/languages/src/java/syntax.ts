import { BLOCK_COMMENT, CHARACTER, checkOfTokens, LINE_COMMENT, STRING } from "../syntax/tokens.ts";

export const checkSyntax = checkOfTokens({
  literals: [LINE_COMMENT, BLOCK_COMMENT, /"""(?:\\[\s\S]|[^\\])*?"""/, STRING, CHARACTER],
  // An escape may spell a quote or a bracket, and a string template holds code.
  unreadable: /\\u+00(?:0a|2[2789]|[57][bcd])|\b(?:STR|FMT|RAW)\."/i,
  needsSemicolon: /^(?:return|throw|import|package|break|continue)\b| [-+]?= |^[\w.]+\(.*\)$|\+\+$/,
});
