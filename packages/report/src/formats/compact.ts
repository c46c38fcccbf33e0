import { posix } from "node:path";
import type { Finding } from "@ocrl/contracts";
import { gapFindings } from "../gaps.ts";
import { oneLine, withoutCommands } from "../markup/text.ts";
import type { Report } from "../report.ts";

/** One finding a line, as a compiler writes it. */
export function render(report: Report): string {
  return [...gapFindings(report), ...report.review.findings].map((each) => `${compactLine(each, report)}\n`).join("");
}

/** An editor opens the path from its current folder, and knows the severities by their English names. */
export function compactLine({ path, line, column = 1, severity, message, rule }: Finding, { folder }: Report): string {
  const place = `${oneLine(posix.relative(`/${folder}`, `/${path}`) || ".")}:${line}:${column}`;
  return withoutCommands(`${place}: ${severity}: ${oneLine(message).trim()} [${oneLine(rule)}]`);
}
