import { type FileChange, isTest, releaseTrees } from "@ocrl/code";
import type { Summary, SummaryItem } from "@ocrl/contracts";
import type { MaskedChange } from "../masked-change.ts";
import { databaseChanges, distinctEffects } from "./database.ts";
import { dependencyChanges } from "./dependencies.ts";
import { readingOrder } from "./reading-order.ts";
import { routeChanges } from "./routes.ts";
import { confirmed, settingChanges } from "./settings.ts";
import { netOf, withoutValues } from "./sides.ts";
import { changedDefinitions, hasBehaviour, signatureChanges } from "./signatures.ts";
import { testChanges, untestedFiles } from "./tests.ts";

/** In characters. Past these, parsing for the summary would be felt beside the review. */
const MAX_LENGTH = { file: 400_000, all: 3_000_000 };

/** What a change does, as far as that can be told without a model. It reads only masked text. */
export async function summarise({ change: { files, codebase }, allFiles }: MaskedChange): Promise<Summary> {
  const read = withinLimits(files);
  const wasRead = new Set(read);
  const topics: Record<"routes" | "database" | "settings" | "signatures" | "tests", SummaryItem[][]> = {
    routes: [],
    database: [],
    settings: [],
    signatures: [],
    tests: [],
  };
  const definitions = new Map<FileChange, string[]>();
  const declarations = new Set<string>();
  // File by file, since only the latest files stay parsed.
  for (const file of read) {
    await releaseTrees();
    topics.tests.push(testChanges(file));
    if (isTestFile(file)) continue;
    topics.routes.push(routeChanges(file));
    topics.database.push(databaseChanges(file));
    topics.settings.push(settingChanges(file));
    topics.signatures.push(signatureChanges(file));
    definitions.set(file, changedDefinitions(file));
    if (!hasBehaviour(file)) declarations.add(file.path);
  }
  const [signatures, tests] = [netOf(topics.signatures.flat()), netOf(topics.tests.flat())];
  const hasTests = tests.length > 0 || allFiles.some(isTestFile);
  const [dependencies, settings, untested] = await Promise.all([
    dependencyChanges(
      read.filter((file) => !isTestFile(file)),
      codebase,
    ),
    confirmed(netOf(topics.settings.flat()), files, codebase),
    hasTests ? [] : untestedFiles(definitions, signatures, codebase),
  ]);
  const lists = {
    dependencies,
    routes: netOf(topics.routes.flat()).map(withoutValues),
    database: distinctEffects(netOf(topics.database.flat())),
    settings,
    signatures,
    tests,
    untested: untested.filter((path) => !declarations.has(path)),
    reading_order:
      files.length > 1 && files.some((file) => file.after.language && !isTestFile(file))
        ? readingOrder(files, definitions, isTestFile)
        : [],
    left_out: files.filter((file) => !wasRead.has(file)).map(({ path }) => path),
  };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
}

/** The smallest first, so that a few large files do not crowd out the rest. */
function withinLimits(files: readonly FileChange[]): FileChange[] {
  const lengthOf = ({ before, after }: FileChange): number => Math.max(before.text.length, after.text.length);
  let room = MAX_LENGTH.all;
  const kept = new Set<FileChange>();
  for (const file of files.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const cost = file.after.language ? lengthOf(file) : 0;
    if (file.partial || cost > Math.min(room, MAX_LENGTH.file)) continue;
    kept.add(file);
    room -= cost;
  }
  return files.filter((file) => kept.has(file));
}

function isTestFile(file: FileChange): boolean {
  return isTest(file.entry.status === "deleted" ? file.before : file.after);
}
