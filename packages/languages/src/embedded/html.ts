import { blanked, type Embedded } from "./embedded.ts";

const OPENING = /<!--|<script(?=[\s>])((?:"[^"]{0,500}"|'[^']{0,500}'|[^>"']){0,500})>/gi;
const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:javascript|typescript|babel)|)$/i;

/** The scripts of a page, or of a Vue or Svelte component. */
export function scriptsOfPage(text: string): Embedded | undefined {
  return scriptsAfter([], ".js", text);
}

/** An Astro component starts with code between two lines of dashes, and all its code is TypeScript. */
export function scriptsOfAstro(text: string): Embedded | undefined {
  const start = /^\s{0,200}---/.exec(text)?.[0].length;
  const end = start === undefined ? -1 : text.indexOf("\n---", start) + 1;
  return scriptsAfter(start && end > 0 ? [{ start, end }] : [], ".ts", text);
}

function scriptsAfter(leading: Embedded["regions"], usual: string, text: string): Embedded | undefined {
  const regions = [...leading];
  let extension = usual;
  const opening = new RegExp(OPENING);
  opening.lastIndex = leading.at(-1)?.end ?? 0;
  for (let tag = opening.exec(text); tag; tag = opening.exec(text)) {
    const [start, attributes] = [opening.lastIndex, tag[1]];
    const closing = attributes === undefined ? /-->/g : /<\/script/gi;
    closing.lastIndex = start;
    const end = closing.exec(text)?.index ?? text.length;
    opening.lastIndex = end;
    if (attributes === undefined || !SCRIPT_TYPE.test(attributeOf("type", attributes))) continue;
    if (text.slice(start, end).trim() !== "") regions.push({ start, end });
    const lang = attributeOf("lang", attributes);
    if (/^(?:tsx?|typescript)$/.test(lang)) extension = lang === "tsx" ? ".tsx" : ".ts";
  }
  if (regions.length === 0) return undefined;
  // The `<` of each closing tag becomes a semicolon, so that one script cannot run on into the next.
  const pieces = regions.map(({ start, end }, index) => {
    const from = index === 0 ? 0 : (regions[index - 1]?.end ?? 0) + 1;
    return blanked(text.slice(from, start)) + text.slice(start, end) + (end < text.length ? ";" : "");
  });
  return { extension, code: pieces.join(""), regions };
}

function attributeOf(name: string, attributes: string): string {
  return new RegExp(String.raw`\s${name}\s*=\s*["']?([^"'\s]*)`, "i").exec(attributes)?.[1] ?? "";
}
