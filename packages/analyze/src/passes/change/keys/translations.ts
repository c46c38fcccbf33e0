import type { FileChange, Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { nearestFirst } from "@ocrl/workspace";
import type { Change } from "../../../change.ts";
import { entriesOf } from "../../../context/entries.ts";
import type { KeyMessages } from "../../../locales/keys.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { FILES_TO_SEARCH } from "../limits.ts";
import { Catalog, isCatalog, originalsAmong, placeOf, withoutPluralForm } from "./catalog.ts";
import { lineOfRemoved } from "./lost-key.ts";
import { lostPlaceholders } from "./placeholders.ts";
import { mayRead, sourcesWith } from "./readers.ts";
import { type Use, usesIn } from "./translation-uses.ts";

/** A function reads the catalog if it has this share of the other keys that the function is given. */
const MIN_SHARE_DEFINED = 0.9;
/** How many nearby files are read for further uses. */
const SAMPLE = 30;
/** With no other key to go by, this shows that a file translates. */
const LIBRARY = /\buseTranslations?\(|\buseI18n\(|\$t\(|\bi18n(?:ext)?\.t\(/i;

/** New uses of keys that do not exist, removed keys that are still used, and translations that lost a placeholder. */
export async function translationFaults(change: Change, say: KeyMessages): Promise<Found[]> {
  const { files, codebase, limits } = change;
  const fresh = freshUses(files);
  const edited = files.filter(({ path, partial }) => isCatalog(path) && !partial);
  if (fresh.length + edited.length === 0) return [];
  const deleted = edited.flatMap(({ path, entry }) => (entry.status === "deleted" ? path : []));
  const paths = originalsAmong([...(await codebase.listing()).filter(isCatalog), ...deleted]);
  const origins = [...edited, ...fresh.map(({ source }) => source)].map(({ path }) => path);
  const originals = await codebase.read(limits.take(paths, FILES_TO_SEARCH, () => origins));
  if (originals.length === 0) return [];
  const shrunk = edited.filter(({ path, removed }) => removed.size > 0 && paths.includes(path));
  const placeholders = lostPlaceholders(edited, originals, say);
  if (fresh.length + shrunk.length === 0) return placeholders;
  const catalog = new Catalog(originals);
  return [
    ...(await missingKeys(fresh, catalog, originals, change, say)),
    ...(await removedKeys(shrunk, catalog, fresh, change, say)),
    ...placeholders,
  ];
}

function freshUses(files: readonly FileChange[]): Use[] {
  const readers = files.filter(({ path }) => mayRead(path));
  const uses = readers.flatMap(({ after, added }) => usesIn(after).filter(({ line }) => added.has(line)));
  const old = new Set(uses.length > 0 ? readers.flatMap(({ before }) => usesIn(before).map(({ key }) => key)) : []);
  return uses.filter(({ key, hasFallback }) => !hasFallback && !old.has(key));
}

function isDefined({ key, scopes }: Use, catalog: Catalog): boolean {
  const known = key.includes(":") ? [] : scopes.filter((scope) => catalog.has(scope));
  // A key that starts with a namespace of its own needs none from its file.
  const isWhole = known.length === 0 || key.includes(".");
  return (isWhole && catalog.has(key)) || known.some((scope) => catalog.has(`${scope}.${key}`));
}

/** Whether it is defined as it is written, so that no prefix can be in force. */
function isDefinedWhole({ key, scopes }: Use, catalog: Catalog): boolean {
  return scopes.length === 0 && !key.startsWith(".") && catalog.hasWhole(key);
}

/** Whether it is only the end of a key, in a file whose other keys are whole. */
function lacksPrefix(use: Use, catalog: Catalog): boolean {
  const { source, key, via, scopes } = use;
  if (
    scopes.length > 0 ||
    key.startsWith(".") ||
    catalog.hasWhole(key) ||
    /(?:use|get)(?:Translations|FixedT)\([^)]|[pP]refix/.test(source.text)
  )
    return false;
  const peers = usesIn(source).filter((one) => one.via === via && one.key !== key);
  return peers.length > 0 && peers.every((one) => isDefinedWhole(one, catalog));
}

function lastPartOf(key: string): string {
  return withoutPluralForm(key).split(/[.:/]/).at(-1) ?? key;
}

async function missingKeys(
  fresh: Use[],
  catalog: Catalog,
  originals: readonly Source[],
  change: Change,
  say: KeyMessages,
): Promise<Found[]> {
  const isText = ({ key, via }: Use) =>
    !/[._:]\w|[a-z][A-Z]/.test(key) && (catalog.isKeyedByText || /^[A-Z]/.test(key) || via === "__");
  const missing = fresh.filter(
    (use) => (!isDefined(use, catalog) || lacksPrefix(use, catalog)) && !isText(use) && !definesItself(use),
  );
  if (missing.length === 0) return [];

  const origins = missing.map(({ source }) => source.path);
  const vias = missing.map(({ via }) => via.replace(/^\W+|\s.*/g, ""));
  const words = [...new Set([...vias, ...missing.map(({ key }) => lastPartOf(key)), "fallbackNS"])];
  const found = nearestFirst(await change.codebase.filesWith(words), origins);
  const sample = await change.codebase.read([...new Set([...origins, ...found.filter(mayRead).slice(0, SAMPLE)])]);
  const keys = new Set(missing.map(({ key }) => key));
  const others = groupBy(
    sample.flatMap(usesIn).filter((use) => !keys.has(use.key) && !use.hasFallback && !isText(use)),
    ({ via }) => via,
  );
  const rest = await change.codebase.read(found.filter(isCatalog));
  const fuller = new Catalog(rest.filter((source) => isFuller(source, originals)));
  const fallsBack = [...rest, ...sample].some(({ text }) => text.includes("fallbackNS"));

  return missing.flatMap((use) => {
    const { source, line, key, via } = use;
    const peers = others.get(via) ?? [];
    const share = peers.filter((one) => isDefined(one, catalog)).length / peers.length;
    const isBeside = [key, ...use.scopes.map((scope) => `${scope}.${key}`)].some((one) => catalog.hasBeside(one));
    const readsCatalog =
      share >= MIN_SHARE_DEFINED ||
      (isBeside && (peers.length < 3 || share >= 0.5)) ||
      (peers.length === 0 && LIBRARY.test(source.text));
    if (!readsCatalog || isDefined(use, fuller) || (fallsBack && catalog.has(key))) return [];
    return { rule: "missing-translation", path: source.path, line, ...say.missingTranslation(key) };
  });
}

/** A component may carry its own messages. */
function definesItself({ source, key }: Use): boolean {
  return (
    /<i18n|\bmessages:|addResource/.test(source.text) && new RegExp(`\\b${lastPartOf(key)}["']?:`).test(source.text)
  );
}

/** A translation that is well ahead of the English one is the real original. */
function isFuller(source: Source, originals: readonly Source[]): boolean {
  const { shared } = placeOf(source.path);
  const original = originals.find(({ path }) => placeOf(path).shared === shared);
  return original !== undefined && source.lines.length > 1.1 * original.lines.length + 2;
}

async function removedKeys(
  shrunk: readonly FileChange[],
  catalog: Catalog,
  fresh: readonly Use[],
  change: Change,
  say: KeyMessages,
): Promise<Found[]> {
  const lost = shrunk.flatMap((file) => {
    const kept = entriesOf(file.after);
    const keys = [...((kept && entriesOf(file.before)) ?? [])].filter(([key]) => !kept?.has(key));
    return keys.map(([key]) => ({ file, key, word: lastPartOf(key) }));
  });
  if (lost.length === 0) return [];
  const words = groupBy(lost, ({ word }) => word);
  const readers = await sourcesWith(
    [...words.keys()],
    shrunk.map(({ path }) => path),
    mayRead,
    change,
  );
  const former = new Catalog(shrunk.map(({ before }) => before));
  const stale = readers
    .flatMap(usesIn)
    .filter(
      ({ key, hasFallback }) => !hasFallback && words.has(lastPartOf(key)) && !fresh.some((use) => use.key === key),
    )
    .filter(
      (use) =>
        [isDefined, isDefinedWhole].some((test) => test(use, former) && !test(use, catalog)) && !definesItself(use),
    )
    .filter(({ key, source }) => !(former.isKeyedByText && /^[A-Za-z]+$/.test(key)) && !isCatalog(source.path));
  return [...groupBy(stale, ({ key }) => key)].flatMap(([key, uses]) => {
    const namesakes = words.get(lastPartOf(key)) ?? [];
    const { file, word } = namesakes.find((one) => one.key.endsWith(key)) ?? (namesakes[0] as (typeof lost)[number]);
    const evidence = uses.map(({ source, line }) => evidenceAt(source, line));
    return {
      rule: "stale-key",
      path: file.path,
      line: lineOfRemoved(file, word),
      ...say.stale("translation", key, evidence),
      evidence,
    };
  });
}
