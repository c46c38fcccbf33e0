import { runJq } from "@ocrl/config";
import { jsonLine, printable } from "@ocrl/contracts";
import { withoutCommands } from "./markup/text.ts";

/**
 * One result a line: strings as they are, all else as JSON. `isWatched` says that a terminal or a CI runner reads the
 * output and would obey reviewed text in it.
 */
export async function renderQuery(value: unknown, expression: string, isWatched: boolean): Promise<string> {
  const results = await runJq(value, expression);
  const text = results.map((result) => (typeof result === "string" ? `${result}\n` : jsonLine(result))).join("");
  return isWatched ? withoutCommands(text.replace(/[^\n]+/g, printable)) : text;
}
