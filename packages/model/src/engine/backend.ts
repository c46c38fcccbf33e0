import { dirname } from "node:path";
import type { Llama } from "node-llama-cpp";
import { usableCores } from "./threads.ts";

export interface BackendOptions {
  threads?: number | undefined;
  log(message: string): void;
}

/** A process starts llama.cpp once where it can: after a second start, its log goes to standard output. */
let running: Llama | undefined;

/** Starts llama.cpp from its prebuilt binaries, on a GPU if there is one. It never downloads or compiles. */
export async function startBackend({ threads, log }: BackendOptions): Promise<Llama> {
  const logger: Llama["logger"] = (_, message) => log(`llama.cpp: ${message.trim()}`);
  const [llama, cores] = await Promise.all([running?.disposed === false ? running : start(logger), usableCores()]);
  running = llama;
  llama.logger = logger;
  llama.maxThreads = Math.min(threads ?? llama.cpuMathCores, cores);
  return llama;
}

async function start(logger: Llama["logger"]): Promise<Llama> {
  const { getLlama, LlamaLogLevel } = await importLibrary();
  // The search for CUDA's libraries includes the current directory, which is the code under review.
  const cwd = process.cwd();
  process.chdir(dirname(process.execPath));
  try {
    return await getLlama({
      build: "never",
      skipDownload: true,
      progressLogs: false,
      debug: false,
      logLevel: LlamaLogLevel.warn,
      logger,
    });
  } finally {
    process.chdir(cwd);
  }
}

export function importLibrary(): Promise<typeof import("node-llama-cpp")> {
  // The import throws on a value such as CI=woodpecker.
  if (process.env.CI !== undefined) process.env.CI = String(!["", "0", "false"].includes(process.env.CI));
  return import("node-llama-cpp");
}
