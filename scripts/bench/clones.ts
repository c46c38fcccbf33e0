import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { OcrlError } from "../../packages/contracts/src/index.ts";

/** The git directory of each OWNER/NAME, in a folder of clones that may be bare. */
export function gitDirectoriesOf(repos: readonly string[], clones: string | undefined): Map<string, string> {
  const folders = [...new Set(repos)].map((repo) => [repo, resolve(clones ?? "", repo.replace("/", "+"))] as const);
  const missing = folders.filter(([, folder]) => !clones || !existsSync(folder)).map(([repo]) => repo);
  if (missing.length > 0) {
    throw new OcrlError(
      `There is no clone of ${missing.join(", ")}.`,
      "Name a folder of clones, each called OWNER+NAME, with --clones.",
    );
  }
  return new Map(
    folders.map(([repo, folder]) => [repo, existsSync(join(folder, ".git")) ? join(folder, ".git") : folder]),
  );
}
