import type { Definition, FileChange, LineRange } from "@ocrl/code";
import { type Reference, usedNameOf } from "@ocrl/workspace";
import type { ChangeMessages } from "../../locales/change.ts";
import type { DefinitionEdit } from "./edits.ts";
import { type ChangeCandidate, groundsOf } from "./evidence.ts";
import { firstIn } from "./lines.ts";
import { mismatchOf } from "./mismatch.ts";
import { mayInherit } from "./stale-references.ts";

/** On the line above a call, says that the call is meant to be wrong. */
const ON_PURPOSE = /@ts-(expect-error|ignore)|[rR]aises\(TypeError/;

/** The calls, among the references to a function, that suited its old parameters and do not suit its new ones. */
export function staleCalls(
  { file, before, after, line }: DefinitionEdit,
  references: readonly Reference[],
  changed: ReadonlyMap<string, FileChange>,
  say: ChangeMessages,
): ChangeCandidate[] {
  const [target] = after as [Definition];
  if (mayInherit(target) && after.length < before.length) return [];
  const stale = references.flatMap((reference) => {
    const { node: call, source, callees } = reference;
    if (call.role !== "call" || ON_PURPOSE.test(source.lines[reference.line - 2] ?? "")) return [];
    const isEdited = isEditedIn(changed.get(source.path), { first: reference.line, last: source.linesOf(call).last });
    // Another build may have its own version of the function, and a header may give it defaults.
    const rivals = callees.filter(
      ({ signature, node }) =>
        signature && (node.role !== "prototype" || signature.parameters.some((one) => one.isOptional)),
    );
    const mismatch = mismatchOf(call, before, [...after, ...rivals], isEdited);
    const isCertain = reference.isCertain && mismatch === "arguments" && !target.facts.language.calls.isLenient;
    return mismatch ? [{ ...reference, mismatch, isCertain }] : [];
  });
  if (!stale[0]) return [];
  const grounds = groundsOf(stale);
  const words = say.staleCall(
    stale[0].mismatch,
    target.isConstructor ? usedNameOf(target) : target.key,
    grounds.evidence,
  );
  return [{ rule: "stale-call", path: file.path, line, ...words, ...grounds }];
}

const gaps = new WeakMap<FileChange, Set<number>>();

/** Whether one of the lines is new, or a line between two of them is gone. */
function isEditedIn(file: FileChange | undefined, { first, last }: LineRange): boolean {
  if (!file) return false;
  const after = gaps.get(file) ?? new Set(file.removed.values());
  gaps.set(file, after);
  return (firstIn({ first, last }, file.added) ?? firstIn({ first: first + 1, last }, after)) !== undefined;
}
