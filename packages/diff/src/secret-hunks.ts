import { type Hunk, hunkLines } from "@ocrl/contracts";

/** The values that a review would report from the new side of some hunks. The scanner loads only if there are any. */
export async function secretsIn(hunks: readonly Hunk[], path: string): Promise<string[]> {
  if (hunks.length === 0) return [];
  const { findSecrets } = await import("@ocrl/secrets");
  const lines = hunks.flatMap(hunkLines).filter(({ kind }) => kind !== "removed");
  const text = lines.map((line) => line.text).join("");
  return findSecrets(text, path).flatMap(({ certainty, start, end }) =>
    certainty === "doubtful" ? [] : text.slice(start, end),
  );
}
