import { type DiffFile, type Finding, groupBy, hashOf, hunkLines, withoutLineEnd } from "@ocrl/contracts";
import { byline, codeRows, evidenceOf, fixRows, type Row, remarksOf } from "../details.ts";
import { placeOf } from "../headline.ts";
import type { Words } from "../locales/index.ts";
import { entity, oneLine, withCodeSpans } from "./text.ts";

const MAX_CODE_LENGTH = 500;

/** A file's findings, each under its line of the diff. Without `file` they bring their own lines. */
export function fileBlock(path: string, file: DiffFile | undefined, findings: Finding[], words: Words): string {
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
  return `<details id="${anchorOf(path)}"${count && " open"}><summary>${name}${count}</summary>${cards(undefined)}${diff.join("")}</details>`;
}

/** A finding whose lines are not in the diff brings its own. */
export function card(finding: Finding, withCode: boolean, words: Words): string {
  const { severity, pass, rule } = finding;
  const rows = (each: Row[]): string => (each.length > 0 ? `<div class="rows">${each.map(row).join("")}</div>` : "");
  return [
    `<article id="${anchorOf(finding.id)}" class="${severity}" data-severity="${severity}" data-pass="${escaped(pass)}">`,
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

export function message(text: string): string {
  return withCodeSpans(text, (part) => escaped(part), code);
}

export function code(text: string): string {
  return `<code>${escaped(text)}</code>`;
}

/** The bracket after `##` is for CI logs, where it would start a command. */
export function escaped(text: string, length?: number): string {
  return oneLine(text, length).replace(/[&<>"']|(?<=##)\[/g, entity);
}

/** An id that holds no reviewed text. */
export function anchorOf(name: string): string {
  return `at-${hashOf(name).slice(0, 10)}`;
}
