import type { Binding, Bindings } from "./bindings.ts";
import { covers, type Extent, type Span } from "./span.ts";
import type { Call, Syntax } from "./syntax.ts";

/** What a caller asks of the values that it traces. Each is given code as written, or a callee with its `(`. */
export interface FlowQuery {
  isSource(code: string): boolean;
  /** Whether a string literal is itself what is looked for. */
  isSourceText(literal: string): boolean;
  isSanitizer(code: string): boolean;
  /** Whether a call's result is made from its arguments. It always is from its receiver. */
  carries(callee: string): boolean;
  /** Whether a parameter counts as a source, when the file never calls its function and a string is built from it. */
  isSuspect(declaration: string): boolean;
  /** Whether the code before a use validates the name. */
  isChecked(name: string, use: Extent): boolean;
}

/** Where the walk stands. */
interface Step {
  /** The bindings and calls passed since the sink. */
  trail: Span[];
  /** The value is spliced into a longer string on its way. */
  isSpliced: boolean;
  /** The calls to helpers that the walk has entered, innermost first. */
  entered: { owner: Span; call: Span }[];
}

/** Bounds one trace, whatever the size of the file and however its functions call one another. */
const MAX_STEPS = 400;
const NOT_A_VALUE = ["condition", "type", "key", "name", "pattern"];

