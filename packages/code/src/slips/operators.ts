import type { Node } from "@ocrl/languages";
import { variableOf } from "../facts/variables.ts";
import { holderAs, holderOf } from "../nodes.ts";
import { isAtom, type Neighbour, type SlipKind } from "./site.ts";

const MISTAKEN_FOR: Readonly<Record<string, readonly string[]>> = {
  "<": ["<=", ">", ">=", "=="],
  "<=": ["<", ">=", ">", "=="],
  ">": [">=", "<", "<=", "=="],
  ">=": [">", "<=", "<", "=="],
  "==": ["!=", "<", ">"],
  "!=": ["=="],
  "&&": ["||"],
  "||": ["&&"],
  "&": ["|"],
  "|": ["&"],
  "<<": [">>"],
  ">>": ["<<"],
  "+": ["-", "*"],
  "-": ["+", "%", "/", "*"],
  "*": ["/", "+"],
  "/": ["*", "%"],
  "%": ["/"],
  "++": ["--"],
  "--": ["++"],
  "=": ["+=", "=="],
  "+=": ["-=", "*=", "="],
  "-=": ["+=", "/="],
  "*=": ["+=", "/="],
  "/=": ["*=", "%="],
  "|=": ["&="],
  "&=": ["|="],
};

const NAMED_LIKE_A_TEST =
  /(^|[._>])(is|has|can|contains|includes|exists|equals|starts_?with|ends_?with)(?![a-z])[\w]*(\(.*\))?$/;

export function otherOperators(node: Node): Neighbour[] {
  const { role, children, tree } = node;
  if (role !== "binary" && role !== "update" && (role !== "binding" || node.declares)) return [];
  const written = node.operator;
  const target = node.part("target");
  const isDeclaration =
    role === "binding" &&
    target !== undefined &&
    variableOf(target)?.identifier === target &&
    !variableOf(target)?.owner;
  const joinsText = node.operation === "+" && children.some((operand) => operand.role === "string");
  const first = children[0];
  const start = tree.text.indexOf(written, first && first.start === node.start ? first.end : node.start);
  if (isDeclaration || joinsText || start < 0 || start >= node.end) return [];
  const isCondition = node.outer !== node || node.parent?.role === "binary";
  const meant = [MISTAKEN_FOR, tree.language.slips.operators ?? {}]
    .flatMap((table) => (Object.hasOwn(table, written) ? (table[written] ?? []) : []))
    .filter((text) => written !== "=" || text.startsWith("==") === isCondition);
  return meant.map((text) => ({ kind: kindOfSwap(written, text), start, end: start + written.length, text }));
}

export function negations(node: Node): Neighbour[] {
  const { start, end, text, tree } = node;
  if (node.role === "unary" && node.operation === "!") {
    const isDouble = text.startsWith("!!") || tree.text[start - 1] === "!";
    return isDouble ? [] : [{ kind: "negation", start, end: node.part("value")?.outer.start ?? start + 1, text: "" }];
  }
  const holder = holderOf(node);
  if (!isAtom(node) || holder?.role === "unary") return [];
  const isResult = holder?.role === "return" || holderAs(node, "body")?.role === "function";
  const isTested =
    (holderAs(node, "condition") !== undefined && holder?.role !== "case") ||
    (holder?.role === "binary" && node.outer.parent === holder && /^(?:&&|\|\|)$/.test(holder.operation)) ||
    (isResult && NAMED_LIKE_A_TEST.test(text.slice(0, 300)));
  return isTested ? [{ kind: "negation", start, end, text: tree.language.slips.not + text }] : [];
}

function kindOfSwap(written: string, meant: string): SlipKind {
  const both = (pattern: RegExp): boolean => pattern.test(written) && pattern.test(meant);
  if (both(/^<=?$/) || both(/^>=?$/) || both(/^\.\./)) return "boundary";
  if (both(/^[<>]=?$/)) return "direction";
  if (both(/^[=!]?==?$|\bi[ns]\b/)) return "equality";
  if (both(/^([<>]=?|===?)$/)) return "relation";
  if (both(/^(&&|\|\||and|or)$/)) return "logic";
  return written === "=" || meant === "=" ? "assignment" : "arithmetic";
}
