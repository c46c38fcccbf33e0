import { type Finding, VERSION } from "@ocrl/contracts";
import { codeRows } from "../details.ts";
import { provenanceLine, wideningHint } from "../headline.ts";
import {
  findingDetails,
  findingItem,
  findingTitle,
  foldedBlock,
  opening,
  rowsBlock,
  sectionBlock,
} from "../markup/blocks.ts";
import { paragraphs, prose } from "../markup/markdown.ts";
import { entity, fitting, withoutCommands } from "../markup/text.ts";
import { type Report, shownFindings, unfoldedFindings } from "../report.ts";
import { leadingSections, type Section, trailingSections } from "../sections.ts";

/** GitHub drops a step summary of over 1 MiB whole. The margin is for the closing lines and for the step's own text. */
const MAX_BYTES = 1_000_000;
const SECTION_BYTES = 30_000;
/** Later findings get one line each. */
const IN_FULL = 100;

export function render(report: Report): string {
  const { review, words } = report;
  const section = (each: Section): string => withoutCommands(sectionBlock(each, words, SECTION_BYTES));
  const isFailure = review.status === "incomplete" && !report.allowsIncomplete;
  const head = paragraphs([
    `<!-- ocrl v${VERSION} ${report.now.toISOString()} -->`,
    // For `grep -q error`, whatever the language and wording.
    (isFailure || review.findings.some(({ severity }) => severity === "error")) && "<!-- outcome: error -->",
    withoutCommands(opening(report)),
    ...leadingSections(report).map(section),
  ]);
  const tail = paragraphs([
    withoutCommands(foldedBlock(report, SECTION_BYTES) ?? ""),
    ...trailingSections(report).map(section),
    wideningHint(report),
    review.findings.length > 0 && `<sub>${words.howToDismiss}</sub>`,
    `<sub>${prose(provenanceLine(report))}</sub>`,
  ]);
  const draw = (finding: Finding, index: number): string =>
    withoutCommands(index < IN_FULL ? inFull(finding, report) : findingItem(finding, words));
  const findings = fitting(shownFindings(report), draw, MAX_BYTES - Buffer.byteLength(head + tail));
  const leftOut = unfoldedFindings(report).length - findings.length;
  const text = paragraphs([
    head,
    ...findings.slice(0, IN_FULL),
    findings.length > IN_FULL && `### ${words.otherFindings}\n\n${findings.slice(IN_FULL).join("\n")}`,
    leftOut > 0 && `**${words.leftOut(leftOut)}**`,
    tail,
  ]);
  // A file or rule with the word in its name must not make `grep -q error` match a clean report.
  const isClean = review.findings.length === 0 && !isFailure;
  return `${isClean ? text.replaceAll("error", `err${entity("o")}r`) : text}\n`;
}

function inFull(finding: Finding, { words }: Report): string {
  return paragraphs([
    `### ${findingTitle(finding, words)}`,
    prose(finding.message),
    rowsBlock(codeRows(finding)),
    findingDetails(finding, words),
  ]);
}
