import {
  ancestorsOf,
  type Definition,
  isSelf,
  type Meaning,
  NOTHING,
  type Node,
  type Resolver,
  receiverOf,
  type Signature,
  signatureOf,
} from "@ocrl/code";
import { hierarchyOf, isRetyped, isWrapped, typesOf } from "./hierarchy.ts";

/** A function that a call may run, or a class whose constructor is not written out. */
export interface Callee {
  definition: Definition;
  signature: Signature;
}

/** Absent if the call plainly suits one, and unless they are all known and take what they declare. */
export function calleesOf(call: Node, resolver: Resolver, suits: (callee: Callee) => boolean): Callee[] | undefined {
  const { calls, names } = call.tree.language;
  const receiver = receiverOf(call);
  const isMade = receiver !== undefined && call.name === calls.constructedBy;
  const meaning = isMade ? resolver.resolve(receiver) : (baseConstructedBy(call, resolver) ?? resolver.callee(call));
  const last = meaning.definitions.at(-1);
  if (!last || meaning.isPartial || (receiver && isRetyped(receiver))) return undefined;
  const declared = meaning.definitions.filter((one) => one.function || one.role === "class");
  // The rest are aliases, and a parameter or a field may be given any function.
  if (!declared.includes(last) || meaning.definitions.some((one) => !declared.includes(one) && one.role !== "variable"))
    return undefined;
  // Most calls suit a function as it is written, and the rest costs more to find out.
  if (declared.some((one) => one.signature && suits({ definition: one, signature: one.signature }))) return undefined;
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

/** The one base of the class around `super(…)` or `super().__init__(…)`. */
function baseConstructedBy(call: Node, resolver: Resolver): Meaning | undefined {
  const { constructorName } = call.tree.language.calls;
  const isSuper =
    call.name === constructorName
      ? receiverOf(call)?.name === "super"
      : call.name === "super" && call.part("callee")?.role === "other";
  const [base, ...others] = isSuper
    ? (ancestorsOf(call)
        .find(({ role }) => role === "class")
        ?.parts("bases") ?? [])
    : [];
  return base && others.length === 0 ? { ...NOTHING, definitions: typesOf(resolver.typeOf(base)) } : undefined;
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
