import type { FileChange } from "@ocrl/code";
import { firstIn } from "./lines.ts";
import type { Definition } from "./symbols/definition.ts";
import type { Outline } from "./symbols/outline.ts";

/** A definition that the change removed, or whose parameters it altered. */
export interface DefinitionEdit {
  file: FileChange;
  /** The new side of the file. */
  home: Outline;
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

/** `old` and `home` are the two sides of the file. */
export function* editsIn(file: FileChange, old: Outline, home: Outline): Generator<DefinitionEdit> {
  const seen = new Set<string>();
  for (const touched of [
    file.removed.size > 0 ? old.definitionsOn(file.removed) : [],
    home.definitionsOn(file.added),
  ]) {
    for (const definition of touched) {
      // A name that the old side lacks is new, and that side need not be parsed to say so.
      if (seen.has(definition.key) || !old.source.text.includes(definition.name)) continue;
      seen.add(definition.key);
      const [before, after] = [overloadsOf(definition, old), overloadsOf(definition, home)];
      const edit = after.length === 0 ? removal(file, before, home) : alteration(file, before, after, home);
      if (edit) yield edit;
    }
  }
}

function removal(file: FileChange, [gone, ...rest]: Definition[], home: Outline): DefinitionEdit | undefined {
  if (!gone) return undefined;
  const place = removedAt(file, [gone, ...rest]) ?? 1;
  const edit: DefinitionEdit = { file, home, before: [gone, ...rest], after: [], line: place };
  const inPlace = new Set<number>();
  for (let line = place; file.added.has(line) && line <= place + MAX_SUCCESSOR_DISTANCE; line++) inPlace.add(line);
  const [next] = inPlace.size > 0 ? home.definitionsOn(inPlace) : [];
  const isAlike = next && next.owner === gone.owner && next.isFunction === gone.isFunction;
  return isAlike && overloadsOf(next, gone.outline).length === 0
    ? { ...edit, successor: next, line: next.header.first }
    : edit;
}

function alteration(file: FileChange, old: Definition[], now: Definition[], home: Outline): DefinitionEdit | undefined {
  const [first, ...rest] = old.filter(({ signature }) => signature);
  const after = now.filter(({ signature }) => signature);
  if (!first || after.length === 0 || shapeOf([first, ...rest]) === shapeOf(after)) return undefined;
  const line = after.map(({ header }) => firstIn(header, file.added)).find(Boolean) ?? removedAt(file, old) ?? 1;
  return { file, home, before: [first, ...rest], after, line };
}

function overloadsOf({ name, key }: Definition, outline: Outline): Definition[] {
  return outline.definitions(name).filter((definition) => definition.key === key);
}

/** The line of the new side at which one of the headers was removed. */
function removedAt({ removed }: FileChange, definitions: readonly Definition[]): number | undefined {
  return definitions.map(({ header }) => removed.get(firstIn(header, removed) ?? 0)).find(Boolean);
}

function shapeOf(definitions: readonly Definition[]): string {
  return JSON.stringify(definitions.map(({ signature }) => signature));
}
