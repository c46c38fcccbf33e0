import { languageOf } from "@ocrl/code";

/** A name that one line sets to a literal. */
export interface Constant {
  name: string;
  /** The words of the name, in lower case. */
  words: string[];
  written: string;
  /** Without quotes, spaces, digit separators or a type's suffix, so that it compares across languages. */
  value: string;
  isText: boolean;
}

const MAX_LINE_LENGTH = 300;
const NUMBER = String.raw`-?(?:0x[\da-fA-F_]+|\d[\d_]*(?:\.\d+)?)[a-zA-Z]{0,2}`;
const VALUE = String.raw`"[^"\\]*"|'[^'\\]*'|\(?${NUMBER}(?: ?(?:\*|<<) ?[\w.]+)*\)?`;
const END = String.raw`(?: as const)?[;,]?\s*(?:(?://|/\*|#).*)?$`;
const IN_CODE = new RegExp(
  String.raw`^(?:#\s*define (?<macro>\w+)|(?<lead>(?:[\w()<>*]+ +)*?)\**(?<name>\w+)(?:\[\])?(?: ?: ?[&\w' [\]]+?| +(?:u?int\d*|string|float64|time\.Duration))? *=) *(?<value>${VALUE})${END}`,
);
const IN_SETTINGS = new RegExp(
  String.raw`^(?:export |ENV |- |(?:[a-z]+ )*(?=[A-Z]))?["']?(?<name>[\w-]+)["']? ?[:=] *(?<value>${VALUE}|[\w./:-]+)${END}`,
);

export function constantIn(line: string, path: string): Constant | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const isCode = languageOf(path) !== undefined;
  const groups = (isCode ? IN_CODE : IN_SETTINGS).exec(line.trim().replace(/\s+/g, " "))?.groups;
  const { macro, lead = "", name = macro, value: written } = groups ?? {};
  if (!name || !written) return undefined;
  // An indented `const` or `final` may be a local variable; a name in a Go `const` block has no keyword at all.
  const isConstant = /^_?[A-Z]/.test(name) || /\bstatic\b/.test(lead) || (/\bconst\b/.test(lead) && /^\S/.test(line));
  if ((isCode && !isConstant) || /^(true|false|yes|no|null)$/i.test(written)) return undefined;
  const isText = !/^\(?-?\d/.test(written);
  return {
    name,
    words: name
      .split(/[-_]|(?<=[a-z\d])(?=[A-Z])/)
      .filter(Boolean)
      .map((word) => word.toLowerCase()),
    written,
    value: isText ? written.replace(/^["']|["']$/g, "") : written.replace(/[ _()]|(?<=\d)[LUlu]+\b/g, ""),
    isText,
  };
}

/** The name as each language and settings format would write it. */
export function spellingsOf({ name, words }: Constant): string[] {
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const snake = words.join("_");
  const others = words.length > 1 ? [snake, words[0] + capitalised.slice(1).join(""), capitalised.join("")] : [];
  return [...new Set([name, snake.toUpperCase(), ...others])];
}
