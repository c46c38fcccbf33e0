import {
  covers,
  type Extent,
  headerOf,
  nameOf,
  openersOf,
  restOfBlocks,
  type Span,
  type Syntax,
  statementAt,
} from "@ocrl/code";
import { countLeading } from "@ocrl/contracts";
import { captureOf, type Hit } from "./hit.ts";
import { literally, nativeEngine } from "./regex.ts";

/** The text that a condition tests, and its place if it has one. */
export interface Scope {
  text: string;
  extent?: Extent;
}

type Reader = (hit: Hit, syntax: Syntax) => Scope | undefined;

/** How far a scope reaches each way, so that a long script costs no more for each match than a short one. */
const WINDOW = 8000;
/** Within this many characters, code is about the same thing. */
const CLOSE = 300;
const MAX_CALLS = 20;

const TEXT_SCOPES: Record<string, (hit: Hit) => Scope> = {
  match: (hit) => at(hit, hit),
  line: (hit) => at(hit, hit.side.wholeLines(hit)),
  file: ({ text }) => ({ text }),
  path: ({ side }) => ({ text: side.file.path }),
  added: ({ side }) => ({ text: (side.name === "added" ? side : side.other).changedCode }),
  removed: ({ side }) => ({ text: (side.name === "removed" ? side : side.other).changedCode }),
  replacement(hit) {
    const { side } = hit;
    const lines = side.replacementOf(side.firstChangedIn(hit) ?? 0);
    return { text: side.other.codeOf(lines.slice(0, WINDOW / 40)) };
  },
};

const TREE_SCOPES: Record<string, Reader> = {
  statement: (hit, syntax) => near(hit, statementAt(syntax, hit)),
  function: (hit, syntax) => near(hit, bodyAround(hit, syntax)),
  before: (hit, syntax) => near(hit, { start: bodyAround(hit, syntax).start, end: hit.start }),
  after: (hit, syntax) => near(hit, { start: hit.end, end: bodyAround(hit, syntax).end }),
  header(hit, syntax) {
    const owner = ownerOf(hit, syntax);
    return owner && at(hit, headerOf(syntax, owner));
  },
  enclosing: (hit, syntax) =>
    joined(
      hit,
      openersOf(syntax, hit).map(({ opener }) => opener),
    ),
  loop(hit, syntax) {
    const inner = openersOf(syntax, hit).find(({ owner }) => syntax.is(owner, "loop") || syntax.is(owner, "function"));
    return inner && syntax.is(inner.owner, "loop") ? near(hit, inner.owner) : undefined;
  },
  next: (hit, syntax) => joined(hit, restOfBlocks(syntax, hit).slice(0, 1)),
  rest: (hit, syntax) => joined(hit, restOfBlocks(syntax, hit)),
  previous(hit, syntax) {
    const statement = hit.span ?? statementAt(syntax, hit);
    const block = syntax.around(statement).find((span) => !covers(statement, span));
    return block && syntax.is(block, "block") ? near(hit, { start: block.start, end: statement.start }) : undefined;
  },
  comments: (hit, syntax) => commentsOn(hit, hit.side.wholeLines(hit.span ?? hit), syntax),
  doc(hit, syntax) {
    const owner = ownerOf(hit, syntax);
    return owner && commentsOn(hit, headerOf(syntax, owner), syntax);
  },
  purpose(hit, syntax) {
    const owner = ownerOf(hit, syntax);
    const header = owner ? syntax.text(headerOf(syntax, owner)) : "";
    const calls = owner ? syntax.callsTo(owner).slice(0, MAX_CALLS) : [];
    const uses = joined(
      hit,
      calls.flatMap((call) => [
        hit.side.wholeLines(call),
        ...[ownerOf(call, syntax) ?? []].flat().map((caller) => headerOf(syntax, caller)),
      ]),
    );
    return { text: [hit.side.file.path, header, near(hit, bodyAround(hit, syntax), CLOSE).text, uses.text].join("\n") };
  },
  counterpart: counterpartOf,
};

