import { javascript } from "../javascript/index.ts";
import { NAMES } from "../javascript/names.ts";
import { CLASS, FIELD, NODES } from "../javascript/nodes.ts";
import type { Language } from "../language.ts";
import type { NodeTable } from "../tree/grammar-node.ts";

const { field_definition: _, ...shared } = NODES;

const nodes: NodeTable = {
  ...shared,
  "abstract_class_declaration enum_declaration": CLASS,
  interface_declaration: { ...CLASS, bases: ":extends_type_clause/*" },
  type_alias_declaration: { ...CLASS, body: "value" },
  method_signature: {
    role: (node) => (node.parent?.is("interface_body") ? "prototype" : "type"),
    declares: (node) => node.role === "prototype",
    name: "name",
    parameters: "parameters/*",
    type: "return_type",
  },
  public_field_definition: FIELD,
  "required_parameter optional_parameter": {
    role: "parameter",
    target: "pattern",
    type: "type",
    value: "value",
    annotations: ":decorator",
    passing: (node) => (node.is("optional_parameter") ? "optional" : undefined),
  },
  "as_expression satisfies_expression non_null_expression instantiation_expression": { role: "group", value: "0" },
  "type_annotation type_arguments type_parameters function_signature abstract_method_signature ambient_declaration":
    "type",
  type_identifier: "identifier",
};

export const typescript: Language = {
  ...javascript,
  id: "typescript",
  title: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  interpreters: ["ts-node", "tsx", "deno", "bun"],
  // It reads a tagged template with type arguments, sql<Row[]>`…`, as if a `!` stood before the template.
  grammar: { name: "TypeScript", nodes, falselyMissing: ["!"] },
  platforms: [...(javascript.platforms ?? []), ["package.json", "TypeScript"]],
  names: { ...NAMES, checksReads: true },
  calls: { ...javascript.calls, isLenient: false },
};

export const tsx: Language = {
  ...typescript,
  extensions: [".tsx"],
  interpreters: [],
  grammar: { ...typescript.grammar, name: "Tsx" },
};
