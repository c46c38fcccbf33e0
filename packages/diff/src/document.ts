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
  /** Those of the files that are text after all, with their lines. */
  reveal?(withheld: readonly FilePatch[]): Promise<FilePatch[]>;
}

/** Every changed file, as the diff document lists it. One that is skipped keeps its hunks if they may hold a secret. */
export async function describeFiles(
  change: RawChange,
  filters: Filters,
  project: Project,
  repository: Repository | undefined,
): Promise<DiffFile[]> {
  const policy = await loadPolicy(project, filters, change.files);
  const withheld = change.files.filter((file) => file.withheld && policy.unlisted(file) === "binary");
  const shown = new Map((await change.reveal?.(withheld))?.map((file) => [file.path, file]));
  const files = change.files.map((file) => (file.withheld && shown.get(file.path)) || file);
  const judged = files.map((file) => ({ file, unlisted: policy.unlisted(file), named: policy.byName(file) }));
  const wanted = judged.filter(({ unlisted, named }) => !unlisted && !named).map(({ file }) => file);
  const contents = await contentsOf(wanted, repository, change.snapshot);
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
