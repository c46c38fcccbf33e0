import { type FileChange, isInComment, isTest, normalised, type Source } from "@ocrl/code";
import { groupBy, squeezed } from "@ocrl/contracts";
import { wordsIn } from "@ocrl/workspace";
import { COMMENT_START } from "../comment-start.ts";
import type { TestVersion, TestVersions } from "./versions.ts";

const QUOTED = /(["'])(.*?)\1/g;
/** A shorter string may stand in a removed line by chance. */
const MIN_TEXT = 5;

/** What the rest of a change does, which may explain why a test lost something. */
export class Surroundings {
  /** The words that a file of the product lost, and that no other gained. */
  readonly #retired: Set<string>;
  /** The added lines that are no comments, without white space. */
  readonly #added: string;
  readonly #addedWords: Set<string>;
  readonly #productLines: { removed: string; added: string };
  readonly editsProduct: boolean;

  constructor(files: readonly FileChange[], { kept, gone, fresh }: TestVersions) {
    const former = groupBy([...gone, ...kept.map(({ before }) => before)], ({ file }) => file);
    const remaining = [...fresh, ...kept.map(({ after }) => after)];
    const product = files.filter(
      ({ path, before, after }) => !isTest(before) && !isTest(after) && !/\.(?:md|rst|txt)$/.test(path),
    );
    const lacking = (text: string, other: string): string[] => {
      const known = new Set(wordsIn({ text: other }));
      return wordsIn({ text }).filter((word) => !known.has(word));
    };
    const gained = new Set(product.flatMap(({ before, after }) => lacking(after.text, before.text)));
    const stillTested = new Set(remaining.flatMap(wordsIn));
    this.#retired = new Set(
      product
        .flatMap((file) => lacking(productIn(file.before, former.get(file) ?? []), file.after.text))
        .filter((word) => word.length > 2 && !gained.has(word) && !stillTested.has(word)),
    );
    const defined = new Set(product.flatMap(({ after }) => definedIn(after)));
    for (const file of product.filter(({ removed }) => removed.size > 0)) {
      const tests = new Set(former.get(file)?.map(({ name }) => name));
      for (const name of definedIn(file.before)) if (!defined.has(name) && !tests.has(name)) this.#retired.add(name);
    }
    this.editsProduct = product.length > 0;
    const linesOf = (kind: string): string =>
      product
        .filter((file) => !former.has(file))
        .flatMap(({ hunks }) => hunks.flat().flatMap((line) => (line.kind === kind ? line.text : [])))
        .join("");
    this.#productLines = { removed: linesOf("removed"), added: linesOf("added") };
    const added = files.filter((file) => !product.includes(file) || remaining.some((test) => test.file === file));
    const lines = added.flatMap(({ added, after }) =>
      [...added].flatMap((line) => (isCommentLine(after, line) ? [] : (after.lines[line - 1] ?? ""))),
    );
    this.#added = lines.map(normalised).join("");
    this.#addedWords = new Set(wordsIn({ text: lines.join("\n") }));
  }

  /** Whether the code names something that the change takes out of the product. */
  isRetired(text: string): boolean {
    const { removed, added } = this.#productLines;
    const isGone = ([, , one = ""]: string[]) =>
      one.length >= MIN_TEXT && removed.includes(one) && !added.includes(one);
    return wordsIn({ text }).some((word) => this.#retired.has(word)) || [...text.matchAll(QUOTED)].some(isGone);
  }

  /** Whether the change writes this code anew, in a test or beside one. */
  isAdded(code: string): boolean {
    return this.#added.includes(normalised(code));
  }

  addsWordsOf(text: string): boolean {
    return wordsIn({ text }).every((word) => this.#addedWords.has(word));
  }
}

/** The line at which the first line of some code now stands as a comment. */
export function commentedOutAt({ added, before, after }: FileChange, code: string): number | undefined {
  const start = squeezed(code.trimStart().split("\n")[0] ?? "");
  const [old = [], now = []] = [before, after].map((source) =>
    commentsIn(source).filter(({ text }) => text.includes(start)),
  );
  // A block comment leaves the lines inside it as they were.
  return now.length > old.length ? (now.find(({ line }) => added.has(line)) ?? now[0])?.line : undefined;
}

const comments = new WeakMap<Source, { line: number; text: string }[]>();

function commentsIn(source: Source): { line: number; text: string }[] {
  const found =
    comments.get(source) ??
    source.lines.flatMap((text, index) =>
      isCommentLine(source, index + 1) ? { line: index + 1, text: squeezed(text) } : [],
    );
  comments.set(source, found);
  return found;
}

function isCommentLine(source: Source, line: number): boolean {
  const text = source.lines[line - 1] ?? "";
  return isInComment(source, source.offsetOf(line) + text.search(/\S|$/)) ?? COMMENT_START.test(text);
}

function definedIn({ facts }: Source): string[] {
  return facts?.outline.map(({ name }) => name) ?? [];
}

/** Without comments, and without the tests that a Rust file holds beside its code. */
function productIn(source: Source, tests: readonly TestVersion[]): string {
  const lines = source.lines.map((line) => (COMMENT_START.test(line) ? "" : line));
  for (const {
    lines: { first, last },
  } of tests)
    lines.fill("", first - 1, last);
  return lines.join("");
}
