import { parseYaml } from "@ocrl/config";
import { decodeText, OcrlError } from "@ocrl/contracts";
import { readInside } from "@ocrl/git";

const INTENT_FILE = ".review.yaml";
const MAX_MESSAGES_LENGTH = 4000;
const TRAILER = /^(?:[\w-]+-by|Change-Id): .*\n?/gim;

/** The intent when no flag gives it. The file is the author's to write, so it is read from the disk in CI too. */
export async function recordedIntent(root: string, messages: readonly string[]): Promise<string> {
  const bytes = await readInside(root, INTENT_FILE);
  const file = (bytes && parseYaml(decodeText(bytes), INTENT_FILE)) ?? {};
  const intent = typeof file === "string" ? file : ((file as { intent?: unknown }).intent ?? "");
  if (typeof intent !== "string") {
    throw new OcrlError(`${INTENT_FILE}: 'intent' must be text.`, "Write it as `intent: What the change is for`.");
  }
  const told = messages.map((message) => message.replace(TRAILER, "").trim());
  return intent.trim() || shortened(told.join("\n\n"));
}

/** Cuts between words: half a secret would no longer be known for one, and so not be masked. */
function shortened(text: string): string {
  if (text.length <= MAX_MESSAGES_LENGTH) return text;
  const breaks = [" ", "\n"].map((space) => text.lastIndexOf(space, MAX_MESSAGES_LENGTH));
  return text.slice(0, Math.max(...breaks) > 0 ? Math.max(...breaks) : MAX_MESSAGES_LENGTH);
}
