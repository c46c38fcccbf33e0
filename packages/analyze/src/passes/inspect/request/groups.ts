import { posix } from "node:path";
import type { FileChange } from "@ocrl/code";
import { groupBy, sharedEnds } from "@ocrl/contracts";
import { type Listing, listingsOf } from "./listing.ts";
import { split } from "./split.ts";

/** Files that name one another belong together more than any two that only share a folder. */
const LINKED = 1000;
/** A name that more changed files have, such as `index`, tells none of them apart. */
const MAX_NAMESAKES = 3;

/** What each request shows. Related files stay together for as long as they fit in `capacity` tokens. */
export function groupsOf(
  files: readonly FileChange[],
  capacity: number,
  contextLines: number | undefined,
): Listing[][] {
  const clusterOf = clustersOf(files);
  const byPath = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const ordered = [...groupBy(byPath, clusterOf).values()].flat().map((file) => ({
    cluster: clusterOf(file),
    folders: file.path.split("/").slice(0, -1),
    listings: listingsOf(file, capacity, contextLines),
  }));
  const bonds = ordered.map(({ cluster, folders }, index) => {
    const previous = ordered[index - 1];
    return (previous?.cluster === cluster ? LINKED : 0) + sharedEnds(folders, previous?.folders ?? [])[0];
  });
  const sizeOf = ({ listings }: (typeof ordered)[number]): number =>
    listings.length > 1 ? capacity + 1 : (listings[0]?.tokens ?? 0);
  return split(ordered, sizeOf, (index) => bonds[index] ?? 0, capacity).flatMap((run) => {
    const listings = run.flatMap((each) => each.listings);
    return run.length === 1 ? listings.map((listing) => [listing]) : [listings];
  });
}

/** The word by which other files name this one; a test has that of its subject. */
function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  const stem = name.replace(/^test_|[._-](?:test|spec)$|Tests?$/, "").replace(/\..*/, "");
  return /^(?:index|mod|__init__)$/.test(stem) ? posix.basename(dir) : stem;
}

/** Joins the files of which one holds the other's name, as an import, a type, a template or a path does. */
function clustersOf(files: readonly FileChange[]): (file: FileChange) => FileChange {
  const leaders = new Map<FileChange, FileChange>();
  const leaderOf = (file: FileChange): FileChange => {
    let leader = file;
    for (let next = leaders.get(leader); next; next = leaders.get(leader)) leader = next;
    if (leader !== file) leaders.set(file, leader);
    return leader;
  };
  const byStem = groupBy(files, ({ path }) => stemOf(path));
  for (const file of files.length > 1 ? files : []) {
    for (const word of new Set([stemOf(file.path), ...(file.after.text.match(/[\w-]{3,}/g) ?? [])])) {
      const named = byStem.get(word) ?? [];
      for (const other of named.length <= MAX_NAMESAKES ? named : []) {
        if (leaderOf(other) !== leaderOf(file)) leaders.set(leaderOf(other), leaderOf(file));
      }
    }
  }
  return leaderOf;
}
