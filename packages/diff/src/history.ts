import type { ChangeHistory, DiffFile, Hunk } from "@ocrl/contracts";
import type { Policy } from "./classify/policy.ts";
import { withContents } from "./content.ts";
import { MAX_GLANCED_BYTES, type Store, withCarriageReturnsAsLineEnds, withHiddenLines } from "./decode.ts";
import { entryOf } from "./entry.ts";
import type { FilePatch } from "./patch/file-patch.ts";
import { secretsIn } from "./secret-hunks.ts";

/** The commits that make up a change, oldest first. */
export interface RawHistory extends Pick<ChangeHistory, "unread"> {
  commits: { commit: string; files: FilePatch[] }[];
}

/** A secret that one commit adds and a later one removes is still published. Only the files that hold one are kept. */
export async function describeHistory(
  { commits, unread }: RawHistory,
  net: readonly DiffFile[],
  policy: Policy,
  { repository }: Store,
): Promise<ChangeHistory | undefined> {
  const store = { repository, snapshot: undefined };
  const listed = commits.flatMap(({ commit, files }) =>
    files.filter((file) => !policy.leftOut(file) || policy.isNewlyIgnored(file)).map((file) => ({ ...file, commit })),
  );
  const files = await withHiddenLines(listed, store, MAX_GLANCED_BYTES);
  const values = await passingSecrets(files, net);
  const holdsOne = ({ lines }: Hunk): boolean =>
    lines.some((line) => !line.startsWith(" ") && values.some((value) => line.includes(value)));
  const kept = values.length > 0 ? files.filter(({ hunks }) => hunks.some(holdsOne)) : [];
  const whole = await Promise.all((await withContents(kept, store)).map(withCarriageReturnsAsLineEnds));
  const described = commits.flatMap(({ commit }) => {
    const own = whole.filter((file) => file.commit === commit).map((file) => entryOf(file, policy.leftOut(file), true));
    return own.length > 0 ? { commit, files: own } : [];
  });
  return described.length > 0 || unread ? { commits: described, unread } : undefined;
}

/** The secrets in those hunks that add a line which the net change does not. */
async function passingSecrets(files: readonly FilePatch[], net: readonly DiffFile[]): Promise<string[]> {
  const addedBy = (hunks: readonly Hunk[]): string[] =>
    hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith("+")));
  const staying = new Map(net.map(({ path, hunks }) => [path, new Set(addedBy(hunks))]));
  const values: string[][] = [];
  for (const { path, hunks } of files) {
    const passing = hunks.filter((hunk) => addedBy([hunk]).some((line) => !staying.get(path)?.has(line)));
    values.push(await secretsIn(passing, path));
  }
  return [...new Set(values.flat())];
}
