import {
  descendantsOf,
  type FileChange,
  holderAs,
  isPlainString,
  type Node,
  normalised,
  positionalOf,
  receiverOf,
  type Source,
} from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { visit } from "jsonc-parser";
import type { CopyMessages, Repeated } from "../../../locales/copies.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { firstIn } from "../lines.ts";

/** One of several things in a list, of which no two may have the same name. */
interface Item {
  kind: Repeated;
  name: string;
  line: number;
  /** Where two have the same, the repetition does no harm. */
  value: () => string;
}

const LISTS = new Set(["object", "list", "switch", "if", "block"]);
const SETTER = /^(?:set|Set|put|setItem|setAttribute|setProperty|set_?(?:raw_)?[hH]eader)$/;

/** Keys, cases and conditions that a change repeats, so that one of the two has no effect. */
export function duplicates(file: FileChange, say: CopyMessages): Found[] {
  const { path, added, before, after, partial } = file;
  if (partial || added.size === 0) return [];
  const isNew = added.size >= after.lines.length;
  const repeats = repeatsIn(after, (node) => isNew || firstIn(after.linesOf(node), added) !== undefined);
  const fresh = repeats.filter((items) => items.some(({ line }) => added.has(line)));
  const old = new Set(fresh.length > 0 ? repeatsIn(before, () => true).map(([first]) => first.name) : []);
  return fresh.flatMap(([first, second]) => {
    if (old.has(first.name)) return [];
    const [own, other] = added.has(second.line) ? [second, first] : [first, second];
    return {
      rule: first.kind === "value" ? "overwritten-value" : "duplicate-key",
      path,
      line: own.line,
      ...(first.value() === second.value() && { severity: "info" as const }),
      ...say.repeated(first.kind, first.name, other.line),
      evidence: [evidenceAt(after, other.line)],
    };
  });
}

function repeatsIn(source: Source, isWanted: (node: Node) => boolean): [Item, Item][] {
  const { path, facts } = source;
  const enters = (node: Node) => !isPlainString(node) && isWanted(node);
  const nodes = facts?.tree.errors.length === 0 ? descendantsOf(facts.root, undefined, enters) : [];
  const ofCode = nodes.filter((node) => LISTS.has(node.role) && isWanted(node));
  const lists = path.endsWith(".json") ? listsOfJson(source) : ofCode.flatMap((node) => listsOf(node, source));
  return lists.flatMap((items) =>
    [...groupBy(items, ({ name }) => name).values()].flatMap(([first, second]): [Item, Item][] =>
      first && second ? [[first, second]] : [],
    ),
  );
}

function listsOfJson({ text }: Source): Item[][] {
  const [lists, open]: [Item[][], Item[][]] = [[], []];
  visit(text, {
    onObjectBegin: () => void open.push([]),
    onObjectEnd: () => void lists.push(open.pop() ?? []),
    onObjectProperty(name, offset, _, line) {
      // JSON has no comments, so people write them as keys.
      if (/^[a-z\d]/i.test(name) && !/^comment$/i.test(name))
        open.at(-1)?.push({ kind: "key", name, line: line + 1, value: () => String(offset) });
    },
    onLiteralValue(value) {
      const last = open.at(-1)?.at(-1);
      if (last) last.value = () => JSON.stringify(value);
    },
  });
  return lists;
}

function listsOf(node: Node, source: Source): Item[][] {
  const item = (kind: Repeated, name: string, at: Node, value: Node | undefined = at): Item => ({
    kind,
    name,
    line: source.lineAt(at.start),
    value: () => normalised(value.text),
  });
  const { role, children } = node;
  if (role === "object" || role === "list") {
    const keyed = children.filter((one) => one.role === "pair" && isFixed(one.part("key")) && /[:=]/.test(one.text));
    return [keyed.map((pair) => item("key", pair.name, pair, pair.part("value")))];
  }
  if (role === "switch") {
    const cases = [...children, ...children.flatMap((child) => child.children)].filter((one) => one.role === "case");
    return [
      cases.flatMap((one) => {
        const label = one.part("condition");
        return label && /^(?:string|number|member)$/.test(label.role)
          ? item("case", label.role === "string" ? label.name : label.text, one)
          : [];
      }),
    ];
  }
  if (role === "if" && !holderAs(node, "alternative"))
    return [
      branchesOf(node).flatMap((branch) => {
        const condition = branch.part("condition");
        // A call may answer otherwise the second time.
        const isSteady =
          condition &&
          !branch.part("initializer") &&
          descendantsOf(condition).every((one) => !/^(?:call|binding|update)$/.test(one.role));
        return isSteady ? item("condition", condition.text.replace(/\s+/g, " "), branch) : [];
      }),
    ];
  if (role !== "block") return [];
  return children.slice(1).map((statement, index) =>
    [children[index] as Node, statement].flatMap((one) => {
      const stored = storedBy(one);
      return stored ? item("value", stored, one) : [];
    }),
  );
}

function isFixed(key: Node | undefined): boolean {
  if (!key) return false;
  if (isPlainString(key)) return true;
  const isLiteral = key.role === "string" && !key.children.some(({ role }) => role === "interpolation");
  return isLiteral || key.role === "number" || (key.role === "other" && key.children.length === 0);
}

function branchesOf(first: Node): Node[] {
  const branches = [first];
  for (const branch of branches) branches.push(...branch.parts("alternative").filter(({ role }) => role === "if"));
  return branches;
}

/** Where a statement stores a value under a fixed key, if the value does not come from there. */
function storedBy(statement: Node): string | undefined {
  const node = statement.role === "statement" ? statement.part("value") : statement;
  if (!node) return undefined;
  const target = node.part("target");
  const [key, given, ...more] = node.role === "call" && SETTER.test(node.name) ? positionalOf(node) : [];
  const isAssigned = node.role === "binding" && node.operator === "=" && target?.role === "subscript";
  const [owner, index, value] = isAssigned
    ? [target.part("object"), target.part("index"), node.part("value")]
    : [receiverOf(node), key, given];
  if (!owner || !value || index?.role !== "string" || more.length > 0 || !isFixed(index)) return undefined;
  return value.text.includes(owner.text) || index.name.startsWith("/") ? undefined : `${owner.text}[${index.text}]`;
}
