import { countLeading } from "@ocrl/contracts";
import type { Node } from "@ocrl/languages";
import type { Definition } from "../facts/definition.ts";
import { factsOf } from "../facts/facts.ts";
import { isUnit } from "../facts/scopes.ts";
import { isReference, usesOf, variableOf } from "../facts/variables.ts";
import { ancestorsOf, holderAs, referenceAt, statementOf } from "../nodes.ts";
import { isCalled, type Neighbour, replacing } from "./site.ts";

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

/** Of the variables before a name, this many are tried. A script may have thousands. */
const MAX_VARIABLES = 200;

export function otherNames(node: Node): Neighbour[] {
  const { role, start, tree } = node;
  if (role === "break" || role === "continue") {
    return node.text.startsWith(role)
      ? oppositesOf(role).map((text) => ({ kind: "opposite", start, end: start + role.length, text }))
      : [];
  }
  if (node.children.length > 0 || !/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(node.text)) return [];
  const written = node.text;
  const pair = holderAs(node, "key");
  if (pair && !isReference(node))
    return holderAs(pair, "arguments")?.role === "call" ? replacing(node, "opposite", oppositesOf(written)) : [];
  const isMember = referenceAt(node) !== node;
  if (holderAs(referenceAt(node), "type")) return [];
  if (!isMember && (!isReference(node) || holderAs(node, "name"))) return [];
  const receiver = RECEIVER.exec(tree.text.slice(Math.max(start - 40, 0), start))?.[0];

  const variable = isMember ? undefined : variableOf(node);
  if (variable?.identifier === node) return [];
  if (variable && isVariable(variable)) return isCalled(node) ? [] : otherVariables(node, variable);

  const nearby = tree.text.slice(Math.max(start - VICINITY, 0), start + VICINITY);
  const words = new Set(nearby.match(/[\w$]+/g));
  // A receiver's methods come from libraries; a bare name has to exist, unless it is as short as a built-in.
  const opposites = oppositesOf(written).filter((name) => receiver || words.has(name) || /^[a-z]{3,5}$/.test(name));
  const siblings =
    !receiver || isCalled(node)
      ? []
      : siblingsOf(written, receiver, nearby).filter((name) => !opposites.includes(name));
  return [...replacing(node, "opposite", opposites), ...replacing(node, "member", siblings).slice(0, MAX_NAMES)];
}

function isVariable({ role }: Definition): boolean {
  return role === "variable" || role === "parameter" || role === "field";
}

function otherVariables(node: Node, written: Definition): Neighbour[] {
  if (node.tree.language.scopes.declaresByAssignment && holderAs(node, "target")?.operator === "=") return [];
  const facts = factsOf(node);
  const readsOf = ({ identifier }: Definition): number => usesOf(identifier).length - 1;
  const isKnownHere = (one: Definition) =>
    (one.node.end <= node.start || one.node.role !== "binding" || one.scope.role === "loop") &&
    facts.lookup(one.name, node).includes(one);
  const isOnlyUse = readsOf(written) === 1;
  return ancestorsOf(node)
    .filter(isUnit)
    .reverse()
    .flatMap((unit) => {
      const all = facts.definitionsIn(unit);
      const count = countLeading(all, (one) => one.node.start < statementOf(node).end);
      return all.slice(Math.max(count - MAX_VARIABLES, 0), count);
    })
    .filter(
      (one) =>
        isVariable(one) &&
        one.name !== written.name &&
        !/^(_|self$|cls$|[A-Z][a-z])/.test(one.name) &&
        (!one.type || !written.type || one.type.text === written.type.text) &&
        isKnownHere(one),
    )
    .slice(-MAX_NAMES)
    .map((meant) => ({
      kind: "variable",
      start: node.start,
      end: node.end,
      text: meant.name,
      usage: Number(readsOf(meant) === 0) - Number(isOnlyUse),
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
