import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import type { Args } from "../command.ts";
import type { MCP_FLAGS } from "../flags/mcp.ts";
import { EXIT, type ExitCode, type Io, maskMessages, tell } from "../io.ts";
import { createServer } from "../mcp/server.ts";
import { Tools } from "../mcp/tools.ts";
import { withSession } from "../project.ts";
import { reviewOptionsOf } from "../review-options.ts";
import { serverOf } from "../server.ts";

/** Serves until the client closes standard input. */
export async function run(args: Args<typeof MCP_FLAGS>, io: Io): Promise<ExitCode> {
  const [folder = "."] = args.operands;
  if (!(await stat(resolve(io.cwd, folder)).catch(ifMissing))?.isDirectory()) {
    throw new OcrlError(`There is no folder '${folder}'.`, "Name the project's folder, or start ocrl in it.");
  }
  const cwd = await realpath(resolve(io.cwd, folder));
  const connect = serverOf(args, io);
  const options = async () => ({ ...(await reviewOptionsOf(args, io)), connect });
  // A bad flag stops the start, and not each call.
  await options();
  await maskMessages();
  if (io.stdin.isTTY) tell("This is a server, for an MCP client to start; see docs/agents.md. Ctrl-D ends it.", io);

  await withSession(args, { ...io, cwd }, async (session) => {
    const tools = new Tools(session, cwd, options);
    const transport = new StdioServerTransport(io.stdin, io.stdout);
    serveStdio(() => createServer(tools), { transport, onerror: ({ message }) => tell(message, io) });
    await new Promise((done) => io.stdin.once("end", done).once("close", done));
    await tools.idle();
  });
  return EXIT.ok;
}
