// Hugging Face's hub, or a server that answers as it does.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OcrlError } from "@ocrl/contracts";
import { homeDirectory } from "@ocrl/model";
import type { InitContext } from "../context.ts";
import { type Remote, remoteAt, unreachable, withReply } from "./request.ts";

export interface HubPlace {
  repository: string;
  revision: string;
}

export const HUB_PREFIX = "hf:";

/** Reads `hf:OWNER/REPOSITORY[/FILE.gguf][#REVISION]`. */
export function parseHubAddress(address: string): HubPlace & { file?: string } {
  const [, repository, file, revision = "main"] =
    /^hf:(\w[\w.-]*\/\w[\w.-]*)(?:\/([^#\s]+\.gguf))?(?:#(\S+))?$/.exec(address) ?? [];
  if (repository && !`${file}/${revision}`.split("/").includes("..")) return { repository, revision, file };
  throw new OcrlError(
    `'${address}' is not a hub address.`,
    "Write hf:OWNER/REPOSITORY/FILE.gguf, or hf:OWNER/REPOSITORY for safetensors; #REVISION may follow.",
  );
}

export function hubFile({ repository, revision }: HubPlace, file: string, env: NodeJS.ProcessEnv): Remote {
  const endpoint = (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const path = [revision, ...file.split("/")].map(encodeURIComponent).join("/");
  const remote = remoteAt(`${endpoint}/${repository}/resolve/${path}`, "HF_ENDPOINT");
  if (isOn(env.HF_HUB_OFFLINE)) throw unreachable(remote, "HF_HUB_OFFLINE is set");
  const token = (env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN || storedToken(env))?.trim();
  return { url: remote.url, authorization: remote.authorization ?? (token ? `Bearer ${token}` : undefined) };
}

/** The commit that a revision stands for, and a large file's SHA-256, as far as the hub tells them. */
export function describeHubFile(
  place: HubPlace,
  file: string,
  context: InitContext,
): Promise<{ commit?: string; checksum?: string }> {
  const remote = hubFile(place, file, context.env);
  return withReply(remote, { method: "HEAD", context }, async ({ originHeaders: headers }) => ({
    commit: /^[0-9a-f]{40}$/.exec(String(headers["x-repo-commit"]))?.[0],
    checksum: /\b[0-9a-f]{64}\b/.exec(String(headers["x-linked-etag"] ?? headers.etag))?.[0],
  }));
}

/** What `hf auth login` saved, sought where the hub's own client seeks it. */
function storedToken(env: NodeJS.ProcessEnv): string | undefined {
  if (isOn(env.HF_HUB_DISABLE_IMPLICIT_TOKEN)) return undefined;
  const home = homeDirectory(env);
  const folder = env.HF_HOME || join(env.XDG_CACHE_HOME || join(home, ".cache"), "huggingface");
  const file = (env.HF_TOKEN_PATH || join(folder, "token")).replace(/^~(?=[/\\])/, () => home);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

function isOn(value = ""): boolean {
  return /^(1|true|on|yes)$/i.test(value);
}
