/** Bounds the work of a pass on a huge change, and remembers that it did, so that the review can say so. */
export class Limits {
  wereReached = false;

  take<T>(items: readonly T[], most: number): T[] {
    this.wereReached ||= items.length > most;
    return items.slice(0, most);
  }
}
