import {
  type ArgumentFault,
  argumentFaults,
  type Definition,
  holderAs,
  isCountable,
  isSelf,
  isTest,
  libraryList,
  type Node,
  positionalOf,
  type Resolver,
  receiverOf,
  type Source,
  usesOf,
} from "@ocrl/code";
import type { NameMessages, Words } from "../../../locales/names.ts";
import { faultsOf, mismatchOf } from "../mismatch.ts";
import { type Callee, calleesOf } from "./callees.ts";

import { type NewCode, usesByName } from "./new-code.ts";
import { unknownOptions } from "./options.ts";
import { type Fault, MAX_WITNESSES, type Review, type Use } from "./review.ts";

interface WrongCall extends Use {
  /** The one that it comes nearest to. */
  callee: Callee;
  fault: ArgumentFault;
  isGuess: boolean;
}

/** New calls that suit none of the functions that they may run. */
export async function wrongArguments(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const calls = codes.flatMap((code) =>
    code.nodes.filter(({ role }) => role === "call").map((node) => ({ code, node, name: node.name })),
  );
  const wrong = await review.resolver()((resolver) => calls.flatMap((use) => judge(use, resolver) ?? []));
  const mentioning = await review.search(wrong.filter((call) => mayRunAnother(call) || isLenient(call)));
  return wrong
    .filter(
      (call) =>
        !isStale(call, review) &&
        !(mayRunAnother(call) && mentioning(call.name).some((source) => hasRival(source, call))),
    )
    .filter((call) => !(isLenient(call) && isCustomary(call, mentioning(call.name), review)))
    .map((call) => {
      const { code, node, callee, fault } = call;
      return {
        rule: "wrong-arguments",
        severity: gradeOf(call),
        code,
        node: node.part("name") ?? node.part("callee")?.part("name") ?? node,
        definition: callee.definition,
        ...wordsFor(fault, callee, node, review.say),
      };
    });
}

function judge(use: Use, resolver: Resolver): WrongCall | undefined {
  const { code, node, name } = use;
  const [nearest] = (calleesOf(node, resolver, (callee) => faultsFor(callee, node, resolver).length === 0) ?? [])
    .map((callee) => ({ callee, faults: faultsFor(callee, node, resolver) }))
    .sort((a, b) => a.faults.length - b.faults.length);
  const [fault] = nearest?.faults ?? [];
  if (
    !nearest ||
    !fault ||
    !isCountable(node) ||
    usesByName(code.file.before, name).some((old) => shapeOf(old) === shapeOf(node))
  )
    return undefined;
  return { ...use, callee: nearest.callee, fault, isGuess: resolver.callee(node).isGuess };
}

/** All of a call that decides whether it suits its function. */
function shapeOf(call: Node): string {
  const given = call
    .parts("arguments")
    .map(({ role, name, children }) =>
      role === "pair" ? name : role === "object" ? children.map((one) => one.name) : "_",
    );
  return `${call.role} ${receiverOf(call)?.name}(${given.join()})`;
}

function isStale({ node, callee: { definition } }: WrongCall, review: Review): boolean {
  return review
    .editsOf(definition.name)
    .some(({ before, after }) => after.some((one) => one.is(definition)) && mismatchOf(node, before, after, true));
}

function gradeOf(call: WrongCall): Fault["severity"] {
  const { code, fault, isGuess } = call;
  if (isLenient(call)) return mayDoNoHarm(fault) ? "info" : "warning";
  return code.rules.hasExtensions || (isGuess && code.facts.language.calls.isUntyped) ? "warning" : "error";
}

/** Where nothing enforces parameters, a further argument is dropped, and a missing one may only be handed on. */
function mayDoNoHarm(fault: ArgumentFault): boolean {
  if (!("missing" in fault)) return "surplus" in fault;
  const { node, name } = fault.missing;
  return name !== "" && usesOf(node).every((use) => use === node || holderAs(use, "arguments"));
}

function isLenient({ code, callee }: WrongCall): boolean {
  return [code.facts, callee.definition.facts].some(({ language }) => language.calls.isLenient);
}

/** Where nothing enforces parameters, a test, a parameter's name or the calls that are there show what does no harm. */
function isCustomary(
  { code, node, name, fault, callee }: WrongCall,
  sources: readonly Source[],
  review: Review,
): boolean {
  const { language, source } = code.facts;
  const isHarmless =
    "missing" in fault
      ? libraryList("optional-parameter", language).hasText(fault.missing.name)
      : callee.signature.parameters.length === 0;
  if (isHarmless || isTest(source)) return true;
  return sources
    .slice(0, MAX_WITNESSES)
    .some((other) =>
      usesByName(review.formerly(other), name).some((old) => old.role === "call" && shapeOf(old) === shapeOf(node)),
    );
}

/** An extension, or the method of a subclass. */
function mayRunAnother({ code, node, isGuess }: WrongCall): boolean {
  const receiver = receiverOf(node);
  return Boolean(
    code.rules.hasExtensions || (receiver && (isGuess || isSelf(receiver)) && code.facts.language.calls.isUntyped),
  );
}

function hasRival(source: Source, { code: { rules }, node, name, callee: { definition } }: WrongCall): boolean {
  const { owner = "" } = definition;
  if (!rules.hasExtensions && !source.text.includes(owner)) return false;
  const isKin = (one: Definition) =>
    one.owner === definition.owner ||
    one.scope.parts("bases").some(({ text }) => text.includes(owner)) ||
    (rules.hasExtensions && (!one.owner || one.node.has("static")));
  const mayTake = (one: Definition) =>
    faultsOf(one, node).length === 0 || rules.takesAsDeclared?.(one.node, node) === false;
  return (
    source.facts?.outline.some(
      (one) => one.name === name && one.signature && !one.is(definition) && isKin(one) && mayTake(one),
    ) ?? false
  );
}

function faultsFor({ definition, signature }: Callee, call: Node, resolver: Resolver): ArgumentFault[] {
  return [
    ...(definition.function ? faultsOf(definition, call) : argumentFaults(call, signature)),
    ...unknownOptions(call, signature, resolver).map((unknownKeyword) => ({ unknownKeyword })),
  ];
}

function wordsFor(fault: ArgumentFault, { definition, signature }: Callee, call: Node, say: NameMessages): Words {
  const name = definition.isConstructor
    ? (definition.owner as string)
    : definition.owner || definition.role === "class"
      ? definition.key
      : call.name;

  if ("missing" in fault)
    return say.missingArgument(name, fault.missing.name || fault.missing.node.text.slice(0, 40).replace(/\s+/g, " "));
  if ("surplus" in fault)
    return say.surplusArgument(
      name,
      signature.parameters.filter((one) => !one.isKeywordOnly).length,
      positionalOf(call).length,
    );
  const keyword = fault.unknownKeyword.name;
  if (!call.parts("arguments").includes(fault.unknownKeyword)) return say.unknownOption(name, keyword);
  return signature.parameters.some((one) => one.name === keyword)
    ? say.repeatedKeyword(name, keyword)
    : say.unknownKeyword(name, keyword);
}
