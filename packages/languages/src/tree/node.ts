/** Offsets into a text, in UTF-16 units, the end exclusive. */
export interface Extent {
  start: number;
  end: number;
}

/** What a node is, in words that hold for every language. The comments name the parts of each. */
export const ROLES = [
  "file",
  "import",
  "comment",
  "annotation", // name, arguments
  "class", // name, bases, body, annotations
  "namespace", // annotations: a module inside a file, with a scope of its own
  "conditional", // code that only some builds have
  "prototype", // name, parameters: a function that is declared here and defined elsewhere
  "function", // name, parameters, body, type, annotations; receiver and owner where it stands outside its type
  "parameter", // target, type, value, annotations
  "binding", // target, value, type, annotations: a declaration or an assignment
  "outer", // target: names that a function takes from outside, as Python's `global` does
  "type",
  "block",
  "statement", // value: an expression that is run for its effect
  "if", // condition, body, alternative
  "loop", // body; target and value, or initializer, condition and step
  "switch", // value
  "case", // body
  "try", // body, handlers, finalizer
  "catch", // target, type, body
  "with", // value, body: holds a resource or a lock while its body runs
  "defer", // value
  "spawn", // value
  "return", // value
  "throw", // value
  "break",
  "continue",
  "goto",
  "assert", // condition
  "delete", // value
  "unsafe",
  "call", // arguments; callee, or else object and name
  "member", // object, name
  "subscript", // object, index
  "identifier",
  "self",
  "binary", // left, right
  "unary", // value
  "update", // target: `i++`
  "choice", // condition, branches
  "cast", // value, type
  "group", // value: parentheses, and whatever else leaves a value as it is
  "await", // value
  "yield",
  "spread", // value
  "pair", // key, value: an entry of an object, or an argument given by name
  "object",
  "list",
  "string",
  "interpolation",
  "number",
  "boolean",
  "null",
  "other",
] as const;

export type Role = (typeof ROLES)[number];

export const PARTS = [
  "name",
  "annotations",
  "bases",
  "parameters",
  "receiver",
  "owner",
  "type",
  "body",
  "target",
  "value",
  "condition",
  "alternative",
  "branches",
  "initializer",
  "step",
  "handlers",
  "finalizer",
  "callee",
  "arguments",
  "template",
  "object",
  "index",
  "left",
  "right",
  "key",
] as const;

export type Part = (typeof PARTS)[number];

/** A node of a syntax tree, as everything outside a language's folder sees it. It says nothing of the grammar. */
export interface Node extends Readonly<Extent> {
  readonly role: Role;
  readonly tree: Tree;
  readonly parent: Node | undefined;
  /** Without comments and punctuation. */
  readonly children: readonly Node[];
  /** The innermost function around it. */
  readonly function: Node | undefined;
  /** The innermost node around it that ends the life of the names declared in it. */
  readonly scope: Node | undefined;
  readonly text: string;
  /** What it names, calls, declares or assigns: the last name of `a.b.c`. For a string, its content. */
  readonly name: string;
  /** As written. */
  readonly operator: string;
  /** The operator in one spelling for all languages: `&&` for `and`, `==` for `===`, `+` for PHP's `.`. */
  readonly operation: string;
  /** Whether it gives the scope around it a new name: that of its target, or its own. */
  readonly declares: boolean;
  /** For a parameter, how it takes its argument, where that does not show in its parts. */
  readonly passing: "rest" | "optional" | "keyword" | "optional keyword" | undefined;
  /** Itself, less the parentheses and `await` that it consists of. */
  readonly inner: Node;
  /** Itself, with the parentheses and `await` around it. */
  readonly outer: Node;
  /** The first of `parts`. */
  part(name: Part): Node | undefined;
  /** Each is given as its `inner` node. */
  parts(name: Part): readonly Node[];
  /** Whether a word such as `async`, `static` or `const` leads its declaration. */
  has(modifier: string): boolean;
}

export interface Tree {
  readonly root: Node;
  readonly text: string;
  readonly language: import("../language.ts").Language;
  /** In order. */
  readonly comments: readonly Node[];
  /** Text that the parser could not place, and the empty nodes that it made up for missing tokens. */
  readonly errors: readonly Extent[];
  /** The innermost node that covers the extent. */
  nodeAt(extent: Extent): Node;
}

export function covers(outer: Extent, inner: Extent): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
