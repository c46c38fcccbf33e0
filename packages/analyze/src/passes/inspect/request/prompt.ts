import type { Source } from "@ocrl/code";
import { type EmbeddingModel, tokensIn } from "@ocrl/model";
import type { Change } from "../../../change.ts";
import type { Check } from "../../../knowledge/check.ts";
import type { Sizes } from "../sizes.ts";
import { conventionsFor } from "./conventions.ts";
import { headsFor, type Listing, linesShown, textOf } from "./listing.ts";
import { mentionedIn } from "./mentioned.ts";
import type { Related } from "./related.ts";
import { resolvedFor } from "./resolved.ts";
import { asData, excerptOf, quoted, rowOf } from "./rows.ts";
import { fixesLike, type PastFix, similarTo } from "./similar.ts";

export interface PromptInput {
  change: Change;
  /** Those that apply to the listings' files. A reply names one by its place here, from 1. */
  checks: readonly Check[];
  fixes: readonly PastFix[];
  embedding: EmbeddingModel | undefined;
  sizes: Sizes;
}

export const MAX_INTENT = 1200;
const MAX_OTHER_FILES = 15;
/** A piece of related code costs this much more than its lines, so that many short ones do not crowd out a definition. */
const PIECE_TOKENS = 60;

/** What the model is shown of a group of files. What several requests share comes first, so that its prefill is reused. */
export async function promptOf(listings: readonly Listing[], input: PromptInput): Promise<string> {
  const { change, checks, embedding, sizes } = input;
  const conventions = await conventionsFor(
    listings.map(({ file }) => file.path),
    change.project,
    sizes.conventions,
  );
  const resolved = await resolvedFor(listings, change);
  const { related, unknown } = await mentionedIn(listings, resolved, change);
  const largest = listings.reduce((a, b) => (b.tokens > a.tokens ? b : a));
  const similar = embedding ? await similarTo(largest, change, embedding) : [];
  const extra = withinRoom(
    listings,
    [...resolved, ...related, ...similar],
    sizes.related - tokensIn(conventions.join("\n")) / 2,
  );
  const own = new Set(listings.map(({ file }) => file.after));
  const facts = new Set((await Promise.all([...own].map((source) => change.codebase.versionsOf(source)))).flat());
  const fixes = await fixesLike(listings, input.fixes, embedding);
  return [
    section("The author's intent", change.intent ? [quoted(change.intent.slice(0, MAX_INTENT))] : []),
    section("The project uses", facts.size > 0 ? [asData([...facts].join(", "))] : []),
    section("The project's conventions; report a clear breach", conventions.map(quoted)),
    section("The team's checks", checks.map(checkLine)),
    section(
      "Fixes that the team accepted in like code",
      fixes.map(({ code, fix }) => `${quoted(code)}\nbecame\n${quoted(fix)}`),
    ),
    section(
      "Related code, not under review",
      [...extra].flatMap(([source, lines]) =>
        own.has(source)
          ? []
          : `## ${asData(source.path)}\n${excerptOf(
              source,
              [...lines].sort((a, b) => a - b),
            )}`,
      ),
    ),
    section(
      "Names in the change that stand nowhere else in the repository",
      unknown.length > 0 ? [unknown.join(", ")] : [],
    ),
    section("Also changed, not shown", otherFiles(change, listings)),
    section(
      "The change",
      listings.map((listing) => textOf(listing, extra.get(listing.file.after) ?? [])),
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function checkLine({ form, text }: Check, index: number): string {
  return `${index + 1}. ${form === "question" ? "It is a defect if the answer is yes: " : ""}${asData(text.replace(/\s+/g, " "))}`;
}

function section(title: string, parts: readonly string[]): string {
  return parts.length > 0 ? `# ${title}\n${parts.join("\n")}` : "";
}

/** The further lines to show, by file: where each listing lies, then the related code that is worth most for its size. */
function withinRoom(
  listings: readonly Listing[],
  related: readonly Related[],
  tokens: number,
): Map<Source, Set<number>> {
  const shown = linesShown(listings);
  const chosen = new Map<Source, Set<number>>();
  const costOf = ({ source, lines }: Related): number =>
    lines
      .filter((line) => !shown.get(source)?.has(line) && !chosen.get(source)?.has(line))
      .reduce((total, line) => total + tokensIn(rowOf(source, line, " ")) + 2, 0);
  const heads = listings.map((listing) => ({
    source: listing.file.after,
    lines: headsFor(listing),
    worth: Number.POSITIVE_INFINITY,
  }));
  const ranked = related.map((piece) => ({ ...piece, worth: piece.worth / (costOf(piece) + PIECE_TOKENS) }));
  let room = tokens;
  for (const piece of [...heads, ...ranked.sort((a, b) => b.worth - a.worth)]) {
    const { source, lines } = piece;
    const cost = costOf(piece);
    const heading = shown.has(source) || chosen.has(source) ? 0 : tokensIn(source.path);
    if (cost === 0 || cost + heading > room) continue;
    room -= cost + heading;
    chosen.set(source, new Set([...(chosen.get(source) ?? []), ...lines]));
  }
  return chosen;
}

function otherFiles({ files }: Change, listings: readonly Listing[]): string[] {
  const own = new Set(listings.map(({ file }) => file));
  const paths = files.filter((file) => !own.has(file)).map(({ path }) => asData(path));
  if (paths.length === 0) return [];
  return [paths.length > MAX_OTHER_FILES ? "Many more files." : paths.join(", ")];
}
