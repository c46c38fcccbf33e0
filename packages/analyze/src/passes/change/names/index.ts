import type { CheckFamily } from "../check.ts";

export const NAMES: CheckFamily = { rules: () => [], run: async () => [] };
