import type { SgNode } from "@ast-grep/napi";
import type { Language } from "./languages/language.ts";
import { findKinds } from "./nodes.ts";

export interface Variable {
  name: string;
  /** As declared, if it is. */
  type: string | undefined;
  /** Offsets: where its name is declared, and the span in which it can be used. */
  declaredAt: number;
  start: number;
  end: number;
}

/** The variables declared at or under `root`. */
export function variablesOf(root: SgNode, language: Language): Variable[] {
  const { binding, scope } = language.slips;
  const scopes = new Set([...scope, ...language.kinds.function]);
  const variables = new Map<string, Variable>();
  for (const declaration of findKinds(root, Object.keys(binding))) {
    const field = binding[declaration.kind()];
    let owner = declaration;
    while (!scopes.has(String(owner.kind())) && owner.id() !== root.id()) owner = owner.parent() ?? root;
    const { start, end } = owner.range();
    for (const name of (field ? declaration.fieldChildren(field) : [declaration]).flatMap(declaredNames)) {
      const key = `${owner.id()} ${name.text()}`;
      if (variables.has(key)) continue;
      const declaredAt = name.range().start.index;
      // A comprehension uses its variables before it declares them; it has a `body` that comes first.
      const isUsedEarlier = (owner.field("body")?.range().end.index ?? end.index) <= declaredAt;
      const type = (
        name.parent()?.field("type") ??
        declaration.field("type") ??
        declaration.parent()?.field("type")
      )?.text();
      const from = isUsedEarlier
        ? start.index
        : (declaration.field("value") ?? declaration.field("right") ?? name.parent()?.field("value") ?? name).range()
            .end.index;
      variables.set(key, { name: name.text(), type, declaredAt, start: from, end: end.index });
    }
  }
  return [...variables.values()];
}

/** The names in a pattern or parameter list, less its types, default values and member accesses. */
function declaredNames(node: SgNode): SgNode[] {
  const kind = String(node.kind());
  if (/^(shorthand_\w+_)?identifier(_pattern)?$|^shorthand_field_identifier$/.test(kind)) return [node];
  if (/attribute|subscript|_expression$|^function_declarator$/.test(kind)) return [];
  const others = new Set(["type", "value", "right", "size", "condition"].map((field) => node.field(field)?.id()));
  return node
    .namedChildren()
    .flatMap((child) => (others.has(child.id()) && kind !== "pair_pattern" ? [] : declaredNames(child)));
}
