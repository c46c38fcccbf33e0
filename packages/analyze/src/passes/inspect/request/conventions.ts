import { foldersOf, type Project } from "@ocrl/config";
import { tokensIn } from "@ocrl/model";
import { maskText } from "@ocrl/secrets";

const FILES = ["AGENTS.md", "CLAUDE.md"];
/** Such a file also tells how to build and run the project, which is of no use to a reviewer. */
const STATES_RULES = /\b(?:must|never|always|should|avoid|prefer|only|do not|don't|use)\b|必须|禁止|不要|应/i;

/**
 * What the project tells its coding agents about these paths, from the revision that the settings come from. If that
 * is over `tokens`, the lines that state a rule are kept, those of the nearest folder first.
 */
export async function conventionsFor(paths: readonly string[], project: Project, tokens: number): Promise<string[]> {
  const folders = [...new Set(paths.flatMap(foldersOf))].sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  const texts = await Promise.all(
    folders.flatMap((folder) => FILES.map(async (name) => maskText((await project.read(folder + name)) ?? "", name))),
  );
  const lines = [...new Set(texts.flatMap(paragraphsOf))];
  const kept = new Set<string>();
  let room = tokens;
  for (const line of [...lines.filter((each) => STATES_RULES.test(each)), ...lines]) {
    const size = tokensIn(line) + 2;
    if (kept.has(line) || size > room) continue;
    kept.add(line);
    room -= size;
  }
  return lines.filter((line) => kept.has(line));
}

/** Each paragraph or list item on one line, without headings and code blocks. */
function paragraphsOf(markdown: string): string[] {
  return markdown
    .split(/^[ \t]*```.*$/m)
    .filter((_, index) => index % 2 === 0)
    .flatMap((prose) => prose.replace(/^#.*/gm, "").split(/\n(?=[ \t]{0,12}(?:[-*+] |\d+\. |\||\n))/))
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
    .filter((paragraph) => paragraph !== "" && !paragraph.startsWith("@"));
}
