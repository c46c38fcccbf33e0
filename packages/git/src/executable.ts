import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

const found = new Map<string, string | undefined>();

/**
 * Git's full path. Started by its bare name, it would be sought in the working folder first: always on Windows, and
 * elsewhere when PATH has a relative entry. A reviewed repository could then supply its own.
 */
export function findGit(env: NodeJS.ProcessEnv): string | undefined {
  const windows = process.platform === "win32";
  // A copy of the environment keeps Windows' spelling, which is usually "Path".
  const path =
    env.PATH ?? (windows ? Object.entries(env).find(([name]) => /^path$/i.test(name))?.[1] : "/usr/bin:/bin");
  if (!path) return undefined;
  if (!found.has(path)) {
    const folders = path.split(delimiter).map((folder) => (windows ? folder.replaceAll('"', "") : folder));
    const files = folders.filter(isAbsolute).map((folder) => join(folder, windows ? "git.exe" : "git"));
    found.set(path, files.find(isExecutable));
  }
  return found.get(path);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
