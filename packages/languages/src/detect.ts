import { basename, extname } from "node:path/posix";
import type { Embedded } from "./embedded/embedded.ts";
import { scriptsOfAstro, scriptsOfPage } from "./embedded/html.ts";
import { cellsOfNotebook } from "./embedded/notebook.ts";
import type { Language } from "./language.ts";
import { LANGUAGES } from "./registry.ts";

const CONTAINERS: Record<string, (text: string) => Embedded | undefined> = {
  ".vue": scriptsOfPage,
  ".svelte": scriptsOfPage,
  ".html": scriptsOfPage,
  ".htm": scriptsOfPage,
  ".astro": scriptsOfAstro,
  ".ipynb": cellsOfNotebook,
};

/** By the extension alone. */
export function languageOf(path: string): Language | undefined {
  const extension = extname(path).toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** Whether a file of this name may hold code, as a script with no extension or a page may. */
export function mayHoldCode(path: string): boolean {
  const extension = extname(path).toLowerCase();
  return extension === "" || Object.hasOwn(CONTAINERS, extension) || languageOf(path) !== undefined;
}

/** The language of a file's code, by its name and its content. */
export function detectLanguage(path: string, text: string): { language?: Language; embedded?: Embedded } {
  const embedded = CONTAINERS[extname(path).toLowerCase()]?.(text);
  if (embedded) return { language: languageOf(`script${embedded.extension}`), embedded };
  return { language: LANGUAGES.find(({ claims }) => claims?.(path, text)) ?? languageOf(path) ?? interpreterOf(text) };
}

function interpreterOf(text: string): Language | undefined {
  const words = /^\uFEFF?#!(.{1,200})/.exec(text)?.[1]?.split(/\s+/) ?? [];
  const programs = words.map((word) => basename(word).replace(/[\d.]+$/, ""));
  return LANGUAGES.find(({ interpreters = [] }) => interpreters.some((name) => programs.includes(name)));
}
