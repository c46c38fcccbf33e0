import { fstatSync } from "node:fs";
import type { Io } from "./io.ts";

interface HookArgs {
  budget?: string;
  "allow-incomplete"?: boolean;
}

/** Those that every hook which ocrl has written passes. */
export function hasHookFlags(args: HookArgs): boolean {
  return args.budget !== undefined && Boolean(args["allow-incomplete"]);
}

/**
 * Whether the report is a git hook's output. A hook that lacks OCRL_HOOK is known by what git or the pre-commit tool
 * sets for it. A report that such a hook saves or pipes on is for a program, and keeps its usual form.
 */
export function isHookOutput(args: HookArgs, { env, stdout, stderr }: Io): boolean {
  const isUnderGit = Boolean(env.GIT_EXEC_PATH) && env.GIT_PREFIX !== undefined;
  if (!(env.OCRL_HOOK || env.PRE_COMMIT || isUnderGit)) return false;
  const [out, err] = [fstatSync(stdout.fd, { bigint: true }), fstatSync(stderr.fd, { bigint: true })];
  const isShown = out.dev === err.dev && out.ino === err.ino;
  if (env.OCRL_HOOK || hasHookFlags(args)) return isShown || !out.isFile();
  // An alias runs under git too, but has no index of its own.
  return isShown && Boolean(env.PRE_COMMIT || env.GIT_INDEX_FILE);
}
