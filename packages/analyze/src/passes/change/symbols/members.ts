import { linesOf, type SgNode } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { type Definition, headOf, ownerName } from "./definition.ts";
import { isUse, qualifierOf } from "./mention.ts";
import type { Outline } from "./outline.ts";
import { isShadowed, type Reference, reach } from "./scope.ts";

const SELF = /^(this|self|Self|cls)$/;

/** The places in a file that refer to a member of a type. */
export function memberReferences(target: Definition, outline: Outline, isHome: boolean): Reference[] {
  if (!knowsOwner(target, outline)) return [];
  const owner = target.owner as string;
  const isImported = outline.imports.some(({ name, module }) => name === target.name && module.parts.at(-1) === owner);
  const at = (node: SgNode, isCertain = false): Reference => ({ outline, line: linesOf(node).first, node, isCertain });

  /** `this` is the owner inside the owner, and inside an heir that has no such member itself. */
  const throughSelf = (node: SgNode): Reference[] => {
    const type = typeAround(node, outline);
    if (!type) return [];
    if (ownerName(node, type) === owner) return isHome ? [at(node, true)] : [];
    const words = headOf(type).split(/[^\w$]+/);
    return words.includes(owner) && outline.definitions(target.name).length === 0 ? [at(node)] : [];
  };

  const uses = groupBy(outline.mentions(target.name).filter(isUse), qualifierOf);
  return [...uses].flatMap(([qualifier, nodes]) => {
    if (qualifier === undefined ? isImported : isInstance(qualifier, owner, outline))
      return nodes.map((node) => at(node));
    const isSelf =
      qualifier === undefined ? outline.dialect.impliesThis && !isShadowed(target.name, outline) : SELF.test(qualifier);
    return isSelf ? nodes.flatMap(throughSelf) : [];
  });
}

function typeAround(node: SgNode, { dialect }: Outline): SgNode | undefined {
  return node.ancestors().find((ancestor) => dialect.owners.includes(String(ancestor.kind())) || ancestor.is("object"));
}

/** Whether the text gives the receiver that type: by declaring it, by constructing it, or by naming it after it. */
function isInstance(qualifier: string, owner: string, { source: { text }, dialect }: Outline): boolean {
  const constructed = /^(?:new )?(\w+)(?:::new)?\([^()]*\)$/.exec(qualifier)?.[1];
  const receiver = constructed ?? /\w*$/.exec(qualifier.slice(-100))?.[0];
  if (!receiver || SELF.test(qualifier) || /\W/.test(owner)) return false;
  const isNamedAfter = receiver.replaceAll("_", "").toLowerCase() === owner.toLowerCase();
  if (isNamedAfter && (dialect.isUntyped || new RegExp(String.raw`\b${owner}\b`).test(text))) return true;
  const typeFirst = String.raw`\b${owner}(?:<[^;()]{0,80}>)? ${receiver}\b`;
  const nameFirst = String.raw`\b${receiver}[?!]?(?: ?(?::|:?=))? ?(?:new |[&*]|mut )*(?:\w+\.)?(?:New)?${owner}\b(?![.[]|::(?!new|default))`;
  const fromPackage = String.raw`\b${receiver}(?:, err)? :?= ${owner.toLowerCase()}\.New\(`;
  return new RegExp(`${typeFirst}|${nameFirst}|${fromPackage}`).test(text);
}

/** A file that imports a type of the same name from a library, or declares one, means that one. */
function knowsOwner({ owner, outline: home }: Definition, outline: Outline): boolean {
  if (outline.module === home.module) return true;
  const imported = outline.imports.filter(({ name }) => name === owner);
  if (imported.length > 0) return imported.some(({ module }) => reach(module, outline, home));
  return outline.definitions(owner as string).length === 0;
}
