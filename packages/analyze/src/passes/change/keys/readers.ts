import { isTestPath, languageOf, type Source } from "@ocrl/code";
import { nearestFirst } from "@ocrl/workspace";
import type { Change } from "../../../change.ts";
import { COMMENT_START } from "../comment-start.ts";
import { FILES_TO_SEARCH } from "../limits.ts";

const TEMPLATE =
  /\.(?:html?|vue|svelte|astro|j2|jinja2?|twig|njk|liquid|hbs|handlebars|mustache|ejs|erb|haml|slim|pug|tmpl|tpl|gohtml|templ|cshtml|razor|jsp|ftlh)$|\/(?:templates|layout|menu)\/.*\.(?:txt|xml)$|AndroidManifest\.xml$/;
const PROSE = /\.(?:mdx?|rst|adoc)$|(?:^|\/)(?:docs?|examples?|vendor|node_modules|third[-_]party)\/|\.min\.js$/;
/** Longer lines are data, or were written by a tool. */
const MAX_LINE = 1000;

export function isTemplate(path: string): boolean {
  return TEMPLATE.test(path);
}

/** Whether the file is part of what runs, as against its tests, its manual and others' code. */
export function isProduct(path: string): boolean {
  return !PROSE.test(path) && !isTestPath(path);
}

/** Whether it is code or a template of the product. */
export function mayRead(path: string): boolean {
  return (isTemplate(path) || languageOf(path) !== undefined) && isProduct(path);
}

/** The wanted files that hold any of the words, from one search. `origins` are the changed files that it serves. */
export async function sourcesWith(
  words: readonly string[],
  origins: readonly string[],
  isWanted: (path: string) => boolean,
  { codebase, limits }: Change,
): Promise<Source[]> {
  const paths = nearestFirst((await codebase.filesWith([...new Set(words)])).filter(isWanted), origins);
  return codebase.read(limits.take(paths, FILES_TO_SEARCH, (path) => (path === paths.at(-1) ? origins : [])));
}

/** The lines that hold a text, other than comments. */
export function linesWith(source: Source, text: string): { line: number; text: string }[] {
  if (!source.text.includes(text)) return [];
  return source.lines.flatMap((one, index) =>
    one.includes(text) && isCodeLine(one) ? { line: index + 1, text: one } : [],
  );
}

export function isCodeLine(text: string): boolean {
  return text.length <= MAX_LINE && !COMMENT_START.test(text);
}

/** The matches of a global pattern that stand in code, each with its line. */
export function matchesIn(source: Source, pattern: RegExp): { line: number; match: RegExpExecArray }[] {
  return [...source.text.matchAll(pattern)].flatMap((match) => {
    const line = source.lineAt(match.index + match[0].trimEnd().length - 1);
    return isCodeLine(source.lines[line - 1] ?? "") ? { line, match } : [];
  });
}
