import type { LanguageId } from "@ocrl/code";
import * as imports from "./imports.ts";

/** How one language declares, exports and imports names. */
export interface Dialect {
  /** Node kinds that declare a type or a value; functions are in the language's own table. */
  declarations: readonly string[];
  /** Node kinds whose functions are methods. */
  owners: readonly string[];
  importKinds: readonly string[];
  imports(statement: string, path: string): imports.Binding[];
  /** The module that a file is part of. */
  moduleOf(path: string): string[];
  /** For a language in which a path reaches a module that no import names. */
  pathOf?(parts: readonly string[], path: string): imports.Module;
  /** A package may pass on the names of the modules in it. */
  reexports?: boolean;
  /** Captures the name of what a file exports as the module itself. */
  defaultExport?: RegExp;
  /** Matches the start of a declaration that no other file can use. */
  private?: RegExp;
  /** Matches the start of a type that may get methods from elsewhere. */
  inherits?: RegExp;
  /** Matches a file in which members come to exist without being declared. */
  synthesised?: RegExp;
  /** Names that still mean something once a project's own version is gone. */
  builtIn?: RegExp;
  constructorName?: string;
  /** A method's first parameter is the object. */
  takesSelf?: boolean;
  /** A method is called on its own object with no `this`. */
  impliesThis?: boolean;
  /** A file may use an object without ever naming its type. */
  isUntyped?: boolean;
  /** A call with the wrong number of arguments is no error. */
  isLenient?: boolean;
}

const javascript: Dialect = {
  declarations: ["class_declaration", "variable_declarator"],
  owners: ["class_declaration"],
  importKinds: ["import_statement", "export_statement", "variable_declarator"],
  imports: imports.scriptImports,
  moduleOf: imports.scriptModule,
  reexports: true,
  defaultExport: /^(?:export default|module\.exports =) (?:async )?(?:function\*? |class )?([\w$]+)(?![\w$.])/m,
  private: /^(private\b|#)/,
  inherits: /\bextends\b/,
  builtIn:
    /^(fetch|atob|btoa|crypto|performance|structuredClone|queueMicrotask|isNaN|isFinite|toString|valueOf|name|URL\w*|Promise|Map|Set|Symbol|Buffer|Blob|File|FormData|Headers|Request|Response|Event\w*|Abort\w+|Text(En|De)coder|\w+Stream)$/,
  constructorName: "constructor",
  isUntyped: true,
  isLenient: true,
};

export const DIALECTS: Record<LanguageId, Dialect> = {
  javascript,
  typescript: {
    ...javascript,
    declarations: [
      ...javascript.declarations,
      "abstract_class_declaration",
      "interface_declaration",
      "type_alias_declaration",
      "enum_declaration",
    ],
    owners: ["class_declaration", "abstract_class_declaration"],
    isLenient: false,
  },
  python: {
    declarations: ["class_definition", "assignment"],
    owners: ["class_definition"],
    importKinds: ["import_statement", "import_from_statement"],
    imports: imports.pythonImports,
    moduleOf: imports.pythonModule,
    reexports: true,
    inherits: /\((?!object\)|ABC\)|\))/,
    synthesised: /\bdef __getattr__\(|\bsetattr\((cls|self)\b|\bglobals\(\)/,
    builtIn:
      /^(__\w+__|all|any|ascii|bytes|callable|chr|filter|format|input|int|iter|map|next|open|range|round|sorted|str|sum|zip|\w+Error)$/,
    constructorName: "__init__",
    takesSelf: true,
    isUntyped: true,
  },
  go: {
    declarations: ["type_spec", "type_alias", "const_spec", "var_spec"],
    owners: [],
    importKinds: ["import_spec"],
    imports: imports.goImports,
    moduleOf: imports.folderModule,
    builtIn: /^(_|init|main|any|clear|max|min)$/,
  },
  java: {
    declarations: [
      "class_declaration",
      "interface_declaration",
      "enum_declaration",
      "record_declaration",
      "variable_declarator",
    ],
    owners: ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"],
    importKinds: ["import_declaration"],
    imports: imports.javaImports,
    moduleOf: imports.folderModule,
    private: /\bprivate\b/,
    inherits: /\b(extends|implements|enum|record)\b/,
    synthesised: /^import (static )?lombok\./m,
    builtIn: /^(toString|equals|hashCode|clone)$/,
    impliesThis: true,
  },
  rust: {
    declarations: ["struct_item", "enum_item", "trait_item", "type_item", "const_item", "static_item"],
    owners: ["impl_item", "trait_item"],
    importKinds: ["use_declaration"],
    imports: imports.rustImports,
    moduleOf: imports.rustModule,
    reexports: true,
    pathOf: imports.rustPath,
    inherits: /\b(for|trait)\b/,
    builtIn: /^(Result|Option|drop|default|clone|fmt|eq|cmp|from|into|to_string|len|is_empty|iter)$/,
  },
  c: {
    declarations: ["preproc_def", "preproc_function_def"],
    owners: [],
    importKinds: ["preproc_include"],
    imports: () => [],
    moduleOf: () => [],
    private: /^static\b(?!\s+inline)/,
    builtIn: /^(_\w+|(str|mem)[a-z]{3,7}|v?(a|f)?s?n?printf|getline|reallocarray)$/,
  },
};
