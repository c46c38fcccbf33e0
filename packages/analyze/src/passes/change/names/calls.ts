import {
  type ArgumentFault,
  argumentFaults,
  type Definition,
  isCountable,
  isSelf,
  type Node,
  positionalOf,
  type Resolver,
  receiverOf,
  type Signature,
  signatureOf,
} from "@ocrl/code";
import type { NameMessages, Words } from "../../../locales/names.ts";
import { faultsOf, mismatchOf } from "../mismatch.ts";
import { hierarchyOf, isWrapped, typesOf } from "./hierarchy.ts";
import { isRetyped } from "./members.ts";
import type { NewCode } from "./new-code.ts";
import type { Fault, Review } from "./review.ts";

/** A function that a call may run, or a class whose constructor is not written out. */
interface Callee {
  definition: Definition;
  signature: Signature;
}

/** New calls that suit none of the functions that they may run. */
export async function wrongArguments(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const calls = codes.flatMap((code) =>
    code.nodes.filter((node) => node.role === "call").map((node) => ({ code, node, name: node.name })),
  );
  const judge = (some: typeof calls) => (resolver: Resolver) =>
    some.flatMap((one) => {
      const callees = calleesOf(one.node, resolver) ?? [];
      const isWrong = callees.length > 0 && callees.every((callee) => faultsFor(callee, one.node).length > 0);
      return isWrong &&
        isCountable(one.node) &&
        !one.code.formerUsesOf(one.name).some((old) => shapeOf(old) === shapeOf(one.node))
        ? { ...one, callees, isGuess: resolver.callee(one.node).isGuess }
        : [];
    });
  const suspects = await review.resolver()(judge(calls));
  const mentioning = await review.search(
    suspects.filter(({ code }) => code.rules.hasExtensions || !code.facts.language.calls.isLenient),
  );
  return suspects.flatMap(({ code, node, name, callees, isGuess }): Fault[] => {
    const [callee] = callees.toSorted((a, b) => faultsFor(a, node).length - faultsFor(b, node).length) as [Callee];
    const { definition } = callee;
    const isStale = review
      .editsOf(definition.name)
      .some(({ before, after }) => after.some((one) => one.is(definition)) && mismatchOf(node, before, after, true));
    // An extension, or the method of a subclass, may be what is meant.
    const receiver = receiverOf(node);
    const mayBeOther =
      code.rules.hasExtensions || (receiver && (isGuess || isSelf(receiver)) && code.facts.language.calls.isUntyped);
    const hasRival =
      mayBeOther &&
      mentioning(name).some(
        ({ text, facts }) =>
          (code.rules.hasExtensions || text.includes(definition.owner ?? "")) &&
          facts?.outline.some(
            (one) =>
              one.name === name &&
              one.signature &&
              isRival(one, definition) &&
              (faultsOf(one, node).length === 0 || !code.rules.takesAsDeclared?.(one.node, node)),
          ),
      );
    if (isStale || hasRival) return [];
    const { isLenient, isUntyped } = code.facts.language.calls;
    const severity = isLenient || code.rules.hasExtensions || (isGuess && isUntyped) ? "warning" : "error";
    return [
      {
        rule: "wrong-arguments",
        severity,
        code,
        node: node.part("name") ?? node.part("callee")?.part("name") ?? node,
        definition,
        ...wordsFor(callee, node, review.say),
      },
    ];
  });
}

/** All of a call that decides whether it suits its function. */
function shapeOf(call: Node): string {
  const given = call.parts("arguments").map(({ role, name }) => (role === "pair" ? name : "_"));
  return `${call.role} ${receiverOf(call)?.name}(${given.join()})`;
}

function isRival(one: Definition, definition: Definition): boolean {
  const { owner, scope, node } = one;
  return (
    !one.is(definition) &&
    (!owner ||
      owner === definition.owner ||
      scope.parts("bases").some(({ text }) => text.includes(definition.owner ?? "")) ||
      node.has("static"))
  );
}

/** Absent unless they are all known, and take what they declare. */
function calleesOf(call: Node, resolver: Resolver): Callee[] | undefined {
  const { calls, names } = call.tree.language;
  const receiver = receiverOf(call);
  const isMade = receiver !== undefined && call.name === calls.constructedBy;
  const meaning = isMade ? resolver.resolve(receiver) : resolver.callee(call);
  const last = meaning.definitions.at(-1);
  if (!last || meaning.isPartial || (receiver && isRetyped(receiver))) return undefined;
  const declared = meaning.definitions.filter((one) => one.function || one.role === "class");
  // The rest are aliases, and a parameter or a field may be given any function.
  if (!declared.includes(last) || meaning.definitions.some((one) => !declared.includes(one) && one.role !== "variable"))
    return undefined;
  const found = declared.map((one) =>
    one.role === "class" ? constructorsOf(one, resolver) : overloadsOf(one, call, resolver),
  );
  if (found.includes(undefined)) return undefined;
  const callees = found.flatMap((some) => some ?? []);
  const isPlain = ({ definition }: Callee) => {
    const node = definition.function ?? definition.node;
    return !isWrapped(node) && ((definition.facts.language.names ?? names)?.takesAsDeclared?.(node, call) ?? true);
  };
  return callees.every(isPlain) ? callees : undefined;
}

