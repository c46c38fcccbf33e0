import { filesOfExample, withoutPins } from "../../packages/analyze/src/passes/rules/examples.ts";
import { builtInRules, testExamples } from "../../packages/analyze/src/passes/rules/index.ts";
import { type Case, needsTree, type Rule } from "../../packages/analyze/src/passes/rules/rule.ts";
import { namesOf } from "../../packages/analyze/src/passes/rules/where/names.ts";
import { LANGUAGES, type Language, languageOf } from "../../packages/code/src/index.ts";

export const RULES_PAGE = "docs/rules.md";

const TITLES = [...new Set(LANGUAGES.map(({ title }) => title))];

export async function rulesPage(): Promise<string> {
  const rules = builtInRules().toSorted((a, b) => (a.definition.id < b.definition.id ? -1 : 1));
  const sections: string[] = [];
  for (const rule of rules) sections.push(await sectionOf(rule));
  return `# Built-in rules

<!-- \`npm run docs\` writes this page from the examples in packages/analyze/data/rules/. -->

Each finding names its rule. This page shows, for each rule, code that it reports and the same code put right. A rule reports only what a change introduces, and leaves tests alone unless its entry says otherwise. [Writing rules](writing-rules.md) says how to switch one off, change its severity or add your own.

The rules that look beyond one piece of code have their own pages:

| Page | Finds |
|---|---|
| [Secrets](secrets.md) | Keys, tokens and passwords |
| [What a change breaks](change.md) | Callers, references and copies that a change leaves behind |
| [New code](new-code.md) | Names, imports and calls that do not fit the rest of the repository |
| [Keys and copies](keys-and-copies.md) | Keys that nothing defines, and slips in copied code |
| [Weakened tests](weakened-tests.md) | Tests that no longer test |
| [Syntax](syntax.md) | Files that no longer parse |
| [Migrations](migrations.md) | Database migrations that cannot run as written |

\`ocrl analyze --list-rules\` lists them all.

${sections.join("\n\n")}
`;
}

/** A rule's first `match` example, with the finding that it really gets, and its first `no_match` as the fix. */
async function sectionOf(rule: Rule): Promise<string> {
  const { id, examples } = rule.definition;
  const [faulty, fixed] = [examples.match[0], examples.no_match[0]].map((one) => filesOfExample(rule, one)[0]);
  const [{ outcomes }] = await testExamples(rule, {});
  const { result, case: matched } = outcomes.find((outcome) => typeof outcome.result !== "string");
  const isDiff = /^[-+]/m.test(faulty.code) && /^(?:[-+ ].*\n?)+$/.test(faulty.code);
  const place = !isDiff && faulty.code.trim().includes("\n") ? `Line ${result.line}: ` : "";
  const suggestion = matched.suggestion ? result.suggestion : "Put right:";
  return [
    `## \`${id}\``,
    `${severityOf(rule)}. ${reachOf(rule)}.${rule.readsTests ? " Tests are held to it too." : ""}`,
    blockOf(faulty, isDiff),
    `> ${place}${result.message} ${result.why}`,
    ...(isDiff ? [result.suggestion ?? "Undo the edit."] : [suggestion, blockOf(fixed, false)]),
  ].join("\n\n");
}

function severityOf({ cases }: Rule): string {
  const own = ["error", "warning", "info"].filter((name) =>
    cases.some(({ severity = "warning", flow }) => severity === name || (name === "info" && flow?.local)),
  );
  const traced = cases.map(({ flow }) => flow?.severity).find(Boolean);
  const text = own.join(" or ") + (traced ? `, and ${traced} when the value comes from a request` : "");
  return text[0].toUpperCase() + text.slice(1);
}

function reachOf({ cases }: Rule): string {
  const inCode = cases.filter((one) => one.languages || needsTree(one));
  const titles = TITLES.filter((title) =>
    LANGUAGES.some((language) => language.title === title && inCode.some((one) => holdsIn(one, language))),
  );
  const texts = cases
    .filter((one) => !inCode.includes(one))
    .flatMap(({ paths = [] }) => {
      const globs = paths.filter((glob) => !glob.startsWith("!"));
      return globs.length > 0 ? globs.map((glob) => `\`${glob}\``) : "Any text file";
    });
  return [...(titles.length === TITLES.length ? ["Every language"] : titles), ...new Set(texts)].join(", ");
}

/** A case that names no language still says nothing in one whose library lacks the calls that it looks for. */
function holdsIn({ languages, calls }: Case, language: Language): boolean {
  const isNamed = languages?.includes(language.id) ?? true;
  return isNamed && (calls === undefined || namesOf(calls, { language }).entries.length > 0);
}

function blockOf({ path, code }: { path: string; code: string }, isDiff: boolean): string {
  const name = isDiff ? "diff" : (languageOf(path)?.id ?? /\.(\w+)$/.exec(path)?.[1] ?? "text");
  // Tools that look for an unresolved merge must not find one in this page.
  const text = withoutPins(code)
    .trimEnd()
    .replace(/^(?=[<=>]{7})/gm, " ");
  return `\`\`\`${name}\n${text}\n\`\`\``;
}
