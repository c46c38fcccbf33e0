import { type Hunk, type HunkLine, hunkLines } from "@ocrl/contracts";
import { hunksOf, type Stretch } from "./regroup.ts";

/**
 * The hunks that have the effect of `first` and then `second`, worked out without the file. Both speak of the version
 * between them, so they are merged by its line numbers. Gives nothing if they disagree on one of its lines.
 */
export function composeHunks(first: readonly Hunk[], second: readonly Hunk[]): Hunk[] | undefined {
  const [earlier, later] = [first.flatMap(hunkLines).reverse(), second.flatMap(hunkLines).reverse()];
  const stretches: Stretch[] = [];
  let [middle, oldLine, newLine] = [1, 1, 1];
  const emit = (kind: HunkLine["kind"], text: string): void => {
    stretches.at(-1)?.lines.push({ kind, text });
    if (kind !== "added") oldLine++;
    if (kind !== "removed") newLine++;
  };
  while (earlier.length > 0 || later.length > 0) {
    const next = Math.min(earlier.at(-1)?.newLine ?? Infinity, later.at(-1)?.oldLine ?? Infinity);
    if (next > middle || stretches.length === 0) {
      oldLine += next - middle;
      newLine += next - middle;
      middle = next;
      stretches.push({ oldLine, newLine, lines: [] });
    }
    const left = earlier.at(-1)?.newLine === next ? earlier.at(-1) : undefined;
    const right = later.at(-1)?.oldLine === next ? later.at(-1) : undefined;
    if (left?.kind === "removed") {
      emit("removed", left.text);
      earlier.pop();
    } else if (right?.kind === "added") {
      emit("added", right.text);
      later.pop();
    } else {
      if (left && right && left.text !== right.text) return undefined;
      const { text } = (left ?? right) as HunkLine;
      if (left?.kind !== "added") emit(right?.kind === "removed" ? "removed" : "context", text);
      else if (right?.kind !== "removed") emit("added", text);
      if (left) earlier.pop();
      if (right) later.pop();
      middle++;
    }
  }
  return stretches.flatMap(hunksOf);
}
