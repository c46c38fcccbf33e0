export * from "./batch.ts";
export * from "./completions.ts";
export * from "./remote-model.ts";
export { tokensIn } from "./tokens.ts";
