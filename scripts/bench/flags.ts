/** The flags that the benchmark's scripts share. */
export const FLAGS = {
  data: {
    type: "string",
    default: "../shared/bench",
    describe: "The folder with commits.jsonl and humanevalfix.jsonl",
  },
  clones: { type: "string", describe: "A folder of the projects' git clones, each named OWNER+NAME" },
  model: { type: "string", default: "smollm2-1.7b" },
  threads: { type: "number" },
} as const;

/** Hands the choice of model on to `ocrl analyze`. */
export function modelFlags(
  model: string,
  { threads, cache }: { threads?: number | undefined; cache: boolean },
): string[] {
  return ["--model", model, ...(threads ? ["--threads", String(threads)] : []), ...(cache ? [] : ["--no-cache"])];
}
