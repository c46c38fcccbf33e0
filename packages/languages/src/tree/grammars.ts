import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import type { SgNode } from "@ast-grep/napi";
import type { Grammar, Language } from "../language.ts";
import { LANGUAGES } from "../registry.ts";

type AstGrep = typeof import("@ast-grep/napi");
type Registration = Parameters<AstGrep["registerDynamicLanguage"]>[0][string];

// Loaded on first use, so that a change with no code in it pays for no parser.
const load = createRequire(import.meta.url);
let expected: readonly Language[] | undefined;
let registered: Set<string> | undefined;
let astGrep: AstGrep | undefined;

/**
 * For a process that reviews one change: says which languages it needs. ast-grep takes one registration for each
 * process, so without this the first grammar that is not built in brings all the others with it.
 */
export function limitGrammars(languages: readonly Language[]): void {
  expected = LANGUAGES.filter(({ family }) => languages.some((language) => language.family === family));
}

/** False where the grammar's package has no build for this platform. The other grammars still work there. */
export function hasGrammar(grammar: Grammar): boolean {
  astGrep ??= load("@ast-grep/napi") as AstGrep;
  if (!grammar.package) return true;
  if (!registered) {
    const grammars = new Set([grammar, ...(expected ?? LANGUAGES).map((language) => language.grammar)]);
    const registrations = Object.fromEntries([...grammars].flatMap(registrationOf));
    astGrep.registerDynamicLanguage(registrations);
    registered = new Set(Object.keys(registrations));
  }
  return registered.has(grammar.name);
}

export function parseNative(grammar: Grammar, text: string): SgNode {
  if (!hasGrammar(grammar)) throw new Error(`The grammar ${grammar.package} has no build for this platform.`);
  return (astGrep as AstGrep).parse(grammar.name, text).root();
}

/** Node frees unused native trees only between turns of its event loop, so a pass awaits this after each file. */
export function releaseTrees(): Promise<void> {
  return setImmediate();
}

function registrationOf(grammar: Grammar): [string, Registration][] {
  try {
    // Copying it reads `libraryPath`, which throws when there is no build.
    return grammar.package ? [[grammar.name, { ...load(grammar.package) }]] : [];
  } catch {
    return [];
  }
}
