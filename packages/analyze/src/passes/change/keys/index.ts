import type { CheckFamily } from "../check.ts";

export const KEYS: CheckFamily = { rules: () => [], run: async () => [] };
