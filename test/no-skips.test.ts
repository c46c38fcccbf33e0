import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, sandbox } from "./support/sandbox.ts";

test("a skipped test fails the run in CI, and only there", async () => {
  const box = sandbox({
    "test/a.test.ts": 'test("one", () => {});\ndescribe.runIf(false)("group", () => test("two", () => {}));\n',
  });
  const line = `${join(ROOT, "node_modules/.bin/vitest")} run --globals --root . --config ${ROOT}test/vitest.config.ts`;
  expect((await box.sh(line)).exitCode).toBe(0);
  expect(await box.sh(line, { env: { OCRL_TEST_NO_SKIPS: "1" } })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("Skipped: test/a.test.ts > group > two"),
  });
});
