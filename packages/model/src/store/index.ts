export * from "./catalogue.ts";
export * from "./checksum.ts";
export * from "./directories.ts";
export * from "./installed.ts";
export * from "./locate.ts";
export * from "./personal.ts";
