import { createHash } from "node:crypto";
import { CONFIG_FILE, configuresReview, type Project, type Settings, settingsOrDefaults } from "@ocrl/config";
import { type ChangeSource, type DiffDocument, type DiffFile, UNDECODED } from "@ocrl/contracts";
import type { Repository, Snapshot } from "@ocrl/git";
import { hasSpacedLetters, hasTextName } from "./classify/binary.ts";
import { type Filters, loadPolicy, type Policy } from "./classify/policy.ts";
import { withContents } from "./content.ts";
import { MAX_GLANCED_BYTES, type Store, withCarriageReturnsAsLineEnds, withHiddenLines } from "./decode.ts";
import { entryOf } from "./entry.ts";
import { describeHistory, type RawHistory } from "./history.ts";
import { unlikeBothParents } from "./merge.ts";
import { withOrigins } from "./origins.ts";
import { revertHunks } from "./patch/apply.ts";
import type { FilePatch } from "./patch/file-patch.ts";
import { secretsIn } from "./secret-hunks.ts";

/** A change as git or a patch gave it, before any policy. */
export interface RawChange {
  source: ChangeSource;
  /** The commit that the change is proposed to. */
  target?: string;
  files: FilePatch[];
  /** Of its commits, oldest first. */
  messages: string[];
  /** Where a file that names no blob may be found by its path. */
  snapshot?: Snapshot;
  /** During a merge, the same change counted from each of the other parents. */
  fromOtherParents?: FilePatch[][];
  /** When it is made of several commits. */
  history?: RawHistory;
}

/** Every changed file, as the diff document lists it. One that is skipped keeps its hunks if they may hold a secret. */
export async function describeChange(
  change: RawChange,
  filters: Filters,
  project: Project,
  repository: Repository | undefined,
): Promise<Pick<DiffDocument, "files" | "history">> {
  const store = { repository, snapshot: change.snapshot };
  const policy = await loadPolicy(project, filters, change.files, await formerSettings(change.files, store));
  let files = await withText(await withOrigins(change.files, store), policy, store);
  for (const others of change.fromOtherParents ?? []) {
    const paths = new Set(files.map(({ path }) => path));
    const shared = others.filter(({ path }) => paths.has(path));
    files = unlikeBothParents(files, await withText(shared, policy, store));
  }
  const entries = await Promise.all(files.map((file) => describeFile(file, policy)));
  return { files: entries, history: change.history && (await describeHistory(change.history, entries, policy, store)) };
}

/** The settings as they were, if the change edits them. */
async function formerSettings(files: readonly FilePatch[], store: Store): Promise<Settings | undefined> {
  const edited = files.filter(({ path }) => path === CONFIG_FILE);
  const [file] = await withContents(await withHiddenLines(edited, store), store);
  if (!file) return undefined;
  const before = file.oldPath === CONFIG_FILE && file.content && revertHunks(file.content, file.hunks);
  return settingsOrDefaults(before || "");
}

/** Gives each file that will be read its real lines, and its content if it will be reviewed. */
async function withText(files: readonly FilePatch[], policy: Policy, store: Store): Promise<FilePatch[]> {
  const reviewed = files.filter((file) => !policy.leftOut(file));
  // The review must be able to say what a change to the settings loosens, and which secrets that hides.
  const glanced = files.filter(
    (file) => policy.leftOut(file) && (configuresReview(file.path) || policy.isNewlyIgnored(file)),
  );
  const isWhole = (file: FilePatch): boolean =>
    configuresReview(file.path) || !(policy.leftOut(file) || policy.notText(file) || policy.byName(file));
  const decoded = [
    ...(await withHiddenLines(reviewed, store)),
    ...(await withHiddenLines(glanced, store, MAX_GLANCED_BYTES)),
  ];
  const whole = [...(await withContents(decoded.filter(isWhole), store)), ...decoded.filter((file) => !isWhole(file))];
  const read = await Promise.all(
    whole.map((file) => (policy.notText(file) ? file : withCarriageReturnsAsLineEnds(file))),
  );
  const byPath = new Map(read.map((file) => [file.path, file]));
  return files.map((file) => byPath.get(file.path) ?? file);
}

async function describeFile(file: FilePatch, policy: Policy): Promise<DiffFile> {
  const leftOut = policy.leftOut(file);
  const notText = policy.notText(file);
  const skipped = leftOut ?? notText ?? policy.byName(file) ?? policy.byText(file);
  const texts = file.content === undefined ? file.hunks.flatMap(({ lines }) => lines) : [file.content];
  const isLegible = !notText || (notText === "binary" && texts.some(hasSpacedLetters));
  const hidesSecret = policy.isNewlyIgnored(file) && (await secretsIn(file.hunks, file.path)).length > 0;
  const keepsText = isLegible && (!leftOut || configuresReview(file.path) || hidesSecret);
  const kept = skipped && !configuresReview(file.path) ? { ...file, content: undefined } : file;

  const shouldBeText = skipped === "binary" && (isLegible || file.wasText || hasTextName(file.path));
  const isMisread =
    !skipped && (texts.some(hasSpacedLetters) || (texts.some((text) => text.includes(UNDECODED)) && !isExact(file)));
  return {
    ...entryOf(kept, skipped, keepsText),
    uncovered: (!skipped && policy.isUncovered(file)) || undefined,
    undecodable: (file.status !== "deleted" && (shouldBeText || isMisread)) || undefined,
  };
}

/** A file may hold the replacement character itself. Its content then still gives the id of its blob. */
function isExact({ content = "", newId }: FilePatch): boolean {
  const blob = `blob ${Buffer.byteLength(content)}\0${content}`;
  return ["sha1", "sha256"].some((hash) => newId && createHash(hash).update(blob).digest("hex").startsWith(newId));
}
