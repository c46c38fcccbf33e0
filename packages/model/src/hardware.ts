import { totalmem } from "node:os";
import { startBackend } from "./engine/backend.ts";
import { REVIEWING_MODELS, type ReviewingModel } from "./store/index.ts";

/** In bytes. */
export interface Hardware {
  memory: number;
  /** 0 without a GPU that llama.cpp can use. */
  gpuMemory: number;
}

/** The context and llama.cpp's buffers, beside the weights. */
const WORKING_BYTES = 2e9;
/** The rest is left to the system, an editor and a browser. */
const USABLE_MEMORY = 0.75;

export async function measureHardware(): Promise<Hardware> {
  return {
    memory: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
    // `init --check` tells why llama.cpp does not start.
    gpuMemory: await gpuMemory().catch(() => 0),
  };
}

export function strongestFor({ memory, gpuMemory }: Hardware): ReviewingModel | undefined {
  return REVIEWING_MODELS.find(
    ({ bytes, needsGpu }) => bytes + WORKING_BYTES <= Math.max(gpuMemory, needsGpu ? 0 : memory * USABLE_MEMORY),
  );
}

/** llama.cpp is left running for a calibration that may follow. With no model loaded, it needs no shutdown. */
async function gpuMemory(): Promise<number> {
  const llama = await startBackend({ log() {} });
  const { total, unifiedSize } = await llama.getVramState();
  // Apple's aside, a GPU that shares the main memory writes no faster than the CPU.
  return llama.gpu === "metal" ? total : total - unifiedSize;
}
