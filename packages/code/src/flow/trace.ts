import { countLeading } from "@ocrl/contracts";
import { covers, type Node } from "@ocrl/languages";
import type { Definition } from "../facts/definition.ts";
import { factsOf } from "../facts/facts.ts";
import { argumentFor, signatureOf } from "../facts/signature.ts";
import { isSelf, usesOf, variableOf, type Write, writeAt } from "../facts/variables.ts";
import { callThrough, holderAs, holderOf, positionalOf, receiverOf, referenceAt, statementsOf } from "../nodes.ts";
import type { Resolver } from "../resolve/resolver.ts";
import { branchOf, leaves, resultsOf } from "./control.ts";

/** What a caller asks of the values that it traces. */
export interface FlowQuery {
  /** Asked of names, members, calls, strings and parameters. */
  isSource(node: Node): boolean;
  /** Asked of the same, and of casts and of the bindings on the way. */
  isSanitizer(node: Node): boolean;
  /** Whether the code before a use validates it. */
  isChecked(node: Node): boolean;
  /** Whether a call's result is made from its arguments. It always is from its receiver. */
  carries(call: Node): boolean;
  /** Whether a parameter counts as a source, when the file never calls its function and a string is built from it. */
  isSuspect(parameter: Definition): boolean;
  /** A source counts only if it is spliced into a longer string on its way. */
  needsSplice?: boolean;
  /** What other functions put into a field is not followed. */
  skipsFields?: boolean;
}

/** A call that the walk has entered, and so returns to at a parameter. */
export interface Frame {
  owner: Node;
  call: Node;
  outer: Frame | undefined;
  depth: number;
}

/** Where the walk stands. */
interface Step {
  node: Node;
  /** Set to ask what a variable holds just before `node`, and not what `node` itself is. */
  writes?: readonly Write[];
  variable?: Definition | undefined;
  isSpliced: boolean;
  /** Of an object, only the entries under these keys matter. */
  keys?: readonly string[] | undefined;
  frame: Frame | undefined;
}

/** The way from a sink to a source, one link for each node that is worth showing. */
interface Way {
  node: Node;
  next: Way | undefined;
  source: Node;
}

const SOURCE = Symbol();
/** Bounds one trace. What it has settled is kept, so a run of traces over one chain stays linear. */
const MAX_STEPS = 100_000;
const MAX_FRAMES = 6;
const MAX_TRAIL = 100;
const MAX_OUTSIDE = 60;
const OPAQUE = new Set(["function", "class", "type", "number", "boolean", "null", "update", "throw"]);

/** Follows values backwards, through variables, strings, containers and calls, to a source. */
export class Tracer {
  /** For each step that is settled, its way to a source, or `false`. */
  readonly #settled = new Map<Node, Map<string, Way | false>>();
  readonly #writes = new Map<readonly Node[], Write[]>();
  readonly #frames = new Map<Frame, number>();

  constructor(
    private readonly resolver: Resolver,
    private readonly query: FlowQuery,
  ) {}

  /** The source, then the bindings and calls between it and the value; absent if there is no source. */
  trace(value: Node, start: Pick<Partial<Step>, "keys" | "frame"> = {}): Node[] | undefined {
    try {
      return this.#walk({ node: value, isSpliced: false, frame: undefined, ...start });
    } catch (error) {
      // A query may throw and be asked again, and the steps that were under way must not pass for settled.
      this.#settled.clear();
      throw error;
    }
  }

