import {
  isSarifLog,
  OcrlError,
  type SarifResult,
  type SarifRun,
  SEVERITIES,
  type Severity,
  whyInvalid,
} from "@ocrl/contracts";
import type { ToolResult } from "./result.ts";

/** SARIF's own levels, and those that tools write in their place. */
const LEVELS: Record<Severity, string[]> = {
  error: ["error", "fatal", "critical", "high"],
  warning: ["warning", "warn", "medium"],
  info: ["note", "none", "info", "information", "hint", "low"],
};

/** `name` is for errors. */
export function resultsOfSarif(text: string, name: string): ToolResult[] {
  return parseRuns(text, name).flatMap((run) => {
    const { name: tool, rules = [] } = run.tool.driver;
    const byId = new Map(rules.map((rule) => [rule.id, rule]));
    return (run.results ?? []).filter(isOpen).flatMap((result): ToolResult[] => {
      const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
      const uri = artifactLocation?.uri ?? run.artifacts?.[artifactLocation?.index ?? -1]?.location?.uri;
      if (uri === undefined) return [];
      const rule = byId.get(result.ruleId ?? "") ?? rules[result.ruleIndex ?? -1];
      const id = result.ruleId ?? rule?.id ?? tool;
      const template = result.message.text ?? rule?.messageStrings?.[result.message.id ?? ""]?.text ?? id;
      return [
        {
          uri,
          lines: region?.startLine ? { first: region.startLine, last: region.endLine ?? region.startLine } : undefined,
          rule: id,
          severity: severityOf(result.level ?? rule?.defaultConfiguration?.level ?? "warning", name),
          message: template
            .replace(/\{(\d+)\}/g, (written, index) => result.message.arguments?.[index] ?? written)
            .trim(),
          source: tool,
        },
      ];
    });
  });
}

function severityOf(level: string, name: string): Severity {
  const severity = SEVERITIES.find((each) => LEVELS[each].includes(level.trim().toLowerCase()));
  if (severity) return severity;
  throw new OcrlError(
    `${name} has a result of the level '${level}'.`,
    "SARIF's levels are error, warning, note and none.",
  );
}

function parseRuns(text: string, name: string): SarifRun[] {
  const again = "Have the tool write SARIF 2.1.0, and pass that file to --import.";
  let log: unknown;
  try {
    log = JSON.parse(text);
  } catch {
    throw new OcrlError(`${name} is not JSON, or is cut short.`, again);
  }
  if (!isSarifLog(log)) throw new OcrlError(`${name} is not SARIF: ${whyInvalid(isSarifLog)}.`, again);
  const failed = log.runs.find(({ invocations }) => invocations?.some((one) => one.executionSuccessful === false));
  if (failed)
    throw new OcrlError(
      `${name} says that ${failed.tool.driver.name} failed.`,
      "Mend that run, and import its new results.",
    );
  return log.runs;
}

function isOpen({ kind = "fail", suppressions, baselineState }: SarifResult): boolean {
  const isSuppressed = suppressions?.some(({ status = "accepted" }) => status.toLowerCase() === "accepted");
  return !isSuppressed && baselineState?.toLowerCase() !== "absent" && !/^(?:pass|notApplicable)$/i.test(kind);
}
