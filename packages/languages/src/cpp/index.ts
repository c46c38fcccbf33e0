import { C_MODULES, c } from "../c/index.ts";
import { declared, isPrototype, NODES, parametersOf, signatureOf } from "../c/nodes.ts";
import { checkSyntax } from "../c/syntax.ts";
import type { Language } from "../language.ts";
import { grammarOf, importOfPath } from "../shared/modules.ts";
import type { GrammarNode, NodeSpec, NodeTable } from "../tree/grammar-node.ts";

/** The parts of `a::B::f`, the name last. */
function pathOf(node: GrammarNode): GrammarNode[] {
  const path: GrammarNode[] = [];
  let [name] = declared(node);
  for (; name?.is("qualified_identifier"); name = name.get("name")) path.push(...name.select("scope"));
  return name ? [...path, name] : [];
}

/** Inside a function, `Lock guard(mutex);` makes an object, though the grammar reads it as a prototype. */
const constructs = (node: GrammarNode) => node.function !== undefined && isPrototype(node);
const declaration = NODES["declaration field_declaration"] as NodeSpec;

const nodes: NodeTable = {
  ...NODES,
  "using_declaration namespace_alias_definition": "import",
  "class_specifier struct_specifier": {
    role: (node) => (node.get("body") ? "class" : "type"),
    name: "name",
    bases: ":base_class_clause/:type_identifier,qualified_identifier,template_type",
    body: "body",
  },
  "function_definition lambda_expression": {
    role: "function",
    name: (node) => (node.is("lambda_expression") ? [] : pathOf(node).slice(-1)),
    owner: (node) => pathOf(node).slice(-2, -1),
    parameters: parametersOf,
    type: "type",
    body: "body",
  },
  optional_parameter_declaration: { role: "parameter", target: declared, type: "type", value: "default_value" },
  variadic_parameter_declaration: { role: "parameter", target: declared, passing: () => "rest" },
  declaration: {
    ...declaration,
    role: (node) => (isPrototype(node) && !constructs(node) ? "prototype" : "binding"),
    value: (node) => (constructs(node) ? [signatureOf(node)?.get("parameters")] : []),
  },
  // The arguments with which a declaration constructs its variable.
  "argument_list parameter_list": {
    role: (node) => (node.parent?.is("init_declarator") || constructs(node.parent?.parent ?? node) ? "call" : "other"),
    callee: "../../type",
    arguments: (node) => node.children.map((one) => (one.is("parameter_declaration") ? one.get("type") : one)),
  },
  for_range_loop: { role: "loop", declares: true, target: declared, type: "type", value: "right", body: "body" },
  try_statement: { role: "try", body: "body", handlers: ":catch_clause" },
  catch_clause: {
    role: "catch",
    declares: true,
    target: (node) => node.select("parameters/0").flatMap(declared),
    type: "parameters/0/type",
    body: "body",
  },
  throw_statement: { role: "throw", value: "0" },
  co_return_statement: { role: "return", value: "0" },
  new_expression: { role: "call", callee: "type", arguments: "arguments/*" },
  delete_expression: { role: "call", label: "delete", arguments: "-1" },
  // `::open` is the global one.
  qualified_identifier: { role: (node) => (node.get("scope") ? "member" : "group"), object: "scope", name: "name" },
  "template_function template_method template_type": { role: "group", value: "name" },
  condition_clause: { role: "group", value: "value" },
  co_await_expression: "await",
  namespace_identifier: "identifier",
  this: "self",
  "template_argument_list template_parameter_list": "type",
  structured_binding_declarator: "list",
  raw_string_literal: "string",
};

export const cpp: Language = {
  ...c,
  id: "cpp",
  title: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".ipp"],
  syntax: checkSyntax,
  grammar: { ...c.grammar, name: "cpp", package: "@ast-grep/lang-cpp", nodes },
  platforms: [["CMakeLists.txt", "C++ standard"]],
  scopes: { unit: "block", impliesSelf: true },
  modules: {
    ...C_MODULES,
    importsIn(statement) {
      const node = grammarOf(statement);
      if (node.is("preproc_include")) return C_MODULES.importsIn(node);
      const path = node.get("-1")?.text ?? "";
      if (node.is("namespace_alias_definition")) return [{ node, module: path, local: node.get("name")?.text }];
      return [importOfPath(node, /^using\s+namespace\b/.test(node.text) ? `${path}::*` : path, "::")];
    },
    spreadsTypes: true,
    namespaces: {
      of: () => "",
      isImportedAs: (_, module) => !module.includes(".") && !module.startsWith("std"),
      isOpen: true,
    },
    // In a class, `static` says something else.
    isPrivate: (node) =>
      grammarOf(node).parent?.is("field_declaration_list") !== true && C_MODULES.isPrivate?.(node) === true,
  },
};

const CPP_ONLY =
  /^[ \t]{0,40}(?:namespace(?: +[\w:]+)?\s{0,40}\{|template ?<|class +\w+(?: \w+)?\s{0,40}[{:;]|(?:public|private|protected):|using +[\w:]+|#include <[a-z_]+>)|\bstd::\w/m;

/** Both languages call their headers `.h`. */
export const cppHeader: Language = {
  ...cpp,
  extensions: [],
  aliases: ["c"],
  claims: (path, text) => /\.h$/i.test(path) && CPP_ONLY.test(text),
};
