export type { SgNode } from "@ast-grep/napi";
export * from "./file-change.ts";
export * from "./languages/index.ts";
export * from "./languages/language.ts";
export * from "./nodes.ts";
export * from "./parser.ts";
export * from "./paths.ts";
export * from "./source.ts";
