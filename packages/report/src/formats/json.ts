import { jsonLine } from "@ocrl/contracts";
import type { Report } from "../report.ts";

export function render({ review }: Report): string {
  return jsonLine(review);
}
