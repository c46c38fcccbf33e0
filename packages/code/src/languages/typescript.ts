import { javascript } from "./javascript.ts";
import type { Language } from "./language.ts";

export const typescript: Language = {
  ...javascript,
  id: "typescript",
  grammar: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
};

export const tsx: Language = { ...typescript, grammar: "Tsx", extensions: [".tsx"] };
