import {
  type ChecklistItem,
  type Coverage,
  type DiffDocument,
  groupBy,
  hashOf,
  type ModelIdentity,
  type Provenance,
  type ReviewDocument,
  VERSION,
} from "@ocrl/contracts";
import type { HostedModel } from "@ocrl/model";
import { findingsOf } from "./findings/road.ts";
import type { AnalyzeOptions } from "./options.ts";
import { PHRASES } from "./phrases.ts";
import { riskOf } from "./risk.ts";
import { coverageOf } from "./runner/coverage.ts";
import { noticesOf } from "./runner/notices.ts";
import { runPlainPasses } from "./runner/plain-passes.ts";
import { type Prepared, prepare } from "./runner/prepare.ts";
import { runTasks } from "./runner/tasks.ts";

/** Reviews a change. */
export async function analyze(document: DiffDocument, options: AnalyzeOptions): Promise<ReviewDocument> {
  const prepared = await prepare(document, options);
  const { change, allFiles, feedback, plan, ledger } = prepared;
  const { settings } = options.project;
  const say = PHRASES[settings.language];

  const plain = await runPlainPasses(prepared, options);
  const { deadline = Number.POSITIVE_INFINITY, onProgress = () => {} } = options;
  const { candidates, misses } = plan
    ? await runTasks(plan.tasks, plan.panel, deadline, onProgress)
    : { candidates: [], misses: [] };
  const { findings, suppressed } = await ledger.time("findings", () =>
    findingsOf([...plain.candidates, ...candidates], allFiles, settings, feedback),
  );

  const missesByPath = groupBy(misses, ({ task }) => task.unit.file.path);
  const findingsByPath = groupBy(findings, ({ path }) => path);
  const coverage = allFiles.map((file): Coverage => {
    const { level, reasons } = riskOf(file, findingsByPath.get(file.path) ?? [], settings.language);
    const read = coverageOf(file, plain.passes, plan?.readersOf(file) ?? [], missesByPath.get(file.path) ?? [], say);
    return { ...read, ...(!file.entry.skipped && { risk: { level, reasons } }) };
  });

  const provenance = provenanceOf(prepared, plain.passes, options);
  const lacksRepository = !change.repository && document.source.kind !== "patch" && change.files.length > 0;
  return {
    schema: "ocrl.review/v1",
    status: misses.length > 0 ? "incomplete" : "complete",
    source: { ...document.source, config_ref: options.project.commit ?? document.source.config_ref },
    ...(change.intent && { intent: change.intent }),
    ...(document.shard && {
      shard: {
        ...document.shard,
        unit_count: 0,
        units: [],
        ...plan?.shard,
        plan: hashOf(provenance.hashes, plan?.shard?.plan),
      },
    }),
    provenance,
    notices: [
      ...(plan ? noticesOf(plan, say) : []),
      ...prepared.dead.map(say.deadSource),
      ...(change.limits.reached.size > 0 ? [say.tooLarge] : []),
      ...(lacksRepository ? [say.noRepository] : []),
    ],
    findings,
    suppressed,
    coverage,
    checklist: checklistOf(prepared, coverage),
    files: change.files.map(({ entry: { content: _, ...entry } }) => entry),
  };
}

/** The team's checks, for each file about which no trusted model was asked them. */
function checklistOf({ checks, change, plan }: Prepared, coverage: Coverage[]): ChecklistItem[] {
  const isAsked = plan?.panel.main.trust.inQuestion("check").on;
  const inspected = new Set(
    coverage.flatMap(({ path, passes }) => (isAsked && passes.includes("inspect") ? path : [])),
  );
  return checks.flatMap(({ text, source, applies }) => {
    const paths = change.files.filter((file) => !inspected.has(file.path) && applies(file)).map(({ path }) => path);
    return paths.length > 0 ? { text, paths, source } : [];
  });
}

function provenanceOf(
  { allFiles, rules, plan, ledger }: Prepared,
  plainPasses: string[],
  { project, model, confirm }: AnalyzeOptions,
): Provenance {
  const identityOf = ({ name, checksum }: HostedModel): ModelIdentity => ({ name, checksum });
  const modelPasses = plan?.passes ?? [];
  const profile = plan?.panel.main.trust.profile;
  for (const each of [model, confirm]) if (each) ledger.addUsageOf(each);
  if (plan) ledger.count("units", new Set(plan.tasks.map(({ unit }) => unit)).size);
  return {
    passes: [...plainPasses, ...modelPasses.map(({ name }) => name)],
    version: VERSION,
    ...(model && modelPasses.length > 0 && { model: identityOf(model) }),
    ...(confirm && { confirm_model: identityOf(confirm) }),
    hashes: {
      diff: hashOf(allFiles.map(({ entry: { path, hunks } }) => [path, hunks])),
      settings: hashOf(project.settings),
      rules: rules.hash,
      ...(plan && { prompts: hashOf(modelPasses.map(({ hash }) => hash)) }),
      ...(profile && { profile: hashOf(profile) }),
    },
    timings: ledger.timings,
    counts: ledger.counts,
  };
}
