import { covers, type Node } from "@ocrl/languages";
import { factsOf } from "../facts/facts.ts";
import { isSame, usesAfter, usesOf, variableOf } from "../facts/variables.ts";
import {
  ancestorsInFunction,
  ancestorsOf,
  callThrough,
  descendantsOf,
  holderAs,
  holderOf,
  receiverOf,
  rootOf,
} from "../nodes.ts";
import { libraryList } from "../resolve/names.ts";
import type { Resolver } from "../resolve/resolver.ts";
import { dominates, resultsOf } from "./control.ts";

/** A resource or a lock that a function takes, with the calls that give it back. */
interface Acquisition {
  node: Node;
  subject: Node;
  releases: Node[];
}

const MAX_ACQUISITIONS = 100;
const acquisitions = new WeakMap<Resolver, Map<Node, Acquisition[]>>();

/** Whether a variable's value outlives its function: it is returned, stored, or put into another object. */
export function escapes(variable: Node, resolver: Resolver, depth = 0): boolean {
  if (!variableOf(variable)?.isLocal || variableOf(variable)?.node.has("static")) return true;
  return usesAfter(variable, variable.end).some((use) => isHandedOn(use, resolver, depth));
}

/** Whether anything after it closes, frees or otherwise gives back what a variable holds. */
export function isReleased(variable: Node, resolver: Resolver): boolean {
  const isScoped = (node: Node) => ["with", "try"].includes(holderAs(node, "value")?.role ?? "");
  const binding = holderAs(variable, "target");
  if (binding && (isScoped(binding) || binding.has("using"))) return true;
  return usesAfter(variable, variable.end).some((use) => isScoped(use) || releaseThrough(use, resolver) !== undefined);
}

/** The resources and locks that a function gives back further down, and still holds where it leaves at `exit`. */
export function heldAt(exit: Node, resolver: Resolver): Node[] {
  if (!exit.function) return [];
  return acquisitionsIn(exit.function, resolver)
    .filter(({ node, subject, releases }) => {
      if (!dominates(node, exit) || covers(node, exit)) return false;
      const isLater = (release: Node) => release.start > exit.end;
      const later = releases.find(isLater);
      const isCovered = (release: Node) =>
        release.start > node.start &&
        (dominates(deferOf(release) ?? release, exit) || covers(exit, release) || isFinally(release, exit));
      return (
        later && !releases.some(isCovered) && !isFailureOf(node, subject, exit) && !isGivenAway(subject, exit, resolver)
      );
    })
    .map(({ subject }) => subject);
}

/** Whether a lock is held at a node, as far as its own function shows. */
export function isLocked(node: Node, resolver: Resolver): boolean {
  const around = ancestorsOf(node);
  const isHeld = (holder: Node) =>
    holder.role === "with"
      ? holder.name === "synchronized" || holder.parts("value").some((value) => isLock(value, resolver))
      : holder.role === "function" &&
        (holder.has("synchronized") || resolver.calls(holderOf(holder) ?? holder, "locking") !== undefined);
  const isTaken = (owner: Node) =>
    acquisitionsIn(owner, resolver).some((one) => one.node.role === "call" && one.node.start < node.start);
  return around.some(isHeld) || around.some((holder) => holder.role === "function" && isTaken(holder));
}

/** By its type or by what it was made with; by its name only where neither is known. */
export function isLock(node: Node, resolver: Resolver): boolean {
  const { language } = node.tree;
  const subject = node.role === "call" && !resolver.calls(node, "mutex") ? (node.part("callee") ?? node) : node;
  const { names, types } = resolver.resolve(subject);
  if (libraryList("mutex", language).match(names)) return true;
  return types.length === 0 && libraryList("lock-words", language).hasWords(subject.name);
}

function acquisitionsIn(owner: Node, resolver: Resolver): Acquisition[] {
  const known = acquisitions.get(resolver) ?? new Map<Node, Acquisition[]>();
  const found = known.get(owner) ?? findAcquisitions(owner, resolver).slice(0, MAX_ACQUISITIONS);
  acquisitions.set(resolver, known.set(owner, found));
  return found;
}

function findAcquisitions(owner: Node, resolver: Resolver): Acquisition[] {
  const calls = descendantsOf(owner).filter(({ role }) => role === "call");
  const unlocks = calls.filter((call) => resolver.calls(call, "unlock")).slice(0, 10 * MAX_ACQUISITIONS);
  return calls.flatMap((call): Acquisition[] => {
    if (call.function !== owner) return [];
    if (resolver.calls(call, "lock")) {
      const subject = subjectOf(call);
      return [{ node: call, subject, releases: unlocks.filter((unlock) => isSame(subjectOf(unlock), subject)) }];
    }
    const binding = holderAs(call, "value");
    const subject = binding?.role === "binding" ? binding.part("target") : undefined;
    if (!binding || !subject) return [];
    const isKnown = resolver.calls(call, "resource") ?? resolver.calls(call, "allocation");
    if (!(isKnown || binding.parts("target").length > 1) || !variableOf(subject)?.isLocal) return [];
    // What comes with an error is a resource only if it is closed by a method of its own.
    const uses = usesAfter(subject, binding.end).filter((use) => isKnown || holderAs(use, "object"));
    const releases = uses.flatMap((use) => releaseThrough(use, resolver) ?? []);
    return [{ node: binding, subject, releases: releases.filter(({ name }) => isKnown || /^close$/i.test(name)) }];
  });
}

