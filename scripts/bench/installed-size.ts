import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** The bytes of a built checkout's packed files, and of the dependencies that an install on this platform brings. */
export function installedSize(checkout: string): { own: number; dependencies: number } {
  const packages = new Set([realpathSync(checkout)]);
  for (const folder of packages) {
    const { dependencies, optionalDependencies } = manifestOf(folder);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const places = createRequire(join(folder, "package.json")).resolve.paths(name) ?? [];
      const found = places.map((place) => join(place, name)).find(existsSync);
      if (found) packages.add(realpathSync(found));
    }
  }
  const own = manifestOf(checkout).files.map((path: string) => join(checkout, path));
  return { own: bytesIn(own), dependencies: bytesIn([...packages].slice(1)) };
}

function manifestOf(folder: string) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function bytesIn(folders: string[]): number {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .reduce((total, entry) => total + (entry.isFile() ? statSync(join(entry.parentPath, entry.name)).size : 0), 0);
}
