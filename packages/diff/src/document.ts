import type { Project } from "@ocrl/config";
import type { ChangeSource, DiffFile } from "@ocrl/contracts";
import type { Repository, Snapshot } from "@ocrl/git";
import { type Filters, loadPolicy } from "./classify/policy.ts";
import { contentsOf } from "./content.ts";
import type { FilePatch } from "./patch/file-patch.ts";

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
}

/** Every changed file, as the diff document lists it. One that is skipped keeps its hunks if they may hold a secret. */
export async function describeFiles(
  { files, snapshot }: RawChange,
  filters: Filters,
  project: Project,
  repository: Repository | undefined,
): Promise<DiffFile[]> {
  const policy = await loadPolicy(project, filters, files);
  const judged = files.map((file) => ({ file, unlisted: policy.unlisted(file), named: policy.byName(file) }));
  const wanted = judged.filter(({ unlisted, named }) => !unlisted && !named).map(({ file }) => file);
  const contents = await contentsOf(wanted, repository, snapshot);
  return judged.map(({ file, unlisted, named }) => {
    const skipped = unlisted ?? named ?? policy.byText(file, contents.get(file));
    return {
      path: file.path,
      old_path: file.oldPath === file.path ? undefined : file.oldPath,
      status: file.status,
      skipped,
      hunks: unlisted ? [] : file.hunks,
      content: skipped ? undefined : contents.get(file),
    };
  });
}
