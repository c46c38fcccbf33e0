import { posix } from "node:path";
import { unescape as decodePath } from "node:querystring";
import type { FileChange } from "@ocrl/code";
import {
  isSarifLog,
  OcrlError,
  type SarifResult,
  type SarifRun,
  SEVERITIES,
  type Severity,
  whyInvalid,
} from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { freshLines } from "../../context/fresh-lines.ts";

/** Nothing is known of another tool's precision. */
const CONFIDENCE = 0.5;
/** SARIF's own levels, and those that tools write in their place. */
const LEVELS: Record<Severity, string[]> = {
  error: ["error", "fatal", "critical", "high"],
  warning: ["warning", "warn", "medium"],
  info: ["note", "none", "info", "information", "hint", "low"],
};

/** Another tool's results, less those on lines that the change did not write. `name` is for errors. */
export function importSarif(text: string, name: string, change: Change): Candidate[] {
  const files = new Map(change.files.map((file) => [file.path, file]));
  const fresh = new Map<FileChange, ReturnType<typeof freshLines>>();
  return parseRuns(text, name).flatMap((run) => {
    const { name: tool, rules = [] } = run.tool.driver;
    const byId = new Map(rules.map((rule) => [rule.id, rule]));
    return (run.results ?? []).filter(isOpen).flatMap((result): Candidate[] => {
      const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
      const uri = artifactLocation?.uri ?? run.artifacts?.[artifactLocation?.index ?? -1]?.location?.uri;
      const file = uri === undefined ? undefined : fileAt(uri, files, change.project.root);
      if (!file) return [];
      const lines = fresh.get(file) ?? freshLines(file);
      fresh.set(file, lines);
      // A result with no region is about the whole file.
      const first = region?.startLine ?? 1;
      const last = Math.min(
        region?.startLine ? (region.endLine ?? first) : Number.POSITIVE_INFINITY,
        file.after.lines.length,
      );
      let line = first;
      while (line <= last && !lines.has(line)) line++;
      if (line > last) return [];
      const rule = byId.get(result.ruleId ?? "") ?? rules[result.ruleIndex ?? -1];
      const id = result.ruleId ?? rule?.id ?? tool;
      const template = result.message.text ?? rule?.messageStrings?.[result.message.id ?? ""]?.text ?? id;
      return [
        {
          pass: "import",
          rule: id,
          path: file.path,
          line,
          end_line: region?.startLine ? last : line,
          severity: severityOf(result.level ?? rule?.defaultConfiguration?.level ?? "warning", name),
          confidence: CONFIDENCE,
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

/** An absolute path from another machine or a container is known by its longest tail that the change has. */
function fileAt(uri: string, files: Map<string, FileChange>, root: string): FileChange | undefined {
  // Some tools escape their paths, as SARIF asks, and some do not.
  for (const written of [uri, decodePath(uri)]) {
    const path = posix.normalize(written.replace(/^file:(?:\/\/)?/, "").replaceAll("\\", "/"));
    const inRoot = path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path;
    const parts = inRoot.split("/");
    const tails = /^(?:\/|[A-Za-z]:)/.test(inRoot) ? parts.map((_, index) => parts.slice(index).join("/")) : [inRoot];
    const file = tails.map((tail) => files.get(tail)).find(Boolean);
    if (file) return file;
  }
  return undefined;
}
