import type { FileChange, Source } from "@ocrl/code";
import type { KeyKind } from "../../../locales/keys.ts";
import { linesWith } from "./readers.ts";

/** Something that a changed file defined by name, and no longer does. */
export interface LostKey {
  kind: KeyKind;
  file: FileChange;
  /** As a message shows it. */
  name: string;
  /** What every definition and every reader of it holds, as a whole word. */
  word: string;
  /** Words that a framework makes from it. */
  otherWords?: string[];
  /** Whether the line reads it, and has no value to fall back on. */
  isReadBy(text: string, source: Source, line: number): boolean;
  /** Whether the file, which holds the word, may still define it. */
  mayBeDefinedIn(source: Source): boolean;
}

/** Names of this shape need no escaping in a pattern, but for their dots. */
export const PLAIN_NAME = /^[A-Za-z_][\w.:-]{0,100}$/;

/** A pattern that is written as a template. A name in it matches as it is, but a dot in it also matches a colon. */
export function pattern(source: TemplateStringsArray, ...names: string[]): RegExp {
  return new RegExp(String.raw(source, ...names.map((name) => name.replaceAll(".", "[.:]"))));
}

/** Whether any line of code in the file matches, among those that hold the word. */
export function hasLine(source: Source, word: string, ...tests: ((text: string) => boolean)[]): boolean {
  return linesWith(source, word).some(({ text }) => tests.every((test) => test(text)));
}

/** The line of the new side at which a word was removed. */
export function lineOfRemoved({ removed, before }: FileChange, word: string): number {
  const places = [...removed].map(([old, line]) => ({ line, text: before.lines[old - 1] ?? "" }));
  const isWhole = (text: string) => text.split(/[^\w-]+/).includes(word);
  return (
    (places.find(({ text }) => isWhole(text)) ?? places.find(({ text }) => text.includes(word)) ?? places[0])?.line ?? 1
  );
}

/** Those that the old side has and the new one lacks. */
export function lostFrom({ before, after }: FileChange, namesIn: (source: Source) => readonly string[]): string[] {
  const old = namesIn(before);
  const kept = new Set(old.length > 0 ? namesIn(after) : []);
  return [...new Set(old)].filter((name) => !kept.has(name) && PLAIN_NAME.test(name));
}
