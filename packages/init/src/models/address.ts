import { rm } from "node:fs/promises";
import type { InitContext } from "../context.ts";
import { type Download, download } from "../network/download.ts";
import { addressOf } from "../network/request.ts";
import { expectWholeGguf } from "./inspect.ts";

/** Gives the file's SHA-256. What is no model, such as a login page, is not kept to resume from. */
export async function downloadGguf(file: Download, path: string, context: InitContext): Promise<string> {
  const checksum = await download(file, path, context);
  await expectWholeGguf(path, addressOf(file)).catch(async (error) => {
    await rm(path);
    throw error;
  });
  return checksum;
}
