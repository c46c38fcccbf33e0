import type { NameRules } from "./names.ts";
import type { SyntaxCheck } from "./syntax/check.ts";
import type { NodeTable } from "./tree/grammar-node.ts";
import type { Node } from "./tree/node.ts";

/** All that ocrl knows of one language. Everything else asks this, and never branches on `id`. */
export interface Language {
  /** As rules name it, and as its folder is called. */
  id: string;
  /** As people write it. */
  title: string;
  /** The ids of other languages whose rules hold for these files too. */
  aliases?: readonly string[];
  /** Languages of one family import and call each other. */
  family: string;
  extensions: readonly string[];
  /** The programs that a `#!` line may name. */
  interpreters?: readonly string[];
  /** Takes a file from the language that has its extension. */
  claims?(path: string, text: string): boolean;
  grammar: Grammar;
  /** Finds what is surely not valid, which the errors of a grammar alone do not show. */
  syntax: SyntaxCheck;
  /** The manifests, at the top of a repository, that state its version, each with the name that they state it for. */
  platforms?: readonly (readonly [manifest: string, name: string])[];
  lineComment: string;
  /** Matches a file that holds tests. */
  testMarker: RegExp;
  scopes: ScopeRules;
  modules: ModuleRules;
  /** Absent where new code is not checked for what does not exist. */
  names?: NameRules;
  calls: CallRules;
  slips: SlipRules;
  /** Other spellings of operators. */
  operations?: Readonly<Record<string, string>>;
  /** Captures a variable that a format string names. */
  placeholder?: RegExp;
  /** A function's or a block's last expression is its value. */
  hasImplicitResults?: boolean;
}

export interface Grammar {
  /** The name under which ast-grep knows it. */
  name: string;
  /** The package that holds it, unless ast-grep has it built in. */
  package?: string;
  nodes: NodeTable;
  /** Where `$PATTERN` must stand to be read as code, if the top of a file will not do. */
  patternContext?: string;
  /** Matches each of the language's own variables that is spelt like a pattern's capture. */
  capitalVariables?: RegExp;
  /** The kind of a body that starts at its first statement, and so leaves the comments above that outside. */
  lateBody?: string;
  /** The kinds of node that take in the comments after them. */
  lateEnds?: readonly string[];
  /** The tokens that it wrongly reports as missing from valid code. */
  falselyMissing?: readonly string[];
}

export interface ScopeRules {
  /** What ends the life of a local variable. */
  unit: "block" | "function";
  /** The first assignment to a name declares it. */
  declaresByAssignment?: boolean;
  /** An anonymous function assigns to the variables around it, and does not declare its own. */
  closuresAssignOutward?: boolean;
  /** A declaration with this word holds in its whole function. */
  hoistingWord?: string;
  /** Declaring a name again in one scope makes a new variable. */
  shadows?: boolean;
  /** The parameter of an anonymous function that declares none. */
  implicitParameter?: string;
  /** A type's members are used inside it with no `this`. */
  impliesSelf?: boolean;
  /** The name that a framework's custom gives to a parameter, whatever the code calls it. */
  customaryName?(parameter: Node): string | undefined;
}

/** One name that a statement brings into a file. */
export interface Import {
  /** As written: `./a`, `os.path`, `net/http`, `crate::a`. */
  module: string;
  /** The member that is taken, or `*` for all. Absent when the module itself is. */
  name?: string;
  /** What the file calls it. Absent when every member, or nothing, is taken. */
  local?: string;
  /** It is passed on to other files under `local`, and not brought into scope. */
  isExport?: boolean;
  node: Node;
}

/** The files of a repository. An answer may be empty until the workspace has read what is asked for. */
export interface ProjectFiles {
  has(path: string): boolean;
  hasFolder(path: string): boolean;
  /** The paths that end so, after a slash. */
  endingWith(suffix: string): readonly string[];
  /** The content of a JSON file, in which comments are allowed. */
  json(path: string): unknown;
  text(path: string): string | undefined;
}

export interface ModuleRules {
  /** What a node of the role `import` brings in. */
  importsIn(node: Node): Import[];
  /** The module whose value a call gives, as `require` does. */
  requiredBy?(call: Node): string | undefined;
  /** The values that a top-level statement exports under a name of their own, or as `default`. */
  exportsIn?(statement: Node): { name: string; identifier: Node; value: Node }[];
  /** The files that a module is, as the file at `from` names it. */
  locate?(module: string, from: string, files: ProjectFiles): readonly string[];
  /** Joins a module and a name to the module of that name inside it. */
  submodule?(module: string, name: string): string;
  /** Names that stand for a module with no import. */
  roots?: readonly string[];
  /** For a language whose files see each other's names with no import of a file. */
  namespaces?: NamespaceRules;
  /** A type's methods may stand in other files than its own. */
  spreadsTypes?: boolean;
  /** Whether no other file can use what a declaration declares. */
  isPrivate?(declaration: Node): boolean;
  /** Whether what is not private is also meant for use outside its package or module. By default it is. */
  isPublic?(name: string, declaration: Node): boolean;
  /** Matches a file in which members come to exist without being declared. */
  synthesised?: RegExp;
}

export interface NamespaceRules {
  /** The namespace that a file declares its names in. */
  of(path: string, root: Node): string;
  /** Whether code in one namespace sees the names of another. By default, only its own. */
  sees?(own: string, other: string): boolean;
  /** Whether an imported module is that namespace. By default, when they are equal. */
  isImportedAs?(namespace: string, module: string, files: ProjectFiles): boolean;
  /** The namespace follows from the path alone, so a file need not be read to rule it out. */
  ofPath?(path: string): string;
  /** For such a namespace, the folder that an import names. */
  folderOf?(module: string, from: string, files: ProjectFiles): string | undefined;
  /** False where a file of that folder need not be parsed to rule it out. */
  mayDeclare?(text: string, name: string): boolean;
  /** A namespace written before a name is not tracked, so the name is looked up as if it stood alone. */
  isOpen?: boolean;
  /** One of these words stands before each name that a namespace holds, so a file without that need not be parsed. */
  declarers?: readonly string[];
  /** The name of the file in which a type is declared by custom. */
  fileOf?(name: string): string;
}

export interface CallRules {
  constructorName?: string;
  /** The method of a class that makes an object of it. */
  constructedBy?: string;
  /** A method's first parameter is the object. */
  takesSelf?: boolean;
  /** A method gives its object a name of its own choosing. */
  namesReceiver?: boolean;
  /** A call with too few or too many arguments is no error. */
  isLenient?: boolean;
  /** A call with too many arguments is no error. */
  dropsSurplus?: boolean;
  /** A block may follow the list of arguments. */
  passesBlocks?: boolean;
  /** A name alone calls the method of that name. */
  omitsBrackets?: boolean;
  /** Keywords that no parameter takes are passed as one object. */
  bundlesKeywords?: boolean;
  /** A bare key of an object is an expression, not a name. */
  evaluatesKeys?: boolean;
  /** A file may use an object without ever naming its type. */
  isUntyped?: boolean;
}

/** What it takes to list the slips that a line could hold. */
export interface SlipRules {
  not: string;
  /** Operators beyond those that all the languages share, each with those it is mistaken for. */
  operators?: Readonly<Record<string, readonly string[]>>;
}
