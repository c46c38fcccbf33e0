export type { Layout } from "./layout.ts";
export * from "./manifests.ts";
export * from "./references.ts";
export { type ResolveOptions, wordsIn } from "./view.ts";
export * from "./workspace.ts";
