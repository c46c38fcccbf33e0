import { createHash } from "node:crypto";
import { type DiffFile, type Finding, groupBy, SEVERITIES, VERSION } from "@ocrl/contracts";
import { earnsTick, headline, placeOf, provenanceLine } from "../headline.ts";
import type { Words } from "../locales/index.ts";
import { anchorOf, card, code, escaped, fileBlock, message } from "../markup/html.ts";
import { SCRIPT, STYLE } from "../markup/page.ts";
import { clip, fitting, fittingOrCounted } from "../markup/text.ts";
import { foldedFindings, foldedTitle, type Report, shownFindings, unfoldedFindings } from "../report.ts";
import { leadingSections, type Section, trailingSections } from "../sections.ts";
import { summaryLines } from "../summary.ts";

/** Together they keep the page of any range under a megabyte. */
const BYTES = { findings: 250_000, folded: 50_000, diffs: 350_000, oneDiff: 80_000, index: 80_000, section: 10_000 };
/** Around each line of a diff. */
const ROW_MARKUP = 50;
const MAX_INDEXED_MESSAGE = 120;

/** One page that loads nothing. Its policy lets only its own style and script run. */
export function render(report: Report): string {
  const { review, words } = report;
  const shown = shownFindings(report);
  const findings = shown.slice(0, fitting(shown, (each) => card(each, true, words), BYTES.findings).length);
  const leftOut = unfoldedFindings(report).length - findings.length;
  const byPath = groupBy(findings, ({ path }) => path);
  const files = new Map(review.files?.filter(({ hunks }) => hunks.length > 0).map((file) => [file.path, file]));
  const inOrder = [...new Set([...(review.summary?.reading_order ?? []), ...files.keys()])];
  const paths = [...new Set([...byPath.keys(), ...inOrder])];
  const diffs = diffsThatFit(paths.flatMap((path) => files.get(path) ?? []));
  const drawn = new Set(paths.filter((path) => diffs.has(path) || byPath.has(path)));

  const policy = `default-src 'none'; style-src '${digest(STYLE)}'; script-src '${digest(SCRIPT)}'`;
  const title = escaped(headline(report));
  const worst = review.findings[0]?.severity;
  const tone = review.status === "incomplete" ? "warning" : (worst ?? (earnsTick(review) ? "" : "info"));
  const section = (each: Section): string => sectionBlock(each, words);
  return `<!doctype html>
<!-- ocrl v${VERSION} ${report.now.toISOString()} -->
<html lang="${report.settings.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>ocrl: ${title}</title>
<style>${STYLE}</style>
</head>
<body>
<header class="${tone}"><h1>ocrl: ${title}</h1><p>${words.automated}</p></header>
${summaryBlock(report)}
${leadingSections(report).map(section).join("\n")}
<div class="index">
${findingIndex(findings, words)}
${fileIndex(
  inOrder.flatMap((path) => files.get(path) ?? []),
  drawn,
  diffs.size < files.size,
  words,
)}
</div>
${filters(findings, words)}
<main>
${[...drawn].map((path) => fileBlock(path, diffs.get(path), byPath.get(path) ?? [], words)).join("\n")}
</main>
${leftOut > 0 ? `<p><strong>${words.leftOut(leftOut)}</strong></p>` : ""}
${foldedBlock(report)}
${trailingSections(report).map(section).join("\n")}
<footer>${escaped(provenanceLine(report))}</footer>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function diffsThatFit(files: DiffFile[]): Map<string, DiffFile> {
  const kept = new Map<string, DiffFile>();
  let room = BYTES.diffs;
  for (const file of files) {
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    const bytes = lines.reduce((total, line) => total + Buffer.byteLength(line) + ROW_MARKUP, 4 * ROW_MARKUP);
    if (bytes > Math.min(room, files.length > 1 ? BYTES.oneDiff : room)) continue;
    kept.set(file.path, file);
    room -= bytes;
  }
  return kept;
}

function summaryBlock(report: Report): string {
  const rows = summaryLines(report).map(({ label, text }) => `<dt>${label}</dt><dd>${message(text)}</dd>`);
  return rows.length > 0 ? `<section><h2>${report.words.summary.title}</h2><dl>${rows.join("\n")}</dl></section>` : "";
}

function findingIndex(findings: Finding[], words: Words): string {
  const draw = (finding: Finding): string => {
    const severity = `<b class="${finding.severity}">${escaped(words.severity[finding.severity])}</b>`;
    const link = `<a href="#${anchorOf(finding.id)}">${escaped(placeOf(finding))}</a>`;
    return `${severity} ${link} ${message(clip(finding.message, MAX_INDEXED_MESSAGE))}`;
  };
  return findings.length > 0
    ? `<section><h2>${words.findings}</h2>${list(findings, draw, BYTES.index, words)}</section>`
    : "";
}

function fileIndex(files: DiffFile[], drawn: ReadonlySet<string>, isCut: boolean, words: Words): string {
  const draw = ({ path, hunks }: DiffFile): string => {
    const count = (mark: string): number =>
      hunks.flatMap(({ lines }) => lines.filter(([first]) => first === mark)).length;
    const name = drawn.has(path) ? `<a href="#${anchorOf(path)}">${escaped(path)}</a>` : escaped(path);
    return `${name} <small>+${count("+")} −${count("-")}</small>`;
  };
  const note = isCut ? ` <small>${words.diffsLeftOut}</small>` : "";
  return files.length > 0
    ? `<section><h2>${words.files}${note}</h2>${list(files, draw, BYTES.index, words)}</section>`
    : "";
}

function foldedBlock(report: Report): string {
  const { words, settings } = report;
  const [title, folded] = [foldedTitle(report), foldedFindings(report)];
  const cards = fitting(folded.slice(0, settings.max_issues), (each) => card(each, true, words), BYTES.folded);
  const rest = cards.length < folded.length ? `<p>${words.leftOut(folded.length - cards.length)}</p>` : "";
  return title ? `<details><summary>${escaped(title)}</summary>${cards.join("")}${rest}</details>` : "";
}

function sectionBlock({ title, entries, urgent, tasks }: Section, words: Words): string {
  const draw = ({ place, text }: Section["entries"][number]): string => {
    const content = `${place ? code(place) : ""} ${message(text)}`;
    return tasks ? `<label><input type="checkbox"> ${content}</label>` : content;
  };
  return `<section class="${urgent ? "urgent" : ""}"><h2>${title}</h2>${list(entries, draw, BYTES.section, words)}</section>`;
}

function list<T>(items: T[], draw: (item: T) => string, bytes: number, words: Words): string {
  const drawn = fittingOrCounted(items, draw, { bytes, more: words.more });
  return `<ul>${drawn.map((item) => `<li>${item}</li>`).join("\n")}</ul>`;
}

function filters(findings: Finding[], words: Words): string {
  const box = (name: string, value: string, label: string): string =>
    `<label><input type="checkbox" name="${name}" value="${escaped(value)}" checked> ${escaped(label)}</label>`;
  const severities = SEVERITIES.filter((severity) => findings.some((finding) => finding.severity === severity));
  const boxes = [
    ...severities.map((severity) => box("severity", severity, words.severity[severity])),
    ...[...new Set(findings.map(({ pass }) => pass))].map((pass) => box("pass", pass, pass)),
  ];
  return `<nav><input type="search" placeholder="${words.filter}" aria-label="${words.filter}">${boxes.join("")}</nav>`;
}

function digest(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}
