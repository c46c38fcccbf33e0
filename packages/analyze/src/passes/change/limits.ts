import type { Limit } from "../../limits.ts";

export const FILES_TO_SEARCH: Limit = { pass: "change", most: 2000, unit: "files to search" };
