import { releaseTrees } from "@ocrl/code";
import type { Change } from "../../../change.ts";
import { isMigration } from "../../../database/migration-files.ts";
import type { KeyMessages } from "../../../locales/keys.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { isCatalog } from "./catalog.ts";
import { lostColumns } from "./columns.ts";
import { lostElementIds } from "./elements.ts";
import { lostFields } from "./fields.ts";
import { type LostKey, lineOfRemoved } from "./lost-key.ts";
import { isProduct, linesWith, mayRead, sourcesWith } from "./readers.ts";
import { lostRouteNames } from "./routes.ts";
import { lostSettings } from "./settings.ts";
import { lostTableKeys } from "./tables.ts";

const KINDS = [lostRouteNames, lostSettings, lostTableKeys, lostElementIds];
const KEYS_TO_SEARCH = { pass: "change", most: 2000, unit: "removed keys" };
/** With more readers than this left behind, it must be defined in some way that was not seen. */
const MAX_READERS = 12;

/** Names in quotes that lost their last definition and are still read. */
export async function staleKeys(change: Change, say: KeyMessages): Promise<Found[]> {
  const all: LostKey[][] = [];
  // The columns that a migration drops are checked with the migrations.
  const kinds = change.files.some(({ path }) => isMigration(path)) ? KINDS : [...KINDS, lostColumns, lostFields];
  for (const file of change.files) {
    if (file.removed.size === 0 || file.partial || !isProduct(file.path) || isCatalog(file.path)) continue;
    all.push(...kinds.map((lostIn) => lostIn(file)));
    await releaseTrees();
  }
  const lost = change.limits.take(all.flat(), KEYS_TO_SEARCH, ({ file }) => [file.path]);
  const words = lost.flatMap(({ word, otherWords = [] }) => [word, ...otherWords]);
  const origins = [...new Set(lost.map(({ file }) => file.path))];
  const sources = await sourcesWith(words, origins, (path) => isProduct(path) && !isCatalog(path), change);
  return lost.flatMap((key) => {
    const { kind, file, name, word } = key;
    const holders = sources.filter(({ text }) => text.includes(word));
    const evidence = holders
      .filter(({ path }) => mayRead(path) || (kind === "column" && path.endsWith(".sql") && !isMigration(path)))
      .flatMap((source) =>
        linesWith(source, word).flatMap(({ text, line }) =>
          key.isReadBy(text, source, line) ? evidenceAt(source, line) : [],
        ),
      );
    const isDoubtful = evidence.length === 0 || (evidence.length > MAX_READERS && kind !== "route");
    if (isDoubtful || [file.after, ...holders].some((source) => key.mayBeDefinedIn(source))) return [];
    return {
      rule: "stale-key",
      path: file.path,
      line: lineOfRemoved(file, word),
      ...say.stale(kind, name, evidence),
      evidence,
    };
  });
}
