import type { CheckFamily } from "../check.ts";

export const WEAKENED_TESTS: CheckFamily = { rules: () => [], run: async () => [] };
