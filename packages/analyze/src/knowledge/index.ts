import { type FileChange, functionAt } from "@ocrl/code";
import { globMatcher, type Project } from "@ocrl/config";
import type { KnowledgeSource } from "@ocrl/contracts";
import { maskText } from "@ocrl/secrets";
import { FINDING_MESSAGES, type FindingMessages } from "../locales/findings.ts";
import type { Check } from "./check.ts";
import { type Entry, hasChecksHeading, requiredChecksOf } from "./markdown.ts";
import { queriedChecksOf } from "./structured.ts";

export interface Knowledge {
  checks: Check[];
  /** For each source that gives no check, the cause and the next step. */
  notices: string[];
}

export async function loadKnowledge(project: Project): Promise<Knowledge> {
  const knowledge: Knowledge = { checks: [], notices: [] };
  for (const source of project.settings.knowledge) {
    const known = knowledge.checks.length;
    const texts: string[] = [];
    for (const path of /[*?{]/.test(source.file) ? await project.list([source.file]) : [source.file]) {
      const text = await project.read(path);
      if (text === undefined) continue;
      texts.push(text);
      for (const entry of source.query ? await queriedChecksOf(text, path, source.query) : requiredChecksOf(text)) {
        knowledge.checks.push({
          rule: "team-check",
          text: maskText(entry.text, path),
          form: "requirement",
          severity: "warning",
          source: `${path}:${entry.line}`,
          applies: matcherOf(source, entry),
        });
      }
    }
    if (knowledge.checks.length > known) continue;
    knowledge.notices.push(whyEmpty(source, texts, FINDING_MESSAGES[project.settings.language]));
  }
  return knowledge;
}

function whyEmpty({ file, query }: KnowledgeSource, texts: string[], say: FindingMessages): string {
  if (texts.length === 0) return say.noKnowledgeFile(file);
  if (query) return say.emptyQuery(file);
  if (/\.(?:json|ya?ml)$/i.test(file)) return say.noQuery(file);
  return texts.some(hasChecksHeading) ? say.noItems(file) : say.noHeading(file);
}

/** Each binding that is given must hold: those of the source, and those of the check itself. */
function matcherOf(...bindings: (KnowledgeSource | Entry)[]): (file: FileChange) => boolean {
  const pathTests = bindings.flatMap(({ paths }) => (paths ? globMatcher(paths) : []));
  return (file) =>
    pathTests.every((test) => test(file.path)) &&
    bindings.every(({ symbols }) => symbols?.some((symbol) => mentions(file, symbol)) ?? true);
}

const touchedTexts = new WeakMap<FileChange, string>();

/** Whether a changed line, or the name of the function around one, holds the symbol as a whole word. */
function mentions(file: FileChange, symbol: string): boolean {
  const text =
    touchedTexts.get(file) ??
    file.hunks
      .flat()
      .flatMap(({ kind, text, newLine }) => (kind === "context" ? [] : [text, functionAt(file.after, newLine)?.name]))
      .join(" ");
  touchedTexts.set(file, text);
  for (let at = text.indexOf(symbol); at >= 0 && symbol !== ""; at = text.indexOf(symbol, at + 1)) {
    if (!/\w/.test((text[at - 1] ?? "") + (text[at + symbol.length] ?? ""))) return true;
  }
  return false;
}
