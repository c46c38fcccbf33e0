import { countLeading } from "@ocrl/contracts";
import { covers, type Extent, type Node, type Part } from "@ocrl/languages";

/** Nothing further out than this bears on a node, and code can be nested without end. */
const MAX_ANCESTORS = 200;
/** Two pieces of code that agree this far are taken to be the same. */
const MAX_COMPARED = 2000;

/** Innermost first. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let next = node.parent; next && ancestors.length < MAX_ANCESTORS; next = next.parent) ancestors.push(next);
  return ancestors;
}

/** Its ancestors inside its function, innermost first. */
export function ancestorsInFunction(node: Node): Node[] {
  const ancestors = ancestorsOf(node);
  const owner = node.function ? ancestors.indexOf(node.function) : -1;
  return owner < 0 ? ancestors : ancestors.slice(0, owner);
}

/** The node and all under it that overlap the extent, in order. `enters` says whether to go into one. */
export function descendantsOf(root: Node, within?: Extent, enters?: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  const pending = [root];
  // Only the nodes on the extent's edges are asked where their children stand.
  const onEdge = new Set(within && !covers(within, root) ? [root] : []);
  for (let node = pending.pop(); node; node = pending.pop()) {
    found.push(node);
    if (enters && node !== root && !enters(node)) continue;
    const { children } = node;
    let [from, to] = [0, children.length];
    if (within && onEdge.size > 0 && onEdge.delete(node)) {
      from = countLeading(children, ({ end }) => end <= within.start);
      to = countLeading(children, ({ start }) => start < within.end);
      for (const edge of from < to ? [children[from], children[to - 1]] : [])
        if (edge && !covers(within, edge)) onEdge.add(edge);
    }
    for (let index = to - 1; index >= from; index--) pending.push(children[index] as Node);
  }
  return found;
}

/** Whether it is a string with no code in it. Building nodes is most of what a review costs, so walks stay out of these. */
export function isPlainString(node: Node): boolean {
  return node.role === "string" && !/[{$]/.test(node.text);
}

/** The node of which this one is a part. Lists of arguments and the like, which have no role, are passed over. */
export function holderOf(node: Node): Node | undefined {
  let holder = node.outer.parent;
  for (let step = 0; holder?.role === "other" && step < 4; step++) {
    if (holder.declares || holder.part("condition")) break;
    holder = holder.outer.parent;
  }
  // A macro's tokens are its arguments.
  return holder?.role === "list" && holder.parent?.role === "call" && !holder.parent.parts("arguments").includes(holder)
    ? holder.parent
    : holder;
}

/** Its holder, if it is that part of it. */
export function holderAs(node: Node, part: Part): Node | undefined {
  const holder = holderOf(node);
  return holder?.parts(part).includes(node.inner) ? holder : undefined;
}

/** What a method is called on. */
export function receiverOf(call: Node): Node | undefined {
  const callee = call.part("callee");
  return callee ? (callee.role === "member" ? callee.part("object") : undefined) : call.part("object");
}

/** The arguments that are given by position. */
export function positionalOf(call: Node): Node[] {
  return call.parts("arguments").filter(({ role }) => role !== "pair");
}

/** Where a call names what it calls: all before its arguments. */
export function calleeExtent(call: Node): Extent {
  return {
    start: call.start,
    end: (call.part("callee")?.outer ?? call.part("name"))?.end ?? call.start + call.name.length,
  };
}

/** The call that a name or a member is the callee of. */
export function callThrough(node: Node): Node | undefined {
  const call = holderAs(node, "callee") ?? holderAs(node, "name");
  return call?.role === "call" ? call : undefined;
}

/** The member or call that a name is the last part of; else the node itself. */
export function referenceAt(name: Node): Node {
  const holder = holderAs(name, "name");
  return holder?.role === "member" || holder?.role === "call" ? holder : name;
}

/** The variable that a chain such as `a.b[0].c()` starts from, or the field if that is `this`. */
export function rootOf(node: Node): Node {
  let root = node;
  for (let step = 0; step < MAX_ANCESTORS; step++) {
    const next = root.role === "call" ? receiverOf(root) : root.part(root.role === "unary" ? "value" : "object");
    if (!next || next.role === "self" || (next.text === "self" && root.role === "member")) break;
    root = next;
  }
  return root;
}

const LISTS_STATEMENTS = new Set(["file", "block", "case", "class", "namespace", "conditional"]);

/** Whether it stands in a list of statements or declarations, or is all the body of a branch or loop. */
export function isStatement(node: Node): boolean {
  const { parent } = node;
  if (!parent || node.role === "case") return true;
  if (parent.role === "case") return parent.parts("body").includes(node.inner);
  if (LISTS_STATEMENTS.has(parent.role)) return parent.role !== "class";
  if (parent.parent?.role === "class" || parent.parent?.role === "namespace")
    return parent.parent.part("body") === parent || parent.parent.role === "namespace";
  const holder = node === node.outer ? (holderAs(node, "body") ?? holderAs(node, "alternative")) : undefined;
  return (
    holder !== undefined &&
    holder.role !== "function" &&
    !holder.part("branches")?.outer.parent?.declares &&
    node.role !== "block"
  );
}

export function statementOf(node: Node): Node {
  return [node, ...ancestorsOf(node)].find(isStatement) ?? node;
}

/** The statements of a function, branch, loop or block. */
export function statementsOf(node: Node): readonly Node[] {
  let statements = node.role === "block" || node.role === "file" ? node.children : node.parts("body");
  while (statements.length === 1 && statements[0]?.role === "block") statements = statements[0].children;
  return statements;
}

/** The statements beside a node's own in its block. */
export function siblingsOf(node: Node): { before: readonly Node[]; after: readonly Node[] } {
  const statement = statementOf(node);
  const { parent } = statement;
  const isList = parent && (parent.role === "case" || parent.role === "try" || !parent.part("body"));
  const all = !isList ? [] : parent.part("body") ? parent.parts("body") : parent.children;
  const index = countLeading(all, ({ end }) => end <= statement.start);
  return {
    before: all.slice(Math.max(index - MAX_ANCESTORS, 0), index),
    after: all.slice(index + 1, index + MAX_ANCESTORS),
  };
}

/** A piece of code as no formatter can alter it. */
export function normalised(code: string): string {
  return code
    .slice(0, MAX_COMPARED)
    .replace(/[\s;]+/g, "")
    .replaceAll("'", '"')
    .replace(/,(?=[)\]}])/g, "");
}

/** The words of a name, in lower case: `apiKey`, `API_KEY` and `api-key` all give `api` and `key`. */
export function wordsOf(name: string): string[] {
  return (name.slice(0, 200).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
