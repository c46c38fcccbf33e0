import { createInterface } from "node:readline";
import { execa, type Options } from "execa";
import { OCRL } from "./stage.ts";

/** Starts `ocrl mcp`, and gives `work` a function that times one review in milliseconds. */
export async function withWarmServer(
  { cwd, env }: Pick<Options, "cwd" | "env">,
  work: (timeReview: () => Promise<number>) => Promise<void>,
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
    const timeReview = (): Promise<number> => time("tools/call", { name: "review" });
    await timeReview();
    await work(timeReview);
  } finally {
    server.stdin.end();
    await server;
  }
}
