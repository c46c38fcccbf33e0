// The JSON of a schema as a finite automaton over characters. llama.cpp gets it as a grammar, and our own copy tells
// which text is forced, which string a token belongs to, and how to end an answer from any point.
import assert from "node:assert";
import type { AnswerSchema } from "../../model.ts";

export interface State {
  /** The last edge that is not white space leads soonest to the end. */
  edges: Map<string, State>;
  /** Set where white space may come: what we write there ourselves. */
  space?: string;
  /** Set inside a free string. */
  string?: FreeString;
  /** Set between the items of a list, unless that list lies in an item. */
  itemsBefore?: number;
}

export interface FreeString {
  /** Takes any character that needs no escape. */
  body: State;
  /** Takes only the closing quote. */
  end: State;
  /** The strings of one item of a list, or of one other field, share a limit. */
  part: symbol;
  /** How much of that limit may be used when this string ends. The rest is kept for the required strings after it. */
  share: number;
}

export interface Automaton {
  start: State;
  /** The most parts that an answer can have. */
  parts: number;
}

const WHITE_SPACE = [" ", "\n", "\t"];
const MAX_DIGITS = 9;
/** No token spans more of the structure than this. */
const LOOK_AHEAD = 24;

export function automatonOf(schema: AnswerSchema): Automaton {
  let parts = 0;
  const newPart = (): Limit => ({ part: Symbol(parts++), share: 1 });

  /** Built from the end backwards: `next` is what follows the value. */
  function value(schema: AnswerSchema, next: State, limit?: Limit): State {
    switch (schema.type) {
      case "boolean":
        return oneOf(["true", next], ["false", next]);
      case "integer":
        return integer(next);
      case "string":
        assert(schema.enum?.length !== 0, "an enum needs a value");
        return schema.enum
          ? oneOf(...schema.enum.map((text): Option => [JSON.stringify(text), next]))
          : freeString(next, limit ?? newPart());
      case "array": {
        let rest = oneOf(["]", next]);
        for (let count = schema.maxItems; count > 0; count--) {
          const item = value(schema.items, between(rest, count, limit), limit ?? newPart());
          rest = either(count > 1 ? oneOf([",", spaced(item, " ")]) : item, oneOf(["]", next]));
        }
        return oneOf(["[", between(rest, 0, limit)]);
      }
      case "object": {
        const entries = Object.entries(schema.properties);
        const isKept = ([name, type]: (typeof entries)[number]): boolean =>
          schema.required.includes(name) && type.type === "string" && !type.enum;
        const keptShare = (limit?.share ?? 0) / (entries.filter(isKept).length + 1);
        let names: Option[] = [];
        let closing: Option[] = [["}", next]];
        let kept = 0;
        for (const entry of entries.toReversed()) {
          const [name, type] = entry;
          const more: Option[] = names.length > 0 ? [[",", spaced(oneOf(...names), " ")]] : [];
          const start = value(
            type,
            spaced(oneOf(...more, ...closing)),
            limit && { ...limit, share: limit.share - kept },
          );
          if (schema.required.includes(name)) [names, closing] = [[], []];
          names = [[`${JSON.stringify(name)}:`, spaced(start, " ")], ...names];
          if (isKept(entry)) kept += keptShare;
        }
        return oneOf(["{", spaced(oneOf(...names, ...closing))]);
      }
    }
  }
  return { start: value(schema, { edges: new Map() }), parts };
}

export function step(state: State, character: string): State | undefined {
  const isPlain = state === state.string?.body && character >= " ";
  return state.edges.get(character) ?? (isPlain ? state : undefined);
}

/** The characters that can come next outside a string, white space aside. */
export function choicesAt(state: State): string[] {
  return [...state.edges].flatMap(([character, next]) => (isSpace(character, next) ? [] : character));
}

/** GBNF for what may follow, as far as a token can reach. */
export function grammarFrom(state: State, maySpace: boolean): string {
  const root: State = maySpace ? state : { edges: new Map([...state.edges].filter((edge) => !isSpace(...edge))) };
  const found = new Map([[root, { name: "root", depth: 0 }]]);
  const rules: string[] = [];
  for (const [each, { name, depth }] of found) {
    const byTarget = new Map<State, string>();
    for (const [character, next] of depth < LOOK_AHEAD ? each.edges : []) {
      if (!found.has(next)) found.set(next, { name: `s${found.size}`, depth: depth + 1 });
      byTarget.set(next, `${byTarget.get(next) ?? ""}\\U${character.codePointAt(0)?.toString(16).padStart(8, "0")}`);
    }
    const alternatives = [...byTarget].map(([next, characters]) => `[${characters}] ${found.get(next)?.name}`);
    if (each === each.string?.body) alternatives.push(String.raw`[^"\\\x00-\x1f] ${name}`);
    rules.push(`${name} ::= ${alternatives.join(" | ") || '""'}`);
  }
  return rules.join("\n");
}

type Limit = Pick<FreeString, "part" | "share">;
type Option = [text: string, next: State];

function isSpace(character: string, next: State): boolean {
  return next.space !== undefined && WHITE_SPACE.includes(character);
}

/** No text may be the start of another. */
function oneOf(...options: Option[]): State {
  const root: State = { edges: new Map() };
  for (const [text, next] of options) {
    const characters = [...text];
    characters.reduce((state, character, index) => {
      const target = index === characters.length - 1 ? next : (state.edges.get(character) ?? { edges: new Map() });
      state.edges.set(character, target);
      return target;
    }, root);
  }
  return root;
}

/** The two may not begin with the same character. */
function either(first: State, second: State): State {
  return { edges: new Map([...first.edges, ...second.edges]) };
}

/**
 * A model that lays its JSON out on lines says "more follows" with a token such as `[\n`. Were that illegal, `[]` would
 * win by default.
 */
function spaced({ edges }: State, space = ""): State {
  const state: State = { edges: new Map(edges), space };
  for (const character of WHITE_SPACE) state.edges.set(character, state);
  return state;
}

function between(rest: State, itemsBefore: number, limit: Limit | undefined): State {
  return Object.assign(spaced(rest), !limit && { itemsBefore });
}

function integer(next: State): State {
  const digits = (characters: string, then: State): Option[] => [...characters].map((digit) => [digit, then]);
  let rest = next;
  for (let count = 1; count < MAX_DIGITS; count++) rest = either(oneOf(...digits("0123456789", rest)), next);
  const positive = digits("123456789", rest);
  return oneOf(["-", oneOf(...positive)], ...positive, ["0", next]);
}

function freeString(next: State, limit: Limit): State {
  const body: State = { edges: new Map() };
  const string: FreeString = { body, end: oneOf(['"', next]), ...limit };
  const inside = (characters: string, then: State): State => ({
    edges: new Map([...characters].map((character) => [character, then])),
    string,
  });
  const escaped = inside('"\\/bfnrt', body);
  escaped.edges.set(
    "u",
    [1, 2, 3, 4].reduce((then: State) => inside("0123456789abcdefABCDEF", then), body),
  );
  body.string = string;
  body.edges.set("\\", escaped).set('"', next);
  return oneOf(['"', body]);
}
