import { parse } from "node:path/posix";
import { ancestorsOf, descendantsOf, type FileChange, type Node, type Source, wordsOf } from "@ocrl/code";
import { COMPUTED, type Entries, keysDownTo } from "../../../context/entries.ts";
import { touches } from "../../../summary/sides.ts";
import { hasLine, type LostKey, PLAIN_NAME, pattern } from "./lost-key.ts";
import { isTemplate } from "./readers.ts";

const MAY_HOLD_KEY = /[\w"'\]] ?(?::|=)/;

/** The keys that code no longer puts into a dictionary, an object or a template's context. */
export function lostTableKeys(file: FileChange): LostKey[] {
  const { before, after, removed } = file;
  if (!before.language || !touches(file, MAY_HOLD_KEY) || !before.facts) return [];
  const { root } = before.facts;
  const nodes = new Set(rangesOf([...removed.keys()]).flatMap((lines) => descendantsOf(root, before.extentOf(lines))));
  const tables = new Map<string, Entries | undefined>();
  const keys = [...nodes].flatMap((node) => {
    const name = removed.has(before.lineAt(node.start)) ? keyOf(node) : undefined;
    if (!name || !PLAIN_NAME.test(name)) return [];
    const table = tableOf(node);
    if (table) {
      if (!tables.has(table.name)) tables.set(table.name, entriesOfTable(after, table.name));
      return mayHold(tables.get(table.name), keysDownTo(node)) ? [] : ofTable(file, table.name, keysDownTo(node));
    }
    const isContext = ancestorsOf(node)
      .slice(0, 4)
      .some(({ role, name }) => role === "call" && /^(?:render|view)/i.test(name));
    const isQuoted = node.role !== "pair" || node.part("key")?.role === "string";
    return (isQuoted || isContext) && wordsOf(name).length > 1 ? ofAnyTable(file, name) : [];
  });
  return [...new Map(keys.map((key) => [key.name, key])).values()].filter((key) => !key.mayBeDefinedIn(after));
}

function rangesOf(lines: number[]): { first: number; last: number }[] {
  const firsts = lines.filter((line, index) => lines[index - 1] !== line - 1);
  const lasts = lines.filter((line, index) => lines[index + 1] !== line + 1);
  return firsts.map((first, index) => ({ first, last: lasts[index] ?? first }));
}

function keyOf(node: Node): string | undefined {
  if (node.role === "pair") return node.name;
  return node.role === "binding" && node.part("target")?.role === "subscript" ? node.name : undefined;
}

/** The variable, outside any function, whose value is the literal that holds a pair. */
function tableOf(pair: Node): Node | undefined {
  const holder = ancestorsOf(pair).find(
    ({ role, name }) => !/^(?:pair|object|list|group|cast|other)$/.test(role) && name !== "freeze",
  );
  const isNamed = holder?.role === "binding" && holder.part("target")?.role === "identifier" && !holder.function;
  const isInArray = ancestorsOf(pair).some(
    ({ role, children }) => role === "list" && children[0]?.inner.role !== "pair",
  );
  return pair.role === "pair" && isNamed && !isInArray && /^\w+$/.test(holder.name) ? holder : undefined;
}

function ofTable(file: FileChange, table: string, keys: string[]): LostKey[] {
  if (!keys.every((key) => PLAIN_NAME.test(key))) return [];
  const steps = keys
    .map((key) => String.raw`(?:\??\x2e${key}\b(?!-)|\[["':]${key}["']?\]|\x2e(?:get|fetch)\(["':]${key}["']?\))`)
    .join("");
  const [read, assigned] = [pattern`(?<![\w$])${table}${steps}`, pattern`\b${table}${steps} ?=[^=]`];
  const declared = pattern`(?:^\s*|\b(?:const|let|var|val) )${table}(?: ?:[^=]+)? ?=[^=]|[(,] ?${table}(?::|\) ?(?:=>|\{|:))`;
  const { name: moduleName, dir } = parse(file.path);
  const home = /^(?:index|__init__)$/.test(moduleName) ? parse(dir).name : moduleName;
  return [
    {
      kind: "key",
      file,
      name: [table, ...keys].join("."),
      word: keys.at(-1) ?? "",
      isReadBy: (text, source) =>
        read.test(text) &&
        (source.path === file.path ||
          ((/^[A-Z]/.test(table) || source.text.includes(home)) &&
            !hasLine(source, table, (one) => declared.test(one) && !/require|import/.test(one)))),
      mayBeDefinedIn: (source) => assigned.test(source.text),
    },
  ];
}

/** Absent where the table is no longer written out in full. */
function entriesOfTable({ facts }: Source, table: string): Entries | undefined {
  const binding = facts?.outline.find(({ name }) => name === table)?.node;
  if (!binding || facts?.tree.errors.length) return undefined;
  const nodes = descendantsOf(binding, undefined, ({ role }) => role !== "function");
  const members = nodes.filter((node) => (node.role === "pair" ? tableOf(node) : node.parent?.role === "object"));
  if (members.length === 0 || nodes.some(({ role }) => role === "spread")) return undefined;
  const isTable = (member: Node) => /^(?:object|list)$/.test(member.part("value")?.role ?? "");
  const pathOf = (member: Node) => [...keysDownTo(member), ...(member.role === "pair" ? [] : [member.name])].join(".");
  return new Map(members.map((member) => [pathOf(member), isTable(member) ? undefined : COMPUTED]));
}

function mayHold(entries: Entries | undefined, keys: string[]): boolean {
  const isComputed = (_: string, index: number) => entries?.get(keys.slice(0, index).join(".")) === COMPUTED;
  return !entries || entries.has(keys.join(".")) || keys.some(isComputed);
}

/** With no table to go by, a key is lost only if all that is left of it in the repository are readers. */
function ofAnyTable(file: FileChange, name: string): LostKey {
  const inCode = pattern`[\w)\]]\[["']${name}["']\](?! ?=[^=])`;
  const inTemplate = pattern`\{\{-? ?[.$]?${name}\b|\{%-? (?:if|for \w+ in) ${name}\b`;
  const [word, local] = [pattern`(?<![\w-])${name}(?![\w-])`, pattern`^\s+\$?${name} = `];
  const asKey = pattern`["']${name}["']\]? ?[:=]|[(,] ?${name}=|^\s+${name}(?:=|: )`;
  const isReadBy = (text: string, { path }: Source) => inCode.test(text) || (isTemplate(path) && inTemplate.test(text));
  return {
    kind: "key",
    file,
    name,
    word: name,
    isReadBy,
    mayBeDefinedIn: (source) =>
      hasLine(source, name, (text) => {
        // The value that the key used to get is often still worked out.
        const isValue =
          source.path === file.path && (local.test(text) || pattern`["'\w](?:: |=| => )\$?${name}\b`.test(text));
        return word.test(text) && !isReadBy(text, source) && (!isValue || asKey.test(text));
      }),
  };
}
