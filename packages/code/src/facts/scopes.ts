import type { Node } from "@ocrl/languages";
import { descendantsOf, isPlainString } from "../nodes.ts";
import type { Declaration } from "./definition.ts";

/** A name in a target, with the keys or positions that lead to its part of the value. */
export interface Target {
  identifier: Node;
  path: (string | number)[];
}

const UNITS = new Set(["file", "namespace", "class", "function"]);
const MAX_PATTERN_DEPTH = 20;

/** Whether the scopes inside the node are worked out together, and apart from all others. */
export function isUnit({ role }: Node): boolean {
  return UNITS.has(role);
}

export function unitOf(scope: Node): Node {
  let unit = scope;
  while (!isUnit(unit) && unit.scope) unit = unit.scope;
  return unit;
}

/** Those under it that may declare a name, down to the units inside it. In order. */
export function nodesOfUnit(unit: Node): Node[] {
  return descendantsOf(unit, undefined, (one) => !isUnit(one) && one.role !== "import" && !isPlainString(one)).slice(1);
}

/** The names in a variable, or in a pattern that takes a value apart. */
export function targetsIn(pattern: Node, path: Target["path"] = []): Target[] {
  const { role, children } = pattern;
  if (path.length > MAX_PATTERN_DEPTH) return [];
  if (
    role === "identifier" ||
    (role === "other" && children.length === 0 && /^#?\w/.test(pattern.text) && path.length === 0)
  ) {
    return pattern.text === "_" ? [] : [{ identifier: pattern, path }];
  }
  if (role === "parameter") return pattern.parts("target").flatMap((target) => targetsIn(target, path));
  if (role === "spread" || role === "pair") return pattern.parts("value").flatMap((value) => targetsIn(value, path));
  if (role !== "list" && role !== "object") return [];
  return (
    children
      .filter((child) => child !== pattern.part("type"))
      .flatMap((child, index) => targetsIn(child.inner, [...path, role === "object" ? child.name : index]))
      // In a pattern that can fail, such a name is a constant to compare with.
      .filter(({ identifier }) => !(pattern.tree.language.scopes.shadows && /^[A-Z]/.test(identifier.text)))
  );
}

/** What a file, class or function declares, less what the classes and functions inside it do. In order. */
export function declarationsIn(unit: Node): Declaration[] {
  const { scopes, modules } = unit.tree.language;
  const owner = unit.role === "class" ? unit.name : undefined;
  const declarations: Declaration[] = [];
  const outer = new Set<string>();

  const declare = (node: Node, targets: readonly Node[], role: Declaration["role"], scope: Node): void => {
    for (const { identifier } of targets.flatMap((target) => targetsIn(target))) {
      const isField = scope.role === "class";
      const { name } = identifier;
      if (outer.has(name) || (node.role === "case" && /^[A-Z]/.test(name))) continue;
      declarations.push({
        name,
        role: isField ? "field" : role,
        node,
        identifier,
        scope,
        owner: isField ? owner : undefined,
      });
    }
  };

  for (const parameter of [...unit.parts("receiver"), ...unit.parts("parameters")])
    declare(parameter, [parameter], "parameter", unit);
  const implicit = unit.role === "function" && !unit.name && !unit.part("parameters") && scopes.implicitParameter;
  if (implicit) declarations.push({ name: implicit, role: "parameter", node: unit, identifier: unit, scope: unit });

  for (const node of nodesOfUnit(unit)) {
    const { role } = node;
    if (role === "import") {
      for (const one of modules.importsIn(node)) {
        if (!one.local || one.isExport) continue;
        declarations.push({
          name: one.local,
          role,
          node,
          identifier: one.node,
          scope: node.scope ?? unit,
          import: one,
        });
      }
    } else if (role === "outer") {
      for (const { name } of node.parts("target")) outer.add(name);
    } else if (role === "function" || role === "prototype" || role === "class") {
      const [identifier, scope = unit] = [node.part("name"), node.scope];
      if (!identifier || !node.declares) continue;
      const type = node.part("owner")
        ? typePathOf(node.part("owner") as Node).at(-1)
        : scope.role === "class"
          ? owner
          : undefined;
      declarations.push({
        name: node.name,
        role: role === "class" ? role : "function",
        node,
        identifier,
        scope,
        owner: type,
      });
      if (!owner || node.name !== unit.tree.language.calls.constructorName) continue;
      // A constructor's parameter with one of these words is a field too.
      const promoted = node
        .parts("parameters")
        .filter((one) => ["private", "protected", "public", "readonly"].some((word) => one.has(word)));
      for (const parameter of promoted) declare(parameter, [parameter], "field", unit);
    } else if (node.declares) {
      const opensScope = role !== "binding" && role !== "type" && role !== "other";
      const isHoisted = scopes.hoistingWord !== undefined && node.has(scopes.hoistingWord);
      declare(node, node.parts("target"), "variable", isHoisted ? unit : opensScope ? node : (node.scope ?? unit));
    } else if (scopes.declaresByAssignment && (role === "binding" || role === "loop" || role === "catch")) {
      declare(node, node.parts("target"), "variable", unit);
    }
  }
  return declarations;
}

const TYPE_WORDS = /^(?:[\s:&*?(]|'\w+|(?:const|final|mut|struct|class|dyn|impl|readonly|unsigned)\s)*/;

/** The names that lead a written type: `sql` and `DB` of `*sql.DB`, `Map` of `Map<K, V>`. */
export function typePathOf(type: Node | string): string[] {
  const text = (typeof type === "string" ? type : type.text).slice(0, 200).replace(TYPE_WORDS, "");
  return /^["'\\]?(\w+(?:(?:\.|::|\\)\w+)*)/.exec(text)?.[1]?.split(/\W+/) ?? [];
}
