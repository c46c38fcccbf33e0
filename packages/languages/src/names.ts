import type { Import, ProjectFiles } from "./language.ts";
import type { Node } from "./tree/node.ts";

/** What it takes to be sure that a name, a file or a member does not exist. Its lists are in `standard.yaml`. */
export interface NameRules {
  /** Whether a name stands where it must be in scope. A place that is left out is never judged. */
  isRead?(name: Node): boolean;
  /** Whether something that no scope shows may put the name in scope. */
  mayBeInScope?(name: Node): boolean;
  /** Whether the name is that of a type, which other files of its namespace may declare. */
  isTypeName?(name: Node): boolean;
  globals?: GlobalRules;
  /** With one of these phrases anywhere, every file may see the members of a type that it does not name. */
  projectImports?: readonly string[];
  /** Where an import that was not found should be. Absent where that cannot be told. */
  targetOf?(one: Import, from: string, files: ProjectFiles): ImportTarget | undefined;
  packages?: PackageRules;
  /** Whether a file, by itself, may offer a name to those that import it.  */
  mayExport?(root: Node, name: string, path: string): boolean;
  /** Whether a type, or an object that is written out, may have members, or constructors, that its text does not show. */
  isOpenType?(type: Node): boolean;
  /** Whether a file's text gives a member of this name to something that it does not declare. */
  addsMember?(text: string, name: string): boolean;
  /** Whether `this` may be another object here than that of the class around it. */
  mayBeRebound?(self: Node): boolean;
  /** An object that is written in a call does the work of keywords. */
  passesOptions?: boolean;
  /** Whether a call must suit the parameters as this function, or a class with no constructor, lists them. */
  takesAsDeclared?(declaration: Node, call: Node): boolean;
  /** The fields that a class takes as its parameters, where an annotation writes its constructor. */
  fieldParameters?(type: Node): readonly Node[] | undefined;
  /** To read a member that is not there is an error. Elsewhere only to call it is. */
  checksReads?: boolean;
  /** Any file, and any library, can add a method to a type. */
  hasExtensions?: boolean;
  /** A method does not hide those of its bases that have the same name. */
  inheritsOverloads?: boolean;
}

/** For a language in which one file, or a page, can give a name to all the others. */
export interface GlobalRules {
  /** Matches the path of a file that can load scripts from elsewhere. */
  page: RegExp;
  /** Whether such a script could be what gives a file this name. */
  mayBeFromPage(name: Node): boolean;
  /** Whether the name is a type's, which the declarations of any package may make global. */
  mayBeFromPackage(name: Node): boolean;
  /** Whether a mention in code declares the name for all files. */
  isDeclaredAt(name: Node): boolean;
  /** Likewise for the text of any file. */
  isDeclaredIn(path: string, text: string, name: string): boolean;
  /** Whether a manifest has a package with which files need no imports. */
  areInjectedBy(manifest: string): boolean;
}

export interface ImportTarget {
  /** Paths in the repository, less their extension. One that ends in a slash stands for any file in that folder. */
  stems: string[];
  /** As people would name it, if not by the import's module. */
  name?: string;
}

export interface PackageRules {
  /** Matches the path of a file that declares packages. */
  manifest: RegExp;
  /** The package that an import asks for. Absent for a path, an alias and the standard library. */
  of(one: Import): string | undefined;
  /** Whether the text of a manifest, or of another file that can supply packages, has this one. */
  isNamedIn(text: string, name: string): boolean;
  /** A package may hold modules that are not named after it. */
  renamesModules?: boolean;
  /** The compiler refuses a package that the manifest lacks. */
  isEnforced?: boolean;
}
