import type { ChangeSource } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";

/** Two states of a repository. */
export interface Comparison {
  source: Pick<ChangeSource, "kind" | "base" | "head" | "whole">;
  /** The commit that the change is proposed to, whose settings the change has had no say in. */
  target?: string;
  /** Those of an unfinished merge, besides the base. */
  otherParents?: string[];
}

const RANGE = /^(.*?)(\.{2,3})(.*)$/s;

/** The index or the working tree against `base`, or else against HEAD if there is one yet. */
export async function uncommitted(
  repository: Repository,
  kind: "staged" | "worktree",
  base?: string,
): Promise<Comparison> {
  if (base !== undefined) return { source: { kind, base: await repository.resolve(base) } };
  const [head, otherParents] = await Promise.all([repository.find("HEAD"), repository.mergeHeads()]);
  return { source: { kind, base: head }, otherParents };
}

/** Every file on disk, or of one commit, against nothing. */
export async function wholeTree(repository: Repository, revision?: string): Promise<Comparison> {
  if (revision === undefined) return { source: { kind: "worktree", whole: true } };
  return { source: { kind: "commit", head: await repository.resolve(revision), whole: true } };
}

/** Whether `committed` would know every name in the expression. As for git, a bare `..` is the folder above. */
export async function isRevision(repository: Repository, expression: string): Promise<boolean> {
  const [, left, dots, right] = RANGE.exec(expression) ?? [];
  const names = dots ? [left, right].flatMap((name) => name || []) : [expression];
  return names.length > 0 && (await Promise.all(names.map((name) => repository.find(name)))).every(Boolean);
}

/** What `A..B`, `A...B` or a lone commit means. A merge is compared with its first parent. */
export async function committed(repository: Repository, expression: string): Promise<Comparison> {
  const [, left, dots, right] = RANGE.exec(expression) ?? [];
  if (!dots) {
    const head = await repository.resolve(expression);
    const [parent] = await repository.parents(head);
    const base = parent && (await repository.resolve(parent));
    return { source: { kind: "commit", base, head }, target: base };
  }
  const [target, head] = await Promise.all([repository.resolve(left || "HEAD"), repository.resolve(right || "HEAD")]);
  const base = dots === "..." ? await repository.mergeBase(target, head) : target;
  return { source: { kind: "range", base, head }, target };
}
