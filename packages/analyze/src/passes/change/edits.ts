import { type Definition, type Facts, type FileChange, Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { firstIn } from "./lines.ts";

/** A definition that the change removed, or whose parameters it altered. */
export interface DefinitionEdit {
  file: FileChange;
  /** With its overloads. */
  before: [Definition, ...Definition[]];
  /** Empty when it is gone. */
  after: Definition[];
  /** The new definition that took its place. */
  successor?: Definition;
  /** The changed line to report. */
  line: number;
}

/** How far below a removed definition its successor may start, past its own comments and annotations. */
const MAX_SUCCESSOR_DISTANCE = 10;

export function editsIn(file: FileChange): DefinitionEdit[] {
  const now = definitionsOf(file.after.facts);
  const touched = now.filter(({ header }) => firstIn(header, file.added) !== undefined);
  // A name that the old side lacks is new, and that side need not be parsed to say so.
  if (file.removed.size === 0 && !touched.some(({ name }) => file.before.text.includes(name))) return [];
  // Under its new path, a renamed file's old definitions are looked for where its users now look.
  const old = definitionsOf(new Source(file.path, file.before.text).facts);
  const [before, after] = [old, now].map((definitions) => groupBy(definitions, ({ key }) => key));
  const byLine = new Map(touched.toReversed().map((definition) => [definition.header.first, definition]));
  const keys = [...old.filter(({ header }) => firstIn(header, file.removed) !== undefined), ...touched].map(
    ({ key }) => key,
  );
  return [...new Set(keys)].flatMap((key) => {
    const [first, ...rest] = before?.get(key) ?? [];
    const kept = after?.get(key);
    if (!first) return [];
    if (kept) return alteration(file, [first, ...rest], kept) ?? [];
    const edit: DefinitionEdit = {
      file,
      before: [first, ...rest],
      after: [],
      line: removedAt(file, [first, ...rest]) ?? 1,
    };
    const next = nextInPlace(edit, byLine);
    const isAlike = next && next.owner === first.owner && kindOf(next) === kindOf(first) && !before?.has(next.key);
    return isAlike ? { ...edit, successor: next, line: next.header.first } : edit;
  });
}

/** A prototype only repeats a definition. Of what is exported under a name, only a value written in place is one. */
function definitionsOf(facts: Facts | undefined): Definition[] {
  const exported = [...(facts?.exports.values() ?? [])]
    .flat()
    .filter(({ name }) => name !== "default" && facts?.named(name).length === 0);
  const isRequired = ({ node }: Definition) =>
    node.parts("value").some((value) => facts?.language.modules.requiredBy?.(value));
  return [...(facts?.outline ?? []), ...exported].filter((one) => one.node.role !== "prototype" && !isRequired(one));
}

function kindOf(definition: Definition): "function" | "type" | "value" {
  if (definition.function) return "function";
  return definition.role === "class" ? "type" : "value";
}

function nextInPlace(
  { file, line: place }: DefinitionEdit,
  byLine: ReadonlyMap<number, Definition>,
): Definition | undefined {
  for (let line = place; file.added.has(line) && line <= place + MAX_SUCCESSOR_DISTANCE; line++) {
    if (byLine.has(line)) return byLine.get(line);
  }
  return undefined;
}

function alteration(file: FileChange, old: Definition[], now: Definition[]): DefinitionEdit | undefined {
  const [first, ...rest] = old.filter(({ signature }) => signature);
  const after = now.filter(({ signature }) => signature);
  if (!first || after.length === 0 || shapeOf([first, ...rest]) === shapeOf(after)) return undefined;
  const line = after.map(({ header }) => firstIn(header, file.added)).find(Boolean) ?? removedAt(file, old) ?? 1;
  return { file, before: [first, ...rest], after, line };
}

/** The line of the new side at which one of the headers was removed. */
function removedAt({ removed }: FileChange, definitions: readonly Definition[]): number | undefined {
  return definitions.map(({ header }) => removed.get(firstIn(header, removed) ?? 0)).find(Boolean);
}

function shapeOf(definitions: readonly Definition[]): string {
  return JSON.stringify(
    definitions.map(({ signature }) => signature),
    (key, value) => (key === "node" ? undefined : value),
  );
}

/** Whether the file's old side is known whole, is its own, and differs from the new. */
export function hasTwoSides({ entry, partial, before, after }: FileChange): boolean {
  if (partial || entry.hunks.length === 0 || entry.status === "added" || entry.status === "copied") return false;
  return (
    before.isCode &&
    (entry.status === "deleted" || (after.isCode && after.language?.family === before.language?.family))
  );
}
