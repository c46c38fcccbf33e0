import { createHash } from "node:crypto";
import { type DiffFile, type Finding, groupBy, hunkLines, SEVERITIES, VERSION, withoutLineEnd } from "@ocrl/contracts";
import { byline, codeRows, evidenceOf, fixRows, type Row, remarksOf } from "../details.ts";
import type { Words } from "../locales/index.ts";
import { SCRIPT, STYLE } from "../markup/page.ts";
import { entity, oneLine, withCodeSpans } from "../markup/text.ts";
import { type Report, shownFindings } from "../report.ts";
import { leadingSections, type Section, trailingSections } from "../sections.ts";
import { earnsTick, headline, placeOf, provenanceLine } from "../summary.ts";

const MAX_CODE_LENGTH = 2000;

/** One page that loads nothing. Its policy lets only its own style and script run. */
export function render(report: Report): string {
  const { review, words } = report;
  const findings = shownFindings(report);
  const leftOut = review.findings.length - findings.length;
  const byPath = groupBy(findings, ({ path }) => path);
  const files = new Map(review.files?.filter(({ hunks }) => hunks.length > 0).map((file) => [file.path, file]));
  const paths = [...new Set([...byPath.keys(), ...files.keys()])];
  const policy = `default-src 'none'; style-src '${digest(STYLE)}'; script-src '${digest(SCRIPT)}'`;
  const title = escaped(headline(report));
  const summary = review.summary?.text
    ? `<p><strong>${words.summary}:</strong> ${message(review.summary.text)}</p>`
    : "";
  const tone =
    review.status === "incomplete" ? "warning" : (findings[0]?.severity ?? (earnsTick(review) ? "" : "info"));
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
<header class="${tone}"><h1>ocrl: ${title}</h1>${summary}<p>${words.automated}</p></header>
${leadingSections(report).map(section).join("\n")}
${filters(findings, words)}
<main>
${paths.map((path) => fileBlock(path, files.get(path), byPath.get(path) ?? [], words)).join("\n")}
</main>
${leftOut > 0 ? `<p><strong>${words.leftOut(leftOut)}</strong></p>` : ""}
${trailingSections(report).map(section).join("\n")}
<footer>${escaped(provenanceLine(report))}</footer>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function section({ title, entries, urgent, tasks }: Section): string {
  const items = entries.map(({ place, text }) => {
    const content = `${place ? code(place) : ""} ${message(text)}`;
    return `<li>${tasks ? `<label><input type="checkbox"> ${content}</label>` : content}</li>`;
  });
  return `<section class="${urgent ? "urgent" : ""}"><h2>${title}</h2><ul>${items.join("\n")}</ul></section>`;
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

function fileBlock(path: string, file: DiffFile | undefined, findings: Finding[], words: Words): string {
  const hunks = (file?.hunks ?? []).map(hunkLines);
  const inDiff = new Set(hunks.flat().flatMap(({ kind, newLine }) => (kind === "removed" ? [] : [newLine])));
  const byLine = groupBy(findings, ({ line, end_line, commit }) =>
    commit ? undefined : [end_line, line].find((each) => inDiff.has(each)),
  );
  const cards = (line: number | undefined): string =>
    (byLine.get(line) ?? []).map((finding) => card(finding, line === undefined, words)).join("");
  const diff = hunks.map((lines) => {
    const rows = lines.map(({ kind, oldLine, newLine, text }) =>
      kind === "removed" ? row({ kind, line: oldLine, text }) : row({ kind, line: newLine, text }) + cards(newLine),
    );
    return `<div class="hunk">${rows.join("\n")}</div>`;
  });
  const name = escaped(file?.old_path ? `${file.old_path} → ${path}` : path);
  const count = findings.length > 0 ? ` <small>${findings.length}</small>` : "";
  return `<details${count && " open"}><summary>${name}${count}</summary>${cards(undefined)}${diff.join("")}</details>`;
}

/** A finding whose lines are not in the diff brings its own. */
function card(finding: Finding, withCode: boolean, words: Words): string {
  const { severity, pass, rule } = finding;
  const rows = (each: Row[]): string => (each.length > 0 ? `<div class="rows">${each.map(row).join("")}</div>` : "");
  return [
    `<article class="${severity}" data-severity="${severity}" data-pass="${escaped(pass)}">`,
    `<h3><b>${escaped(words.severity[severity])}</b> ${code(rule)} <small>${escaped(placeOf(finding))}</small></h3>`,
    `<p>${message(finding.message)}</p>`,
    withCode ? rows(codeRows(finding)) : "",
    ...evidenceOf(finding, words).map((item) => `<p><small>${escaped(item.caption)}</small></p>${rows(item.rows)}`),
    ...remarksOf(finding, words).map(({ label, text }) => `<p><strong>${label}:</strong> ${message(text)}</p>`),
    rows(fixRows(finding)),
    `<p><small>${escaped(byline(finding, words))}</small></p></article>`,
  ].join("");
}

function row({ kind, line, text }: Row): string {
  return `<div class="row ${kind}" data-line="${line ?? ""}">${escaped(withoutLineEnd(text), MAX_CODE_LENGTH)}</div>`;
}

function message(text: string): string {
  return withCodeSpans(text, (part) => escaped(part), code);
}

function code(text: string): string {
  return `<code>${escaped(text)}</code>`;
}

/** The bracket after `##` is for CI logs, where it would start a command. */
function escaped(text: string, length?: number): string {
  return oneLine(text, length).replace(/[&<>"']|(?<=##)\[/g, entity);
}

function digest(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}
