// Each topic lists what both sides of a file declare. The summary is the difference.
import { descendantsOf, type FileChange, type Node, type Role, type Source } from "@ocrl/code";
import { groupBy, type Hunk, type SummaryItem } from "@ocrl/contracts";

export interface Declared {
  name: string;
  /** Where the two sides differ in this, it has changed. */
  value?: string | undefined;
}

/** Longer lines are data. */
const MAX_LINE = 2000;

/** The nodes of a role that reach into a hunk. Walking a whole file would cost far more. */
export type Near = (role: Role) => Node[];

export function compared(file: FileChange, declaredIn: (source: Source, near: Near) => Declared[]): SummaryItem[] {
  const { path, entry } = file;
  const before = entry.status === "added" ? [] : declaredIn(file.before, nearIn(file.before, entry.hunks, "old"));
  const after = entry.status === "deleted" ? [] : declaredIn(file.after, nearIn(file.after, entry.hunks, "new"));
  return differences(path, before, after);
}

function nearIn(source: Source, hunks: readonly Hunk[], side: "old" | "new"): Near {
  let byRole: Map<Role, Node[]> | undefined;
  const inHunk = (hunk: Hunk): Node[] => {
    const [start, count] = [hunk[`${side}_start`], hunk[`${side}_lines`]];
    // An unchanged line at each end, so that a node which holds the edit is found on both sides.
    const lines = { first: Math.max(count === 0 ? start : start - 1, 1), last: start + Math.max(count, 1) };
    return source.facts ? descendantsOf(source.facts.root, source.extentOf(lines)) : [];
  };
  return (role) => {
    byRole ??= groupBy(new Set(hunks.flatMap(inHunk)), (node) => node.role);
    return byRole.get(role) ?? [];
  };
}

/** A name may be declared several times, as an overloaded function is. Values become `before` and `after`. */
export function differences(path: string, before: Declared[], after: Declared[]): SummaryItem[] {
  const [old, now] = [groupBy(before, ({ name }) => name), groupBy(after, ({ name }) => name)];
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((name): SummaryItem[] => {
    const [was, is] = [old, now].map((side) => new Set(side.get(name)?.map(({ value }) => value)));
    const lost = [...(was ?? [])].filter((value) => !is?.has(value));
    const gained = [...(is ?? [])].filter((value) => !was?.has(value));
    if (lost.length > 0 && gained.length > 0)
      return [{ change: "changed", name, path, before: lost[0], after: gained[0] }];
    if (gained.length > 0) return [{ change: "added", name, path, after: gained[0] }];
    return lost.length > 0 ? [{ change: "removed", name, path, before: lost[0] }] : [];
  });
}

/** What one file loses and another gains has only moved. */
export function netOf(items: readonly SummaryItem[]): SummaryItem[] {
  return [...groupBy(items, ({ name }) => name).values()].flatMap((same) => {
    const [removed, added] = ["removed", "added"].map((change) => same.find((item) => item.change === change));
    if (!removed || !added || removed.path === added.path) return same;
    const others = same.filter(({ change }) => change === "changed");
    if (removed.before === added.after) return others;
    return [...others, { ...added, change: "changed" as const, before: removed.before }];
  });
}

/** The sides of the files on which an added or removed item should be absent. */
export function otherSides({ change }: SummaryItem, files: readonly FileChange[]): Source[] {
  return files.map((file) => (change === "added" ? file.before : file.after));
}

/** For a topic whose values are not to be shown. */
export function withoutValues({ change, name, path }: SummaryItem): SummaryItem {
  return { change, name, path };
}

/** Whether an added or removed line matches. Most files need then not be read any further. */
export function touches({ hunks }: FileChange, pattern: RegExp): boolean {
  return hunks.some((lines) =>
    lines.some(({ kind, text }) => kind !== "context" && text.length <= MAX_LINE && pattern.test(text)),
  );
}
