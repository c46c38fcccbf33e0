import type { Import, Node } from "@ocrl/languages";
import type { LineRange } from "../source.ts";
import type { Facts } from "./facts.ts";
import { type Signature, signatureOf } from "./signature.ts";

export type DefinitionRole = "function" | "class" | "variable" | "parameter" | "field" | "import";

export interface Declaration {
  name: string;
  role: DefinitionRole;
  /** The whole function, class, binding or parameter. */
  node: Node;
  /** Where it is named. */
  identifier: Node;
  /** The node inside which the name has this meaning. */
  scope: Node;
  /** The type that it is a member of. */
  owner?: string | undefined;
  import?: Import;
  /** For what a file exports under a name of its own, the exported value. */
  exported?: Node;
}

export interface Definition extends Declaration {}

/** A name that a file declares, at any level. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor copies every field of the declaration.
export class Definition {
  constructor(
    readonly facts: Facts,
    declaration: Declaration,
  ) {
    Object.assign(this, declaration);
  }

  /** Tells apart the top-level definitions and members of one file, overloads aside. */
  get key(): string {
    return this.owner ? `${this.owner}.${this.name}` : this.name;
  }

  /** The function that it is, or that it is declared to hold. */
  get function(): Node | undefined {
    const { node, identifier, exported } = this;
    if (node.role === "function" || node.role === "prototype") return node;
    const value =
      exported ?? (node.role === "binding" && node.part("target") === identifier ? node.part("value") : undefined);
    return value?.role === "function" ? value : undefined;
  }

  /** Absent for all but a function, and for one in a variable whose type overrules its parameters. */
  get signature(): Signature | undefined {
    const isTyped = this.node.role === "binding" && this.node.part("type") !== undefined;
    return this.function && !isTyped ? signatureOf(this.function) : undefined;
  }

  /** As declared. */
  get type(): Node | undefined {
    return this.role === "function" ? undefined : this.node.part("type");
  }

  get isConstructor(): boolean {
    const { owner, name, facts } = this;
    return owner !== undefined && (name === owner || name === facts.language.calls.constructorName);
  }

  get isPrivate(): boolean {
    return this.facts.language.modules.isPrivate?.(this.node) ?? false;
  }

  /** Whether it lives inside a function. */
  get isLocal(): boolean {
    return this.role !== "field" && (this.scope.role === "function" || this.scope.function !== undefined);
  }

  get lines(): LineRange {
    return this.facts.source.linesOf(this.node);
  }

  /** Where it is named and its parameters are listed. */
  get header(): LineRange {
    const { identifier, facts } = this;
    const last = this.function?.part("type") ?? identifier;
    const end = Math.max(identifier.end, last.end, this.function?.parts("parameters").at(-1)?.end ?? 0);
    return facts.source.linesOf({ start: identifier.start, end: this.exported ? identifier.start : end });
  }

  /** Facts may be worked out anew, so two objects can stand for one definition. */
  is(other: Definition): boolean {
    return (
      this === other ||
      (this.name === other.name &&
        this.identifier.start === other.identifier.start &&
        this.facts.source.path === other.facts.source.path &&
        this.facts.source.text === other.facts.source.text)
    );
  }
}
