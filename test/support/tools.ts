import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program on the PATH, if it is there. */
export function toolPath(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
