import { groupBy } from "@ocrl/contracts";
import { wordsIn } from "@ocrl/workspace";
import type { TestMessages } from "../../../locales/weakened-tests.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { firstIn } from "../lines.ts";
import type { Assertion } from "./assertions.ts";
import { commentedOutAt, type Surroundings } from "./surroundings.ts";
import type { TestVersion } from "./versions.ts";

/** As against a step that only sets up a mock. */
const FURTHER_CHECK = /^(?:(?:\.|->)(?:assert|expect|is|has|contains|to[A-Z]|And)|&&|and)/;
const PRINTING = /^(?:log|print|puts|WriteLine|warn|dbg)(?:f|ln)?$/i;

/** What became of the assertions of a test that is still there. */
export function weakenedAssertions(
  { before, after }: { before: TestVersion; after: TestVersion },
  surroundings: Surroundings,
  say: TestMessages,
): Found[] {
  const { file, name } = after;
  const lost = without(before.assertions, after.assertions).filter(
    ({ isConstant, isMuted }) => !isConstant && !isMuted,
  );
  const gained = without(after.assertions, before.assertions);
  const lineOf = ({ start }: Assertion) => file.after.lineAt(start);
  const oldLineOf = ({ start }: Assertion) => before.file.before.lineAt(start);
  const report = (rule: string, old: Assertion, line: number, words: Pick<Found, "message">): Found => ({
    rule,
    path: file.path,
    line,
    ...words,
    evidence: [{ ...evidenceAt(before.file.before, oldLineOf(old)), removed: true }],
  });

  const found: Found[] = [];
  const unexplained = new Set(lost.filter(({ written }) => !surroundings.isRetired(written)));
  for (const now of gained) {
    const related = [...unexplained].filter((old) => areRelated(old, now));
    const [old] = now.isMuted
      ? related.filter(({ code }) => code === now.code)
      : now.isConstant
        ? [...related, ...unexplained]
        : related.filter((one) => isLooser(now, one, gained, lost));
    if (!old || (!now.isMuted && surroundings.isAdded(old.written) && !now.code.includes(old.code))) continue;
    unexplained.delete(old);
    found.push(
      now.isConstant || now.isMuted
        ? report("constant-assertion", old, lineOf(now), say[now.isMuted ? "muted" : "constant"](name, now.written))
        : report("loosened-assertion", old, lineOf(now), say.loosened(name, old.written, now.written)),
    );
  }

  // Any new assertion or call may have taken over: several are often merged into one, or into a helper.
  const isRewritten =
    gained.length > found.length || after.calls.some((call) => !before.calls.includes(call) && !PRINTING.test(call));
  const removed = [...unexplained].flatMap((old) => {
    const comment = commentedOutAt(file, old.written);
    const isRepeated = after.assertions.length > 0 && isLeftOver(old, before, after);
    if (!comment && (isRewritten || isRepeated || surroundings.isAdded(old.written))) return [];
    const first = firstIn({ first: oldLineOf(old), last: before.lines.last }, file.removed);
    return { old, comment, line: comment ?? file.removed.get(first ?? 0) ?? after.lines.first };
  });
  const [first] = removed;
  if (!first) return found;
  const words = say.removed(name, first.old.written, removed.length, first.comment !== undefined);
  return [...found, report("removed-assertion", first.old, first.line, words)];
}

/** Those of one side that the other lacks, each repetition counted. */
function without(all: readonly Assertion[], others: readonly Assertion[]): Assertion[] {
  const waiting = groupBy(others, identityOf);
  return all.filter((one) => !waiting.get(identityOf(one))?.pop());
}

function identityOf({ code, isMuted }: Assertion): string {
  return `${isMuted} ${code}`;
}

/** Whether they look at one value, or one at a part of the other's. */
function areRelated(old: Assertion, now: Assertion): boolean {
  const holds = (whole: string, part: string) =>
    whole === part ||
    whole.startsWith(`${part}.`) ||
    whole.startsWith(`${part}[`) ||
    whole.startsWith(`${part}->`) ||
    whole.endsWith(`(${part})`);
  return (
    old.code === now.code ||
    old.operands.some((one) => now.operands.some((other) => holds(one, other) || holds(other, one))) ||
    // What is expected to throw stands outside the assertion.
    (old.code.split("(")[0] === now.code.split("(")[0] && /raises|expectException/i.test(old.code))
  );
}

function isLooser(now: Assertion, old: Assertion, gained: readonly Assertion[], lost: readonly Assertion[]): boolean {
  if (now.tolerance !== undefined && old.tolerance !== undefined) return now.tolerance > old.tolerance;
  // A small margin on a number that was compared exactly only allows for rounding.
  if (now.tolerance !== undefined && old.strength !== undefined) return now.tolerance >= 0.5;
  const successors = gained.filter((one) => areRelated(old, one));
  // One assertion may have been split into several.
  if (successors.length > lost.filter((one) => areRelated(one, now)).length) return false;
  const isShortened = old.code.startsWith(now.code) && FURTHER_CHECK.test(old.code.slice(now.code.length));
  const lostCondition =
    /&&|\sand\s/.test(old.written) &&
    now.operands.length < old.operands.length &&
    now.operands.every((one) => old.operands.includes(one));
  return (
    isShortened || lostCondition || successors.every(({ strength }) => strength !== undefined && strength < old.floor)
  );
}

/** Whether the test says the same elsewhere, or no longer makes what the assertion looked at. */
function isLeftOver(old: Assertion, before: TestVersion, after: TestVersion): boolean {
  const isStricter = (one: Assertion) => (one.strength ?? 0) > (old.strength ?? Infinity) && areRelated(old, one);
  if (after.assertions.some((one) => one.code === old.code || isStricter(one))) return true;
  const rest = before.assertions.reduce((text, { written }) => text.replace(written, ""), before.text);
  const [made, kept] = [new Set(wordsIn({ text: rest })), new Set(wordsIn(after))];
  return wordsIn({ text: old.operands.join(" ") }).some((word) => made.has(word) && !kept.has(word));
}
