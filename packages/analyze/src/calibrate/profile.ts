import type { Project } from "@ocrl/config";
import { isProfile, type Profile, parseDocument } from "@ocrl/contracts";

export function profilePath(checksum: string): string {
  return `.ocrl/profile-${checksum.slice(0, 12)}.json`;
}

/** The project's own profile of the model, else the one that ocrl ships for it. */
export async function loadProfile(project: Project, checksum: string): Promise<Profile | undefined> {
  const path = profilePath(checksum);
  const text = await project.read(path);
  const kind = { schema: "ocrl.profile/v1", validator: isProfile, producer: "ocrl analyze --calibrate" } as const;
  const profiles = text === undefined ? [] : [parseDocument(kind, text, path)];
  return profiles.find(({ model }) => model.checksum === checksum);
}
