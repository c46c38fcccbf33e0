/** Matches a line that is a comment, in code, settings or a template. It needs no grammar. */
export const COMMENT_START = /^\s*(?:\/\/|\/\*|\*(?:\s|$)|#(?![[{])|-- |<!--|\{#|\{\{--|\{\/\*|<%#)/;
