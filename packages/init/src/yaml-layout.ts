// Where things stand in a YAML text, so that it can be edited in place, with its comments and layout kept.
import { COLLECTION_STYLE, EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE } from "js-yaml";

export interface TopMap {
  start: number;
  isFlow: boolean;
  /** Whether `...` ends the document. */
  isClosed: boolean;
  /** Each from its key to the end of its value; only to the end of its key, if the value is a collection. */
  entries: { key: string; start: number; end: number }[];
}

/** The map that the last document of `text` consists of, if it does. */
export function topMapOf(text: string): TopMap | undefined {
  const events = parseEvents(text, {});
  const [document, map, ...inside] = events.slice(events.findLastIndex(({ type }) => type === EVENT_ID.DOCUMENT));
  if (document?.type !== EVENT_ID.DOCUMENT || map?.type !== EVENT_ID.MAPPING) return undefined;
  const nodes: Event[] = [];
  let depth = 0;
  for (const event of inside) {
    if (event.type === EVENT_ID.POP) depth--;
    else if (depth === 0) nodes.push(event);
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) depth++;
  }
  const entries = nodes.flatMap((key, index) => {
    if (index % 2 === 1 || key.type !== EVENT_ID.SCALAR) return [];
    const start = key.valueStart - quoteWidth(key);
    return [{ key: getScalarValue(text, key), start, end: Math.max(endOf(key, text), endOf(nodes[index + 1], text)) }];
  });
  return { start: map.start, isFlow: map.style === COLLECTION_STYLE.FLOW, isClosed: document.explicitEnd, entries };
}

function endOf(node: Event | undefined, text: string): number {
  if (node?.type === EVENT_ID.ALIAS) return node.anchorEnd;
  if (node?.type !== EVENT_ID.SCALAR || node.valueEnd < 0) return 0;
  // A block scalar's range takes in the line ends after it.
  return text.slice(0, node.valueEnd + quoteWidth(node)).trimEnd().length;
}

function quoteWidth({ style }: { style: number }): number {
  return style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;
}
