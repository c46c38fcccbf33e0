export type LanguageId = "typescript" | "javascript" | "python" | "go" | "java" | "rust" | "c";

/** All that ocrl knows of one language. Passes ask this table and never branch on `id`. */
export interface Language {
  id: LanguageId;
  /** The name under which ast-grep knows the grammar. */
  grammar: string;
  /** The package that holds the grammar, unless ast-grep has it built in. */
  grammarPackage?: string;
  extensions: readonly string[];
  lineComment: string;
  /** Syntax-tree node kinds, by what they are. */
  kinds: {
    /** Named and anonymous. */
    function: readonly string[];
    comment: readonly string[];
    string: readonly string[];
    number: readonly string[];
    call: readonly string[];
    import: readonly string[];
    /** Code inside a string. */
    interpolation: readonly string[];
    identifier: readonly string[];
    member: readonly string[];
    subscript: readonly string[];
    binary: readonly string[];
    /** Expressions whose value is one of their branches. */
    choice: readonly string[];
    /** Whatever declares a variable or field, or gives it a value. */
    binding: readonly string[];
    /** Whatever holds a list of statements. */
    block: readonly string[];
    if: readonly string[];
    loop: readonly string[];
    catch: readonly string[];
    return: readonly string[];
    /** Statements that are run for their effect alone. */
    statement: readonly string[];
    annotation: readonly string[];
  };
  slips: SlipSyntax;
  /** Callees that add their arguments to their receiver. */
  appends?: RegExp;
  /** Callees that write their result into their first argument. */
  fills?: RegExp;
  /** Captures a variable that a format string names. */
  placeholder?: RegExp;
  /** Matches a file that holds tests. */
  testMarker: RegExp;
  /** Marks where the tests of a source file begin. */
  inlineTests?: RegExp;
  /** Where `$PATTERN` must stand to be read as a statement, if the top of a file will not do. */
  patternContext?: string;
}

/** What it takes to list the slips that a line could hold. */
export interface SlipSyntax {
  /** Types, annotations and the like, in which no slip is sought. */
  declarative: readonly string[];
  /** Nodes with an operator between two operands. */
  operation: readonly string[];
  /** Nodes that declare variables, each with the field that holds the names; `null` for all that is not a value. */
  binding: Readonly<Record<string, string | null>>;
  /** Nodes, other than functions, that end the life of the variables declared in them. */
  scope: readonly string[];
  /** Nodes that hold a position: a subscript, slice or range. */
  index: readonly string[];
  not: string;
  /** Operators beyond those that all the languages share, each with those it is mistaken for. */
  operators: Readonly<Record<string, readonly string[]>>;
}
