import { defineConfig } from "vitest/config";

/** Fails a run in which a test was skipped, as one is when its tool is missing. */
const noSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped: ${test.module.relativeModuleId} > ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    ...(process.env.OCRL_TEST_NO_SKIPS && { reporters: ["default", noSkips] }),
  },
});
