import { type Project, parseVerdicts, VERDICTS_FILE } from "@ocrl/config";
import { byRank, type Finding, isSecretRule, type ReviewDocument, type Verdict } from "@ocrl/contracts";
import { editorConfigs } from "./edits/editorconfig.ts";
import { restyled } from "./edits/style.ts";
import { withMaskedReason, withVerdicts } from "./feedback/verdicts.ts";
import { filesThatAre } from "./headline.ts";
import { wordsFor } from "./locales/index.ts";
import type { Report } from "./report.ts";

/** What a format needs to show a whole review. Left out, each choice is that of a report in a pipe. */
export async function createReport(
  review: ReviewDocument,
  project: Project,
  choices: Partial<Omit<Report, "review" | "settings" | "words">>,
): Promise<Report> {
  const { settings } = project;
  return {
    review: await prepareReview(review, project),
    settings,
    words: wordsFor(settings),
    allowsIncomplete: false,
    showsInfo: false,
    showsSummary: true,
    folder: "",
    now: new Date(),
    screen: { columns: Number.POSITIVE_INFINITY, color: false },
    posted: new Set(),
    ...choices,
  };
}

/** The review as the project sees it now: with today's verdicts, and fixes as its settings want them. */
async function prepareReview(document: ReviewDocument, project: Project): Promise<ReviewDocument> {
  // Verdicts on disk may be the change's own, and in CI those cannot hide its secrets.
  const open = document.findings.filter(({ rule }) => !(project.isCi && !project.commit && isSecretRule(rule)));
  const ids = new Set([...open, ...document.suppressed].map(({ id }) => id));
  const verdicts = unheard(await project.verdicts(), document).filter(({ id }) => ids.has(id));
  const review = withVerdicts(document, await Promise.all(verdicts.map(withMaskedReason)));
  const styleOf = editorConfigs(project);
  const prepare = async <T extends Finding>(finding: T): Promise<T> => {
    const ordered = { ...finding, end_line: Math.max(finding.line, finding.end_line) };
    if (!project.settings.suggestions) return { ...ordered, suggestion: undefined, edits: [] };
    if (finding.edits.length === 0) return ordered;
    const style = await styleOf(finding.path);
    return { ...ordered, edits: finding.edits.map((edit) => restyled(edit, style, finding.excerpt?.text)) };
  };
  return {
    ...review,
    status: filesThatAre("unreviewed", review).length > 0 ? "incomplete" : review.status,
    findings: (await Promise.all(review.findings.map(prepare))).sort(byRank),
    suppressed: await Promise.all(review.suppressed.map(prepare)),
  };
}

/** A verdict that the change itself adds, or overrules, has been judged by `analyze`, which may have refused it. */
function unheard(verdicts: Verdict[], { files, source }: ReviewDocument): Verdict[] {
  if (source?.whole) return verdicts;
  const lines = files?.find(({ path }) => path === VERDICTS_FILE)?.hunks.flatMap((hunk) => hunk.lines) ?? [];
  const added = lines.flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
  const heardAt = new Map(parseVerdicts(added.join("\n")).map(({ id, at }) => [id, Date.parse(at)]));
  return verdicts.filter(({ id, at }) => !heardAt.has(id) || Date.parse(at) > Number(heardAt.get(id)));
}
