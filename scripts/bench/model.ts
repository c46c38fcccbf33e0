import { locateModel, type ModelFile, ModelHost } from "../../packages/model/src/index.ts";

/** Finds a model as `ocrl analyze --model` does, for a script that calls it in its own process. */
export async function openModel({
  model,
  threads,
}: {
  model: string;
  threads?: number | undefined;
}): Promise<[ModelHost, ModelFile]> {
  const { env } = process;
  const file = await locateModel({}, { root: ".", cwd: ".", env, flag: model });
  if (!file) throw new Error("A model is needed.");
  return [new ModelHost({ env, threads, useCache: true, log() {} }), file];
}
