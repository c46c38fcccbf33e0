/** Bounds the work of a pass on a huge change, and remembers where it did, so that the review is not taken for whole. */
export class Limits {
  /** For each changed file that a pass did not finish, the limit that stopped it. */
  readonly reached = new Map<string, { pass: string; limit: string }>();

  /** The first `most` items. `unit` names what is counted, and `pathsOf` the changed files that an item stands for. */
  take<T>(items: readonly T[], { pass, most, unit }: Limit, pathsOf: (item: T) => readonly string[]): T[] {
    this.reach(items.slice(most).flatMap(pathsOf), { pass, most, unit });
    return items.slice(0, most);
  }

  reach(paths: readonly string[], { pass, most, unit }: Limit): void {
    for (const path of paths) this.reached.set(path, { pass, limit: `${most} ${unit}` });
  }
}

export interface Limit {
  pass: string;
  most: number;
  unit: string;
}
