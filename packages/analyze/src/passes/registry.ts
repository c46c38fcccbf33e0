import type { FileChange } from "@ocrl/code";
import type { Settings } from "@ocrl/config";
import type { Severity } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import { regrader } from "../findings/overrides.ts";
import { MODEL_MESSAGES } from "../locales/models.ts";
import { changeRules, runChange } from "./change/index.ts";
import { recallFixes } from "./change/recall.ts";
import { formatsOf } from "./change/syntax/index.ts";
import { importResults } from "./import/index.ts";
import type { Pass, PassContext, Plan } from "./pass.ts";
import type { RuleSummary } from "./rules/describe.ts";
import { type RuleSet, runRules, summariseRules } from "./rules/index.ts";

/** In the order in which they run: the cheaper first. Of two that find the same, the earlier stands. */
export const PASSES: readonly Pass[] = [
  {
    name: "rules",
    rules: (language, { rules }) => summariseRules(rules, language),
    plan: inOneTask(
      (file) => (isCode(file) ? "code" : "text"),
      async ({ change, secrets, rules }) => [...secrets, ...(await runRules(change, rules))],
    ),
  },
  {
    name: "change",
    rules: (locale, loaded) => changeRules(locale).filter(({ id }) => !isReplaced(id, loaded)),
    async plan(context) {
      const { change, feedback, rules } = context;
      const formats = await Promise.all(change.files.map((file) => formatsOf(file, change)));
      const parsed = new Set(change.files.filter((_, index) => formats[index]?.length));
      return inOneTask(
        (file) => (isCode(file) || parsed.has(file) ? "code" : undefined),
        async () =>
          [...(await runChange(change)), ...recallFixes(change, feedback)].filter(
            ({ rule }) => !isReplaced(rule, rules),
          ),
      )(context);
    },
  },
  {
    name: "import",
    // Their ids are the other tool's.
    rules: () => [],
    needs: "imports",
    plan: inOneTask(
      () => "text",
      ({ change, options: { imports = [] }, maskProse }) =>
        Promise.all(
          imports
            .flatMap(({ text, name }) => importResults(text, name, change))
            .map(async (candidate) => ({ ...candidate, message: await maskProse(candidate.message) })),
        ),
    ),
  },
  {
    name: "proofread",
    rules: (locale) => modelRules("slip", MODEL_MESSAGES[locale].slips, "code"),
    needs: "local model",
    plan: async (context) => (await import("./proofread/index.ts")).planProofread(context),
  },
  {
    name: "inspect",
    rules: (locale) => [
      ...modelRules("inspect", MODEL_MESSAGES[locale].kinds, "all"),
      ...modelRules("team", MODEL_MESSAGES[locale].team, "all"),
    ],
    needs: "model",
    plan: async (context) => (await import("./inspect/index.ts")).planInspect(context),
  },
];

/** Every rule of every pass, graded by the overrides that hold for every path. */
export function allRules(
  loaded: RuleSet,
  { language, overrides }: Pick<Settings, "language" | "overrides">,
): (RuleSummary & { pass: string })[] {
  const regrade = regrader(overrides.filter(({ paths }) => !paths));
  return PASSES.flatMap(({ name: pass, rules }) =>
    rules(language, loaded).map((rule) => ({
      ...rule,
      pass,
      severity: regrade({ rule: rule.id, pass, path: "", severity: rule.severity as Severity }),
    })),
  );
}

/** The names of all passes, and the ids of the rules of all but one. */
export function namesOutside(pass: string, loaded: RuleSet): string[] {
  return PASSES.flatMap(({ name, rules }) => [name, ...(name === pass ? [] : rules("en", loaded).map(({ id }) => id))]);
}

function modelRules(prefix: string, messages: Record<string, string>, languages: string): RuleSummary[] {
  return Object.entries(messages).map(([kind, message]) => ({
    id: `${prefix}-${kind}`,
    severity: "warning",
    languages: [languages],
    origin: "built-in",
    message,
    reason: "",
  }));
}

/** A team's rule replaces the built-in one of the same id. */
function isReplaced(id: string, { rules }: RuleSet): boolean {
  return rules.some(({ origin, definition }) => origin && definition.id === id);
}

function isCode(file: FileChange): boolean {
  return (file.entry.status === "deleted" ? file.before : file.after).isCode;
}

function inOneTask(reads: Plan["reads"], run: (context: PassContext) => Promise<Candidate[]>): Pass["plan"] {
  return async (context) => ({
    reads,
    tasks: [{ label: "", files: context.change.files, run: async () => ({ candidates: await run(context) }) }],
  });
}
