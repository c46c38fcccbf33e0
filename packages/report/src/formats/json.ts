import { jsonLine } from "../markup/text.ts";
import type { Report } from "../report.ts";

export function render({ review }: Report): string {
  return jsonLine(review);
}
