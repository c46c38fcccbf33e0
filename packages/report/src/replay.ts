import { type Finding, groupBy, isAtLeast, type ReviewDocument, SEVERITIES, type Severity } from "@ocrl/contracts";
import { filesThatAre, hasModelPass, placeOf, someOf } from "./headline.ts";
import type { Words } from "./locales/index.ts";
import { widthOf } from "./markup/terminal.ts";
import { oneLine, withoutCommands } from "./markup/text.ts";

type Hit = Pick<Finding, "id" | "rule" | "severity" | "path" | "line" | "message"> & { commit: string };

interface KnownRule {
  id: string;
  pass: string;
  severity: string;
  origin: string;
}

export interface ReplayResult {
  /** How many were reviewed. */
  commits: number;
  /** How many have a finding of each severity or worse, and so would have failed under that --fail-on. */
  failing: Record<Severity, number>;
  passes: string[];
  /** The rules of those passes that are on; the one that fired in most commits first. */
  rules: { rule: string; severity: string; origin?: string; commits: number; findings: Omit<Hit, "rule">[] }[];
  /** The commits that were read in part, or not at all. */
  unread: { commit: string; reason: string }[];
}

const SHORT_ID = 10;

/** Counts what the reviews of past commits find. */
export class Replay {
  readonly #hits: Hit[] = [];
  readonly #unread: ReplayResult["unread"] = [];
  readonly #passes = new Set<string>();
  #commits = 0;

  constructor(private readonly rules: readonly KnownRule[]) {}

  add(commit: string, review: ReviewDocument): void {
    this.#commits++;
    for (const pass of review.provenance.passes) this.#passes.add(pass);
    for (const { id, rule, severity, path, line, message } of review.findings) {
      this.#hits.push({ id, rule, severity, path, line, message, commit });
    }
    const [unread] = filesThatAre("unreviewed", review);
    if (unread) this.miss(commit, `${unread.path}: ${unread.reason}`);
  }

  miss(commit: string, reason: string): void {
    this.#unread.push({ commit, reason });
  }

  result(): ReplayResult {
    const commitsOf = (hits: Hit[]): number => new Set(hits.map(({ commit }) => commit)).size;
    const failing = (floor: Severity): number => commitsOf(this.#hits.filter((hit) => isAtLeast(hit.severity, floor)));
    const byRule = groupBy(this.#hits, ({ rule }) => rule);
    const known = new Map(
      this.rules.flatMap((rule) => (this.#passes.has(rule.pass) && rule.severity !== "off" ? [[rule.id, rule]] : [])),
    );
    const rules = [...new Set([...byRule.keys(), ...known.keys()])].map((rule) => {
      const hits = byRule.get(rule) ?? [];
      const worst = SEVERITIES.find((severity) => hits.some((hit) => hit.severity === severity));
      return {
        rule,
        severity: worst ?? String(known.get(rule)?.severity),
        origin: known.get(rule)?.origin,
        commits: commitsOf(hits),
        findings: hits.map(({ rule: _, ...hit }) => hit),
      };
    });
    return {
      commits: this.#commits,
      failing: { error: failing("error"), warning: failing("warning"), info: failing("info") },
      passes: [...this.#passes],
      rules: rules.sort((a, b) => b.commits - a.commits || b.findings.length - a.findings.length),
      unread: this.#unread,
    };
  }
}

export function renderReplay({ commits, failing, passes, rules, unread }: ReplayResult, words: Words): string {
  const say = words.replay;
  const rows = rules.flatMap(({ rule, severity, commits, findings: [latest, ...earlier] }) => {
    if (!latest) return [];
    const where = `${latest.commit.slice(0, SHORT_ID)} ${placeOf(latest)}`;
    return [[rule, words.severity[severity as Severity], String(commits), String(earlier.length + 1), where]];
  });
  const silent = rules.filter((rule) => rule.commits === 0);
  const own = silent.flatMap(({ rule, origin }) => (origin === "built-in" ? [] : rule));
  const missed = unread.map(({ commit, reason }) => `  ${commit.slice(0, SHORT_ID)}  ${oneLine(reason)}`);
  const blocks = [
    rows.length > 0 ? aligned([say.columns, ...rows]) : [],
    missed.length > 0 ? [words.unreviewed, ...missed] : [],
    [
      `${say.outcome(commits, failing.error, failing.warning)}${hasModelPass({ passes }) ? "" : ` · ${words.noModel}`}`,
      ...(silent.length > 0 ? [oneLine(say.silent(silent.length, someOf(own, words)))] : []),
      ...(rows.length > 0 ? [say.howToSee] : []),
    ],
  ];
  return withoutCommands(blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n"));
}

function aligned(table: string[][]): string[] {
  const rows = table.map((row) => row.map((cell) => oneLine(cell)));
  const padded = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(...rows.map((row) => widthOf(row[column] ?? ""))) - widthOf(cell));
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}
