import type { CheckFamily } from "../check.ts";

export const MIGRATIONS: CheckFamily = { rules: () => [], run: async () => [] };
