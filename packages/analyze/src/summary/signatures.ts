import { type Definition, type FileChange, isInInlineTest, type Source } from "@ocrl/code";
import { countLeading, type SummaryItem } from "@ocrl/contracts";
import { isMigration } from "../database/migration-files.ts";
import { compared, type Declared } from "./sides.ts";

/** A framework calls these, under the same name in every file. */
const ENTRY_POINT = /^(?:main|GET|POST|PUT|PATCH|DELETE|getServerSideProps|getStaticProps|generateMetadata)$/;

/** Public functions and types. A function's value is its parameters, without their defaults, and its result. */
export function signatureChanges(file: FileChange): SummaryItem[] {
  if (isMigration(file.path) || file.after.embedded || file.added.size + file.removed.size === 0) return [];
  const items = compared(file, publicIn);
  // A new or removed type stands for its members. A class has a constructor whether or not it declares one.
  const whole = new Set(items.flatMap(({ change, name }) => (change === "changed" ? [] : name)));
  const isFunction = ({ before, after }: SummaryItem): number => Number((before ?? after) !== undefined);
  return items
    .filter(({ name }) => !whole.has(name.slice(0, Math.max(name.indexOf("."), 0))))
    .filter(({ change, name }) => change === "changed" || !name.startsWith("new "))
    .sort((a, b) => isFunction(b) - isFunction(a));
}

/** Whether a file has a function with a body, as an interface or a record does not. */
export function hasBehaviour({ after }: FileChange): boolean {
  return after.facts?.outline.some((one) => one.function?.part("body")) ?? false;
}

/** The names of the functions and types in which the change adds a line that is neither blank nor a comment. */
export function changedDefinitions({ after, added }: FileChange): string[] {
  const lines = [...added].filter((line) => /^\s*(?!\/\/|\/?\*|#\s)\S/.test(after.lines[line - 1] ?? ""));
  const outline = lines.length > 0 ? (after.facts?.outline ?? []) : [];
  return outline.flatMap((one) => {
    const { first, last } = one.lines;
    const next = lines[countLeading(lines, (line) => line < first)];
    return (one.function || one.role === "class") && next !== undefined && next <= last ? one.name : [];
  });
}

function publicIn({ facts }: Source): Declared[] {
  if (!facts) return [];
  const exported = [...facts.exports.values()].flat();
  const exportedNames = new Set(exported.flatMap((one) => one.exported?.name ?? []));
  const isPublic = (one: Definition): boolean => {
    if (one.isPrivate || (one.owner && facts.named(one.owner).some((owner) => !isPublic(owner)))) return false;
    return (
      (!one.owner && exportedNames.has(one.name)) || (facts.language.modules.isPublic?.(one.name, one.node) ?? true)
    );
  };
  return [...facts.outline.filter(isPublic), ...exported.filter((one) => one.name !== "default")].flatMap((one) => {
    if (ENTRY_POINT.test(one.key) || isInInlineTest(one.node) || one.node.has("override")) return [];
    if (one.function) return { name: one.isConstructor ? `new ${one.owner}` : one.key, value: signatureOf(one) };
    return one.role === "class" && !one.owner ? { name: one.key } : [];
  });
}

function signatureOf(definition: Definition): string {
  const declaration = definition.function;
  const parameters = (declaration?.parts("parameters") ?? []).map((node) => {
    const keys =
      node.part("target")?.role === "object" ? node.part("target") : node.role === "object" ? node : undefined;
    if (keys) return `{ ${keys.children.map(({ name }) => name).join(", ")} }`;
    const value = node.part("value");
    const start = node.parts("annotations").at(-1)?.end ?? node.start;
    const head = node.tree.text.slice(start, value?.outer.start ?? node.end);
    return value ? `${head.replace(/[\s=]+$/, "")}=…` : head;
  });
  const result = declaration?.part("type")?.text.replace(/^\s*(?::|->)/, "");
  return `(${parameters.map((each) => each.trim()).join(", ")})${result ? `: ${result.trim()}` : ""}`
    .replace(/\s+/g, " ")
    .replace(/(?<=[(<[]) |,? (?=[)>\]])/g, "")
    .replace(/'([\w./-]*)'/g, '"$1"');
}