/** Follows a value backwards to a source. Returns the way from the source to the value, if there is one. */
export function traceToSource(value: Span, syntax: Syntax, bindings: Bindings, query: FlowQuery): Span[] | undefined {
  let steps = 0;
  return follow(value, { trail: [], isSpliced: false, entered: [] });

  function follow(span: Span, step: Step): Span[] | undefined {
    if (++steps > MAX_STEPS || syntax.is(span, "function")) return undefined;
    if (syntax.is(span, "call")) return followCall(syntax.callOf(span), step);
    if (syntax.is(span, "string")) return followString(span, step);
    if (syntax.is(span, "binary")) return followOperands(span, step);
    if (syntax.is(span, "identifier")) return followName(syntax.text(span), span, step);
    if (syntax.is(span, "member") || syntax.is(span, "subscript")) {
      // A key picks a value but adds nothing to it, which is what makes a lookup table safe.
      return followName(syntax.text(span), span, step, span.children[0]);
    }
    if (span.kind === "token_tree") return followTokens(span, step);
    if (syntax.is(span, "block")) return followAny(span.children.slice(-1), step);
    const skipped = NOT_A_VALUE.flatMap((name) => span.field(name) ?? []);
    if (syntax.is(span, "choice")) skipped.push(...conditionOf(span));
    return followAny(
      span.children.filter((child) => !skipped.some((other) => covers(other, child))),
      step,
    );
  }

  /** The last first: in a long concatenation the first operand holds all the others. */
  function followAny(spans: readonly Span[], step: Step): Span[] | undefined {
    for (const span of spans.toReversed()) {
      const way = follow(span, step);
      if (way) return way;
    }
    return undefined;
  }

  /** A macro's arguments are bare tokens, so members and calls are told from the text around them. */
  function followTokens(tokens: Span, step: Step): Span[] | undefined {
    let isCarried = true;
    for (const token of tokens.children) {
      const chain = /^[\w.:]+(?:!?\()?/.exec(syntax.code.slice(token.start, token.start + 100))?.[0] ?? "";
      let way: Span[] | undefined;
      if (!syntax.is(token, "identifier")) {
        way = isCarried ? follow(token, step) : undefined;
        isCarried = true;
      } else if (!/[.:]/.test(syntax.code.charAt(token.start - 1))) {
        isCarried = !chain.endsWith("(") || (query.carries(chain) && !query.isSanitizer(chain));
        way = followName(chain, token, step, chain === syntax.text(token) ? undefined : token);
      }
      if (way) return way;
    }
    return undefined;
  }

  function conditionOf(choice: Span): Span[] {
    if (choice.kind === "match_expression") return choice.children.slice(0, 1);
    return choice.field("condition", "pattern") ? [] : choice.children.slice(1, 2);
  }

  function followString(string: Span, step: Step): Span[] | undefined {
    if (query.isSourceText(syntax.text(string))) return step.trail;
    const spliced = { ...step, isSpliced: true };
    const { placeholder } = syntax.language;
    for (const [, name = ""] of placeholder ? syntax.text(string).matchAll(placeholder) : []) {
      const way = followName(name, string, spliced);
      if (way) return way;
    }
    return followAny(
      string.children.filter((child) => syntax.is(child, "interpolation")),
      spliced,
    );
  }

  function followOperands(binary: Span, step: Step): Span[] | undefined {
    const [left, right] = binary.children;
    const operator = left && right ? syntax.text({ start: left.end, end: right.start }).trim() : "";
    if (/^[+%/]$/.test(operator)) return followAny(binary.children, { ...step, isSpliced: true });
    return /^(?:\|\||\?\?|or)$/.test(operator) ? followAny(binary.children, step) : undefined;
  }

  function followName(name: string, use: Span, step: Step, holder?: Span): Span[] | undefined {
    if (query.isSanitizer(name) || query.isChecked(name, use)) return undefined;
    if (query.isSource(name)) return [use, ...step.trail];
    const reaching = bindings.reaching(name, use);
    const isSpliced = step.isSpliced || reaching.some(({ adds }) => adds);
    for (const binding of reaching) {
      const way = followBinding(binding, { ...step, isSpliced, trail: [binding.span, ...step.trail] });
      if (way) return way;
    }
    return holder && follow(holder, step);
  }

  function followBinding({ span, values, parameter }: Binding, step: Step): Span[] | undefined {
    const declaration = syntax.text({ start: span.start, end: values[0]?.start ?? span.end });
    if (query.isSanitizer(declaration)) return undefined;
    if (!parameter) return followAny(values, step);
    if (query.isSource(declaration)) return step.trail;
    const { owner, position } = parameter;
    const [inner, ...outer] = step.entered;
    const isEntered = inner?.owner.start === owner.start;
    const calls = isEntered ? [inner.call] : syntax.callsTo(owner);
    for (const call of calls) {
      const passed = syntax.argumentsOf(call).slice(position, position + 1);
      const way = followAny(passed, { ...step, entered: isEntered ? outer : [], trail: [call, ...step.trail] });
      if (way) return way;
    }
    if (calls.length > 0) return undefined;
    // A callback's parameter is, as a rule, an item of what the callback is applied to.
    const [, list, applied] = syntax.around(owner).filter((one) => !covers(owner, one) || one.kind === owner.kind);
    if (list && applied && syntax.is(applied, "call") && /argument/.test(list.kind)) {
      const receiver = syntax.receiverOf(applied);
      return receiver && follow(receiver, step);
    }
    return step.isSpliced && query.isSuspect(declaration) ? step.trail : undefined;
  }

  function followCall(call: Call, step: Step): Span[] | undefined {
    const { span, callee } = call;
    if (query.isSanitizer(`${callee}(`)) return undefined;
    if (query.isSource(`${callee}(`)) return [span, ...step.trail];
    const owner = syntax.definitionOf(call);
    if (owner) {
      const inside = { ...step, entered: [{ owner, call: span }, ...step.entered], trail: [span, ...step.trail] };
      return followAny(resultsOf(owner), inside);
    }
    const receiver = syntax.receiverOf(span);
    const isSpliced = step.isSpliced || /format|printf|concat|join|append|replace|resolve/i.test(call.method);
    const carried = query.carries(`${callee}(`) ? [syntax.argumentList(span) ?? []].flat() : [];
    return followAny(carried, { ...step, isSpliced }) ?? (receiver && follow(receiver, step));
  }

  function resultsOf(owner: Span): Span[] {
    const body = owner.field("body");
    const last = body && syntax.is(body, "block") ? body.children.at(-1) : body;
    const isImplicit = last && !/statement|declaration|definition/.test(last.kind);
    return [...syntax.within(owner, "return"), ...(isImplicit ? [last] : [])];
  }
}