/** What a call locks or unlocks. */
function subjectOf(call: Node): Node {
  const subject = receiverOf(call) ?? call.part("arguments") ?? call;
  return subject.role === "unary" ? (subject.part("value") ?? subject) : subject;
}

/** The call that releases what a use names: `use.close()`, `use.Body.Close()` or `free(use)`. */
function releaseThrough(use: Node, resolver: Resolver): Node | undefined {
  const words = libraryList("release-words", use.tree.language);
  let node = use;
  for (let step = 0; step < 3; step++) {
    const holder = holderOf(node);
    if (!holder) break;
    const isInner = holder.part("object") === node || holder.role === "unary";
    // A method that is passed on, as in `onExit(file.close)`, is as good as called.
    if ((isInner || holder.role === "call") && words.hasWords(holder.name)) return callThrough(holder) ?? holder;
    if (holder.role === "call" && resolver.calls(holder, "release")) return holder;
    if (!isInner) break;
    node = holder;
  }
  return undefined;
}

function isHandedOn(use: Node, resolver: Resolver, depth = 0): boolean {
  const holder = holderOf(use);
  if (!holder || depth > 5) return false;
  switch (holder.role) {
    case "return":
    case "yield":
    case "spawn":
      return true;
    case "binding":
    case "pair":
      return holder.parts("value").includes(use);
    case "binary":
      return /^(?:<-|<<)$/.test(holder.operator) && holder.part("right") === use;
    case "list":
    case "object":
      return true;
    case "unary":
    case "choice":
      return (
        holder.part("condition") !== use &&
        holder.operator !== "!" &&
        holder.operator !== "*" &&
        isHandedOn(holder, resolver, depth + 1)
      );
    case "member":
      return holder.name === "Body" && isHandedOn(holder, resolver, depth + 1);
    case "call": {
      if (!holder.parts("arguments").includes(use)) return false;
      if (resolver.calls(holder, "storing")) return true;
      // A wrapper owns what it is made from.
      const wrapper =
        /^(?:[A-Z]\w*|new\w*)$/.test(holder.name) &&
        (!receiverOf(holder) || /^new/i.test(holder.name) || !use.tree.language.modules.namespaces?.ofPath);
      const kept = holderAs(holder, "value")?.part("target");
      if (wrapper && kept)
        return (
          (depth < 2 && escapes(kept, resolver, depth + 1)) || (isReleased(kept, resolver) && !/^New/.test(holder.name))
        );
      return wrapper && isHandedOn(holder, resolver, depth + 1);
    }
    default:
      return (
        use.function !== undefined &&
        use.tree.language.hasImplicitResults === true &&
        resultsOf(use.function).includes(use)
      );
  }
}

function deferOf(release: Node): Node | undefined {
  return ancestorsOf(release).find(({ role }) => role === "defer");
}

function isFinally(release: Node, exit: Node): boolean {
  return ancestorsInFunction(exit).some((holder) =>
    holder.parts("finalizer").some((finalizer) => covers(finalizer, release)),
  );
}

/** Whether the exit is taken because there is nothing to give back. */
function isFailureOf(acquisition: Node, subject: Node, exit: Node): boolean {
  const status = acquisition.parts("target").slice(1);
  return ancestorsInFunction(exit).some((holder) => {
    const condition = holder.role === "if" || holder.role === "case" ? holder.part("condition") : undefined;
    if (!condition) return holder.role === "catch";
    if (covers(condition, acquisition)) return true;
    const uses = [subject, ...status].flatMap((variable) => usesOf(variable).filter((use) => covers(condition, use)));
    return (
      acquisition.role !== "call" &&
      uses.some((use) => !isSame(use, subject) || ["unary", "binary", "if"].includes(holderOf(use)?.role ?? ""))
    );
  });
}

/** Whether the value is returned, or was passed on in the branch that leaves. */
function isGivenAway(subject: Node, exit: Node, resolver: Resolver): boolean {
  if (!variableOf(subject)?.isLocal) return false;
  const branch =
    ancestorsInFunction(exit)
      .find(({ role }) => role === "if")
      ?.part("body") ?? exit;
  return factsOf(exit)
    .mentions(rootOf(subject).name, branch)
    .some(
      (use) =>
        isHandedOn(use, resolver) ||
        (holderOf(use)?.parts("arguments").includes(use) && !resolver.calls(holderOf(use) as Node, "borrowing")),
    );
}
