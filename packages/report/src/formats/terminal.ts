import { SEVERITIES } from "@ocrl/contracts";
import { earnsTick, filesThatAre, headline, provenanceLine, wideningHint } from "../headline.ts";
import { Terminal, TONES, widthOf } from "../markup/terminal.ts";
import { drawFinding } from "../markup/terminal-finding.ts";
import { oneLine, withoutCommands } from "../markup/text.ts";
import { foldedTitle, type Report, shownFindings, unfoldedFindings } from "../report.ts";
import { leadingSections, type Section, trailingSections } from "../sections.ts";
import { summaryLines } from "../summary.ts";

const MAX_ENTRIES = 20;

/** The headline comes last, where the eye rests when the prompt returns. */
export function render(report: Report): string {
  const { words } = report;
  const terminal = new Terminal(report.screen);
  const section = (each: Section): string => drawSection(each, report, terminal);
  const findings = shownFindings(report);
  const leftOut = unfoldedFindings(report).length - findings.length;
  const folded = foldedTitle(report);
  const blocks = [
    ...leadingSections(report).map(section),
    ...drawSummary(report, terminal),
    ...findings.map((finding) => drawFinding(finding, words, terminal)),
    ...(leftOut > 0 ? [terminal.wrap(words.leftOut(leftOut))] : []),
    ...(folded ? [terminal.wrap(`${oneLine(folded)}. ${words.howToUnfold}`)] : []),
    ...trailingSections(report).map(section),
    closing(report, terminal),
  ];
  return withoutCommands(`${blocks.join("\n\n")}\n`);
}

function drawSummary(report: Report, terminal: Terminal): string[] {
  const lines = summaryLines(report);
  const width = Math.max(...lines.map(({ label }) => widthOf(label)));
  const drawn = lines.map(({ label, text }) =>
    terminal.wrap(terminal.message(text), `  ${terminal.paint(label, "dim")}${" ".repeat(width - widthOf(label))}  `),
  );
  return drawn.length > 0 ? [[terminal.paint(report.words.summary.title, "bold"), ...drawn].join("\n")] : [];
}

function drawSection({ title, entries, urgent, tasks }: Section, { words }: Report, terminal: Terminal): string {
  const lines = entries.slice(0, MAX_ENTRIES).map(({ place, text }) => {
    const parts = [place && terminal.paint(oneLine(place), "cyan"), terminal.message(text)];
    return terminal.wrap(parts.filter(Boolean).join("  "), `  ${terminal.paint(tasks ? "☐" : "•", "dim")} `);
  });
  if (entries.length > MAX_ENTRIES) lines.push(`  ${terminal.paint(words.more(entries.length - MAX_ENTRIES), "dim")}`);
  return [urgent ? terminal.paint(title, "bold", "yellow") : terminal.paint(title, "bold"), ...lines].join("\n");
}

function closing(report: Report, terminal: Terminal): string {
  const { review, words } = report;
  const worst = SEVERITIES.find((severity) => review.findings.some((finding) => finding.severity === severity));
  const wasRead = filesThatAre("reviewed", review).length > 0;
  const calm = earnsTick(review) ? ({ icon: "✔", color: "green" } as const) : ({ icon: "○", color: "blue" } as const);
  const unfinished = review.status === "incomplete" ? ({ icon: "◐", color: "yellow" } as const) : undefined;
  const { icon, color } = unfinished ?? (worst ? TONES[worst] : calm);
  const notes = [
    wasRead && oneLine(provenanceLine(report)),
    wideningHint(report),
    unfoldedFindings(report).length > 0 && words.howToDismiss,
    review.findings.some(({ edits }) => edits.length > 0) && words.howToFix,
  ];
  return [
    terminal.wrap(terminal.paint(oneLine(headline(report)), "bold"), `${terminal.paint(icon, color)} `),
    ...notes.flatMap((note) => (note ? [terminal.wrap(terminal.paint(note, "dim"), "  ")] : [])),
  ].join("\n");
}
