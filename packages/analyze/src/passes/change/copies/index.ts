import type { CheckFamily } from "../check.ts";

export const COPIES: CheckFamily = { rules: () => [], run: async () => [] };
