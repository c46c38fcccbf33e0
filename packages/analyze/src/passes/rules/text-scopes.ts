import {
  ancestorsInFunction,
  ancestorsOf,
  calleeExtent,
  callsTo,
  covers,
  type Extent,
  factsOf,
  type Node,
  normalised,
  referenceAt,
  siblingsOf,
  statementOf,
  usesAfter,
  usesOf,
  variableOf,
  writeAt,
} from "@ocrl/code";
import { countLeading } from "@ocrl/contracts";
import { captureOf, type Hit, textOf } from "./hit.ts";

/** The text that a regex of `require`, `unless` or `with` is tried on, and its place if it has one. */
export interface Scope {
  text: string;
  extent?: Extent;
}

/** How far a scope reaches each way, so that a long script costs no more for each match than a short one. */
export const WINDOW = 8000;
/** Within this many characters, code is about the same thing. */
const CLOSE = 300;
const MAX_CALLS = 20;

const TEXT_SCOPES: Record<string, (hit: Hit) => Scope> = {
  match: (hit) => at(hit, hit),
  line: (hit) => at(hit, hit.side.wholeLines(hit)),
  file: (hit) => ({ text: textOf(hit) }),
  path: ({ side }) => ({ text: side.file.path }),
  added: ({ side }) => ({ text: (side.name === "added" ? side : side.other).changedCode }),
  removed: ({ side }) => ({ text: (side.name === "removed" ? side : side.other).changedCode }),
  replacement(hit) {
    const { side } = hit;
    const lines = side.replacementOf(side.firstChangedIn(hit) ?? 0);
    return { text: side.other.codeOf(lines.slice(0, WINDOW / 40)) };
  },
};

/** Each is given the innermost node that covers the hit. */
const TREE_SCOPES: Record<string, (hit: Hit, node: Node) => Scope | undefined> = {
  statement: (hit, node) => near(hit, statementOf(node)),
  function: (hit, node) => near(hit, bodyAround(hit, node)),
  before: (hit, node) => near(hit, { start: bodyAround(hit, node).start, end: hit.start }),
  after: (hit, node) => near(hit, { start: hit.end, end: bodyAround(hit, node).end }),
  header: (hit, node) => ifAny(ownerOf(node), (owner) => at(hit, headerOf(owner))),
  enclosing: (hit, node) =>
    joined(
      hit,
      ancestorsOf(node).flatMap((holder) => openerOf(holder, node) ?? []),
    ),
  loop: (hit, node) =>
    ifAny(
      ancestorsInFunction(node).find((holder) => holder.role === "loop" && openerOf(holder, node)),
      (loop) => near(hit, loop),
    ),
  next: (hit, node) => joined(hit, restOfBlocks(node).slice(0, 1)),
  rest: (hit, node) => joined(hit, restOfBlocks(node)),
  previous(hit, node) {
    const { parent, start } = hit.node?.outer ?? statementOf(node);
    return parent?.role === "block" || parent?.role === "case"
      ? near(hit, { start: parent.start, end: start })
      : undefined;
  },
  comments: (hit, node) => ({ text: commentsOn(node, hit.side.wholeLines(hit.node ?? hit)) }),
  doc: (_, node) => ifAny(ownerOf(node), (owner) => ({ text: commentsOn(owner, headerOf(owner)) })),
  purpose(hit, node) {
    const owner = ownerOf(node);
    const calls = owner ? callsTo(owner, hit.resolver).slice(0, MAX_CALLS) : [];
    const uses = calls.flatMap((call) => [
      hit.side.wholeLines(call),
      ...(call.function ? [headerOf(call.function)] : []),
    ]);
    const texts = [
      joined(hit, owner ? [headerOf(owner)] : []),
      near(hit, bodyAround(hit, node), CLOSE),
      joined(hit, uses),
    ];
    return { text: [hit.side.file.path, ...texts.map(({ text }) => text)].join("\n") };
  },
  counterpart: ({ side }, node) =>
    ifAny(
      ifAny(ownerOf(node), (owner) => side.counterpartOf(owner)),
      (other) => ({
        text: side.other.code.slice(headerOf(other).start, Math.min(other.end, other.start + 4 * WINDOW)),
      }),
    ),
};

