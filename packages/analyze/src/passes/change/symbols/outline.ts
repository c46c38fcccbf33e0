import { findKinds, type Language, type LineRange, linesOf, type SgNode, type Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { firstIn, type Lines } from "../lines.ts";
import { Definition } from "./definition.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";
import type { Binding } from "./imports.ts";

/** What may stand between a file's top level, or a type, and the names that it declares. */
const TRANSPARENT =
  /^(export_statement|(lexical|variable|type|const|var|field|constant)_declaration|var_spec_list|decorated_definition|expression_statement|assignment_expression|block|(class|interface|enum)_body(_declarations)?|declaration_list|preproc_\w+|linkage_specification|variable_declarator|(public_)?field_definition)$/;
const MAX_IMPORT_LENGTH = 20_000;

/** The names that one version of a file declares, imports and mentions. Each is worked out on first use. */
export class Outline {
  readonly dialect: Dialect;
  readonly functionKinds: readonly string[];
  /** Its path, with slashes. */
  readonly module: string;
  readonly #defined = new Map<SgNode, Definition | undefined>();
  readonly #spans: LineRange[] = [];
  #declared: SgNode[] | undefined;
  #named: Map<string | undefined, SgNode[]> | undefined;
  #imports: (Binding & { line: number })[] | undefined;
  #mentions: Map<string, SgNode[]> | undefined;

  /** `source` must have a language. Mentions are kept only of the `sought` names, and of their aliases in imports. */
  constructor(
    readonly source: Source,
    private readonly sought: ReadonlySet<string>,
  ) {
    const language = source.language as Language;
    this.dialect = DIALECTS[language.id];
    this.functionKinds = language.kinds.function;
    this.module = this.dialect.moduleOf(source.path).join("/");
  }

  /** The definitions whose header has one of the lines, in order. They are worked out only as far as they are read. */
  *definitionsOn(lines: Lines): Generator<Definition> {
    for (const [index, node] of this.#declarations.entries()) {
      this.#spans[index] ??= linesOf(node);
      const definition = firstIn(this.#spans[index], lines) === undefined ? undefined : this.#define(node);
      if (definition && firstIn(definition.header, lines) !== undefined) yield definition;
    }
  }

  definitions(name: string): Definition[] {
    this.#named ??= groupBy(this.#declarations, (node) => nameNodeOf(node)?.text());
    const nodes = [name, this.dialect.constructorName ?? ""].flatMap((word) => this.#named?.get(word) ?? []);
    return nodes.flatMap((node) => this.#define(node) ?? []).filter((definition) => definition.name === name);
  }

  get imports(): readonly (Binding & { line: number })[] {
    this.#imports ??= findKinds(this.source.tree as SgNode, this.dialect.importKinds).flatMap((node) => {
      const bindings = this.dialect.imports(node.text().slice(0, MAX_IMPORT_LENGTH), this.source.path);
      return bindings.map((binding) => ({ ...binding, line: lineWith(binding.name ?? "", node) }));
    });
    return this.#imports;
  }

  /** How many of its imports take in every name of a module. */
  get wildcards(): number {
    return this.imports.filter(({ local }) => local === "*").length;
  }

  /** The identifiers, outside strings and comments, that spell a sought name. */
  mentions(name: string): SgNode[] {
    if (!this.#mentions) {
      const aliases = this.imports.filter(({ name = "" }) => this.sought.has(name)).map(({ local }) => local);
      const words = [...this.sought, ...aliases].filter((word) => this.source.text.includes(word));
      const regex = `^(${words.join("|").replace(/[^\w|]/g, (sign) => `\\x{${sign.charCodeAt(0).toString(16)}}`)})$`;
      const nodes = this.source.tree?.findAll({ rule: { regex } }) ?? [];
      this.#mentions = groupBy(
        nodes.filter((node) => String(node.kind()).includes("identifier")),
        (node) => node.text(),
      );
    }
    return this.#mentions.get(name) ?? [];
  }

  /** Those inside a function are its own affair. */
  get #declarations(): SgNode[] {
    const anyOf = (kinds: readonly string[]) => ({ any: kinds.map((kind) => ({ kind })) });
    const local = { inside: { ...anyOf(this.functionKinds), stopBy: "end" as const } };
    const rule = { all: [anyOf([...this.functionKinds, ...this.dialect.declarations]), { not: local }] };
    this.#declared ??= this.source.tree?.findAll({ rule }) ?? [];
    return this.#declared;
  }

  #define(node: SgNode): Definition | undefined {
    if (!this.#defined.has(node)) this.#defined.set(node, this.#read(node));
    return this.#defined.get(node);
  }

  #read(node: SgNode): Definition | undefined {
    const nameNode = nameNodeOf(node);
    if (!nameNode) return undefined;
    // A variable that holds a function is that function, and one that holds a module is an import.
    const value = node.field("value");
    if (value && (this.functionKinds.includes(String(value.kind())) || /^require\(/.test(value.text())))
      return undefined;
    const holder = node.ancestors().find((ancestor) => !TRANSPARENT.test(String(ancestor.kind())));
    const isMember = holder !== undefined && this.dialect.owners.includes(String(holder.kind()));
    if (!isMember && holder?.parent()) return undefined;
    return new Definition(this, node, nameNode, isMember ? holder : undefined);
  }
}

function nameNodeOf(node: SgNode): SgNode | undefined {
  const holder = node.parent();
  const target = holder?.is("assignment_expression") ? holder.field("left") : undefined;
  if (target && /^(module\.)?exports\.\w+$/.test(target.text())) return target.field("property") ?? undefined;
  const holds = holder?.field("value")?.id() === node.id();
  let name = (holds && (holder.field("name") ?? holder.field("property"))) || node.field("name") || node.field("left");
  for (let inner = node.field("declarator"); inner; inner = inner.field("declarator")) name = inner;
  return name && String(name.kind()).endsWith("identifier") ? name : undefined;
}

function lineWith(word: string, node: SgNode): number {
  const lines = node.text().split("\n");
  const offset = lines.findIndex((line) => line.split(/[^\w$]+/).includes(word));
  return linesOf(node).first + Math.max(offset, 0);
}
