import { expect, test } from "vitest";
import { finding, INCOMPLETE, review } from "./support/reviews.ts";
import { sandbox } from "./support/sandbox.ts";

const runOf = async (flags, input) => (await sandbox().json(`ocrl report --format sarif ${flags}`, { input })).runs[0];

test.each([
  ["--allow-incomplete", true, "warning"],
  ["", false, "error"],
])(
  "under '%s', an incomplete review succeeds as the command does, and says what is unread",
  async (flags, executionSuccessful, level) => {
    const { invocations, results } = await runOf(flags, review([], INCOMPLETE));
    expect(invocations[0].executionSuccessful).toBe(executionSuccessful);
    expect(invocations[0].toolExecutionNotifications[0].level).toBe(level);
    expect(results).toMatchObject([{ ruleId: "incomplete-review" }]);
  },
);

test("a result bears its id, and leaves GitHub's own fingerprint to the uploader", async () => {
  const one = finding();
  const { results } = await runOf("", review([one]));
  expect(results[0].partialFingerprints).toEqual({ "ocrlFindingId/v1": one.id });
});
