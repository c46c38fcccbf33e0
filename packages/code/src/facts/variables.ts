import { countLeading } from "@ocrl/contracts";
import { covers, type Node } from "@ocrl/languages";
import { ancestorsOf, holderAs, holderOf, normalised, referenceAt } from "../nodes.ts";
import { Definition } from "./definition.ts";
import { type Facts, factsOf } from "./facts.ts";
import { type Target, targetsIn } from "./scopes.ts";
import { selfParameterOf } from "./signature.ts";

/** A place where a variable or field gets a value. */
export interface Write {
  /** The binding, loop or call. */
  node: Node;
  values: readonly Node[];
  /** What it takes of the value. A loop takes an item, which is position -1. */
  path: Target["path"];
  /** It adds to the value, as `+=` and `a[k] = v` do, and does not replace it. */
  adds: boolean;
  /** The one member of the value that it sets. */
  key?: string | undefined;
}

interface Known {
  variables: Map<Node, Definition | null>;
  fields: Map<string, Definition | undefined>;
  uses: Map<Definition | string, Node[]>;
}

const MAX_PATH = 20;
const codes = new WeakMap<Node, string>();
const known = new WeakMap<Facts, Known>();

/** Whether a name is looked up in the scopes around it, as against being a member's, a key or a label. */
export function isReference(node: Node): boolean {
  if (node.role !== "identifier") return false;
  const holder = holderOf(node);
  // Among a macro's tokens, only the dot tells a member.
  if (holder?.role === "list" && /[^.]\.$/.test(node.tree.text.slice(node.start - 2, node.start))) return false;
  if (holder?.role === "pair")
    return (
      holder.part("key") !== node ||
      holder.part("value") === node ||
      (holder.outer.parent?.role === "object" && node.tree.language.calls.evaluatesKeys === true)
    );
  return !((holder?.role === "member" || holder?.role === "call") && holder.part("name") === node);
}

/** Whether it stands for the object of the method around it. */
export function isSelf(node: Node): boolean {
  if (node.role === "self") return true;
  const { calls } = node.tree.language;
  if (node.role !== "identifier" || !node.function || !(calls.takesSelf || calls.namesReceiver)) return false;
  const [definition] = factsOf(node).lookup(node.name, node);
  return definition?.role === "parameter" && definition.node === selfParameterOf(definition.scope);
}

/** The definition in its own file that a name, or a member of `this`, refers to. */
export function variableOf(node: Node): Definition | undefined {
  if (node.role !== "member" && node.children.length > 0) return undefined;
  const facts = factsOf(node);
  const { variables } = knownOf(facts);
  let variable = variables.get(node);
  if (variable === undefined) {
    variable = findVariable(node, facts) ?? null;
    variables.set(node, variable);
  }
  return variable ?? undefined;
}

/** Whether two pieces of code are one variable, or the same expression however it is laid out. */
export function isSame(one: Node, other: Node): boolean {
  let [a, b] = [one.inner, other.inner];
  if (a.tree !== b.tree) return a.role === b.role && a.name === b.name && codeOf(a) === codeOf(b);
  for (let step = 0; step < MAX_PATH && a !== b; step++) {
    if (a.name !== b.name && (a.role === b.role || a.name.replace("$", "") !== b.name.replace("$", ""))) return false;
    const [left, right] = [variableOf(a), variableOf(b)];
    if (left || right) return left === right || (isSelf(a) && isSelf(b));
    const objects = [a.part("object"), b.part("object")];
    if (a.role !== "member" || b.role !== "member" || !objects[0] || !objects[1])
      return a.role === b.role && codeOf(a) === codeOf(b);
    [a, b] = objects as [Node, Node];
  }
  return a === b;
}

/** Every place that names the same variable, field or path such as `a.b`, its declaration too. In order. */
export function usesOf(node: Node): readonly Node[] {
  const facts = factsOf(node);
  const variable = variableOf(node);
  if (!variable && node.role !== "identifier" && node.role !== "member") return [node];
  const range = !variable
    ? (ancestorsOf(node).findLast(({ role }) => role === "function") ?? facts.root)
    : variable.isLocal
      ? variable.scope
      : facts.root;
  const key = variable ?? `${range.start} ${codeOf(node)} ${variableOf(node.part("object") ?? node)?.identifier.start}`;
  const { uses } = knownOf(facts);
  const found =
    uses.get(key) ??
    facts
      .mentions(node.name, range)
      .map(referenceAt)
      .filter(
        (use) => use === variable?.identifier || ((use.role === "member" || isReference(use)) && isSame(use, node)),
      );
  uses.set(key, found);
  return found;
}

