import { createInterface } from "node:readline";
import { execa, type Options } from "execa";
import { OCRL } from "./stage.ts";

/** Calls a tool, and gives the milliseconds that it took. */
export type TimeTool = (name: string, input?: object) => Promise<number>;

/** Starts `ocrl mcp`, and has it review once before `work`. */
export async function withWarmServer(
  { cwd, env }: Pick<Options, "cwd" | "env">,
  work: (timeTool: TimeTool) => Promise<void>,
): Promise<void> {
  const server = execa(process.execPath, [OCRL, "mcp", "--model", "none"], { cwd, env, buffer: false });
  const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  let id = 0;
  const time = async (method: string, params: object): Promise<number> => {
    const start = performance.now();
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    const { result, error } = JSON.parse((await answers.next()).value);
    if (error || result.isError) throw new Error(`${method} failed: ${JSON.stringify(error ?? result)}`);
    return performance.now() - start;
  };
  try {
    const clientInfo = { name: "bench", version: "1" };
    await time("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    const timeTool: TimeTool = (name, input) => time("tools/call", { name, arguments: input });
    await timeTool("review");
    await work(timeTool);
  } finally {
    server.stdin.end();
    await server;
  }
}
