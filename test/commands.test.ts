import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDuration } from "../packages/cli/src/duration.ts";
import { COMMANDS } from "../packages/cli/src/flags/index.ts";
import { testModel } from "./support/model.ts";
import { repository, SLIP, sandbox } from "./support/sandbox.ts";

const START = "<!-- The rest is generated from packages/cli/src/flags/; `npm run docs` rewrites it. -->\n";

function sectionOf({ name, summary, usage, flags, examples }, documented) {
  const isComposed = ["review", "replay", "mcp"].includes(name);
  const isShared = (flag) => isComposed && documented.some((command) => command.flags[flag] === flags[flag]);
  const rows = Object.entries(flags)
    .filter(([flag]) => !isShared(flag))
    .map(([flag, { type, choices, describe, array, default: usual }]) => {
      const notes = [
        choices && `one of ${choices.join(", ")}`,
        usual && `${usual} by default`,
        array && "may be repeated",
      ].filter(Boolean);
      return `| \`--${flag}${type === "boolean" ? "" : " …"}\` | ${[describe, ...notes].join("; ").replaceAll("|", "\\|")} |\n`;
    });
  const shared = Object.keys(flags).flatMap((flag) => (isShared(flag) ? `\`--${flag}\`` : []));
  const lead = isComposed
    ? `It takes ${name === "review" ? "the flags of those three" : shared.join(", ")}, and these:\n\n`
    : "";
  const table = `${lead}| Flag | Effect |\n|---|---|\n${rows.join("")}`;
  const lines = examples.map(([command, purpose]) => `${command}  # ${purpose}\n`);
  return `\n## ocrl ${name}\n\n${summary}: \`ocrl ${name} ${usage}\`\n\n${table}\n\`\`\`sh\n${lines.join("")}\`\`\`\n`;
}

test("the page of commands is current; `npm run docs` rewrites it", async () => {
  const [introduction] = readFileSync("docs/commands.md", "utf8").split(START);
  const sections = COMMANDS.map((command, index) => sectionOf(command, COMMANDS.slice(0, index)));
  await expect(introduction + START + sections.join("")).toMatchFileSnapshot("../docs/commands.md");
});

test.each(COMMANDS.map(({ name }) => name))("ocrl %s --help has an example", async (name) => {
  expect(await sandbox().sh(`ocrl ${name} --help`)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(new RegExp(`Examples:\n.*ocrl ${name}`, "s")),
  });
});

test("bash completes commands, flags and their values", async () => {
  const complete = async (...words) => {
    const script = `source <(ocrl completion); COMP_WORDS=(ocrl ${words.join(" ")}); COMP_CWORD=${words.length}; _ocrl_yargs_completions; echo "\${COMPREPLY[*]}"`;
    return (await sandbox().sh(script)).stdout;
  };
  expect(await complete("an")).toBe("analyze\n");
  expect(await complete("analyze", "--bu")).toBe("--budget\n");
  expect(await complete("report", "--format", "sa")).toBe("sarif\n");
});

test("the guide's commands run in order", async () => {
  const [box, { path }] = [repository({ "README.md": "Shop\n" }), await testModel()];
  box.git("checkout", "-b", "feature");
  box.stage({ "orders.py": SLIP });
  const blocks = [...readFileSync("docs/guide.md", "utf8").matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block);
  // The guide's plain `ocrl init` takes the model that is pinned.
  const script = [`CI=true ocrl init --model ${path}`, ...blocks]
    .join("\n")
    .replace(/ocrl (review|analyze)(?! --calibrate)/g, "$& --threads 1");
  const { exitCode, stderr } = await box.sh(`set -eo pipefail\n${script}`);
  expect(exitCode, stderr).toBe(0);
  expect(box.git("show", "HEAD:orders.py")).toContain("total += item.price");
});

test.each([
  ["90", 90_000],
  ["500ms", 500],
  ["1.5m", 90_000],
  ["1m30s", 90_000],
  ["1h", 3_600_000],
])("the budget %s is %d ms", (text, milliseconds) => {
  expect(parseDuration(text)).toBe(milliseconds);
});
