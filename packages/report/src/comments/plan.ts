import { type Finding, hashOf, printable, splitLines, withoutLineEnd } from "@ocrl/contracts";
import { gapFindings } from "../gaps.ts";
import { newSuppressions } from "../headline.ts";
import { findingDetails, findingItem, findingTitle, foldedBlock, opening, sectionBlock } from "../markup/blocks.ts";
import { fenced, paragraphs, prose } from "../markup/markdown.ts";
import { fitting } from "../markup/text.ts";
import { foldedFindings, type Report, shownFindings, unfoldedFindings } from "../report.ts";
import { leadingSections, type Section, trailingSections } from "../sections.ts";
import { summaryCounts } from "../summary.ts";
import { type Anchor, anchorsIn } from "./anchors.ts";
import { markerOf } from "./posted.ts";

export interface CommentPlan {
  comments: { anchor: Anchor; body: string }[];
  /** The headline, the sections, and the new findings that have no comment of their own. */
  summary: string;
  /** Whether the summary says anything that has not been posted. */
  hasNews: boolean;
}

export interface Platform {
  /** Whether comments can be tied to lines at all. */
  takesLines: boolean;
  /** The label of the fence that the platform offers to apply. */
  suggestionLabel(anchor: Anchor): string;
}

/** More would bury the conversation and run into the limits on creating content. */
const MAX_COMMENTS = 30;
/** GitHub refuses a body of over 65,536 characters. */
const MAX_BYTES = 64_000;
const SECTION_BYTES = 4000;
const ACCOUNT_ID = "summary";

export function planComments(report: Report, platform: Platform): CommentPlan {
  const { review, words, posted } = report;
  const anchorOf = anchorsIn(review);
  const comments: CommentPlan["comments"] = [];
  const others: Finding[] = [];
  for (const finding of shownFindings(report).filter(({ id }) => !posted.has(id))) {
    const anchor = platform.takesLines && comments.length < MAX_COMMENTS && anchorOf(finding);
    const body = anchor ? commentOn(finding, anchor, report, platform) : "";
    if (anchor && Buffer.byteLength(body) <= MAX_BYTES) comments.push({ anchor, body });
    else others.push(finding);
  }

  const block = (section: Section): string => sectionBlock(section, words, SECTION_BYTES);
  const top = paragraphs([opening(report), ...leadingSections(report).map(block)]);
  const tail = paragraphs([foldedBlock(report, SECTION_BYTES), ...trailingSections(report).map(block)]);
  const draw = (finding: Finding): string => `${findingItem(finding, words)} ${markerOf(finding.id)}`;
  const listed = fitting(others, draw, MAX_BYTES - Buffer.byteLength(top + tail));
  const unfolded = unfoldedFindings(report);
  const repeats = unfolded.filter(({ id }) => posted.has(id)).length;
  const leftOut = unfolded.length - repeats - comments.length - listed.length;

  // What must be said even when no finding is new, and then only once.
  const caveats = [
    ...gapFindings(report).map(({ id }) => id),
    ...newSuppressions(review).map(({ id }) => id),
    ...(review.checklist ?? []).map(({ text }) => text),
    ...foldedFindings(report).flatMap(({ pass, id }) => (pass === "inspect" ? id : [])),
  ];
  const caveatsId = hashOf(caveats).slice(0, 16);
  const hasNewCaveats = caveats.length > 0 && !posted.has(caveatsId);
  // The account of the change is posted once, and after that only beside other news.
  const hasNewAccount = !posted.has(ACCOUNT_ID) && Boolean(review.summary?.text || summaryCounts(report).length > 0);
  const summary = paragraphs([
    top,
    listed.length > 0 && `### ${words.otherFindings}\n\n${listed.join("\n")}`,
    repeats > 0 && words.alreadyPosted(repeats),
    leftOut > 0 && `**${words.leftOut(leftOut)}**`,
    tail,
    hasNewCaveats && markerOf(caveatsId),
    hasNewAccount && markerOf(ACCOUNT_ID),
  ]);
  return { comments, summary, hasNews: hasNewCaveats || hasNewAccount || comments.length + listed.length > 0 };
}

function commentOn(finding: Finding, anchor: Anchor, { words }: Report, platform: Platform): string {
  const lines = anchor.replacement === undefined ? undefined : splitLines(anchor.replacement).map(withoutLineEnd);
  // A suggestion is applied as it is written, so one with a character that must be escaped is only shown.
  const suggestion = lines?.every((line) => printable(line) === line)
    ? fenced(lines, platform.suggestionLabel(anchor))
    : undefined;
  return paragraphs([
    `**ocrl** ${findingTitle(finding, words)}`,
    prose(finding.message),
    findingDetails(finding, words, suggestion),
    markerOf(finding.id),
  ]);
}
