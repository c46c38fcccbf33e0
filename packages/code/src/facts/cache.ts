import type { Source } from "../source.ts";
import { Facts } from "./facts.ts";

/** Facts take far more memory than their text, so past this length only the latest used are kept. */
const MAX_KEPT = { length: 600_000, spared: 2 };

/** The latest used last. */
const kept = new Set<Facts>();
const byPath = new Map<string, Facts[]>();
/** Whoever still holds a node of a file must go on getting the same facts for it. */
const held = new WeakMap<Source, WeakRef<Facts>>();
let keptLength = 0;

/** The facts of a file, shared by all its copies for as long as its content stays the same. */
export function cachedFacts(source: Source): Facts {
  const own = held.get(source)?.deref();
  const twin = own ? undefined : byPath.get(source.path)?.find((one) => one.source.text === source.text);
  const facts = own ?? twin ?? new Facts(source);
  if (!own) held.set(source, new WeakRef(facts));
  if (!kept.delete(facts)) {
    keptLength += source.text.length;
    byPath.set(source.path, [...(byPath.get(source.path) ?? []), facts]);
  }
  kept.add(facts);
  for (const oldest of keptLength > MAX_KEPT.length ? kept : []) {
    if (keptLength <= MAX_KEPT.length || kept.size <= MAX_KEPT.spared) break;
    const { path, text } = oldest.source;
    kept.delete(oldest);
    keptLength -= text.length;
    byPath.set(path, byPath.get(path)?.filter((one) => one !== oldest) ?? []);
  }
  return facts;
}
