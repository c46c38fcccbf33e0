export * from "./hardware.ts";
export * from "./host.ts";
export * from "./local-embedding.ts";
export * from "./local-model.ts";
export * from "./model.ts";
export * from "./remote/index.ts";
export * from "./store/index.ts";
