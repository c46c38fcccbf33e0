import { type Extent, type Span, sidesOf } from "@ocrl/code";
import type { Case } from "./rule.ts";
import type { Side } from "./side.ts";

/** One match of one case. */
export interface Hit extends Extent {
  case: Case;
  side: Side;
  /** The text that was searched: the file, with its comments blanked unless lines were searched. */
  text: string;
  /** The node that was searched, if one was. */
  span?: Span;
  group(name: string): Extent | undefined;
  /** For a flow rule, the way from the source to the sink. */
  trail?: Extent[];
}

/** What the matcher captured under the name, or else that part of the matched node. */
export function captureOf(hit: Hit, name: string): Extent | undefined {
  const captured = hit.group(name);
  const { span, side } = hit;
  const syntax = span && !captured ? side.syntax : undefined;
  if (!span || !syntax) return captured;
  if (/^(?:ARG|RECEIVER|CALLEE)/.test(name) && syntax.is(span, "call")) {
    const list = syntax.argumentList(span);
    if (/^ARG[1-9]$/.test(name)) return syntax.argumentsOf(span)[Number(name.slice(3)) - 1];
    if (name === "ARGS") return list;
    if (name === "RECEIVER") return syntax.receiverOf(span);
    if (name === "CALLEE") return { start: span.start, end: list?.start ?? span.end };
  }
  if (name === "TARGET") return sidesOf(span).target;
  if (name === "VALUE") return sidesOf(span).value;
  if (name === "BODY")
    return span.field("body", "consequence") ?? span.children.findLast((child) => syntax.is(child, "block"));
  return span.field(name.toLowerCase());
}

/** Replaces each `$NAME` and `$$$NAME` that the hit captured. Other dollars stay. */
export function fillCaptures(template: string, hit: Hit, render: (code: string) => string = String): string {
  return template.replace(/\$(?:\$\$)?([A-Z][A-Z0-9_]*|[1-9]|[a-z]\w*)/g, (written, name: string) => {
    const capture = /^[a-z]/.test(name) ? hit.group(name) : captureOf(hit, name);
    return capture ? render(hit.text.slice(capture.start, capture.end)) : written;
  });
}
