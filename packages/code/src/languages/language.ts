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
  };
}
