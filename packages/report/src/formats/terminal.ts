import { SEVERITIES } from "@ocrl/contracts";
import { Terminal, TONES } from "../markup/terminal.ts";
import { drawFinding } from "../markup/terminal-finding.ts";
import { oneLine, withoutCommands } from "../markup/text.ts";
import { type Report, shownFindings } from "../report.ts";
import { leadingSections, type Section, trailingSections } from "../sections.ts";
import { earnsTick, filesThatAre, headline, provenanceLine } from "../summary.ts";

const MAX_ENTRIES = 20;

/** The headline comes last, where the eye rests when the prompt returns. */
export function render(report: Report): string {
  const { review, words } = report;
  const terminal = new Terminal(report.screen);
  const section = (each: Section): string => drawSection(each, report, terminal);
  const findings = shownFindings(report);
  const leftOut = review.findings.length - findings.length;
  const blocks = [
    ...leadingSections(report).map(section),
    ...findings.map((finding) => drawFinding(finding, words, terminal)),
    ...(leftOut > 0 ? [terminal.wrap(words.leftOut(leftOut))] : []),
    ...trailingSections(report).map(section),
    closing(report, terminal),
  ];
  return withoutCommands(`${blocks.join("\n\n")}\n`);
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
  const summary = review.summary?.text;
  const notes = [
    wasRead && oneLine(provenanceLine(report)),
    worst && words.howToDismiss,
    review.findings.some(({ edits }) => edits.length > 0) && words.howToFix,
  ];
  return [
    terminal.wrap(terminal.paint(oneLine(headline(report)), "bold"), `${terminal.paint(icon, color)} `),
    ...(summary
      ? [terminal.wrap(`${terminal.paint(`${words.summary}:`, "dim")} ${terminal.message(summary)}`, "  ")]
      : []),
    ...notes.flatMap((note) => (note ? [terminal.wrap(terminal.paint(note, "dim"), "  ")] : [])),
  ].join("\n");
}
