import type { Variable } from "../scopes.ts";
import { isCalled, isField, type Neighbour, replacing, type Site, textOf } from "./site.ts";

const OPPOSITES = [
  "min max",
  "floor ceil",
  "any all",
  "some every",
  "first last",
  "start end",
  "starts ends",
  "begin end",
  "left right",
  "top bottom",
  "width height",
  "row col",
  "rows cols",
  "upper lower",
  "before after",
  "prev next",
  "front back",
  "old new",
  "read write",
  "encode decode",
  "keys values",
  "add remove",
  "add sub",
  "add subtract",
  "plus minus",
  "some none",
  "ok err",
  "lt gt",
  "lte gte",
  "asc desc",
  "src dst",
  "enable disable",
  "lock unlock",
  "prefix suffix",
  "pop shift",
  "push unshift",
  "seconds minutes",
  "seconds millis",
  "seconds milliseconds",
  "minutes hours",
  "hours days",
  "second millisecond",
  "second minute",
  "minute hour",
  "pos neg",
  "x y",
  "break continue",
].map((pair) => pair.split(" "));

/** What stands before a member's name; the dots of a range or a spread do not count. */
const RECEIVER = /[\w$]*((?<!\.)\.|->|::)$/;
const MAX_NAMES = 12;
/** How far from a name, in characters, its look-alikes are sought. */
const VICINITY = 3000;

export function otherNames(site: Site): Neighbour[] {
  const { kind, start, variables } = site;
  if (kind === "break" || kind === "continue") return replacing(site, "opposite", oppositesOf(kind));
  if (!/^(property_|field_)?identifier$/.test(kind) || variables.some(({ declaredAt }) => declaredAt === start))
    return [];
  const receiver = RECEIVER.exec(site.fileText.slice(Math.max(start - 40, 0), start))?.[0];
  if (
    !receiver &&
    !site.language.kinds.call.includes(site.parentKind) &&
    isField(site, "name", "key", "declarator", "field")
  ) {
    return site.parentKind === "keyword_argument" ? replacing(site, "opposite", oppositesOf(textOf(site))) : [];
  }

  const written = textOf(site);
  const inScope = variables.filter((variable) => variable.start <= start && start < variable.end);
  const variable = receiver ? undefined : inScope.findLast(({ name }) => name === written);
  if (variable) return isCalled(site) ? [] : otherVariables(site, variable, inScope);

  const nearby = site.fileText.slice(Math.max(start - VICINITY, 0), start + VICINITY);
  const words = new Set(nearby.match(/[\w$]+/g));
  // A receiver's methods come from libraries; a bare name has to exist, unless it is as short as a built-in.
  const opposites = oppositesOf(written).filter((name) => receiver || words.has(name) || /^[a-z]{3,5}$/.test(name));
  const siblings =
    !receiver || isCalled(site)
      ? []
      : siblingsOf(written, receiver, nearby).filter((name) => !opposites.includes(name));
  return [...replacing(site, "opposite", opposites), ...replacing(site, "member", siblings).slice(0, MAX_NAMES)];
}

function otherVariables(site: Site, written: Variable, inScope: Variable[]): Neighbour[] {
  if (isField(site, "left") && site.syntax.binding[site.parentKind]) return [];
  const uses = ({ name, start, end }: Variable): number =>
    site.offsetsOf(name).filter((offset) => offset >= start && offset < end).length;
  const isOnlyUse = uses(written) === 1;
  return inScope
    .filter(
      ({ name, type }) =>
        name !== written.name &&
        !/^(_|self$|cls$|[A-Z][a-z])/.test(name) &&
        (!type || !written.type || type === written.type),
    )
    .slice(-MAX_NAMES)
    .map((meant) => ({
      kind: "variable",
      start: site.start,
      end: site.end,
      text: meant.name,
      usage: Number(uses(meant) === 0) - Number(isOnlyUse),
    }));
}

/** The other members, called ones aside, that are used on the same receiver. */
function siblingsOf(written: string, receiver: string, nearby: string): string[] {
  return [...nearby.matchAll(/(?<![\w$])([\w$]+(?:\.|->|::))(?=([\w$]+)(\(?))/g)]
    .filter(([, before, name, call]) => before === receiver && !call && name !== written)
    .flatMap(([, , name]) => name ?? []);
}

/** The name with one of its words turned into the opposite, in the same case. */
function oppositesOf(name: string): string[] {
  return [...name.matchAll(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)].flatMap(({ 0: word, index }) =>
    OPPOSITES.filter((pair) => pair.includes(word.toLowerCase())).map((pair) => {
      const other = pair.find((each) => each !== word.toLowerCase()) ?? "";
      const cased = /^[A-Z]+$/.test(word)
        ? other.toUpperCase()
        : /^[A-Z]/.test(word)
          ? other.replace(/^./, (first) => first.toUpperCase())
          : other;
      return name.slice(0, index) + cased + name.slice(index + word.length);
    }),
  );
}
