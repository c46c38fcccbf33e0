import { extname } from "node:path/posix";
import { ancestorsOf, type Node, type Source } from "@ocrl/code";
import { parseYaml } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import { type ParseError, parse as parseJson } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";

/** The keys of a file, nested ones joined by dots, each with its text. A key that holds others has none. */
export type Entries = Map<string, string | undefined>;

/** The value of a key that code computes, so that anything may be under it. */
export const COMPUTED = "\0";

const MAX_DEPTH = 12;

const PROPERTY = /^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)/gm;
const NAMED_ELEMENT =
  /<(?:string|plurals|string-array|data|trans-unit|unit)\s[^>]*?\b(?:resname|name|id)="([^"]+)"[^>]*>(.*)/g;

/** For formats in which one pattern finds each key and its text. */
const FLAT_FORMATS: Record<string, RegExp[]> = {
  ".properties": [PROPERTY],
  ".ftl": [PROPERTY],
  ".strings": [/^"(.+?)" *= *"(.*)"/gm],
  ".po": [/^msgid "(.+)"/gm],
  ".xml": [NAMED_ELEMENT],
  ".resx": [NAMED_ELEMENT],
  ".xlf": [NAMED_ELEMENT, /<source>([^<]+)/g],
};

/** Absent where the file cannot be read, as with a syntax error. */
export function entriesOf(source: Source): Entries | undefined {
  const text = source.text.replace(/^\uFEFF/, "");
  const extension = extname(source.path);
  if (text.trim() === "") return new Map();
  if (source.language) return entriesOfCode(source);
  if (/^\.(?:ini|cfg|conf)$/.test(extension)) return entriesOfSections(text);
  const patterns = FLAT_FORMATS[extension];
  if (patterns)
    return new Map(
      patterns.flatMap((one) => [...text.matchAll(one)].map(([, key = "", value]) => [key, value] as const)),
    );
  const value = dataOf(text, source.path);
  return value === undefined ? undefined : new Map(flattened(value, []));
}

/** The keys of the tables around a pair, outermost first, and then its own. */
export function keysDownTo(pair: Node): string[] {
  return [pair, ...ancestorsOf(pair)].flatMap(({ role, name }) => (role === "pair" ? name : [])).reverse();
}

function dataOf(text: string, path: string): unknown {
  try {
    if (/\.ya?ml$/.test(path)) return parseYaml(text, path) ?? {};
    if (path.endsWith(".toml")) return parseToml(text);
  } catch (error) {
    if (error instanceof OcrlError || error instanceof TomlError) return undefined;
    throw error;
  }
  const errors: ParseError[] = [];
  const value = parseJson(text, errors, { allowTrailingComma: true });
  return errors.length === 0 ? value : undefined;
}

function flattened(value: unknown, keys: string[]): [string, string | undefined][] {
  if (!value || typeof value !== "object" || keys.length >= MAX_DEPTH) return [[keys.join("."), String(value)]];
  // go-i18n lists its messages.
  const members = Object.entries(value).map(([key, inner]) => [Array.isArray(value) ? (inner?.id ?? key) : key, inner]);
  const inside = members.flatMap(([key, inner]) => flattened(inner, [...keys, String(key)]));
  return keys.length > 0 ? [[keys.join("."), undefined], ...inside] : inside;
}

function entriesOfSections(text: string): Entries {
  const sections = text.split(/^\[([\w. -]+)\]/m);
  return new Map(
    sections.flatMap((body, index) =>
      [...(index % 2 === 0 ? body.matchAll(PROPERTY) : [])].map(
        ([, key, value]) => [[sections[index - 1], key].filter(Boolean).join("."), value] as const,
      ),
    ),
  );
}

function entriesOfCode({ facts }: Source): Entries | undefined {
  if (!facts || facts.tree.errors.length > 0) return undefined;
  return new Map(
    facts.all("pair").map((pair) => {
      const value = pair.part("value");
      const isTable = value?.role === "object" || value?.role === "list";
      const isOpen = isTable
        ? value.children.some(({ role }) => role === "spread" || role === "identifier")
        : value?.role !== "string";
      return [keysDownTo(pair).join("."), isOpen ? COMPUTED : isTable ? undefined : value?.name];
    }),
  );
}
