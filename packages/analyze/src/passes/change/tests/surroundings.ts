import { type FileChange, isInComment, isTest, normalised, Source } from "@ocrl/code";
import { groupBy, squeezed } from "@ocrl/contracts";
import { wordsIn } from "@ocrl/workspace";
import { COMMENT_START } from "../comment-start.ts";
import type { TestVersion, TestVersions } from "./versions.ts";

const QUOTED = /(["'])[\w/][^"'\n]{5,200}\1/g;

/** What the rest of a change does, which may explain why a test lost something. */
export class Surroundings {
  /** The words that a file of the product lost, and that no other gained. */
  readonly #retired: Set<string>;
  /** The added lines that are no comments, without white space. */
  readonly #added: string;
  readonly #addedWords: Set<string>;
  /** The strings that the product lost. */
  readonly #retiredTexts: string[];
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
        .flatMap((file) => lacking(withoutTests(file.before, former.get(file) ?? []).text, file.after.text))
        .filter((word) => word.length > 2 && !gained.has(word) && !stillTested.has(word)),
    );
    this.editsProduct = product.length > 0;
    const textsIn = ({ text }: Source): string[] => text.match(QUOTED) ?? [];
    const keptTexts = new Set(product.flatMap(({ after }) => textsIn(after)));
    this.#retiredTexts = product
      .flatMap((file) => textsIn(withoutTests(file.before, former.get(file) ?? [])))
      .flatMap((text) => (keptTexts.has(text) ? [] : text.slice(1, -1)));
    const added = files.filter((file) => !product.includes(file) || remaining.some((test) => test.file === file));
    const lines = added.flatMap(({ added, after }) =>
      [...added].flatMap((line) => (isCommentLine(after, line) ? [] : (after.lines[line - 1] ?? ""))),
    );
    this.#added = lines.map(normalised).join("");
    this.#addedWords = new Set(wordsIn({ text: lines.join("\n") }));
  }

  /** Whether the code names something that the change takes out of the product. */
  isRetired(text: string): boolean {
    return (
      wordsIn({ text }).some((word) => this.#retired.has(word)) || this.#retiredTexts.some((one) => text.includes(one))
    );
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
  const lines = after.lines.flatMap((text, index) => (squeezed(text).includes(start) ? index + 1 : []));
  const comments = lines.filter((line) => isCommentLine(after, line));
  // A block comment leaves the lines inside it as they were.
  const wereThere = before.lines.filter(
    (text, index) => squeezed(text).includes(start) && isCommentLine(before, index + 1),
  );
  return comments.length > wereThere.length ? (comments.find((line) => added.has(line)) ?? comments[0]) : undefined;
}

function isCommentLine(source: Source, line: number): boolean {
  const text = source.lines[line - 1] ?? "";
  return isInComment(source, source.offsetOf(line) + text.search(/\S|$/)) ?? COMMENT_START.test(text);
}

/** A Rust file holds its tests beside its code. */
function withoutTests(source: Source, tests: readonly TestVersion[]): Source {
  const lines = [...source.lines];
  for (const {
    lines: { first, last },
  } of tests)
    lines.fill("", first - 1, last);
  return new Source(source.path, lines.join(""));
}
