import { isInComment, type Source } from "@ocrl/code";

export interface IgnoreComment {
  line: number;
  /** The line it speaks of: its own if that holds code, else the next one that is no such comment. */
  target: number;
  /** Rule ids or pass names. */
  names: string[];
  reason: string;
}

const MARKER = "ocrl-ignore";
const DIRECTIVE = /ocrl-ignore[ \t]+([\w./-]+(?:,[ \t]*[\w./-]+){0,99})[ \t]*:[ \t]*(\S.*)/;
const OPENER = /(\/\/+|\/\*+|#+|--|<!--|;+|%|^\s*\*)\s*$/;

/** The `ocrl-ignore RULE: reason` comments of a file. The same words in a string count for nothing. */
export function ignoreCommentsOf(source: Source): IgnoreComment[] {
  if (!source.text.includes(MARKER)) return [];
  const comments: IgnoreComment[] = [];
  for (let line = source.lines.length; line > 0; line--) {
    const text = source.lines[line - 1] ?? "";
    const directive = DIRECTIVE.exec(text);
    if (!directive) continue;
    const { 1: names = "", 2: reason = "", index } = directive;
    const [offset, lead] = [source.offsetOf(line) + index, text.slice(0, index)];
    if (!(isInComment(source, offset) ?? OPENER.test(lead.slice(-80)))) continue;
    const below = comments.at(-1);
    const next = below?.line === line + 1 ? below.target : line + 1;
    comments.push({
      line,
      target: /^[\s/*#<!;%{-]*$/.test(lead) ? next : line,
      names: names.split(/,\s*/),
      reason: reason
        .trim()
        .replace(/(?:\*\/\}?|-->)$/, "")
        .trimEnd(),
    });
  }
  return comments;
}