function overloadsOf(method: Definition, call: Node, resolver: Resolver): Callee[] | undefined {
  const { owner, name, facts, node } = method;
  const { calls, names, modules } = facts.language;
  const receiver = receiverOf(call);
  if (!method.signature || (node.role === "binding" && isRetyped(method.identifier))) return undefined;
  if (!owner) return calleesFrom([method]);
  // Through its class, a method takes its object as an argument.
  const isUnbound = receiver
    ? resolver.resolve(receiver).types.length === 0 && !isSelf(receiver)
    : !facts.language.scopes.impliesSelf;
  if ((calls.takesSelf || calls.namesReceiver) && isUnbound && !node.part("annotations")) return undefined;
  if (calls.takesSelf && receiver && isSelf(receiver) && receiver.text === "cls" && !node.part("annotations"))
    return undefined;
  const type = facts.outline.find((one) => one.role === "class" && one.name === owner);
  if (
    calls.isUntyped &&
    type &&
    new RegExp(`(?:\\.|->)${name.replace(/\W/g, ".")}\\s*=[^=]`).test(type.node.text) &&
    !type.node.text.includes(`${name}.bind(`)
  )
    return undefined;
  if (!names?.inheritsOverloads) {
    // A base that is not known may come first.
    const types = receiver && !modules.spreadsTypes ? typesOf(resolver.resolve(receiver)) : [];
    return types.some((one) => one.name !== owner && !hierarchyOf(one, resolver)) ? undefined : calleesFrom([method]);
  }
  const types = receiver ? typesOf(resolver.resolve(receiver)) : type ? [type] : [];
  const classes = types.map((one) => hierarchyOf(one, resolver));
  if (classes.length === 0 || classes.includes(undefined) || /^(?:toString|equals|wait|ToString|Equals)$/.test(name))
    return undefined;
  return calleesFrom(
    [method, ...classes.flatMap((some) => some ?? []).flatMap((one) => one.facts.named(name, one.name))].filter(
      (one) => one.function,
    ),
  );
}

function constructorsOf(type: Definition, resolver: Resolver): Callee[] | undefined {
  const { calls, names } = type.facts.language;
  const own = resolver.constructorsOf(type).filter((one) => one.function);
  if (
    isWrapped(type.node) ||
    (names?.isOpenType?.(type.node) && (!calls.constructorName || calls.takesSelf || calls.constructedBy))
  )
    return undefined;
  // Where a constructor has the name of its class, the class itself may list parameters, and none is inherited.
  if (!calls.constructorName) {
    const isListed = own.length === 0 || type.node.part("parameters") || type.node.has("struct");
    return calleesFrom(own)?.concat(isListed ? { definition: type, signature: signatureOf(type.node) } : []);
  }
  if (own.length > 0) return calleesFrom(own);
  const classes = hierarchyOf(type, resolver);
  const fields = names?.fieldParameters?.(type.node);
  if (!classes || type.node.parts("bases").length > (fields ? 0 : 1)) return undefined;
  if (fields) return [{ definition: type, signature: signatureOfFields(type.node, fields) }];
  if (type.node.part("bases")) return classes[1] && constructorsOf(classes[1], resolver);
  return type.node.has("class") ? [{ definition: type, signature: signatureOf(type.node) }] : undefined;
}

function signatureOfFields(type: Node, fields: readonly Node[]): Signature {
  const parameters = fields.map((node) => ({
    node,
    name: node.name,
    keys: [],
    isOptional: node.part("value") !== undefined,
    isKeywordOnly: false,
  }));
  return { ...signatureOf(type), parameters };
}

function calleesFrom(definitions: readonly Definition[]): Callee[] | undefined {
  const callees = definitions.flatMap((definition) =>
    definition.signature ? { definition, signature: definition.signature } : [],
  );
  return callees.length === definitions.length ? callees : undefined;
}

function faultsFor({ definition, signature }: Callee, call: Node): ArgumentFault[] {
  return definition.function ? faultsOf(definition, call) : argumentFaults(call, signature);
}

function wordsFor(callee: Callee, call: Node, say: NameMessages): Words {
  const { definition, signature } = callee;
  const name = definition.isConstructor ? (definition.owner as string) : definition.owner ? definition.key : call.name;
  const [fault] = faultsFor(callee, call) as [ArgumentFault];
  if ("missing" in fault)
    return say.missingArgument(name, fault.missing.name || fault.missing.node.text.slice(0, 40).replace(/\s+/g, " "));
  if ("surplus" in fault)
    return say.surplusArgument(
      name,
      signature.parameters.filter((one) => !one.isKeywordOnly).length,
      positionalOf(call).length,
    );
  const keyword = fault.unknownKeyword.name;
  return signature.parameters.some((one) => one.name === keyword)
    ? say.repeatedKeyword(name, keyword)
    : say.unknownKeyword(name, keyword);
}
