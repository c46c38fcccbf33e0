import { builtInRules, summariseRules } from "../../packages/analyze/src/passes/rules/index.ts";

export const RULES_PAGE = "docs/rules.md";

const LANGUAGE_NAMES: Record<string, string> = {
  all: "any text",
  code: "all seven",
  typescript: "TS",
  javascript: "JS",
  python: "Python",
  go: "Go",
  java: "Java",
  rust: "Rust",
  c: "C",
};

export function rulesPage(): string {
  const rows = summariseRules(builtInRules(), "en")
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, severity, languages, message, reason }) => {
      const words = `${message} ${reason}`.replace(/\$[A-Z]\w*/g, "…").replaceAll("|", "\\|");
      return `| \`${id}\` | ${severity} | ${languages.map((name) => LANGUAGE_NAMES[name]).join(", ")} | ${words} |\n`;
    });
  return `# Built-in rules

<!-- \`npm run docs\` writes this page from packages/analyze/data/rules/. -->

Each reports only what a change introduces. Tests are held only to \`secret\`, \`private-key\`, ${testRules()}. [Writing rules](writing-rules.md) says how to switch one off, regrade it or add your own.

| Rule | Severity | Languages | Finding |
|---|---|---|---|
${rows.join("")}`;
}

function testRules(): string {
  const ids = builtInRules().flatMap(({ definition, readsTests }) => (readsTests ? `\`${definition.id}\`` : []));
  return ids.join(", ");
}
