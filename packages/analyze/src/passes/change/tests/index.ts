import { mayHoldTests } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import type { Change } from "../../../change.ts";
import { TEST_MESSAGES } from "../../../locales/weakened-tests.ts";
import { type Found, gradedFamily } from "../graded.ts";
import { deletedTests } from "./deleted.ts";
import { Surroundings } from "./surroundings.ts";
import { testVersions } from "./versions.ts";
import { weakenedAssertions } from "./weakened.ts";

/** Tests that check less than they did. */
export const WEAKENED_TESTS = gradedFamily(
  {
    "skipped-test": { severity: "warning", languages: "code" },
    "deleted-test": { severity: "warning", languages: "code" },
    "removed-assertion": { severity: "warning", languages: "code" },
    "loosened-assertion": { severity: "warning", languages: "code" },
    "constant-assertion": { severity: "warning", languages: "code" },
  },
  TEST_MESSAGES,
  weakenedTests,
);

/** A description that says that tests are removed, and one that gives the wrong reason. */
const ANNOUNCED = /\b(?:remov|delet|drop|trim|slim)\w* .{0,60}\b(?:tests?|specs?)\b/i;
const FAILING = /fail|flak|broken|green|\bpass/i;
const MEANT_WITH_PRODUCT = ["deleted-test", "removed-assertion", "loosened-assertion"];

async function weakenedTests(change: Change): Promise<Found[]> {
  const { files, project, intent = "" } = change;
  if (!files.some(({ entry, before }) => entry.status !== "added" && mayHoldTests(before))) return [];
  const say = TEST_MESSAGES[project.settings.language];
  const versions = await testVersions(files);
  const running = versions.kept.filter(({ before }) => !before.skippedAt);
  const skipped = running.flatMap(({ after }) => (after.skippedAt ? after : []));
  const edited = running.filter(({ before, after }) => !after.skippedAt && before.code !== after.code);
  if (skipped.length + edited.length + versions.gone.length === 0) return [];

  const surroundings = new Surroundings(files, versions);
  // One mark may skip a whole suite.
  const marks = groupBy(skipped, ({ file, skippedAt }) => `${file.path}:${skippedAt}`);
  const found = [
    ...[...marks.values()].flatMap((tests) =>
      tests.slice(0, 1).map(({ file, name, skippedAt = 1 }) => ({
        rule: "skipped-test",
        path: file.path,
        line: skippedAt,
        ...say.skipped(name, tests.length),
      })),
    ),
    ...edited.flatMap((pair) => weakenedAssertions(pair, surroundings, say)),
    ...(await deletedTests(versions, surroundings, change, say)),
  ];
  // Where the product changes, its old checks mostly give way on purpose.
  const isRenewal = versions.fresh.length > 0 || (ANNOUNCED.test(intent) && !FAILING.test(intent));
  const notes = surroundings.editsProduct ? MEANT_WITH_PRODUCT : isRenewal ? ["deleted-test"] : [];
  return found.map((one) => (notes.includes(one.rule) ? { ...one, severity: "info" } : one));
}
