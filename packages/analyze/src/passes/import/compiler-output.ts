import { parse } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { OcrlError, type Severity } from "@ocrl/contracts";
import type { ToolResult } from "./result.ts";

/** `a.go:3:5: …` and `a.ts(3,5): …`, and what tsc writes with `--pretty`. go vet puts its name before a type error. */
const DIAGNOSTIC =
  /^(?<vet>vet: )?(?<uri>(?:[A-Z]:)?[^\s:][^:]*?\.\w+)(?::(?<line>\d+)(?::\d+)?(?::| -)|\((?<row>\d+)(?:,\d+)*\):) (?:(?:fatal )?(?<level>error|warning|note|info)(?:\[(?<name>[\w-]+)\]|(?= [A-Z]+\d+:)|:):? )?(?:(?<code>[A-Z]{1,5}\d{2,5}):? )?(?<message>.+)/;
/** What tools print when they find nothing. */
const SUCCESS = /^(?:All checks passed|Success: no issues|Found 0 errors|# |go: downloading )/;
/** tsc checks no file after an error in its options. */
const BAD_OPTIONS = /^(?:.*\.json\(\d+,\d+\): )?error TS(?:5\d{3}|6\d{3}|1800[23]):/;
const SEVERITIES: Record<string, Severity> = { error: "error", note: "info", info: "info" };

/** Lines of `PATH:LINE: MESSAGE`. They do not say who wrote them, so the file's name stands for the tool's. */
export function resultsOfCompiler(text: string, name: string): ToolResult[] {
  const source = parse(name).name;
  const lines = stripVTControlCharacters(text)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "");
  const results = lines.flatMap((written): ToolResult[] => {
    const {
      vet,
      uri,
      line,
      row,
      level = "",
      code,
      message = "",
      ...rest
    } = DIAGNOSTIC.exec(written.slice(0, 2000))?.groups ?? {};
    if (!uri) return [];
    const first = Number(line ?? row);
    const severity = vet ? "error" : (SEVERITIES[level] ?? "warning");
    return [{ uri, lines: { first, last: first }, rule: code ?? rest.name ?? source, severity, message, source }];
  });
  const failed =
    lines.some((line) => BAD_OPTIONS.test(line)) ||
    (results.length === 0 && !lines.every((line) => SUCCESS.test(line)));
  if (!failed) return results;
  throw new OcrlError(
    `${name} holds no results: it is not SARIF, or its tool failed to run.`,
    "Read the file. Pass SARIF 2.1.0, or lines of PATH:LINE: MESSAGE, to --import.",
  );
}
