import { blanked, type Extent, type Source, type SyntaxFault } from "@ocrl/code";
import type { Format } from "./format.ts";

/** A page's scripts may be filled in by any template engine. */
const FILLED_IN = /\{[{%#]|<[%?#]|\[\[|^\s*(?:@\w|#\w+ ?\(|<!--)|[=(:,] ?(?:@\w|\$\{|%\w+%|\{\$)/m;

/** The code of a file, or the scripts of a page or a component. */
export function codeFormat({ language, isCode, embedded }: Source): Format | undefined {
  return language && isCode && !embedded?.isEscaped ? { title: language.title, faultsIn } : undefined;
}

async function faultsIn(text: string, { path, language, embedded, facts }: Source): Promise<SyntaxFault[]> {
  if (!language || !facts) return [];
  // Each script is a program of its own, and may declare what another does.
  const inputs = embedded
    ? embedded.regions
        .filter((region) => isPlainScript(path, text, region))
        .map(({ start, end }) => blanked(text.slice(0, start)) + text.slice(start, end))
        .map((script) => ({ path, text: script, tree: facts.tree }))
    : [{ path, text, tree: facts.tree }];
  const faults = await Promise.all(inputs.map(language.syntax));
  const isUnsure = /\.html?$/i.test(path);
  return faults.flatMap((fault) => (fault ? { ...fault, ...(isUnsure && { isUnsure }) } : []));
}

function isPlainScript(path: string, text: string, { start, end }: Extent): boolean {
  const opening = text.slice(text.lastIndexOf("\n", text.lastIndexOf("<script", start - 1)) + 1, start);
  if (!/^\s*<script/.test(opening) || /\slang(?:uage)?=["']?(?![jt]sx?\b|(?:java|type)script)\w/i.test(opening))
    return false;
  return !/\.html?$/i.test(path) || !FILLED_IN.test(text.slice(start, end));
}
