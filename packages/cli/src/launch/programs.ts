/**
 * The bundles, each with the commands that it holds. V8 scans all of a script before it runs any, and the downloader
 * and the MCP server are larger than all the rest.
 */
export const PROGRAMS: Record<string, string[]> = {
  review: ["diff", "analyze", "report", "review", "replay"],
  setup: ["init", "mcp"],
};

/** Any of them can print the help, or refuse an unknown command. */
export function programOf(command = ""): string {
  return Object.keys(PROGRAMS).find((name) => PROGRAMS[name]?.includes(command)) ?? "review";
}
