import {
  allRules,
  describeOutcome,
  explainRule,
  loadRules,
  maskChange,
  type RuleSet,
  testExamples,
} from "@ocrl/analyze";
import type { Settings } from "@ocrl/config";
import { type DiffDocument, OcrlError, parseDiffDocument } from "@ocrl/contracts";
import type { Args } from "../command.ts";
import type { ANALYZE_FLAGS } from "../flags/analyze.ts";
import { EXIT, type ExitCode, type Io, inert, readInput, writeOutput } from "../io.ts";
import { openProject } from "../project.ts";
import { ruleOptionsOf } from "../rule-options.ts";

/** `--list-rules`, `--test-rules` and `--explain`. */
export async function runRuleTools(args: Args<typeof ANALYZE_FLAGS>, io: Io): Promise<ExitCode> {
  const document = args.explain === undefined ? undefined : await readDocument(args.operands[0], io);
  const { project, repository } = await openProject(args, io, document?.source);
  const rules = await loadRules(project, await ruleOptionsOf(args, io));
  if (args.explain !== undefined) {
    const masked = document && (await maskChange(document, project, repository));
    await writeLines(await explainRule(args.explain, rules, project.settings, masked), io);
  }
  if (args["list-rules"]) await writeLines(listRules(rules, project.settings), io);
  if (args["test-rules"]) await testRules(rules, io);
  return EXIT.ok;
}

/** A rule can be explained with no change at hand. */
async function readDocument(file: string | undefined, io: Io): Promise<DiffDocument | undefined> {
  if (file === undefined && io.stdin.isTTY) return undefined;
  const { text, name } = await readInput(file, io);
  return file === undefined && text === "" ? undefined : parseDiffDocument(text, name);
}

function listRules(rules: RuleSet, settings: Settings): string[] {
  const summaries = allRules(rules, settings);
  const width = Math.max(...summaries.map(({ id }) => id.length));
  return summaries.map(
    ({ id, severity, languages, origin }) =>
      `${id.padEnd(width)}  ${severity.padEnd(7)}  ${origin}  ${languages.join(",")}`,
  );
}

async function testRules({ rules, vars }: RuleSet, io: Io): Promise<void> {
  const lines: string[] = [];
  let [total, failed] = [0, 0];
  for (const rule of rules.filter(({ definition }) => !definition.question)) {
    const name = `${rule.origin?.file ?? "built-in"}: ${rule.definition.id}`;
    const results = await testExamples(rule, vars);
    if (results.length === 0) lines.push(`${name} has no examples`);
    total += results.length;
    for (const { expected, number, outcomes } of results.filter(({ passed }) => !passed)) {
      failed++;
      lines.push(`${name}: ${expected === "match" ? "missed" : "false alarm on"} ${expected} example ${number}`);
      lines.push(...outcomes.map((outcome) => `  ${describeOutcome(outcome)}`));
    }
  }
  await writeLines([...lines, `${total - failed} of ${total} examples pass.`], io);
  if (failed > 0) throw new OcrlError(`${failed} of the rules' examples failed.`, "Mend the rule, or the example.");
}

function writeLines(lines: string[], io: Io): Promise<void> {
  return writeOutput(lines.map((line) => `${inert(line)}\n`).join(""), io);
}
