import type { Project } from "@ocrl/config";
import { type Finding, printable, type Verdict } from "@ocrl/contracts";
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

/** Walks the findings with the user. Each verdict is written at once, so that leaving midway loses none. */
export async function triage(
  { review, words, screen }: Report,
  project: Project,
  dialogue: Dialogue,
): Promise<Verdict[]> {
  const terminal = new Terminal(screen);
  const patcher = new Patcher(project.root);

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
      if (key === "p" && hasPatch) {
        const isPatched = await patcher.apply(finding);
        dialogue.say((isPatched ? words.triage.patched : words.triage.stale)(printable(finding.path)));
        if (isPatched) return verdictOn(finding, "accepted");
      }
    }
  }

  const verdicts: Verdict[] = [];
  for (const [index, finding] of review.findings.entries()) {
    const position = terminal.paint(`${index + 1}/${review.findings.length}`, "dim");
    dialogue.say(`\n${position}\n${drawFinding(finding, words, terminal)}\n`);
    const decision = await decide(finding);
    if (decision === "quit") break;
    if (decision === "skip") continue;
    verdicts.push(await recordVerdict(decision, project));
  }
  return verdicts;
}
