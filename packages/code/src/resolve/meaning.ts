import type { Node } from "@ocrl/languages";
import type { Definition } from "../facts/definition.ts";
import type { Facts } from "../facts/facts.ts";
import type { Name } from "./names.ts";

/** A module as one file names it. */
export interface Module {
  specifier: string;
  from: Facts;
}

/** What an expression stands for, as far as that can be told with no type checker. */
export interface Meaning {
  names: readonly Name[];
  /** What it refers to, and then what that is an alias of. */
  definitions: readonly Definition[];
  /** The classes that it is an object of. */
  types: readonly Definition[];
  modules: readonly Module[];
  /** The objects, written out at the top level of a file, that it is. */
  objects: readonly Node[];
  /** It was reached through an object, whose type is only likely. */
  isGuess: boolean;
  /** It may also be something that is not listed: it is cast, reassigned, wrapped or of several types. */
  isPartial: boolean;
}

export const NOTHING: Meaning = {
  names: [],
  definitions: [],
  types: [],
  modules: [],
  objects: [],
  isGuess: false,
  isPartial: false,
};

/** Of each kind. Aliases of aliases would otherwise multiply. */
const MAX_ITEMS = 40;

export function merged(...meanings: Partial<Meaning>[]): Meaning {
  const whole = { ...NOTHING };
  for (const { names, definitions, types, modules, objects, isGuess = false, isPartial = false } of meanings) {
    whole.names = joined(whole.names, names);
    whole.definitions = joined(whole.definitions, definitions);
    whole.types = joined(whole.types, types);
    whole.modules = joined(whole.modules, modules);
    whole.objects = joined(whole.objects, objects);
    whole.isGuess ||= isGuess;
    whole.isPartial ||= isPartial;
  }
  return whole;
}

function joined<Item>(first: readonly Item[], second: readonly Item[] | undefined): readonly Item[] {
  if (!second?.length || first.length >= MAX_ITEMS) return first;
  return first.length === 0 ? second : first.concat(second).slice(0, MAX_ITEMS);
}
