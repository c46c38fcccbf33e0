import { BLOCK_COMMENT, CHARACTER, checkOfTokens, LINE_COMMENT, nested, STRING } from "../syntax/tokens.ts";

const HOLE = (inner: string): string =>
  nested(3, (braces) => String.raw`\{(?:${inner}|${STRING.source}|'\\?.'|${braces}|\$(?!")|[^{}"'$])*\}`);
const INTERPOLATED = nested(3, (inner) => String.raw`\$"(?:\\.|\{\{|(?!\{\{)${HOLE(inner)}|[^"\\{\n])*"`);

export const checkSyntax = checkOfTokens({
  literals: [
    LINE_COMMENT,
    BLOCK_COMMENT,
    /\$*(?<quotes>"{3,})(?!")[\s\S]*?\k<quotes>/,
    new RegExp(String.raw`(?:\$@|@\$)"(?:""|\{\{|(?!\{\{)${HOLE(INTERPOLATED)}|[^"{])*"`),
    /@"(?:""|[^"])*"/,
    new RegExp(INTERPOLATED),
    STRING,
    CHARACTER,
  ],
  hasConditionals: true,
  needsSemicolon: /^(?:return|throw|using|await|break|continue)\b| [-+]?= |^[\w.]+\(.*\)$|\+\+$/,
});
