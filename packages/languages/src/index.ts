export * from "./detect.ts";
export { blanked, type Embedded } from "./embedded/embedded.ts";
export type { Import, Language, ProjectFiles } from "./language.ts";
export * from "./library.ts";
export * from "./registry.ts";
export { parse } from "./tree/grammar-tree.ts";
export { hasGrammar, limitGrammars, releaseTrees } from "./tree/grammars.ts";
export * from "./tree/node.ts";
export * from "./tree/search.ts";