  #walk(first: Step): Node[] | undefined {
    const stack: { step: Step; pending: Step[] }[] = [];
    let way: Way | false | undefined;
    let next: Step | undefined = first;
    for (let count = 0; !way && (next || stack.length > 0) && count < MAX_STEPS; count++) {
      if (next) {
        way = this.#settledAt(next).get(this.#keyOf(next));
        const found = way === undefined ? this.#expand(next) : [];
        if (found === SOURCE) way = { node: next.node, next: undefined, source: next.node };
        else if (way === undefined) {
          // Until it is settled, a step that leads back to itself leads nowhere.
          this.#settledAt(next).set(this.#keyOf(next), false);
          stack.push({ step: next, pending: found });
        }
      }
      next = way ? undefined : stack.at(-1)?.pending.pop();
      if (!way && !next) stack.pop();
    }
    if (!way) return undefined;
    for (const { step } of stack.reverse()) {
      const isShown: boolean = step.writes
        ? step.node.role !== "identifier" && step.node.role !== "member"
        : step.node.role === "call" || step.node.role === "string";
      if (isShown) way = { node: step.node, next: way, source: way.source };
      this.#settledAt(step).set(this.#keyOf(step), way);
    }
    const trail: Node[] = [];
    for (let link: Way | undefined = way; link?.next && trail.length < MAX_TRAIL; link = link.next)
      trail.push(link.node);
    return [way.source, ...trail.reverse()];
  }

  #settledAt({ node }: Step): Map<string, Way | false> {
    const settled = this.#settled.get(node) ?? new Map<string, Way | false>();
    this.#settled.set(node, settled);
    return settled;
  }

  #keyOf({ writes, variable, isSpliced, keys, frame }: Step): string {
    if (frame && !this.#frames.has(frame)) this.#frames.set(frame, this.#frames.size);
    const place = writes && (variable?.identifier ?? writes[0]?.node)?.start;
    return `${place} ${isSpliced} ${keys} ${frame && this.#frames.get(frame)}`;
  }

  /** The steps that a value comes from; the last is tried first. */
  #expand(step: Step): Step[] | typeof SOURCE {
    if (step.writes) return this.#before(step, step.writes);
    const { node } = step;
    const { query } = this;
    const to = (nodes: readonly (Node | undefined)[], more: Partial<Step> = {}): Step[] =>
      nodes.flatMap((one) => (one ? { ...step, ...more, node: one.inner } : []));
    const spliced = { isSpliced: true, keys: undefined };
    const pieces = () =>
      to(
        [
          ...node.children.filter((child) => child.role !== "other" || child.children.length > 0),
          ...node.parts("branches"),
        ],
        spliced,
      );
    if (OPAQUE.has(node.role)) return [];

    switch (node.role) {
      case "call":
        return node.part("template") === node ? pieces() : this.#call(step);
      case "string":
        if (query.isSanitizer(node)) return [];
        return this.#isSource(step) ? SOURCE : [...pieces(), ...this.#placeholders(step)];
      case "parameter":
      case "identifier":
      case "member":
      case "subscript":
      case "self": {
        if (query.isSanitizer(node) || query.isChecked(node)) return [];
        if (this.#isSource(step)) return SOURCE;
        const method = node.tree.language.calls.omitsBrackets ? variableOf(node)?.function : undefined;
        if (method) return this.#results(step, method);
        // A key picks a value but adds nothing to it, which is what makes a lookup table safe.
        const object = to([node.part("object")], { keys: node.name ? [node.name] : undefined });
        return [...object, ...this.#held(step, node)];
      }
      case "binary": {
        const { operation } = node;
        if (query.isSanitizer(node)) return [];
        const [left, right] = [node.part("left"), node.part("right")];
        if (operation === "%" && left && right)
          return to(withoutNumbers([left, ...(right.role === "list" ? right.children : [right])]), spliced);
        if (/^(?:[+/]|<<)$/.test(operation)) return to([left, right], spliced);
        return operation === "||" || operation === "??" ? to([left, right]) : [];
      }
      case "unary":
        return /^(?:[-+~!]|typeof)$/.test(node.operation) ? [] : to([node.part("value")]);
      case "cast":
        return query.isSanitizer(node) ? [] : to([node.part("value")]);
      case "pair":
        if (step.keys && !step.keys.includes(node.name)) return [];
        return this.#isSource(step) ? SOURCE : to([node.part("value")], { keys: undefined });
      case "list":
        return to(
          step.keys ? node.children.filter((child, index) => index === 0 || child.role === "pair") : node.children,
        );
      case "object":
        return to(
          (node.part("type") ? node.parts("arguments") : node.children).filter(
            (one) => one.role !== "identifier" || (step.keys?.includes(one.name) ?? true),
          ),
        );
      case "block":
        return to(statementsOf(node).slice(-1));
      case "binding":
        return to(node.parts("value"));
      default:
        return to(node.part("branches") ? node.parts("branches") : node.children);
    }
  }

  #isSource({ node, isSpliced }: Step): boolean {
    return (isSpliced || !this.query.needsSplice) && this.query.isSource(node);
  }

  #placeholders(step: Step): Step[] {
    const { node } = step;
    const { placeholder } = node.tree.language;
    return [...(placeholder ? node.text.matchAll(placeholder) : [])].flatMap(([, name = ""]) => {
      const [variable] = factsOf(node).lookup(name, node);
      if (!variable) return [];
      const spliced = { ...step, isSpliced: true, keys: undefined };
      const earlier = usesOf(variable.identifier).findLast(({ start }) => start < node.start) ?? variable.identifier;
      // The last use before the string stands for the name in it, so that what is asked of names is asked of this one.
      const isStopped = this.query.isSanitizer(earlier) || this.query.isChecked(earlier);
      if (isStopped) return [];
      return this.query.isSource(earlier) ? [{ ...spliced, node: earlier }] : this.#held(spliced, variable.identifier);
    });
  }

  /** What a variable or field holds at a step's node. */
  #held(step: Step, use: Node): Step[] {
    const uses = usesOf(use);
    const writes =
      this.#writes.get(uses) ??
      uses.flatMap((one) => writeAt(one) ?? this.#mutationAt(one) ?? []).sort((a, b) => endOf(a) - endOf(b));
    this.#writes.set(uses, writes);
    const variable = variableOf(use);
    const isSpliced = step.isSpliced || writes.some(({ adds, key }) => adds && !key);
    if (writes.length === 0 && variable?.role !== "parameter") return [];
    // A function sees whatever is written to a field or an outer variable, wherever that stands.
    const outside = variable && variable.scope.function !== step.node.function && variable.scope !== step.node.function;
    const others =
      outside && !(this.query.skipsFields && variable.role === "field")
        ? writes.filter(({ node }) => node.function !== step.node.function).slice(0, MAX_OUTSIDE)
        : [];
    return [
      ...others.flatMap((write) => this.#written({ ...step, isSpliced, frame: undefined }, write)),
      { ...step, isSpliced, writes, variable },
    ];
  }

  #before(step: Step, writes: readonly Write[]): Step[] | typeof SOURCE {
    const { node: point, variable } = step;
    const isWrite = point.role !== "identifier" && point.role !== "member" && point.role !== "string";
    let index = countLeading(writes, (write) => endOf(write) <= point.start) - 1;
    // A comprehension names its variable before it declares it.
    if (index < 0 && !isWrite && variable?.scope.role === "loop" && writes.length === 1)
      return this.#written(step, writes[0] as Write);
    for (; index >= 0; index--) {
      const write = writes[index] as Write;
      if (write.node.function !== point.function && !variable?.isLocal) continue;
      const branch = branchOf(write.node, point);
      const isElsewhere =
        branch && (leaves(branch, this.resolver) || (branch.parent?.role === "if" && covers(branch.parent, point)));
      if (isElsewhere) continue;
      const earlier = [...(branch ? [branch.parent ?? branch] : []), ...(branch || write.adds ? [write.node] : [])];
      const link = { ...step, node: write.node, writes: [write], variable: undefined };
      return [
        ...earlier.filter((node) => node !== point && node.start <= point.start).map((node) => ({ ...step, node })),
        ...(write.node === point ? [] : this.#written(link, write)),
      ];
    }
    return variable?.role === "parameter" ? this.#parameter(step, variable) : [];
  }

  #written(step: Step, { node, values, path, key: member }: Write): Step[] {
    if (this.query.isSanitizer(node) || (member && step.keys && !step.keys.includes(member))) return [];
    const key = path.findLast((one) => typeof one === "string");
    const keys = key ? [key] : path.length > 0 || member ? undefined : step.keys;
    return values.map((value) => ({ node: value, isSpliced: step.isSpliced, keys, frame: step.frame }));
  }

  /** `parts.push(value)`, `text << value` and `sprintf(buffer, …)` write to a variable too. */
  #mutationAt(use: Node): Write | undefined {
    const { resolver } = this;
    const values: Node[] = [];
    let last = use;
    for (;;) {
      const holder = holderOf(last);
      const call = holder && (holder.role === "call" ? holder : callThrough(holder));
      if (call && receiverOf(call) === last && resolver.calls(call, "appending"))
        values.push(...call.parts("arguments"));
      else if (holder?.operator === "<<" && holder.part("left") === last) values.push(...holder.parts("right"));
      else break;
      last = call ?? (holder as Node);
    }
    const member = holderAs(use, "object");
    const assignment = member?.role === "member" && !isSelf(use) ? holderAs(member, "target") : undefined;
    if (assignment)
      return { node: assignment, values: assignment.parts("value"), path: [], adds: true, key: member?.name };
    if (last !== use) return { node: last, values, path: [], adds: true };
    const argument = holderOf(use)?.operator === "&" ? (holderOf(use) as Node) : use;
    const call = holderAs(argument, "arguments");
    const positions = call && resolver.calls(call, "filling");
    const isFilled = positions && positionalOf(call)[Number(positions[0] ?? 1) - 1] === argument;
    return isFilled ? { node: call, values: [call], path: [], adds: true } : undefined;
  }

  #parameter(step: Step, variable: Definition): Step[] | typeof SOURCE {
    const { scope: owner, node: declaration, identifier } = variable;
    const { query } = this;
    const from = (node: Node | undefined, frame: Frame | undefined): Step[] =>
      node ? [{ node, isSpliced: step.isSpliced, keys: step.keys, frame }] : [];
    if (query.isSanitizer(declaration)) return [];
    if (declaration !== step.node && this.#isSource({ ...step, node: declaration })) {
      return [{ node: declaration, isSpliced: step.isSpliced, frame: undefined }];
    }
    const signature = signatureOf(owner);
    const parameter = signature.parameters.find(({ node }) => covers(node, identifier));
    const passedBy = (call: Node) => parameter && argumentFor(call, signature, parameter);
    if (step.frame?.owner === owner) return from(passedBy(step.frame.call), step.frame.outer);
    const calls = callsTo(owner, this.resolver);
    if (calls.length > 0) return calls.flatMap((call) => from(passedBy(call), undefined));
    // A callback's parameter is, as a rule, an item of what the callback is applied to.
    const applied = holderAs(owner, "arguments");
    const [indexPlace] = (applied && this.resolver.calls(applied, "indexing")) ?? [];
    if (parameter && parameter === signature.parameters[Number(indexPlace) - 1]) return [];
    if (applied && receiverOf(applied))
      return from(receiverOf(applied), step.frame).map((one) => ({ ...one, keys: undefined }));
    return step.isSpliced && parameter && query.isSuspect(variable) ? SOURCE : [];
  }

  #call(step: Step): Step[] | typeof SOURCE {
    const { node: call, frame } = step;
    const { query, resolver } = this;
    if (query.isSanitizer(call)) return [];
    if (this.#isSource(step)) return SOURCE;
    const isSpliced = step.isSpliced || resolver.calls(call, "splicing") !== undefined;
    const to = (nodes: readonly (Node | undefined)[]): Step[] =>
      nodes.flatMap((node) => (node ? { node, isSpliced, frame } : []));

    const owner = resolver.callee(call).definitions.find((one) => one.function?.part("body"))?.function;
    if (owner) return this.#results(step, owner);
    const callback = call.parts("arguments").find(({ role }) => role === "function");
    if (callback && resolver.calls(call, "mapping")) return to(resultsOf(callback));
    const carried = query.carries(call) ? [...withoutNumbers(call.parts("arguments")), ...call.parts("template")] : [];
    return to([receiverOf(call), ...carried]);
  }

  /** Enters the function that a step's node calls. */
  #results({ node: call, isSpliced, keys, frame: outer }: Step, owner: Node): Step[] {
    const frame = { owner, call, outer, depth: (outer?.depth ?? 0) + 1 };
    return frame.depth > MAX_FRAMES ? [] : resultsOf(owner).map((node) => ({ node, isSpliced, keys, frame }));
  }
}

