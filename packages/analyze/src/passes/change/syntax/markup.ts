import { blanked, type Source, type SyntaxFault } from "@ocrl/code";
import type { Format } from "./format.ts";

const PAGE = /\.(?:html?|vue|svelte|gohtml|njk|twig|html\.(?:erb|j2|jinja2?))$/i;
/** Those that hold nothing, and those whose end tag may be left out. */
const UNPAIRED = new Set(
  `area base br col embed hr img input link meta param source track wbr
  html head body p li dt dd option optgroup tr td th thead tbody tfoot colgroup caption rp rt`.split(/\s+/),
);
const COMMENT = anyBetween([
  [String.raw`\{#(?![a-z])`, String.raw`#\}`],
  [String.raw`\{%-?\s*(?:comment|raw|verbatim)\b`, String.raw`end(?:comment|raw|verbatim)\s*-?%\}`],
  [String.raw`\{\{-? ?(?:/\*|!--)`, String.raw`\}\}`],
]);
const TEMPLATE_TAG = anyBetween([
  [String.raw`\{%`, String.raw`%\}`],
  [String.raw`\{\{`, String.raw`\}\}`],
  ["<%", "%>"],
  [String.raw`<\?`, String.raw`\?>`],
]);
const SVELTE_TAG = /\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}/g;
const TAG =
  /<!--[\s\S]*?(?:-->|$)|<(script|style|textarea|i18n|docs|template(?= [^<>]*lang=))(?=[\s>])[^<>]*(?<!\/)>[\s\S]*?(?:<\/\1\s*>|$)|<(\/?)([a-z][\w:.-]*)(?=[\s/>])((?:=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["'])|[^<>=])*)>/gi;
/** A slash may also be the end of a value that has no quotes. */
const SELF_CLOSING = /(?<!=[^\s"']{1,200})\/$/;
const BRANCH =
  /^(?:\{[{%]|<%|\{)[-~+]?\s*[#:]?(if|unless|for|each|range|with|await|else|el(?:se?)?if|empty|then|catch|end(?:if|unless|for)?|\/\w+)\b/;
/** Past this many open elements, the end tags are evidently being left out. */
const MAX_OPEN = 500;

/** A browser mends any page, but seldom into what its author meant, and a template engine mends nothing. */
export function markupFormat({ path }: Source): Format | undefined {
  return PAGE.test(path) ? { title: "HTML", faultsIn, isTolerant: true } : undefined;
}

async function faultsIn(whole: string, { path }: Source): Promise<SyntaxFault[]> {
  const text = path.endsWith(".vue") || path.endsWith(".svelte") ? whole : whole.replace(COMMENT, blanked);
  const pattern = path.endsWith(".svelte") ? SVELTE_TAG : TEMPLATE_TAG;
  const templateTags = [...text.matchAll(pattern)];
  const tags = [...text.replace(pattern, blanked).matchAll(TAG)].filter((tag) => tag[3]);
  const faults = [...unpairedBlocks(templateTags), ...unpairedElements([...tags, ...templateTags])];
  return faults.map((fault) => ({ ...fault, isUnsure: true }));
}

/** The conditions and loops of Jinja, Django, Twig and Liquid. */
function unpairedBlocks(tags: readonly RegExpExecArray[]): SyntaxFault[] {
  const open: { offset: number; word: string }[] = [];
  for (const { 0: tag, index: offset } of tags) {
    const [, brace, end, word] = /^\{(\{?)%[-+~]?\s*(end)?(if|for)\b/.exec(tag) ?? [];
    if (!word) continue;
    if (brace) return [{ offset, kind: "unclosed", text: "{{" }];
    const last = open.at(-1);
    if (!end) open.push({ offset, word });
    else if (last?.word === word) open.pop();
    else if (open.some((block) => block.word === word)) break;
    else return [{ offset, kind: "unopened", text: `{% end${word} %}` }];
  }
  return open.slice(-1).map(({ offset, word }) => ({ offset, kind: "unclosed", text: `{% ${word} %}` }));
}

/** Each branch of a template's condition starts from the elements that were open before it. */
function unpairedElements(tags: RegExpExecArray[]): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  let open: { offset: number; name: string }[] = [];
  const conditions: (typeof open)[] = [];
  const leaveOpen = (elements: typeof open): void => {
    for (const { offset, name } of elements) faults.push({ offset, kind: "unclosed", text: `<${name}>` });
  };
  for (const { 0: tag, 2: slash, 3: written, 4: attributes, index: offset } of tags.sort((a, b) => a.index - b.index)) {
    const name = written?.toLowerCase();
    if (open.length > MAX_OPEN) return [];
    if (!name) {
      const word = BRANCH.exec(tag)?.[1] ?? "";
      if (/^(?:end|\/)/.test(word)) conditions.pop();
      else if (/^(?:el|empty|then|catch)/.test(word)) open = [...(conditions.at(-1) ?? open)];
      else if (word && !/^\{%.*with\b/.test(tag)) conditions.push([...open]);
    } else if (UNPAIRED.has(name) || SELF_CLOSING.test(attributes ?? "")) continue;
    else if (!slash) open.push({ offset, name });
    else {
      const index = open.findLastIndex((element) => element.name === name);
      if (index < 0) faults.push({ offset, kind: "unopened", text: `</${name}>` });
      else leaveOpen(open.splice(index).slice(1));
    }
  }
  leaveOpen(open);
  return faults;
}

/** The search for an end stops at the next start, so that a text full of starts takes no longer than any other. */
function anyBetween(pairs: readonly [string, string][]): RegExp {
  return new RegExp(pairs.map(([start, end]) => `${start}(?:(?!${start})[^])*?${end}`).join("|"), "g");
}
