import { FINDING_MESSAGES } from "../locales/findings.ts";

/** A check as a document states it. */
export interface Entry {
  text: string;
  line: number;
  paths?: string[] | undefined;
  symbols?: string[] | undefined;
}

const HEADINGS = Object.values(FINDING_MESSAGES).map(({ checksHeading }) => checksHeading);
const TITLE = new RegExp(String.raw`^\W{0,20}(?:${HEADINGS.join("|")})\W*$`, "i");

export function hasChecksHeading(markdown: string): boolean {
  const lines = markdown.split("\n");
  return lines.some((line, index) => TITLE.test(headingOf(line, lines[index + 1] ?? "")?.title ?? ""));
}

/** The list items under each "Required Checks" heading, up to the next heading of that level or above. */
export function requiredChecksOf(markdown: string): Entry[] {
  const entries: Entry[] = [];
  let sectionLevel: number | undefined;
  let open: Entry | undefined;
  let isFenced = false;
  const lines = markdown.split("\n");
  lines.forEach((line, index) => {
    if (/^\s*(```|~~~)/.test(line)) isFenced = !isFenced;
    const heading = isFenced ? undefined : headingOf(line, lines[index + 1] ?? "");
    const item = isFenced ? undefined : /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(\S.*)/.exec(line)?.[1];
    if (heading) {
      if (TITLE.test(heading.title)) sectionLevel = heading.level;
      else if (heading.level <= (sectionLevel ?? 0)) sectionLevel = undefined;
      open = undefined;
    } else if (item && sectionLevel) {
      open = { text: item.trim(), line: index + 1 };
      entries.push(open);
    } else if (open && !isFenced && line.trim() !== "") open.text += ` ${line.trim()}`;
    else open = undefined;
  });
  return entries;
}

function headingOf(line: string, next: string): { level: number; title: string } | undefined {
  const [, marks, title = ""] = /^ {0,3}(#{1,6})\s(.*)/.exec(line) ?? [];
  if (marks) return { level: marks.length, title };
  if (/^\p{L}/u.test(line) && /^(=+|-{2,})\s*$/.test(next)) return { level: next.startsWith("=") ? 1 : 2, title: line };
  return undefined;
}