/** The calls of a function in its own file, less those inside it. */
export function callsTo(owner: Node, resolver: Resolver): Node[] {
  const name = owner.name || holderAs(owner, "value")?.name;
  return (
    name
      ? factsOf(owner)
          .mentions(name)
          .slice(0, 10 * MAX_OUTSIDE)
      : []
  )
    .map(referenceAt)
    .flatMap((use) => (use.role === "call" ? use : (callThrough(use) ?? [])))
    .filter((call) => !covers(owner, call) && resolver.callee(call).definitions.some((one) => one.function === owner));
}

/** A format and its values, less those that it prints as numbers. */
function withoutNumbers(values: readonly Node[]): readonly Node[] {
  const place = values.findIndex(({ role }) => role === "string");
  const verbs = values[place]?.text.replaceAll("%%", "").match(/%[-+#\d.l]{0,8}[a-zA-Z]/g) ?? [];
  if (verbs.length !== values.length - place - 1) return values;
  return values.filter((_, index) => !/[dfiu]$/.test(verbs[index - place - 1] ?? ""));
}

/** A loop gives its variable a value before its body runs. */
function endOf({ node, values }: Write): number {
  return node.part("body")
    ? Math.max(node.part("target")?.end ?? 0, values[0] && covers(node, values[0]) ? values[0].end : 0)
    : node.end;
}
