import { FileChange, isTest, isTestPath, type Source } from "@ocrl/code";
import { type DiffFile, originOf, splitLines } from "@ocrl/contracts";
import { findSecrets, findTokens, type Secret, type Span } from "@ocrl/secrets";

/** Its span counts from the start of its line, or of the name. */
export type FoundSecret = Secret & { value: string };

/** The secrets of one changed file. Each side is scanned whole, since what marks a secret may be far from a hunk. */
export interface ScannedFile {
  entry: DiffFile;
  raw: FileChange;
  /** By line, ascending. */
  before: Map<number, FoundSecret[]>;
  after: Map<number, FoundSecret[]>;
  inName: FoundSecret[];
  /** It was a test before the change too, so that a move into the tests hides nothing. */
  isTest: boolean;
  wasTest: boolean;
}

/** A token is long, and has a digit or a run of capitals, so most names need no scan. */
const LONG_WORD = /(?=[\w-]{0,40}(?:\d|[A-Z]{3}))[\w-]{20}/;

export function scanFile(entry: DiffFile): ScannedFile {
  const raw = new FileChange(entry);
  const scan = ({ text, path }: Source): ScannedFile["after"] => byLine(text, findSecrets(text, path));
  const after = scan(raw.after);
  const before = raw.removed.size > 0 ? scan(raw.before) : new Map();
  const wasTest = before.size > 0 && isTest(raw.before);
  const isStillTest = after.size > 0 && isTest(raw.after) && isTestPath(originOf(entry));
  return { entry, raw, before, after, inName: secretsInName(entry.path), isTest: isStillTest, wasTest };
}

export function secretsInName(path: string): FoundSecret[] {
  const found = LONG_WORD.test(path) ? findTokens(path, path) : [];
  return found.map((secret) => ({ ...secret, value: path.slice(secret.start, secret.end) }));
}

/** Sorts spans, which are in order and within a line each, into their lines. */
export function byLine<T extends Span>(text: string, spans: readonly T[]): Map<number, (T & { value: string })[]> {
  const found = new Map<number, (T & { value: string })[]>();
  const lines = spans.length > 0 ? splitLines(text) : [];
  let [index, offset] = [0, 0];
  for (const span of spans) {
    while (span.start >= offset + (lines[index] as string).length) offset += (lines[index++] as string).length;
    const own = {
      ...span,
      value: text.slice(span.start, span.end),
      start: span.start - offset,
      end: span.end - offset,
    };
    if (!found.get(index + 1)?.push(own)) found.set(index + 1, [own]);
  }
  return found;
}
