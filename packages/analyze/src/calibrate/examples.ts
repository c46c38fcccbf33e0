import { FileChange, functionsOf, isTestPath, type LineRange, languageOf, neighbourFinder, Source } from "@ocrl/code";
import { hashOf } from "@ocrl/contracts";
import type { Codebase } from "../context/codebase.ts";
import bundled from "../generated/examples.ts";
import { versionsOf } from "./listing.ts";
import type { Label } from "./scorer.ts";

/** A new function with a defect, and the same without. */
export interface Example {
  /** The name of the file that it is bundled in. */
  kind: string;
  /** The team's requirement that the defect breaks, for the kind `check`. */
  requirement?: string | undefined;
  faulty: FileChange;
  twin: FileChange;
  labels: Label[];
}

interface BundledExample {
  path: string;
  requirement?: string;
  code: string;
}

const OWN = { files: 120, examples: 24, minLines: 5, maxCharacters: 800 };

/** The kinds take turns, so that a calibration that is cut short has seen some of each. */
export function bundledExamples(): Example[] {
  return Object.entries(bundled as Record<string, BundledExample[]>)
    .flatMap(([file, examples]) =>
      examples.map((example, turn) => ({ ...example, turn, kind: file.replace(".yaml", "") })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ path, code, kind, requirement }) => {
      const { faulty, twin, labels } = versionsOf(path, code);
      return {
        kind,
        requirement,
        faulty: adding(new Source(path, faulty)),
        twin: adding(new Source(path, twin)),
        labels,
      };
    });
}

/** Functions of the user's own code, taken as correct, each with a slip planted in it. The same code gives the same draw. */
export async function plantedExamples(codebase: Codebase): Promise<Example[]> {
  const paths = (await codebase.list()).filter((path) => languageOf(path) && !isTestPath(path));
  const functions = (await codebase.read(shuffled(paths, String).slice(0, OWN.files))).flatMap((source) =>
    functionsOf(source)
      .filter(
        (range) => range.last - range.first >= OWN.minLines - 1 && source.slice(range).length <= OWN.maxCharacters,
      )
      .map((range) => ({ source, range })),
  );
  const examples: Example[] = [];
  for (const { source, range } of shuffled(functions, ({ source, range }) => source.slice(range))) {
    const example = withSlip(source, range);
    if (example && examples.push(example) === OWN.examples) break;
  }
  return examples;
}

function withSlip(source: Source, range: LineRange): Example | undefined {
  const neighboursOn = neighbourFinder(source);
  const slips = Array.from({ length: range.last - range.first }, (_, index) => range.first + index + 1)
    .flatMap((line) => neighboursOn(line).map((slip) => ({ ...slip, line })))
    .filter(({ kind }) => !["setting", "offset", "member"].includes(kind));
  // Drawn by kind, as names would otherwise outnumber all the rest.
  const [slip] = shuffled(slips, ({ kind }) => kind + source.slice(range));
  if (!slip) return undefined;
  const planted = new Source(source.path, source.text.slice(0, slip.start) + slip.text + source.text.slice(slip.end));
  const labels = [{ path: source.path, first: slip.line, last: slip.line }];
  return { kind: "logic", faulty: adding(planted, range), twin: adding(source, range), labels };
}

function adding(
  { path, text, lines }: Source,
  { first, last }: LineRange = { first: 1, last: lines.length },
): FileChange {
  const added = lines.slice(first - 1, last).map((line) => `+${line.replace(/\n$/, "")}`);
  const hunk = { old_start: first - 1, old_lines: 0, new_start: first, new_lines: added.length, lines: added };
  return new FileChange({ path, status: "modified", hunks: [hunk], content: text });
}

function shuffled<T>(items: T[], seedOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, key: hashOf(seedOf(item)) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);
}
