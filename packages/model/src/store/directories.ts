import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

export function storeDirectory(env: NodeJS.ProcessEnv): string {
  return directory(env.XDG_DATA_HOME, ".local/share", env);
}

export function cacheDirectory(env: NodeJS.ProcessEnv): string {
  return directory(env.XDG_CACHE_HOME, ".cache", env);
}

export function homeDirectory(env: NodeJS.ProcessEnv): string {
  return env.HOME || homedir();
}

/** XDG ignores a relative path, which here would lead into the repository under review. */
function directory(chosen: string | undefined, usual: string, env: NodeJS.ProcessEnv): string {
  return join(chosen && isAbsolute(chosen) ? chosen : join(homeDirectory(env), usual), "ocrl");
}
