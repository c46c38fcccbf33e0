import { FileChange } from "@ocrl/code";
import {
  type ChecklistItem,
  type Coverage,
  type DiffDocument,
  groupBy,
  hashOf,
  indexBy,
  type ReviewDocument,
} from "@ocrl/contracts";
import type { Candidate } from "./candidate.ts";
import { findingsOf } from "./findings/index.ts";
import { REVIEW_MESSAGES } from "./locales/review.ts";
import type { AnalyzeOptions } from "./options.ts";
import type { PassContext } from "./passes/pass.ts";
import { namesOutside } from "./passes/registry.ts";
import { prepare } from "./prepare.ts";
import { provenanceOf } from "./provenance.ts";
import { riskOf } from "./risk.ts";
import { coverageOf } from "./scheduler/coverage.ts";
import { runTasks } from "./scheduler/run.ts";
import { type Scheduled, scheduleOf } from "./scheduler/schedule.ts";
import { summarise } from "./summary/index.ts";

/** Reviews a change. */
export async function analyze(document: DiffDocument, options: AnalyzeOptions): Promise<ReviewDocument> {
  const { context, knowledgeNotices } = await prepare(document, options);
  const { change, allFiles, feedback, rules, stats } = context;
  const { settings } = options.project;
  const say = REVIEW_MESSAGES[settings.language];

  const { running, plans, shard } = await stats.time("plan", () => scheduleOf(context, document.shard));
  const { results, misses } = await runTasks(running, context);
  const candidates = results.flatMap((result) => result.candidates);
  const files = [...allFiles, ...(await unchangedFilesOf(candidates, allFiles, context))];
  const { notices, ...found } = await stats.time("findings", () =>
    findingsOf(candidates, {
      masked: { ...context, allFiles: files },
      feedback,
      rules,
      otherRuleIds: namesOutside("rules", rules),
    }),
  );

  const missesByFile = indexBy(misses, ({ task }) => [...task.files]);
  const findingsByPath = groupBy(found.findings, ({ path }) => path);
  const coverage = allFiles.map((file): Coverage => {
    const { level, reasons } = riskOf(file, findingsByPath.get(file.path) ?? [], settings.language);
    const read = coverageOf(file, running, missesByFile.get(file) ?? [], change.limits, say);
    return { ...read, ...(!file.entry.skipped && { risk: { level, reasons } }) };
  });

  const text = [...new Set(results.flatMap((result) => result.summary || []))].join("\n");
  const summary =
    document.source.whole || options.withoutSummary
      ? {}
      : { ...(text && { text }), ...(await stats.time("summary", () => summarise(context))) };
  const provenance = provenanceOf(context, running);
  const lacksRepository = !change.repository && document.source.kind !== "patch" && change.files.length > 0;
  return {
    schema: "ocrl.review/v1",
    status: coverage.some(({ status }) => status === "unreviewed") ? "incomplete" : "complete",
    source: { ...document.source, config_ref: options.project.commit ?? document.source.config_ref },
    ...(change.intent && { intent: change.intent }),
    ...(Object.keys(summary).length > 0 && { summary }),
    ...(shard && { shard: { ...shard, plan: hashOf(provenance.hashes, shard.plan) } }),
    provenance,
    notices: [
      ...new Set(plans.flatMap((plan) => plan.notices?.() ?? [])),
      ...notices,
      ...knowledgeNotices,
      ...(lacksRepository ? [say.noRepository] : []),
    ],
    ...found,
    coverage,
    checklist: checklistOf(context, running, coverage),
    files: change.files.map(({ entry: { content: _, ...entry } }) => entry),
  };
}

/** A finding may stand in a file that the change breaks without touching it. */
async function unchangedFilesOf(
  candidates: Candidate[],
  changed: FileChange[],
  { change }: PassContext,
): Promise<FileChange[]> {
  const paths = new Set(candidates.flatMap(({ path, pinned }) => (pinned ? path : [])));
  for (const { path } of changed) paths.delete(path);
  const sources = await change.codebase.read([...paths]);
  return sources.map(({ path, text }) => new FileChange({ path, status: "modified", hunks: [], content: text }));
}

/** The team's checks, for each file about which no pass answered them. */
function checklistOf({ checks, change }: PassContext, running: Scheduled[], coverage: Coverage[]): ChecklistItem[] {
  const passesOf = new Map(coverage.map(({ path, passes }) => [path, passes]));
  return checks.flatMap((check) => {
    const answering = running.filter(({ plan }) => plan.checks?.includes(check)).map(({ pass }) => pass.name);
    const paths = change.files
      .filter((file) => !answering.some((name) => passesOf.get(file.path)?.includes(name)) && check.applies(file))
      .map(({ path }) => path);
    return paths.length > 0 ? { text: check.text, paths, source: check.source } : [];
  });
}
