import { releaseTrees } from "@ocrl/code";
import type { Candidate } from "../../../candidate.ts";
import { NAME_MESSAGES } from "../../../locales/names.ts";
import { type CheckFamily, ruleList } from "../check.ts";
import { evidenceAt } from "../evidence.ts";
import { wrongArguments } from "./calls.ts";
import { isExcused } from "./excuses.ts";
import { missingExports } from "./exports.ts";
import { missingMembers } from "./members.ts";
import { missingModules } from "./modules.ts";
import { strandedImports } from "./moved.ts";
import { NewCode } from "./new-code.ts";
import { undeclaredPackages } from "./packages.ts";
import { type Fault, Review } from "./review.ts";
import { undefinedNames } from "./undefined-names.ts";
import { withdrawnExports } from "./withdrawn.ts";

const CHECKS = [missingModules, undeclaredPackages, missingExports, undefinedNames, wrongArguments, missingMembers];
/** Their trees are held together. */
const FILES_AT_ONCE = 30;

/** New code that cannot work, because it names what does not exist or calls it in a way that it does not take. */
export const NAMES: CheckFamily = {
  rules: ruleList(NAME_MESSAGES, () => ({ severity: "error", languages: "code" })),

  async run(change) {
    const files = change.files.filter(({ after }) => after.language?.names);
    if (
      files.length === 0 &&
      !change.files.some(({ entry }) => entry.status === "deleted" || entry.status === "renamed")
    )
      return [];
    const review = new Review(change, await change.codebase.layout());
    const found = (await Promise.all([strandedImports(review), withdrawnExports(review)])).flat();
    for (let index = 0; index < files.length; index += FILES_AT_ONCE) {
      const codes = files.slice(index, index + FILES_AT_ONCE).flatMap((file) => NewCode.of(file) ?? []);
      const faults = (await Promise.all(CHECKS.map((check) => check(codes, review))))
        .flat()
        .filter(({ node }) => !isExcused(node));
      // One fix mends every use of a name in a file, but each call needs its own.
      const keyOf = ({ rule, code, message, node }: Fault) =>
        `${code.file.path} ${message} ${rule === "wrong-arguments" && node.start}`;
      const distinct = new Map(faults.toReversed().map((fault) => [keyOf(fault), fault]));
      found.push(...[...distinct.values()].toReversed().map(candidateOf));
      review.release();
      await releaseTrees();
    }
    return found;
  },
};

function candidateOf({ code: { file }, node, definition, line, ...rest }: Fault): Omit<Candidate, "pass"> {
  const used = file.after.lineAt(node.start);
  const place = definition
    ? evidenceAt(definition.facts.source, definition.header.first)
    : line && evidenceAt(file.after, used);
  const start = file.after.offsetOf(used);
  const isOnOneLine = !line && file.after.linesOf(node).last === used;
  const columns = isOnOneLine && { column: node.start - start + 1, end_column: node.end - start + 1 };
  return { ...rest, ...columns, path: file.path, line: line ?? used, ...(place && { evidence: [place] }) };
}
