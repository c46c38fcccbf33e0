/** A check as a document states it. */
export interface Entry {
  text: string;
  line: number;
  paths?: string[] | undefined;
  symbols?: string[] | undefined;
}

const TITLE = /^\W*(required checks|必检项)\W*$/i;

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
