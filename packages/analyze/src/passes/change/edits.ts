import type { FileChange, LineRange } from "@ocrl/code";
import { groupBy } from "../../group-by.ts";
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

export function editsIn(file: FileChange, old: Outline, home: Outline): DefinitionEdit[] {
  const touched = (outline: Outline, lines: { has(line: number): boolean }): Definition[] =>
    outline
      .definitionsWhere((first, last) => firstIn({ first, last }, lines) !== undefined)
      .filter(({ header }) => firstIn(header, lines) !== undefined);
  const [lost, gained] = [touched(old, file.removed), touched(home, file.added)];
  const named = (outline: Outline, like: Definition): Definition[] =>
    outline.definitions(like.name).filter(({ key }) => key === like.key);
  const fresh = gained.filter((definition) => named(old, definition).length === 0);
  const successors = new Map(
    fresh.map((definition) => [blockStart(definition.header.first, file), definition] as const).reverse(),
  );

  return [...groupBy([...lost, ...gained], ({ key }) => key).values()].flatMap(([like]): DefinitionEdit[] => {
    const [before, after] = [old, home].map((outline) => named(outline, like as Definition)) as [
      Definition[],
      Definition[],
    ];
    const [first] = before;
    if (!first) return [];
    const removedAt = (definitions: Definition[]): number | undefined =>
      definitions.map(({ header }) => file.removed.get(firstIn(header, file.removed) ?? 0)).find(Boolean);
    if (after.length === 0) {
      const place = removedAt(before) ?? 1;
      const next = successors.get(place);
      const successor = next?.owner === first.owner && next?.isFunction === first.isFunction ? next : undefined;
      return [
        { file, home, before: [first, ...before.slice(1)], after, successor, line: successor?.header.first ?? place },
      ];
    }
    const [[head, ...overloads], now] = [before, after].map((list) => list.filter(({ signature }) => signature)) as [
      Definition[],
      Definition[],
    ];
    if (!head || now.length === 0 || shapeOf([head, ...overloads]) === shapeOf(now)) return [];
    const line =
      now.map(({ header }) => firstIn(header, file.added)).find(Boolean) ?? removedAt([head, ...overloads]) ?? 1;
    return [{ file, home, before: [head, ...overloads], after: now, line }];
  });
}

export function firstIn({ first, last }: LineRange, lines: { has(line: number): boolean }): number | undefined {
  for (let line = first; line <= last; line++) if (lines.has(line)) return line;
  return undefined;
}

/** The first of the run of added lines that holds `line`, which is where the lines that they replace are placed. */
function blockStart(line: number, { added }: FileChange): number {
  let start = line;
  while (added.has(start - 1) && line - start < 10) start--;
  return start;
}

function shapeOf(definitions: readonly Definition[]): string {
  return JSON.stringify(definitions.map(({ signature }) => signature));
}
