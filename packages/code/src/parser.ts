import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import type { SgNode } from "@ast-grep/napi";
import { LANGUAGES } from "./languages/index.ts";
import type { Language } from "./languages/language.ts";

// Loaded on first use, so that a change with no code in it pays for no parser.
const load = createRequire(import.meta.url);
let hasGrammarPackages = false;

export function parse(language: Language, text: string): SgNode {
  const astGrep: typeof import("@ast-grep/napi") = load("@ast-grep/napi");
  if (language.grammarPackage && !hasGrammarPackages) {
    // ast-grep ignores a second registration, so the first one names every grammar.
    const packages = LANGUAGES.flatMap(({ grammar, grammarPackage }) =>
      grammarPackage ? [[grammar, load(grammarPackage)]] : [],
    );
    astGrep.registerDynamicLanguage(Object.fromEntries(packages));
    hasGrammarPackages = true;
  }
  return astGrep.parse(language.grammar, text).root();
}

/** Node frees unused native trees only between turns of its event loop, so a pass awaits this after each file. */
export function releaseTrees(): Promise<void> {
  return setImmediate();
}