/** The uses that start after the extent's end, in order. */
export function usesAfter(node: Node, offset: number, most = 200): readonly Node[] {
  const uses = usesOf(node);
  const index = countLeading(uses, ({ start }) => start < offset);
  return uses.slice(index, index + most);
}

/** The uses that start before an offset, latest first. */
export function usesBefore(node: Node, offset: number, most = 200): readonly Node[] {
  const uses = usesOf(node);
  const index = countLeading(uses, ({ start }) => start < offset);
  return uses.slice(Math.max(index - most, 0), index).reverse();
}

/** How a use gives its variable a value, if it does. */
export function writeAt(use: Node): Write | undefined {
  const subscript = holderAs(use, "object");
  if (subscript?.role === "subscript") {
    const node = holderAs(subscript, "target");
    return node && { node, values: node.parts("value"), path: [], adds: true };
  }
  for (const node of ancestorsOf(use).slice(0, MAX_PATH)) {
    if (node.role === "function" || node.role === "statement" || node.role === "call") break;
    const targets = node.role === "parameter" || node.role === "outer" ? [] : node.parts("target");
    const index = targets.findIndex((target) => covers(target, use));
    const target = targets[index];
    if (!target) {
      if (node.role === "binding") break;
      continue;
    }
    const inner = target === use ? [] : targetsIn(target).find(({ identifier }) => identifier === use)?.path;
    if (!inner || node.role === "pair") return undefined;
    const values = node.parts("value");
    const isItem = node.role === "loop" || (node.parent?.role === "loop" && !node.parent.part("condition"));
    const isShared = values.length < targets.length;
    return {
      node,
      values: isShared ? values : values.slice(index, index + 1),
      path: [...(isItem ? [-1] : isShared ? [index] : []), ...inner],
      adds:
        node.role === "update" ||
        (node.role === "binding" && !node.declares && /^[-+*/|&<>?%]+=$/.test(node.operation)),
    };
  }
  return undefined;
}

/** A node's code as no formatter can alter it: without comments, spaces, or brackets that hold something. */
export function codeOf(node: Node): string {
  const code = codes.get(node) ?? readCode(node);
  codes.set(node, code);
  return code;
}

function readCode(node: Node): string {
  const { tree, start, end } = node;
  const hasComment = /\/[/*]|#/.test(node.text.slice(0, 2000));
  const { comments } = hasComment ? tree : { comments: [] };
  const upTo = (offset: number) => countLeading(comments, (comment) => comment.start < offset);
  const inside = comments.slice(upTo(start), upTo(Math.min(end, start + 2000)));
  const pieces = [...inside, { start: end }].map((comment, index) =>
    tree.text.slice(inside[index - 1]?.end ?? start, comment.start),
  );
  return normalised(pieces.join("")).replace(/\(\)|[()]/g, (brackets) => (brackets === "()" ? brackets : ""));
}

function findVariable(node: Node, facts: Facts): Definition | undefined {
  if (node.role === "member") {
    const object = node.part("object");
    return !object || isSelf(object) ? fieldOf(node, facts) : undefined;
  }
  const isTarget = node.role === "other" && holderAs(node, "target")?.declares;
  if (!isReference(node) && !isTarget) return undefined;
  const found = facts.lookup(node.name, node);
  if (found.length > 0) return found.find(({ identifier }) => identifier === node) ?? found[0];
  const owner = facts.language.scopes.impliesSelf ? facts.ownerAt(node) : undefined;
  return owner ? facts.named(node.name, owner)[0] : undefined;
}

/** A field that its type declares, or else one that a method of it assigns. */
function fieldOf(member: Node, facts: Facts): Definition | undefined {
  const { name } = member;
  const owner = facts.ownerAt(member);
  if (owner === undefined) return undefined;
  const { fields } = knownOf(facts);
  const key = `${owner}.${name}`;
  if (!fields.has(key)) {
    const scope = ancestorsOf(member).find(({ role }) => role === "class") ?? facts.root;
    const declared =
      facts.named(name, owner)[0] ?? facts.definitionsIn(scope).find((one) => one.owner && one.name === name);
    const assigned = declared
      ? undefined
      : facts
          .mentions(name, scope)
          .map(referenceAt)
          .find(
            (use) =>
              use.role === "member" &&
              holderAs(use, "target") &&
              isSelf(use.part("object") ?? use) === (use.part("object") !== undefined) &&
              facts.ownerAt(use) === owner,
          );
    const node = assigned && holderOf(assigned);
    fields.set(
      key,
      declared ??
        (assigned && node && new Definition(facts, { name, role: "field", node, identifier: assigned, scope, owner })),
    );
  }
  return fields.get(key);
}

function knownOf(facts: Facts): Known {
  if (!known.has(facts)) known.set(facts, { variables: new Map(), fields: new Map(), uses: new Map() });
  return known.get(facts) as Known;
}
