import { type DiffFile, type Edit, type Finding, hunkLines, isVerbatim, type ReviewDocument } from "@ocrl/contracts";
import { type KnownLines, linesKnownTo, numbered, soundEdits } from "./lines.ts";

export interface FilePlan {
  path: string;
  /** In order, and apart from one another. */
  edits: Edit[];
  known: KnownLines;
  /** The file's last line, where the diff shows it. */
  lastLine?: number;
}

interface Draft extends FilePlan {
  /** The edit that rewrites each line. */
  taken: Map<number, Edit>;
}

/** The fixes that can be made together. Of two that overlap, the one of the higher-ranked finding stays, whole. */
export function planFixes(review: ReviewDocument): { plans: FilePlan[]; leftOut: Finding[] } {
  const files = new Map(review.files?.map((file) => [file.path, file]));
  const plans = new Map<string, Draft>();
  const leftOut: Finding[] = [];
  for (const finding of review.findings.filter(({ edits }) => edits.length > 0)) {
    const { path } = finding;
    const plan: Draft = plans.get(path) ?? { path, edits: [], taken: new Map(), ...linesInDiff(files.get(path)) };
    plans.set(path, plan);
    const edits = soundEdits(finding);
    const fresh = edits.filter((edit) => !isSame(edit, plan.taken.get(edit.line)));
    const claims = fresh.flatMap((edit) => numbered(edit.line, edit.expected).map(([line]) => ({ line, edit })));
    if (edits.length === 0 || claims.some(({ line }) => plan.taken.has(line))) {
      leftOut.push(finding);
      continue;
    }
    for (const { line, edit } of claims) plan.taken.set(line, edit);
    for (const [line, text] of linesKnownTo(finding)) if (isVerbatim(text)) plan.known.set(line, text);
    plan.edits.push(...fresh);
  }
  for (const { edits } of plans.values()) edits.sort((a, b) => a.line - b.line);
  return { plans: [...plans.values()].filter(({ edits }) => edits.length > 0), leftOut };
}

function isSame(a: Edit, b: Edit | undefined): boolean {
  return a.line === b?.line && a.expected === b.expected && a.replacement === b.replacement;
}

function linesInDiff(file: DiffFile | undefined): Pick<FilePlan, "known" | "lastLine"> {
  const hunks = file?.hunks.map(hunkLines) ?? [];
  const lines = hunks.flat().filter(({ kind }) => kind !== "removed");
  const last = hunks.at(-1) ?? [];
  // A hunk that has context, yet none after its last change, ends the file.
  const endsFile =
    file?.status === "added" || (last.at(-1)?.kind !== "context" && last.some(({ kind }) => kind === "context"));
  return {
    known: new Map(lines.filter(({ text }) => isVerbatim(text)).map(({ newLine, text }) => [newLine, text])),
    lastLine: endsFile ? lines.at(-1)?.newLine : undefined,
  };
}