/** Each is given the node that a capture is. */
const CAPTURE_SCOPES: Record<string, (hit: Hit, named: Node) => Scope | undefined> = {
  declaration(hit, named) {
    const isVisible = (use: Node) => use.start <= hit.start || use.function !== named.function;
    const places = usesOf(named)
      .filter(isVisible)
      .slice(-3 * MAX_CALLS)
      .flatMap((use): Extent | [] => {
        const write = writeAt(use);
        if (write) return write.adds ? [] : { start: statementOf(write.node).start, end: write.node.end };
        const variable = variableOf(use);
        return variable?.role === "parameter" && variable.identifier === use ? variable.node : [];
      });
    return places.length > 0 ? joined(hit, places.reverse()) : undefined;
  },
  definition(hit, named) {
    const { definitions } = named.role === "call" ? hit.resolver.callee(named) : hit.resolver.resolve(named);
    const owner = definitions.find((one) => one.function?.tree === named.tree)?.function;
    return owner && at(hit, { start: headerOf(owner).start, end: Math.min(owner.end, owner.start + WINDOW) });
  },
  calls(hit, named) {
    const calleeOf = (call: Node) => normalised(call.tree.text.slice(call.start, calleeExtent(call).end));
    const callee = named.role === "call" ? calleeOf(named) : normalised(named.text);
    const calls = factsOf(named)
      .all("call")
      .filter((call) => call.name === named.name && calleeOf(call) === callee);
    return joined(
      hit,
      calls.slice(0, MAX_CALLS).map(({ start }) => hit.side.wholeLines({ start, end: start })),
    );
  },
  next_use(hit, named) {
    const [use] = usesAfter(named, (hit.node ?? hit).end, 1);
    return use && use.start < bodyAround(hit, named).end
      ? at(hit, hit.side.wholeLines({ start: use.start, end: use.start }))
      : undefined;
  },
};

export function isScopeName(name: string): boolean {
  const [, capture, aspect] = /^([A-Z][A-Z0-9_]*)(?:\.(\w+))?$/.exec(name) ?? [];
  if (capture) return aspect === undefined || Object.hasOwn(CAPTURE_SCOPES, aspect);
  return Object.hasOwn(TEXT_SCOPES, name) || Object.hasOwn(TREE_SCOPES, name);
}

/** Absent when the hit has no such thing, such as a loop around it. */
export function scopeOf(hit: Hit, name: string): Scope | undefined {
  const plain = TEXT_SCOPES[name];
  if (plain) return plain(hit);
  if (name === "enclosing" && !hit.side.facts) return lessIndentedAbove(hit);
  const reader = TREE_SCOPES[name];
  if (reader) return ifAny(hit.side.facts?.tree.nodeAt(hit), (node) => reader(hit, node));
  const [captureName = "", aspect] = name.split(".");
  const capture = captureOf(hit, captureName);
  if (!capture || !aspect) return capture && at(hit, capture);
  // A regex may have captured spaces or a `new` with the name, so the name is found by its end.
  const end = capture.start + textOf(hit).slice(capture.start, capture.end).trimEnd().length;
  const last = hit.side.facts?.tree.nodeAt({ start: end - 1, end });
  return last && CAPTURE_SCOPES[aspect]?.(hit, referenceAt(last));
}

/** In a file with no grammar, such as YAML, a block is opened by a line that stands further left. */
function lessIndentedAbove(hit: Hit): Scope {
  const { end } = hit.side.wholeLines(hit);
  const lines = textOf(hit)
    .slice(Math.max(hit.start - WINDOW, 0), end)
    .trimEnd()
    .split("\n");
  let indent = Number.POSITIVE_INFINITY;
  const openers = lines.reverse().filter((line) => {
    const own = line.search(/\S/);
    if (own < 0 || own >= indent) return false;
    indent = own;
    return true;
  });
  return { text: openers.slice(1).join("\n") };
}

