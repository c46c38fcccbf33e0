import { byRank, type Coverage, type Finding, hashOf, OcrlError, type ReviewDocument } from "@ocrl/contracts";

const PASS_ALL = "Pass each shard of one review exactly once.";

/** One review from its shards. A review that was not sharded stands as it is. */
export function mergeShards(reviews: ReviewDocument[]): ReviewDocument {
  if (reviews.length === 1 && reviews[0] && !reviews[0].shard) return reviews[0];
  const shards = checkedShards(reviews);
  const { shard: _, ...first } = shards[0];
  const all = <T>(pick: (review: ReviewDocument) => T[] | undefined): T[] => shards.flatMap((each) => pick(each) ?? []);
  const text = [...new Set(all(({ summary }) => summary?.text?.split("\n")))].join("\n");
  const loosened = onePer(
    all((review) => review.loosened),
    ({ path, text }) => hashOf(path, text),
    (a, b) => ({ ...a, hidden: distinct([...a.hidden, ...b.hidden]) }),
  );
  const caveats = distinct(all((review) => review.caveats));
  return {
    ...first,
    status: shards.some(({ status }) => status === "incomplete") ? "incomplete" : "complete",
    provenance: {
      ...first.provenance,
      passes: [...new Set(all(({ provenance }) => provenance.passes))],
      timings: combined(
        all(({ provenance }) => Object.entries(provenance.timings ?? {})),
        Math.max,
      ),
      counts: combined(
        all(({ provenance }) => Object.entries(provenance.counts ?? {})),
        (a, b) => a + b,
      ),
    },
    ...(text && { summary: { ...first.summary, text } }),
    ...(loosened.length > 0 && { loosened }),
    ...(caveats.length > 0 && { caveats }),
    notices: [...new Set(all(({ notices }) => notices))],
    findings: distinctFindings(all(({ findings }) => findings)),
    suppressed: distinctFindings(all(({ suppressed }) => suppressed)),
    coverage: onePer(
      all(({ coverage }) => coverage),
      ({ path }) => path,
      (a, b) => ({ ...leastCovered(a, b), risk: (riskOf(b) > riskOf(a) ? b : a).risk }),
    ),
    checklist: distinct(all(({ checklist }) => checklist)),
  };
}

/** The shards in order, once it is certain that they are the whole of one review. */
function checkedShards(reviews: ReviewDocument[]): [ReviewDocument, ...ReviewDocument[]] {
  const [first, ...rest] = reviews.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  if (!first?.shard) throw new OcrlError("Only shards can be merged, and one of these reviews is no shard.", PASS_ALL);
  const { total, unit_count } = first.shard;
  const origin = ({ shard, provenance }: ReviewDocument): string =>
    hashOf(shard?.plan, shard?.total, shard?.unit_count, provenance.version, provenance.model?.checksum);
  const indexes = new Set<number>();
  const units = new Set<number>();
  for (const review of [first, ...rest]) {
    const { shard = first.shard } = review;
    const name = `Shard ${shard.index}/${shard.total}`;
    if (origin(review) !== origin(first) || shard.index > total) {
      throw new OcrlError(`${name} is foreign: its diff, settings or model differ from the others'.`, PASS_ALL);
    }
    if (indexes.has(shard.index)) throw new OcrlError(`${name} is repeated.`, PASS_ALL);
    indexes.add(shard.index);
    for (const unit of shard.units) if (unit < unit_count) units.add(unit);
  }
  if (indexes.size < total) {
    let missing = 1;
    while (indexes.has(missing)) missing++;
    throw new OcrlError(`Shard ${missing}/${total} is missing; ${indexes.size} of ${total} arrived.`, PASS_ALL);
  }
  if (units.size < unit_count) {
    throw new OcrlError(`The shards are missing ${unit_count - units.size} of ${unit_count} units.`, "Run them again.");
  }
  return [first, ...rest];
}

/** Every shard runs the passes that need no model; the one whose model added to a finding has its fullest form. */
function distinctFindings<T extends Finding>(findings: T[]): T[] {
  const fuller = (a: T, b: T): T => ((byRank(a, b) || b.edits.length - a.edits.length) > 0 ? b : a);
  return onePer(findings, ({ id }) => id, fuller).sort(byRank);
}

function leastCovered(a: Coverage, b: Coverage): Coverage {
  const [aUnread, bUnread] = [a.status === "unreviewed", b.status === "unreviewed"];
  if (aUnread && bUnread) return { ...a, passes: a.passes.filter((pass) => b.passes.includes(pass)) };
  if (aUnread || bUnread) return aUnread ? a : b;
  // A model that read the file did so in one shard only.
  return { ...(a.text_only ? b : a), passes: [...new Set([...a.passes, ...b.passes])] };
}

/** A file's risk rises with its findings, and a model's findings are in one shard only. */
function riskOf({ risk }: Coverage): number {
  return ["low", "medium", "high"].indexOf(risk?.level ?? "");
}

function combined(entries: [string, number][], combine: (a: number, b: number) => number): Record<string, number> {
  return Object.fromEntries(
    onePer(
      entries,
      ([name]) => name,
      ([name, a], [, b]) => [name, combine(a, b)],
    ),
  );
}

function distinct<T>(items: T[]): T[] {
  return onePer(items, hashOf, (kept) => kept);
}

function onePer<T>(items: T[], keyOf: (item: T) => string, merge: (kept: T, next: T) => T): T[] {
  const kept = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    const earlier = kept.get(key);
    kept.set(key, earlier === undefined ? item : merge(earlier, item));
  }
  return [...kept.values()];
}
