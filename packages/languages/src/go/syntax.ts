import { BLOCK_COMMENT, CHARACTER, checkOfTokens, LINE_COMMENT, STRING } from "../syntax/tokens.ts";

export const checkSyntax = checkOfTokens({ literals: [LINE_COMMENT, BLOCK_COMMENT, STRING, CHARACTER, /`[^`]*`/] });
