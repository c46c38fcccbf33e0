import { calleeExtent, type Extent, type Frame, grammarField, type Node, type Resolver, receiverOf } from "@ocrl/code";
import type { Case } from "./rule.ts";
import type { Side } from "./side.ts";

export type Capture = Node | Extent;

/** One match of one case. */
export interface Hit extends Extent {
  case: Case;
  side: Side;
  resolver: Resolver;
  /** Whether it was found in the text as it is, and not in the code with its comments blanked. */
  isVerbatim: boolean;
  /** The node that was searched, if one was. */
  node?: Node;
  /** Set when `node` stands in another file's function, which the hit calls. */
  frame?: Frame;
  group(name: string): Capture | undefined;
  /** For a flow rule, the way from the source to the sink. */
  trail?: Node[];
  /** The source is one of the flow's `sources`, not a mere suspect. */
  isTraced?: boolean;
  /** The source is one of its `local` ones, which only whoever runs the program controls. */
  isLocal?: boolean;
}

export function isNode(capture: Capture | undefined): capture is Node {
  return capture !== undefined && "role" in capture;
}

/** The text that the hit was found in. */
export function textOf({ side, isVerbatim }: Hit): string {
  return isVerbatim ? side.source.text : side.code;
}

/** What the matcher captured under the name, or else that part of the matched node. */
export function captureOf(hit: Hit, name: string): Capture | undefined {
  const { node } = hit;
  const captured = hit.group(name);
  if (captured || !node) return captured;
  if (/^(?:ARG|RECEIVER|CALLEE)/.test(name) && node.role === "call") {
    const list = node.parts("template")[0] ?? {
      start: node.tree.text.indexOf("(", calleeExtent(node).end),
      end: node.end,
    };
    const items = node.part("template") ? [list] : node.parts("arguments");
    if (/^ARG[1-9]$/.test(name)) return items[Number(name.slice(3)) - 1];
    if (name === "ARGS")
      return list.start < 0 || list.start > node.end ? { start: calleeExtent(node).end, end: node.end } : list;
    if (name === "RECEIVER") return receiverOf(node);
    if (name === "CALLEE") return calleeExtent(node);
  }
  if (name === "TARGET" || name === "VALUE")
    return spanning(node.parts(name === "TARGET" ? "target" : "value")) ?? grammarField(node, name.toLowerCase());
  return (name === "BODY" ? spanning(node.parts("body")) : undefined) ?? grammarField(node, name.toLowerCase());
}

/** Replaces each `$NAME` and `$$$NAME` that the hit captured. Other dollars stay. */
export function fillCaptures(template: string, hit: Hit, render: (code: string) => string = String): string {
  return template.replace(/\$(?:\$\$)?([A-Z][A-Z0-9_]*|[1-9]|[a-z]\w*)/g, (written, name: string) => {
    const capture = /^[a-z]/.test(name) ? hit.group(name) : captureOf(hit, name);
    if (!capture) return written;
    const tree = isNode(capture) ? capture.tree : hit.node?.tree;
    const text = tree && (tree !== hit.side.facts?.tree || hit.side.source.embedded) ? tree.text : textOf(hit);
    return render(text.slice(capture.start, capture.end));
  });
}

function spanning(nodes: readonly Node[]): Capture | undefined {
  const [first, last] = [nodes[0]?.outer, nodes.at(-1)?.outer];
  return first === last ? first : first && last && { start: first.start, end: last.end };
}
