import { CONFIG_FILE, globMatcher, globOf, type Project } from "@ocrl/config";
import { type Finding, OcrlError, printable, type RuleOverride, type Verdict } from "@ocrl/contracts";
import { soundEdits } from "../edits/lines.ts";
import { Terminal } from "../markup/terminal.ts";
import { drawFinding } from "../markup/terminal-finding.ts";
import type { Report } from "../report.ts";
import { Patcher } from "./patcher.ts";
import { recordVerdict, verdictOn } from "./verdicts.ts";

export interface Dialogue {
  say(text: string): void;
  /** The line that the user types; nothing once they have left. */
  ask(question: string): Promise<string | undefined>;
}

export interface Triaged {
  verdicts: Verdict[];
  /** Whether the user switched the finding's rule off for its file. */
  isOff(finding: Finding): boolean;
}

/** Walks the findings with the user. Each decision is written at once, so that leaving midway loses none. */
export async function triage(
  { review, words, screen }: Report,
  project: Project,
  dialogue: Dialogue,
  saveOverride: (override: RuleOverride) => Promise<void>,
): Promise<Triaged> {
  const terminal = new Terminal(screen);
  const patcher = new Patcher(project.root);
  const switchedOff: { rule: string; covers(path: string): boolean }[] = [];
  const isOff = ({ rule, path }: Finding): boolean => switchedOff.some((off) => off.rule === rule && off.covers(path));

  /** Gives what to tell the user. */
  async function switchOff({ rule, path }: Finding, answer: string): Promise<string> {
    const isLiteral = answer === "" || `${path}/`.startsWith(answer.replace(/\/?$/, "/"));
    const glob = isLiteral ? globOf(answer || path) : answer;
    try {
      const covers = globMatcher([glob]);
      if (!covers(path)) return words.triage.elsewhere(path);
      await saveOverride({ rule, paths: [glob], severity: "off" });
      switchedOff.push({ rule, covers });
      return words.triage.switchedOff(rule, glob, CONFIG_FILE);
    } catch (error) {
      if (!(error instanceof OcrlError)) throw error;
      return `${error.message} ${error.hint}`;
    }
  }

  async function decide(finding: Finding): Promise<Verdict | "skip" | "quit"> {
    const hasPatch = soundEdits(finding).length > 0;
    for (;;) {
      const key = ((await dialogue.ask(words.triage.ask(hasPatch))) ?? "q").trim().toLowerCase().charAt(0);
      if (key === "q") return "quit";
      if (key === "s") return "skip";
      if (key === "a") return verdictOn(finding, "accepted");
      if (key === "d") {
        const reason = await dialogue.ask(words.triage.reason);
        return reason === undefined ? "quit" : verdictOn(finding, "dismissed", reason.trim());
      }
      if (key === "o") {
        const answer = await dialogue.ask(printable(words.triage.where(finding.rule, finding.path)));
        if (answer === undefined) return "quit";
        dialogue.say(printable(await switchOff(finding, answer.trim())));
        if (isOff(finding)) return "skip";
      }
      if (key === "p" && hasPatch) {
        const isPatched = await patcher.apply(finding);
        dialogue.say((isPatched ? words.triage.patched : words.triage.stale)(printable(finding.path)));
        if (isPatched) return verdictOn(finding, "accepted");
      }
    }
  }

  const verdicts: Verdict[] = [];
  for (const [index, finding] of review.findings.entries()) {
    if (isOff(finding)) continue;
    const position = terminal.paint(`${index + 1}/${review.findings.length}`, "dim");
    dialogue.say(`\n${position}\n${drawFinding(finding, words, terminal)}\n`);
    const decision = await decide(finding);
    if (decision === "quit") break;
    if (decision === "skip") continue;
    verdicts.push(await recordVerdict(decision, project));
  }
  return { verdicts, isOff };
}
