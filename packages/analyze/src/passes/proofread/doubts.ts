import type { FileChange } from "@ocrl/code";
import { squeezed } from "@ocrl/contracts";
import type { Proof, Query } from "./proof.ts";

/** In nats. */
export const DOUBTS = { partialFunction: 1.5, knownPhrase: 2, knownLine: 2 };

/** What to take off an edit's gain for things that the model could not see. */
export function doubtOf(file: FileChange, proof: Proof, query: Query): number {
  // A wrong name is one of all that were at hand, and with enough of them one will read better by chance.
  const rivals = proof.queries.filter(({ neighbour, start }) => neighbour.kind === "variable" && start === query.start);
  const choice = query.neighbour.kind === "variable" ? Math.log(rivals.length) : 0;
  return choice + (proof.isPartial ? DOUBTS.partialFunction : 0) + precedentOf(file, query);
}

/** What the file already said before the change is likely to be meant, unless the edit only undoes the change. */
function precedentOf({ before, after, removed }: FileChange, { neighbour, line }: Query): number {
  const head = after.text.slice(after.offsetOf(line), neighbour.start);
  const written = after.text.slice(neighbour.start, neighbour.end);
  const tail = after.text.slice(neighbour.end, after.offsetOf(line + 1));
  const edited = squeezed(head + neighbour.text + tail);
  if ([...removed.keys()].some((oldLine) => squeezed(before.lines[oldLine - 1] ?? "") === edited)) return 0;

  const old = squeezed(before.text);
  const phrase = `${/\w*\W*$/.exec(head)?.[0]}${written}${/^\W*\w*/.exec(tail)?.[0]}`;
  if (!old.includes(squeezed(phrase))) return 0;
  return DOUBTS.knownPhrase + (old.includes(squeezed(head + written + tail)) ? DOUBTS.knownLine : 0);
}
