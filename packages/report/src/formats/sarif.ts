import { gzipSync } from "node:zlib";
import { type Edit, type Finding, jsonLine, lastLineOf, type Severity, VERSION, withoutLineEnd } from "@ocrl/contracts";
import { plainText } from "../details.ts";
import { linesKnownTo, soundEdits } from "../edits/lines.ts";
import { gapIssues, looseningText } from "../gaps.ts";
import { headline, newSuppressions, placeOf } from "../headline.ts";
import { clip } from "../markup/text.ts";
import type { Report } from "../report.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };
/** GitHub rejects an upload past either. */
const MAX_RESULTS = 25_000;
const MAX_GZIPPED_BYTES = 10_000_000;
const MAX_DESCRIPTION = 1024;
const MAX_RELATED = 100;

export function render(report: Report): string {
  const findings = [...gapIssues(report), ...report.review.findings];
  for (let count = Math.min(findings.length, MAX_RESULTS); ; count = Math.floor(count * 0.7)) {
    const text = jsonLine(logOf(findings.slice(0, count), findings.length - count, report));
    const fits = Buffer.byteLength(text) <= MAX_GZIPPED_BYTES || gzipSync(text).length <= MAX_GZIPPED_BYTES;
    if (fits || count === 0) return text;
  }
}

function logOf(findings: Finding[], leftOut: number, report: Report): object {
  const { review, words, allowsIncomplete } = report;
  const isComplete = review.status === "complete";
  // As the exit code has it. Code scanning rejects a failed run, with all of its results.
  const executionSuccessful = isComplete || allowsIncomplete;
  const notifications = [
    { level: isComplete ? "note" : executionSuccessful ? "warning" : "error", message: message(headline(report)) },
    ...(review.loosened ?? []).map((each) => ({
      level: "warning",
      message: message(`${words.loosened}: ${each.path}: ${looseningText(each, words)}`),
    })),
    ...newSuppressions(review).map((finding) => ({
      level: "warning",
      message: message(`${words.newSuppressions}: ${placeOf(finding)} ${finding.rule}`),
    })),
    ...(review.notices ?? []).map((notice) => ({ level: "note", message: message(notice) })),
    ...(leftOut > 0 ? [{ level: "warning", message: message(words.leftOut(leftOut)) }] : []),
  ];
  const rules = new Map(findings.toReversed().map((finding) => [finding.rule, finding]));
  const run = {
    tool: { driver: { name: "ocrl", version: VERSION, rules: [...rules.values()].map(ruleOf) } },
    invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
    columnKind: "utf16CodeUnits",
    results: findings.map((finding) => resultOf(finding, report)),
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}

/** A review describes findings and not rules, so a rule takes its description from its highest-ranked finding. */
function ruleOf({ rule, why, pass }: Finding): object {
  const description = message(why || rule, MAX_DESCRIPTION);
  return {
    id: rule,
    shortDescription: message(rule, MAX_DESCRIPTION),
    fullDescription: description,
    help: description,
    properties: { tags: [pass] },
  };
}

function resultOf(finding: Finding, { words }: Report): object {
  const { id, rule, path, line, end_line, column, end_column, severity, confidence, evidence = [] } = finding;
  const lastLine = linesKnownTo(finding).get(end_line);
  const endColumn = end_column ?? (lastLine === undefined ? undefined : withoutLineEnd(lastLine).length + 1);
  const related = evidence.filter((item) => item.line && !item.removed && !item.commit).slice(0, MAX_RELATED);
  const replacements = soundEdits(finding).map(replacementOf);
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: message(plainText(finding, words) || rule),
    locations: [locationOf(path, { startLine: line, startColumn: column ?? 1, endLine: end_line, endColumn })],
    // GitHub's uploader adds primaryLocationLineHash, and warns of any that it did not compute.
    partialFingerprints: { "ocrlFindingId/v1": id },
    ...(related.length > 0 && {
      relatedLocations: related.map((item, index) => ({
        id: index,
        ...locationOf(item.path, { startLine: item.line }),
      })),
    }),
    ...(replacements.length > 0 && {
      fixes: [{ artifactChanges: [{ artifactLocation: artifactAt(path), replacements }] }],
    }),
    properties: { confidence },
  };
}

/** A region of whole lines leaves out the last line end, so a deletion reaches to the start of the next line. */
function replacementOf(edit: Edit): object {
  const [startLine, endLine] = [edit.line, lastLineOf(edit)];
  if (edit.replacement === "" && edit.expected.endsWith("\n")) {
    return {
      deletedRegion: { startLine, startColumn: 1, endLine: endLine + 1, endColumn: 1 },
      insertedContent: { text: "" },
    };
  }
  return { deletedRegion: { startLine, endLine }, insertedContent: { text: withoutLineEnd(edit.replacement) } };
}

function locationOf(path: string, region: object): object {
  return { physicalLocation: { artifactLocation: artifactAt(path), region } };
}

function artifactAt(path: string): object {
  // By way of bytes, since encodeURIComponent throws on half a surrogate pair.
  return { uri: Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/") };
}

/** In SARIF, single braces are placeholders and `[text](target)` is a link. */
function message(text: string, length = 4096): { text: string } {
  return { text: clip(text.replace(/[{}]/g, "$&$&").replaceAll("](", "\\]("), length) };
}
