import type { FileChange } from "@ocrl/code";
import { CONFIG_FILE, configuresReview, globMatcher, type Project, settingsOrDefaults } from "@ocrl/config";
import { withLineFeeds } from "@ocrl/contracts";

/** What a change does to the files that configure its review. */
export class ConfigChange {
  readonly files: FileChange[];
  /** The project with those files as they were, and as the change leaves them. */
  readonly before: Project;
  readonly after: Project;

  constructor(project: Project, files: readonly FileChange[]) {
    this.files = files.filter(({ entry }) => configuresReview(entry.path) || configuresReview(entry.old_path ?? ""));
    const [before, after] = [new Map<string, string | undefined>(), new Map<string, string | undefined>()];
    for (const file of this.files.filter(({ partial }) => !partial)) {
      const { path, old_path = path, status } = file.entry;
      if (status === "renamed" && !after.has(old_path)) after.set(old_path, undefined);
      if (!before.has(path)) before.set(path, undefined);
      if (status !== "added") before.set(old_path, file.before.text);
      after.set(path, status === "deleted" ? undefined : file.after.text);
    }
    this.before = withFiles(project, before);
    this.after = withFiles(project, after);
  }
}

/** `undefined` stands for a file that does not exist. */
function withFiles(project: Project, texts: ReadonlyMap<string, string | undefined>): Project {
  const textOf = (path: string): string | undefined => {
    const text = texts.get(path);
    return text && withLineFeeds(text).replace(/^\ufeff/, "");
  };
  return {
    ...project,
    settings: texts.has(CONFIG_FILE) ? settingsOrDefaults(textOf(CONFIG_FILE) ?? "") : project.settings,
    read: async (path) => (texts.has(path) ? textOf(path) : project.read(path)),
    async list(globs) {
      const paths = new Set([...(await project.list(globs)), ...[...texts.keys()].filter(globMatcher(globs))]);
      return [...paths].filter((path) => !texts.has(path) || texts.get(path) !== undefined).sort();
    },
  };
}
