import { javascript } from "./javascript.ts";
import type { Language } from "./language.ts";

export const typescript: Language = {
  ...javascript,
  id: "typescript",
  grammar: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  kinds: {
    ...javascript.kinds,
    binding: javascript.kinds.binding.map((kind) => kind.replace("field_definition", "public_field_definition")),
  },
  slips: {
    ...javascript.slips,
    declarative: [
      ...javascript.slips.declarative,
      "type_annotation",
      "type_arguments",
      "type_parameters",
      "type_alias_declaration",
      "interface_declaration",
      "enum_declaration",
    ],
  },
};

export const tsx: Language = { ...typescript, grammar: "Tsx", extensions: [".tsx"] };
