import { type FileStatus, OcrlError } from "@ocrl/contracts";
import { composeHunks } from "./compose.ts";
import type { FilePatch } from "./file-patch.ts";

/** The net effect of commits applied in turn. A change of type, which git shows as a deletion and an addition, is one. */
export function squash(commits: readonly FilePatch[][], name: string): FilePatch[] {
  const files = new Map<string, FilePatch>();
  for (const step of commits.flatMap(untilRepeat)) {
    // The files of one step all start from the state before it.
    const results = step.map((file) => follow(files.get(file.oldPath), file, name));
    for (const { status, oldPath } of step) if (status !== "copied") files.delete(oldPath);
    for (const net of results) {
      if (net && !(net.status === "deleted" && net.path !== net.oldPath)) files.set(net.path, net);
      else if (net) bury(files, net, name);
    }
  }
  return [...files.values()];
}

/** Patches that were simply joined have no line between them; a path that comes again starts the next. */
function untilRepeat(files: readonly FilePatch[]): FilePatch[][] {
  const steps: Map<string, FilePatch>[] = [new Map()];
  for (const file of files) {
    if (steps.at(-1)?.has(file.status === "renamed" ? file.oldPath : file.path)) steps.push(new Map());
    steps.at(-1)?.set(file.path, file);
  }
  return steps.map((step) => [...step.values()]);
}

/** A file that was renamed and then deleted is gone from its first path, which another may have taken since. */
function bury(files: Map<string, FilePatch>, renamed: FilePatch, name: string): void {
  const deleted = { ...renamed, path: renamed.oldPath };
  const heir = files.get(deleted.path);
  const net = heir?.status === "added" ? follow(deleted, heir, name) : (heir ?? deleted);
  if (net) files.set(net.path, net);
  else files.delete(deleted.path);
}

/** Gives nothing when the two cancel out. */
function follow(first: FilePatch | undefined, second: FilePatch, name: string): FilePatch | undefined {
  if (!first) return second;
  const withheld = first.withheld ?? second.withheld;
  const hunks = withheld ? [] : composeHunks(first.hunks, second.hunks);
  if (!hunks || (first.status === "deleted") !== (second.status === "added") || differ(first.newId, second.oldId)) {
    throw new OcrlError(
      `${name}: the patches to ${second.oldPath} do not follow from one another.`,
      "Pass one series, oldest first, as `git format-patch --stdout` writes it.",
    );
  }
  const status = netStatus(first, second);
  const net = status && {
    status,
    oldPath: status === "added" ? second.path : first.oldPath,
    path: second.path,
    oldMode: first.oldMode ?? second.oldMode,
    newMode: second.newMode ?? first.newMode,
    oldId: status === "added" ? undefined : (first.oldId ?? second.oldId),
    newId: status === "deleted" ? undefined : (second.newId ?? first.newId),
    withheld,
    hunks,
  };
  const isUndone = net?.status === "modified" && hunks.length === 0 && !withheld && net.oldMode === net.newMode;
  return isUndone ? undefined : net;
}

function netStatus(first: FilePatch, second: FilePatch): FileStatus | undefined {
  const isNew = first.status === "added" || first.status === "copied";
  if (second.status === "deleted") return isNew ? undefined : "deleted";
  if (isNew) return first.status;
  if (first.oldPath === second.path) return "modified";
  return second.status === "copied" ? "copied" : "renamed";
}

function differ(left = "", right = ""): boolean {
  return !left.startsWith(right) && !right.startsWith(left);
}