const CAPTURE_SCOPES: Record<string, (hit: Hit, syntax: Syntax, name: string) => Scope | undefined> = {
  declaration(hit, syntax, name) {
    const bindings = hit.side.bindings?.visible(name, hit).filter(({ adds }) => !adds) ?? [];
    const statements = bindings.map(({ span, parameter }) =>
      parameter ? span : { start: statementAt(syntax, span).start, end: span.end },
    );
    return bindings.length > 0 ? joined(hit, statements) : undefined;
  },
  definition(hit, syntax, name) {
    const owner = syntax.definitionOf({ callee: name, method: /[\w$]*$/.exec(name)?.[0] ?? "" });
    return owner && at(hit, { start: headerOf(syntax, owner).start, end: Math.min(owner.end, owner.start + WINDOW) });
  },
  calls: (hit, syntax, name) =>
    joined(
      hit,
      syntax
        .callsOf(name)
        .slice(0, MAX_CALLS)
        .map(({ span }) => hit.side.wholeLines({ start: span.start, end: span.start })),
    ),
  next_use(hit, syntax, name) {
    const from = (hit.span ?? hit).end;
    const end = Math.min(bodyAround(hit, syntax).end, from + WINDOW);
    const use = nativeEngine(`(?<![\\w.$]|->)${literally(name)}(?![\\w$])`)
      .matches(syntax.text({ start: from, end }))
      .map(({ start }) => from + start)
      .find((offset) => !syntax.isQuoted(offset));
    return use === undefined ? undefined : at(hit, hit.side.wholeLines({ start: use, end: use + 1 }));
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
  const reader = TREE_SCOPES[name];
  if (reader) return hit.side.syntax && reader(hit, hit.side.syntax);
  const [captureName = "", aspect] = name.split(".");
  const capture = captureOf(hit, captureName);
  const scope = capture && at(hit, capture);
  if (!scope || !aspect) return scope;
  return hit.side.syntax && CAPTURE_SCOPES[aspect]?.(hit, hit.side.syntax, scope.text.trim());
}

/** The function that holds the hit, or the declaration that it annotates. */
export function ownerOf(hit: Extent, syntax: Syntax): Span | undefined {
  const chain = syntax.around(hit);
  const index = chain.findIndex((span) => syntax.is(span, "function") || syntax.is(span, "annotation"));
  const [found, ...outer] = index < 0 ? [] : chain.slice(index);
  if (!found || syntax.is(found, "function")) return found;
  const siblings = outer[0]?.children ?? [];
  const next = siblings
    .slice(countLeading(siblings, ({ start }) => start <= found.start))
    .find((span) => !syntax.is(span, "annotation"));
  return next?.field("body") ? next : outer.slice(0, 2).find((span) => span.field("body"));
}

function bodyAround(hit: Hit, syntax: Syntax): Extent {
  const owner = ownerOf(hit, syntax);
  return owner
    ? { start: Math.min(headerOf(syntax, owner).start, hit.start), end: owner.end }
    : topLevelAround(hit, syntax);
}

/** The stretch between the functions on either side, whose words say nothing about the hit. */
function topLevelAround(hit: Hit, syntax: Syntax): Extent {
  const functions = syntax.spans("function");
  const count = countLeading(functions, ({ start }) => start < hit.start);
  const above = functions[count - 1];
  const outermost = above && syntax.around(above).findLast((span) => syntax.is(span, "function"));
  const below = functions[countLeading(functions, ({ start }) => start < hit.end)];
  return { start: Math.min(outermost?.end ?? 0, hit.start), end: below?.start ?? syntax.root.end };
}

/** The hit's function as the other side has it, unless the function went with it. */
function counterpartOf(hit: Hit, syntax: Syntax): Scope | undefined {
  const { side } = hit;
  const there = side.other.syntax;
  const owner = ownerOf(hit, syntax);
  if (!owner || !there) return undefined;
  const start = (owner.field("name") ?? owner).start;
  const line = side.lineAt(start);
  const name = nameOf(owner.node) ?? "";
  const offset = side.other.source.offsetOf(side.lineOnOtherSide(line)) + start - side.source.offsetOf(line);
  const twin = side.changed.has(line)
    ? there.functionsNamed(name).find((_, __, all) => all.length === 1 && syntax.functionsNamed(name).length === 1)
    : there.around({ start: offset, end: offset + 1 }).find(({ kind }) => kind === owner.kind);
  return (
    twin && {
      text: there.text({ start: headerOf(there, twin).start, end: Math.min(twin.end, twin.start + 4 * WINDOW) }),
    }
  );
}

/** The comments within the extent, and those on the lines right above it. */
function commentsOn({ side }: Hit, { start, end }: Extent, syntax: Syntax): Scope {
  const above = syntax.text({ start: Math.max(start - WINDOW, 0), end: start });
  const from = side.source.offsetOf(side.lineAt(Math.max(start - above.length + above.trimEnd().length - 1, 0)) + 1);
  const comments = syntax.within({ start: above.trim() === "" ? 0 : from, end }, "comment");
  return { text: comments.map((comment) => side.source.text.slice(comment.start, comment.end)).join("\n") };
}

function at({ text }: Hit, extent: Extent): Scope {
  return { text: text.slice(extent.start, extent.end), extent };
}

function near(hit: Hit, { start, end }: Extent, reach = WINDOW): Scope {
  return at(hit, { start: Math.max(start, hit.start - reach), end: Math.min(end, hit.end + reach) });
}

function joined(hit: Hit, extents: Extent[]): Scope {
  return {
    text: extents.map(({ start, end }) => hit.text.slice(start, Math.min(end, start + WINDOW)).trim()).join("\n"),
  };
}
