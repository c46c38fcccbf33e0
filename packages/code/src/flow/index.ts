export * from "./bindings.ts";
export * from "./span.ts";
export * from "./surroundings.ts";
export * from "./syntax.ts";
export * from "./trace.ts";