/** The function that holds a node, or the declaration that it annotates. */
export function ownerOf(node: Node): Node | undefined {
  const found = [node, ...ancestorsOf(node)].find(({ role }) => role === "function" || role === "annotation");
  if (found?.role !== "annotation") return found;
  const after = found.parent?.children.find(({ start, role }) => start > found.start && role !== "annotation");
  return [after, ...ancestorsOf(found).slice(0, 3)].find(
    (one) => one?.parts("annotations").includes(found) && one.part("body"),
  );
}

/** The comments within an extent, and those on the lines right above it. */
export function commentsOn(node: Node, { start, end }: Extent): string {
  const { comments, text } = node.tree;
  let first = countLeading(comments, (comment) => comment.start < start);
  for (let top = start; first > 0; first--) {
    const above = comments[first - 1] as Node;
    const lead = text.slice(text.lastIndexOf("\n", above.start) + 1, above.start);
    if (top - above.end > WINDOW || `${lead}${text.slice(above.end, top)}`.trim() !== "") break;
    top = above.start;
  }
  return comments
    .slice(
      first,
      countLeading(comments, (comment) => comment.start < end),
    )
    .map((comment) => comment.text)
    .join("\n");
}

/** A function's annotations and signature. An anonymous one is known by what stands before it on its line. */
export function headerOf(owner: Node): Extent {
  const own = owner.name ? owner.start : owner.tree.text.lastIndexOf("\n", owner.start) + 1;
  return {
    start: Math.min(own, owner.part("annotations")?.start ?? own),
    end: owner.part("body")?.outer.start ?? owner.end,
  };
}

/** What opens the block of a holder that a node is in: `if (ready)`, `with lock:`, `items.forEach((item) =>`. */
function openerOf(holder: Node, node: Node): Extent | undefined {
  const bodies = (["body", "alternative", "finalizer"] as const).flatMap((part) =>
    holder.parts(part).slice(0, holder.role === "case" ? 0 : undefined),
  );
  const index = bodies.findIndex((body) => covers(body, node) && (body.role !== "if" || body === bodies[0]));
  const body = bodies[index]?.outer;
  if (!body) return undefined;
  const start =
    index > 0
      ? (holder.parts("handlers").at(-1) ?? bodies[index - 1])?.end
      : holder.role === "function" && !holder.name
        ? headerOf(holder).start
        : holder.start;
  return { start: start ?? holder.start, end: body.start };
}

/** For each block around a node, innermost first and up to its function, the statements that come after it. */
function restOfBlocks(node: Node): Extent[] {
  const statements = [node, ...ancestorsInFunction(node)].filter(({ parent }) =>
    ["block", "case", "file"].includes(parent?.role ?? ""),
  );
  return statements.map((statement) => ({
    start: statement.end,
    end: siblingsOf(statement).after.at(-1)?.end ?? statement.end,
  }));
}

/** Outside any function, the stretch between the functions on either side, whose words say nothing about the hit. */
function bodyAround(hit: Hit, node: Node): Extent {
  const owner = ownerOf(node);
  if (owner) return { start: Math.min(headerOf(owner).start, hit.start), end: owner.end };
  const functions = factsOf(node).all("function");
  const above = functions[countLeading(functions, ({ start }) => start < hit.start) - 1];
  const outermost = above && [above, ...ancestorsOf(above)].findLast(({ role }) => role === "function");
  const below = functions[countLeading(functions, ({ start }) => start < hit.end)];
  return { start: Math.min(outermost?.end ?? 0, hit.start), end: below?.start ?? node.tree.root.end };
}

function ifAny<T, Result>(value: T | undefined, work: (value: T) => Result): Result | undefined {
  return value === undefined ? undefined : work(value);
}

function at(hit: Hit, extent: Extent): Scope {
  return { text: textOf(hit).slice(extent.start, extent.end), extent };
}

function near(hit: Hit, { start, end }: Extent, reach = WINDOW): Scope {
  return at(hit, { start: Math.max(start, hit.start - reach), end: Math.min(end, hit.end + reach) });
}

function joined(hit: Hit, extents: Extent[]): Scope {
  return {
    text: extents
      .map(({ start, end }) =>
        textOf(hit)
          .slice(start, Math.min(end, start + WINDOW))
          .trim(),
      )
      .join("\n"),
  };
}
