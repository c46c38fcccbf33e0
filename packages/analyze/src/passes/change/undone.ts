import { type FileChange, isTest } from "@ocrl/code";
import { groupBy, type HunkLine } from "@ocrl/contracts";
import type { PastEdit } from "@ocrl/git";
import { maskText } from "@ocrl/secrets";
import { isManifest } from "@ocrl/workspace";
import type { Change } from "../../change.ts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";
import type { ChangeCandidate } from "./evidence.ts";
import { isFix } from "./fix-message.ts";

/** The code that a run of changed lines takes out and puts in, without layout or comments. */
interface Swap {
  removed: string[];
  added: string[];
}

interface Run extends Swap {
  line: number;
}

const MAX_FILES = 200;
/** A commit that changes more of one file is a rewrite, whatever it calls itself. */
const MAX_FIX_LINES = 60;
/** Less text than this, such as `return nil`, comes and goes by chance. */
const MIN_ONE_SIDED_LENGTH = 16;
const MAX_OTHER_LINES = 6;
const NEARBY_LINES = 3;
const PROSE = /\.(md|rst|txt|adoc)$|(^|\/)(\.github|docs?)\/|(^|\/)(CHANGE|NEWS|AUTHORS)[^/.]*$/i;

/** Edits that put back what an earlier bug fix took out, or take out what it put in. */
export async function undoneFixes(change: Change): Promise<ChangeCandidate[]> {
  const { files, repository, source, limits, project } = change;
  const edited = files.filter(
    ({ path, entry, after }) => entry.status === "modified" && !isTest(after) && !PROSE.test(path) && !isManifest(path),
  );
  if (!repository || edited.length === 0) return [];
  const tip = source.kind === "patch" ? await repository.find("HEAD") : source.base;
  const paths = limits
    .take(edited, { pass: "change", most: MAX_FILES, unit: "edited files" }, ({ path }) => [path])
    .map(({ path }) => path);
  const fixes = groupBy(tip ? await repository.history(tip).edits(paths, isFix) : [], ({ path }) => path);
  if (fixes.size === 0) return [];
  const added = files.flatMap(({ hunks }) => hunks.flat()).filter(({ kind }) => kind === "added");
  const written = new Set(codeOf(added.map(({ text }) => text)));
  const found = edited.flatMap((file) => undoneIn(file, fixes.get(file.path) ?? [], written));
  return found.map(({ fix, line }): ChangeCandidate => {
    const subject = maskText(fix.subject, fix.path);
    const id = fix.commit.slice(0, 7);
    return {
      rule: "undone-fix",
      path: fix.path,
      line,
      // A fix is nearly always taken back on purpose, or along with the code that needed it.
      severity: "info",
      ...CHANGE_MESSAGES[project.settings.language].undoneFix(id, subject),
      evidence: [{ path: fix.path, commit: fix.commit, text: subject }],
    };
  });
}

/** The latest fix that each place of a file undoes. `written` is all the code that the change adds, in any file. */
function undoneIn(
  file: FileChange,
  fixes: readonly PastEdit[],
  written: ReadonlySet<string>,
): { fix: PastEdit; line: number }[] {
  if (fixes.length === 0) return [];
  const all = file.hunks.flatMap(runsOf).map((run) => ({ ...run, ...swapOf(run) }));
  const runs = new Set(all);
  return fixes.flatMap((fix) => {
    const swaps = fix.swaps.map(swapOf);
    if (sizeOf(swaps) > MAX_FIX_LINES) return [];
    const pairs = swaps.flatMap((swap) => {
      const run = isTelling(swap, written) && [...runs].find((candidate) => undoes(candidate, swap));
      return run && !isRewritten(run, all) ? [{ swap, run }] : [];
    });
    if (!pairs[0] || sizeOf(pairs.map(({ swap }) => swap)) * 3 < sizeOf(swaps)) return [];
    for (const { run } of pairs) runs.delete(run);
    return [{ fix, line: pairs[0].run.line }];
  });
}

/** A line that goes back to its old form may have other edits beside it; a line that only goes, or comes, may not. */
function undoes(run: Swap, fix: Swap): boolean {
  const slack = fix.removed.length > 0 && fix.added.length > 0 ? MAX_OTHER_LINES : 0;
  return (
    sizeOf([run]) <= sizeOf([fix]) + slack &&
    fix.added.every((code) => run.removed.includes(code)) &&
    fix.removed.every((code) => run.added.includes(code))
  );
}

/** Code that is only taken out may live on in what is written beside it. */
function isRewritten(run: Run, all: readonly Run[]): boolean {
  return (
    run.added.length === 0 &&
    all.some(({ added, line }) => added.length > 0 && Math.abs(line - run.line) <= NEARBY_LINES)
  );
}

/** Code that a fix only added is not undone by being moved. */
function isTelling({ removed, added }: Swap, written: ReadonlySet<string>): boolean {
  if (removed.length > 0 && added.length > 0) return true;
  return (
    [...removed, ...added].join("").length >= MIN_ONE_SIDED_LENGTH &&
    !added.some((code) => code.length >= MIN_ONE_SIDED_LENGTH / 2 && written.has(code))
  );
}

function runsOf(hunk: readonly HunkLine[]): Run[] {
  const runs: Run[] = [];
  hunk.forEach(({ kind, text, newLine }, index) => {
    if (kind === "context") return;
    if ((hunk[index - 1]?.kind ?? "context") === "context") runs.push({ removed: [], added: [], line: newLine });
    runs.at(-1)?.[kind].push(text);
  });
  return runs;
}

/** Leaves out the lines that both sides have. */
function swapOf(swap: Swap): Swap {
  const [removed, added] = [new Set(codeOf(swap.removed)), new Set(codeOf(swap.added))];
  return {
    removed: [...removed].filter((code) => !added.has(code)),
    added: [...added].filter((code) => !removed.has(code)),
  };
}

function codeOf(lines: readonly string[]): string[] {
  return lines
    .filter((line) => !/^\s*(\/\/|\/\*|\*[\s/]|#\s|import\b|from \S+ import\b|use\s|#include)/.test(line))
    .map((line) => line.replace(/\s(\/\/|#)\s.*|\s/g, ""))
    .filter((code) => /\w/.test(code));
}

function sizeOf(swaps: readonly Swap[]): number {
  return swaps.reduce((sum, { removed, added }) => sum + removed.length + added.length, 0);
}
