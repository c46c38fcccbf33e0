// Hugging Face's hub, or a server that answers as it does.
import { OcrlError } from "@ocrl/contracts";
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
  if (/^(1|true|on|yes)$/i.test(env.HF_HUB_OFFLINE ?? "")) throw unreachable(remote, "HF_HUB_OFFLINE is set");
  const token = env.HF_TOKEN?.trim();
  return { url: remote.url, authorization: remote.authorization ?? (token ? `Bearer ${token}` : undefined) };
}

/** The commit that a revision stands for, and a large file's SHA-256, as far as the hub tells them. */
export function describeHubFile(
  place: HubPlace,
  file: string,
  env: NodeJS.ProcessEnv,
): Promise<{ commit?: string; checksum?: string }> {
  return withReply(hubFile(place, file, env), { method: "HEAD", env }, async ({ originHeaders: headers }) => ({
    commit: /^[0-9a-f]{40}$/.exec(String(headers["x-repo-commit"]))?.[0],
    checksum: /\b[0-9a-f]{64}\b/.exec(String(headers["x-linked-etag"] ?? headers.etag))?.[0],
  }));
}
