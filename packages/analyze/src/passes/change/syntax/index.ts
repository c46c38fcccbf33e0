import type { CheckFamily } from "../check.ts";

export const SYNTAX: CheckFamily = { rules: () => [], run: async () => [] };
