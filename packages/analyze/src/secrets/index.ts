import { type DiffFile, type HunkLine, hunkLines, type Locale, splitLines } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import { candidateOf } from "./findings.ts";
import { maskAt, maskerOf } from "./masks.ts";
import { loadScan, type Scan } from "./scan.ts";
import type { Secret } from "./secret.ts";

export interface Masked {
  /** With the same lines as before. */
  files: DiffFile[];
  /** The secrets that the change adds and does not merely move. */
  candidates: Candidate[];
  /** Hides the values found, in any other text. */
  mask(text: string): string;
}

/** A line that holds secrets, with their offsets in it. */
interface SecretLine {
  line: HunkLine;
  secrets: (Secret & { value: string })[];
}

export async function maskSecrets(files: DiffFile[], locale: Locale = "en"): Promise<Masked> {
  const scan = await loadScan();
  const scanned = files.map((file) => ({ file, found: scanFile(file, scan) }));
  const everywhere = scanned.flatMap(({ found }) => found);
  const valuesOf = (lines: SecretLine[]) => lines.flatMap(({ secrets }) => secrets.map(({ value }) => value));
  const removed = new Set(valuesOf(everywhere.filter(({ line }) => line.kind === "removed")));
  const mask = maskerOf(valuesOf(everywhere));
  return {
    files: everywhere.length === 0 ? files : scanned.map(({ file, found }) => maskFile(file, found, mask)),
    candidates: scanned.flatMap(({ file, found }) => report(file, found, removed, locale)),
    mask,
  };
}

export async function maskText(text: string, path: string): Promise<string> {
  const secrets = (await loadScan())(text, path);
  return maskerOf(secrets.map(({ start, end }) => text.slice(start, end)))(maskAt(text, secrets));
}

function scanFile({ path, status, hunks, content = "" }: DiffFile, scan: Scan): SecretLine[] {
  const lines = hunks.flatMap(hunkLines);
  const after = lines.filter(({ kind }) => kind !== "removed");
  const before = after.length < lines.length ? lines.filter(({ kind }) => kind !== "added") : [];
  const isAllInHunks = status === "added" && content === after.map(({ text }) => text).join("");
  const whole = splitLines(isAllInHunks ? "" : content).map(
    (text, index): HunkLine => ({ kind: "context", text, oldLine: 0, newLine: index + 1 }),
  );
  return [after, before, whole].flatMap((side) => scanLines(side, path, scan));
}

function scanLines(lines: HunkLine[], path: string, scan: Scan): SecretLine[] {
  if (lines.length === 0) return [];
  const text = lines.map((line) => line.text).join("");
  const pending = scan(text, path).reverse();
  const found: SecretLine[] = [];
  let offset = 0;
  for (const line of lines) {
    const secrets: SecretLine["secrets"] = [];
    for (let next = pending.at(-1); next && next.start < offset + line.text.length; next = pending.at(-1)) {
      pending.pop();
      const value = text.slice(next.start, next.end);
      secrets.push({ ...next, value, start: next.start - offset, end: next.end - offset });
    }
    if (secrets.length > 0) found.push({ line, secrets });
    offset += line.text.length;
  }
  return found;
}

/** A line is masked alike wherever it stands, so that the hunks and the content still agree. */
function maskFile(file: DiffFile, found: SecretLine[], mask: Masked["mask"]): DiffFile {
  const bare = (text: string) => text.replace(/\n$/, "");
  const masked = new Map(found.map(({ line, secrets }) => [bare(line.text), bare(maskAt(line.text, secrets))]));
  const maskLine = (text: string) => mask(masked.get(text) ?? text);
  return {
    ...file,
    hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map((line) => line[0] + maskLine(line.slice(1))) })),
    ...(file.content !== undefined && { content: file.content.split("\n").map(maskLine).join("\n") }),
  };
}

function report(file: DiffFile, found: SecretLine[], removed: Set<string>, locale: Locale): Candidate[] {
  let lastKeyLine = -1;
  return found.flatMap(({ line: { kind, newLine }, secrets }) => {
    const fresh = kind === "added" ? secrets.filter(({ value }) => !removed.has(value)) : [];
    const secret = fresh.find(({ rule }) => rule !== "hardcoded-credential") ?? fresh[0];
    if (!secret) return [];
    if (secret.rule === "private-key") {
      const continues = newLine === lastKeyLine + 1;
      lastKeyLine = newLine;
      if (continues) return [];
    }
    return candidateOf(secret, file.path, newLine, locale);
  });
}
