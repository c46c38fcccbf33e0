import { countLeading } from "@ocrl/contracts";
import { covers, type Extent, type Span } from "./span.ts";
import type { Syntax } from "./syntax.ts";

/** The statement that holds the extent. */
export function statementAt(syntax: Syntax, extent: Extent): Span {
  const chain = syntax.around(extent);
  const index = chain.findIndex(
    (span) => span === syntax.root || syntax.is(span, "block") || /_body$|declaration_list/.test(span.kind),
  );
  return chain[Math.max(index - 1, 0)] as Span;
}

/** A function's annotations and signature. */
export function headerOf(syntax: Syntax, owner: Span): Extent {
  const siblings = syntax.around(owner).find((span) => !covers(owner, span))?.children ?? [];
  let index = countLeading(siblings, ({ start }) => start < owner.start);
  while (index > 0 && syntax.is(siblings[index - 1] as Span, "annotation")) index--;
  const start = Math.min(siblings[index]?.start ?? owner.start, owner.start);
  return { start: Math.min(start, introOf(syntax, owner)), end: owner.field("body")?.start ?? owner.end };
}

/** What opens each block around the extent, innermost first: `if (ready)`, `with lock:`, `items.forEach((item) =>`. */
export function openersOf(syntax: Syntax, extent: Extent): { owner: Span; opener: Extent }[] {
  return syntax.around(extent).flatMap((owner, index, chain) => {
    const child = chain[index - 1];
    if (!child || syntax.is(owner, "block")) return [];
    const body = syntax.is(child, "block") ? child : owner.field("body", "consequence");
    if (!body || !covers(body, extent)) return [];
    const consequence = owner.field("consequence");
    const isElse = consequence && consequence.end <= body.start;
    return [{ owner, opener: { start: isElse ? consequence.end : introOf(syntax, owner), end: body.start } }];
  });
}

/** For each block around the extent, innermost first and up to its function, the statements that come after it. */
export function restOfBlocks(syntax: Syntax, extent: Extent): Extent[] {
  const chain = syntax.around(extent);
  const owner = chain.findIndex((span) => syntax.is(span, "function") && !covers(extent, span));
  return chain.slice(0, owner < 0 ? undefined : owner).flatMap((span, index) => {
    const child = chain[index - 1];
    if (!child || !(syntax.is(span, "block") || span === syntax.root)) return [];
    return [{ start: child.end, end: span.children.at(-1)?.end ?? child.end }];
  });
}

/** An anonymous function is known by what stands before it on its line. */
function introOf(syntax: Syntax, owner: Span): number {
  const isAnonymous = syntax.is(owner, "function") && !owner.field("name", "declarator");
  return isAnonymous ? syntax.code.lastIndexOf("\n", owner.start) + 1 : owner.start;
}
