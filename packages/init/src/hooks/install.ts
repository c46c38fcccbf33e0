import { isUtf8 } from "node:buffer";
import { access, chmod, constants, lstat, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pathInside, writeWhole } from "@ocrl/config";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { type Hook, hookBlock, withoutBlock } from "./script.ts";

/**
 * Adds the review to a hook, and gives the hook's path. A shell script gains a marked block. Any other hook is set
 * aside and called after the review. `command` runs this ocrl.
 */
export async function installHook(hook: Hook, repository: Repository, command: string[]): Promise<string> {
  const { path, isHusky, scope } = await locateHook(hook, repository);
  if ((await stat(dirname(path)).catch(ifMissing))?.isDirectory() === false) {
    throw new OcrlError(`Hooks are switched off: ${dirname(path)} is no folder.`, "Unset core.hooksPath.");
  }
  const block = hookBlock(hook, { fallback: scope === "team" ? undefined : command, isShared: scope === "machine" });
  const script = await readShellScript(path, isHusky);
  if (script !== undefined) {
    const rest = withoutBlock(script);
    const shebang = /^#!.*\n?/.exec(rest)?.[0] ?? "";
    await writeWhole(path, shebang.replace(/[^\n]$/, "$&\n") + block + rest.slice(shebang.length));
    if (!isHusky && !(await isExecutable(path))) await chmod(path, 0o755);
  } else if (await exists(path)) {
    const aside = path + SET_ASIDE;
    if (await exists(aside)) throw new OcrlError(`${aside} is in the way.`, "Move or delete it.");
    await rename(path, aside);
    await writeWhole(path, SHEBANG + block + callOriginal(hook), EXECUTABLE);
  } else await writeWhole(path, SHEBANG + block, EXECUTABLE);
  return path;
}

/** Leaves the hook as it was before, apart from the user's own edits. Gives its path, if the review was in it. */
export async function removeHook(hook: Hook, repository: Repository): Promise<string | undefined> {
  const found = await findHook(hook, repository);
  if (!found) return undefined;
  const { path, rest } = found;
  if (rest === SHEBANG) await rm(path);
  else if (rest === SHEBANG + callOriginal(hook) && (await exists(path + SET_ASIDE)))
    await rename(path + SET_ASIDE, path);
  else await writeWhole(path, rest);
  return path;
}

/** The hook's path, and its text without the review, if the review is in it. */
export async function findHook(
  hook: Hook,
  repository: Repository,
): Promise<{ path: string; rest: string; isActive: boolean } | undefined> {
  const { path, isHusky } = await locateHook(hook, repository);
  const script = await readScript(path);
  if (script === undefined || withoutBlock(script) === script) return undefined;
  return { path, rest: withoutBlock(script), isActive: isHusky || (await isExecutable(path)) };
}

const SHEBANG = "#!/bin/sh\n";
const EXECUTABLE = 0o777;
const SET_ASIDE = ".before-ocrl";

function callOriginal(hook: Hook): string {
  return `original="$(dirname "$0")/${hook}${SET_ASIDE}"\n[ ! -x "$original" ] || exec "$original" "$@"\n`;
}

interface HookPlace {
  path: string;
  isHusky: boolean;
  /** Who runs the file: this clone, everyone who checks it out, or every repository that points at it. */
  scope: "clone" | "team" | "machine";
}

async function locateHook(hook: Hook, repository: Repository): Promise<HookPlace> {
  const [hooks, config] = await Promise.all([repository.gitPath("hooks"), repository.gitPath("config")]);
  // husky regenerates the folder that git runs, and calls the user's scripts in the folder above it.
  const isHusky = basename(hooks) === "_" && (await callsUpwards(hooks, hook));
  const folder = isHusky ? dirname(hooks) : hooks;
  // .git/hooks may be a link to a folder that the team commits.
  const real = (await realpath(folder).catch(ifMissing)) ?? folder;
  const holds = (parent: string) => pathInside(parent, real) !== undefined;
  const scope = holds(dirname(config)) ? "clone" : holds(repository.root) ? "team" : "machine";
  return { path: join(folder, hook), isHusky, scope };
}

async function callsUpwards(hooks: string, hook: Hook): Promise<boolean> {
  const stub = await readScript(join(hooks, hook));
  return stub !== undefined && withoutBlock(stub) === stub;
}

/** Gives nothing for a hook that a block cannot join: another language, a link, or one that is switched off. */
async function readShellScript(path: string, isHusky: boolean): Promise<string | undefined> {
  const script = await readScript(path);
  if (script === undefined || isHusky) return script;
  const isShell = !script.startsWith("#!") || /^#!.*[/ ](ba|da|k|z)?sh\b/.test(script);
  return isShell && ((await isExecutable(path)) || withoutBlock(script) !== script) ? script : undefined;
}

async function readScript(path: string): Promise<string | undefined> {
  if (!(await lstat(path).catch(ifMissing))?.isFile()) return undefined;
  const bytes = await readFile(path);
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

function isExecutable(path: string): Promise<boolean> {
  return access(path, constants.X_OK).then(
    () => true,
    () => false,
  );
}

async function exists(path: string): Promise<boolean> {
  return (await lstat(path).catch(ifMissing)) !== undefined;
}
