import { OcrlError } from "@ocrl/contracts";
import { inert, maskMessages } from "./io.ts";

/** The cause and the next step, with secrets masked. Only a bug gets a stack trace. */
export async function describeFailure(error: unknown): Promise<string> {
  const mask = await maskMessages();
  if (error instanceof OcrlError) return inert(mask(`${error.message} ${error.hint}`));
  if (error instanceof Error && "syscall" in error) {
    return inert(mask(`${error.message}. Check the path, its permissions and the free space.`));
  }
  return `This is a bug in ocrl; please report it.\n${mask(String(error instanceof Error ? error.stack : error))}`;
}
