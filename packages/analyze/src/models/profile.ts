import type { Project } from "@ocrl/config";
import { isProfile, type Profile, parseDocument } from "@ocrl/contracts";
import bundled from "../generated/profiles.ts";

export function profilePath(checksum: string): string {
  return `.ocrl/profile-${checksum.slice(0, 12)}.json`;
}

/** The project's own profile of the model, else the one that ocrl ships for it. */
export async function loadProfile(project: Project, checksum: string): Promise<Profile | undefined> {
  const path = profilePath(checksum);
  const text = await project.read(path);
  const kind = { schema: "ocrl.profile/v1", validator: isProfile, producer: "ocrl analyze --calibrate" } as const;
  const own = text === undefined ? [] : [parseDocument(kind, text, path)];
  return [...own, ...(Object.values(bundled) as Profile[])].find(({ model }) => model.checksum === checksum);
}
