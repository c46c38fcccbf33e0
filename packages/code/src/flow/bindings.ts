import { countLeading, indexBy } from "@ocrl/contracts";
import { covers, type Extent, type Span } from "./span.ts";
import type { Syntax } from "./syntax.ts";

/** A place where a variable or field is declared or gets a value. */
export interface Binding {
  span: Span;
  /** As written, less subscripts: `name`, `self.name`. */
  names: string[];
  values: Span[];
  /** It adds to the value, as `+=` and `append` do, and does not replace it. */
  adds: boolean;
  /** Set for a parameter. Its position does not count `self`. */
  parameter?: { owner: Span; position: number };
}

/** Only the latest few bindings of a name can matter, and a generated file may hold thousands. */
const MAX_TRIED = 60;
const SELF = /^(?:&?(?:mut )?self|cls|this)\b/;

/** Resolves the names of one file. */
export class Bindings {
  readonly #byName: Map<string, Binding[]>;
  readonly #fields = new Map<string, Binding[]>();

  constructor(private readonly syntax: Syntax) {
    const all = [
      ...syntax.spans("binding").map((span) => this.#written(span)),
      ...syntax.spans("function").flatMap((owner) => this.#parameters(owner)),
      ...this.#mutations(),
    ].sort((a, b) => a.span.start - b.span.start);
    this.#byName = indexBy(all, ({ names }) => names);
  }

  /** The bindings of a name that a use of it can see, latest first. */
  visible(name: string, use: Extent): Binding[] {
    const { syntax } = this;
    const owners = syntax.around(use).filter((span) => syntax.is(span, "function"));
    const named = this.#byName.get(name) ?? [];
    const count = countLeading(named, ({ span }) => span.start < use.start);
    const local = named.slice(Math.max(count - MAX_TRIED, 0), count).filter(({ span, values, parameter }) => {
      if (span.start < (owners.at(-1)?.start ?? 0) || values.some((value) => covers(value, use))) return false;
      const owner = parameter?.owner ?? syntax.enclosing(span, "function");
      return owner ? covers(owner, use) : owners.length === 0;
    });
    return [...local.reverse(), ...(owners.length > 0 ? this.#outside(name) : [])];
  }

  /** The bindings whose value a use may read: the visible ones, back to the first that is sure to have replaced it. */
  reaching(name: string, use: Extent): Binding[] {
    const visible = this.visible(name, use);
    const last = visible.findIndex(({ span, adds, parameter }) => {
      const block = this.syntax.enclosing(span, "block");
      return parameter !== undefined || (!adds && (!block || covers(block, use)));
    });
    return last < 0 ? visible : visible.slice(0, last + 1);
  }

  /** Module variables and fields, which a function sees wherever they stand. */
  #outside(name: string): Binding[] {
    let found = this.#fields.get(name);
    if (!found) {
      const last = /\w*$/.exec(name)?.[0] ?? name;
      const declared = (this.#byName.get(last) ?? []).filter(({ span }) => !this.syntax.enclosing(span, "function"));
      const assigned = SELF.test(name) && last !== name ? (this.#byName.get(name) ?? []) : [];
      found = [...declared, ...assigned].slice(0, MAX_TRIED);
      this.#fields.set(name, found);
    }
    return found;
  }

  #written(span: Span): Binding {
    const { target, value } = sidesOf(span);
    const between = target && value ? this.syntax.text({ start: target.end, end: value.start }) : "";
    const written = target ? this.syntax.text(target) : "";
    // A C declaration with a value is seen again as its declarator.
    const names = target?.kind === "init_declarator" ? [] : namesIn(written);
    return {
      span,
      names,
      values: value ? [value] : [],
      adds:
        between.trim() === "+=" ||
        (value !== undefined && /^[\w.]+\[/.test(written) && between.trim() === "=" && span.kind !== "init_declarator"),
    };
  }

  #parameters(owner: Span): Binding[] {
    let holder = owner;
    while (!holder.field("parameters", "parameter") && holder.field("declarator"))
      holder = holder.field("declarator") as Span;
    const list = holder.field("parameters", "parameter");
    const spans = !list ? [] : this.syntax.is(list, "identifier") ? [list] : list.children;
    return spans
      .filter((span) => !SELF.test(this.syntax.text(span)))
      .flatMap((span) => {
        const several = span.node.fieldChildren("name").map((name) => name.text());
        const one = span.field("pattern", "declarator", "left") ?? (span.field("type") && span.children[0]) ?? span;
        return (several.length > 0 ? several : [this.syntax.text(one)]).map((text) => ({ span, text }));
      })
      .map(({ span, text }, position) => ({
        span,
        names: namesIn(text),
        values: [],
        adds: false,
        parameter: { owner, position },
      }));
  }

  #mutations(): Binding[] {
    const { syntax } = this;
    const { appends, fills } = syntax.language;
    return syntax.calls.flatMap(({ span, callee }) => {
      const isAppend = appends?.test(callee);
      if (!isAppend && !fills?.test(callee)) return [];
      const [first] = syntax.argumentsOf(span);
      const names = isAppend
        ? [/^(?:(?:this|self)\.)?\w*/.exec(callee)?.[0] ?? ""]
        : namesIn(first ? syntax.text(first) : "").slice(0, 1);
      return [{ span, names, values: isAppend ? syntax.argumentsOf(span) : [span], adds: true }];
    });
  }
}

export function sidesOf(binding: Span): { target: Span | undefined; value: Span | undefined } {
  const alias = binding.field("alias");
  if (alias) return { target: alias, value: binding.children[0] };
  return {
    target: binding.field("left", "name", "pattern", "declarator", "property"),
    value: binding.field("right", "value"),
  };
}

/** The names in a target or a destructuring pattern. */
function namesIn(target: string): string[] {
  return target.replace(/(?<=\w)\[[^\]]{0,200}\]/g, "").match(/[A-Za-z_$][\w$]*(?:(?:\.|->)[\w$]+)*/g) ?? [];
}
