/** Each entry under one of these keys spares code. */
const LISTS = ["except", "unless"];
const SINGLE = ["not", "sanitizers", "checks", "trusted"];

/** A rule once for each of its exceptions, with that one deleted. An exception that says `any` is several. */
export function withoutEachException(definition) {
  const places = placesIn({ ...definition, examples: undefined }, []);
  const valueAt = (root, path) => path.reduce((value, key) => value[key], root);
  // What a YAML anchor shares between cases is written once, and so is deleted once.
  const groups = new Map();
  for (const path of places) {
    const key = JSON.stringify([path.findLast((step) => typeof step === "string"), valueAt(definition, path)]);
    groups.set(key, [...(groups.get(key) ?? []), path]);
  }
  return [...groups].map(([place, paths]) => {
    const mutant = JSON.parse(JSON.stringify(definition));
    for (const path of paths.toReversed()) {
      const [holder, key] = [valueAt(mutant, path.slice(0, -1)), path.at(-1)];
      if (Array.isArray(holder)) holder.splice(key, 1);
      else delete holder[key];
    }
    return { place, mutant };
  });
}

function placesIn(value, path) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => {
    const here = [...path, Array.isArray(value) ? Number(name) : name];
    if (name === "paths") return inner.flatMap((glob, index) => (glob.startsWith("!") ? [[...here, index]] : []));
    if (SINGLE.includes(name)) return alternativesOf(inner, here);
    if (!LISTS.includes(name)) return placesIn(inner, here);
    return Object.entries(inner).flatMap(([key, one]) =>
      alternativesOf(one, [...here, Array.isArray(inner) ? Number(key) : key]),
    );
  });
}

function alternativesOf(exception, path) {
  if (Array.isArray(exception)) return exception.flatMap((one, index) => alternativesOf(one, [...path, index]));
  return Object.keys(exception).join() === "any" ? alternativesOf(exception.any, [...path, "any"]) : [path];
}
