import { type FileChange, isTestPath, Source, type SyntaxFault } from "@ocrl/code";
import { groupBy, MASK } from "@ocrl/contracts";
import type { Candidate } from "../../../candidate.ts";
import type { Change } from "../../../change.ts";
import type { Limit } from "../../../limits.ts";
import { SYNTAX_MESSAGES } from "../../../locales/syntax.ts";
import type { CheckFamily } from "../check.ts";
import { blamedLine } from "./blame.ts";
import { codeFormat } from "./code.ts";
import { dataFormat } from "./data.ts";
import type { Format } from "./format.ts";
import { markupFormat } from "./markup.ts";
import { postgresqlFormat } from "./postgresql.ts";
import { isMeantToParse, mayBeTemplate } from "./templates.ts";

const RULE = "syntax-error";
const NESTING: Limit = { pass: "change", most: 1500, unit: "levels of nesting" };

export const SYNTAX: CheckFamily = {
  rules: (locale) => [
    { id: RULE, severity: "error", languages: ["all"], origin: "built-in", ...SYNTAX_MESSAGES[locale].rule },
  ],
  async run(change) {
    const found: Omit<Candidate, "pass">[] = [];
    for (const file of change.files) {
      try {
        for (const format of await formatsOf(file, change)) found.push(...(await check(file, format, change)));
      } catch (error) {
        // WebAssembly reports an exhausted stack as an error of its own.
        if (!(error instanceof Error && /^(?:Range|Runtime)Error$/.test(error.name))) throw error;
        change.limits.reach([file.path], NESTING);
      }
    }
    return found;
  },
};

/** The ways in which a changed file is parsed. */
export async function formatsOf({ entry, partial, after }: FileChange, { codebase }: Change): Promise<Format[]> {
  if (partial || entry.status === "deleted" || entry.hunks.length === 0 || entry.undecodable) return [];
  if (!isMeantToParse(after)) return [];
  const formats = [codeFormat(after), dataFormat(after), markupFormat(after), await postgresqlFormat(after, codebase)];
  return formats.filter((format) => format !== undefined);
}

async function check(file: FileChange, format: Format, change: Change): Promise<Omit<Candidate, "pass">[]> {
  const { path, before, after } = file;
  const fault = await newFault(file, format);
  // A conflict has a rule of its own.
  if (!fault || /^<{7} /m.test(after.text)) return [];
  const line = after.lineAt(fault.offset);
  const isMasked = after.slice({ first: line - 1, last: line }).includes(MASK);
  if (isMasked || (!format.isTolerant && (mayBeTemplate(after, line) || (await mayBeFlow(after, change))))) return [];
  // Only an earlier version that parsed shows that the file is meant to, and is in this dialect.
  const isSure = !fault.isUnsure && before.text.trim() !== "" && !isTestPath(path) && !after.text.includes(MASK);
  const say = SYNTAX_MESSAGES[change.project.settings.language];
  return [
    {
      rule: RULE,
      path,
      line: format.isTolerant ? line : blamedLine(file, line),
      severity: isSure ? "error" : "warning",
      message: say.invalid(format.title, say.details[fault.kind](fault.text.replace(/\.$/, ""))),
      why: say.rule.reason,
    },
  ];
}

async function newFault({ before, after, added }: FileChange, format: Format): Promise<SyntaxFault | undefined> {
  const faults = await faultsOf(after, format);
  const earlier = faults.length > 0 && before.text !== "" ? await faultsOf(before, format) : [];
  if (!format.isTolerant) return earlier.length === 0 ? faults[0] : undefined;
  if (faults.length <= earlier.length) return undefined;
  const counts = groupBy(earlier, ({ text }) => text);
  const fresh = [...groupBy(faults, ({ text }) => text)].flatMap(([text, all]) =>
    all.length > (counts.get(text)?.length ?? 0) ? all : [],
  );
  // A new part of a page may open what another part closes, or the other way round.
  const isPart =
    before.text === "" && !/\.(?:vue|svelte)$/.test(after.path) && !/<html[\s>][\s\S]*<\/html>/i.test(after.text);
  const shown = isPart ? fresh.filter(({ text }) => text.startsWith("{")) : fresh;
  return shown.find(({ offset }) => added.has(after.lineAt(offset))) ?? shown[0];
}

/** A mask becomes a word, which is valid in most places where a secret is, and a byte order mark is no token. */
async function faultsOf(source: Source, format: Format): Promise<SyntaxFault[]> {
  const masked = source.text.replaceAll(MASK, "x".repeat(MASK.length));
  const shift = Number(masked.startsWith("\uFEFF"));
  const faults = await format.faultsIn(
    masked.slice(shift),
    shift ? new Source(source.path, masked.slice(shift)) : source,
  );
  return faults.map((fault) => ({ ...fault, offset: fault.offset + shift }));
}

async function mayBeFlow({ path }: Source, { codebase }: Change): Promise<boolean> {
  return /\.[cm]?jsx?$/.test(path) && (await codebase.listing()).endingWith(".flowconfig").length > 0;
}
