export interface Program {
  commands: string[];
  hasAnalyzer: boolean;
}

/**
 * The bundles, each with the commands that it holds. A script takes time to start by its size, whichever parts run, and
 * the analyzer, the downloader and the MCP server are each larger than all the rest.
 */
export const PROGRAMS: Record<string, Program> = {
  basic: { commands: ["diff", "report"], hasAnalyzer: false },
  review: { commands: ["analyze", "review", "replay"], hasAnalyzer: true },
  setup: { commands: ["init", "mcp"], hasAnalyzer: true },
};

/** Any of them can print the help, or refuse an unknown command. */
export function programOf(command = ""): string {
  return Object.keys(PROGRAMS).find((name) => PROGRAMS[name]?.commands.includes(command)) ?? "basic";
}
