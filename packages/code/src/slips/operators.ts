import { type Neighbour, operatorOf, replacing, type Site, type SlipKind, textOf } from "./site.ts";

const MISTAKEN_FOR: Readonly<Record<string, readonly string[]>> = {
  "<": ["<=", ">", ">=", "=="],
  "<=": ["<", ">=", ">", "=="],
  ">": [">=", "<", "<=", "=="],
  ">=": [">", "<=", "<", "=="],
  "==": ["!=", "<", ">"],
  "!=": ["=="],
  "&&": ["||"],
  "||": ["&&"],
  "&": ["|"],
  "|": ["&"],
  "<<": [">>"],
  ">>": ["<<"],
  "+": ["-", "*"],
  "-": ["+", "%", "/", "*"],
  "*": ["/", "+"],
  "/": ["*", "%"],
  "%": ["/"],
  "++": ["--"],
  "--": ["++"],
  "=": ["+=", "=="],
  "+=": ["-=", "*=", "="],
  "-=": ["+=", "/="],
  "*=": ["+=", "/="],
  "/=": ["*=", "%="],
  "|=": ["&="],
  "&=": ["|="],
};

const NAMED_LIKE_A_TEST =
  /(^|[._>])(is|has|can|contains|includes|exists|equals|starts_?with|ends_?with)(?![a-z])[\w]*(\(.*\))?$/;

export function otherOperators(site: Site): Neighbour[] {
  const { node, parent, parentKind, syntax, language, variables } = site;
  if (!syntax.operation.includes(parentKind) || node.isNamed()) return [];
  const written = textOf(site);
  const isDeclaration = variables.some(({ declaredAt }) => declaredAt === parent.range().start.index);
  const joinsText =
    written === "+" && parent.children().some((operand) => language.kinds.string.includes(String(operand.kind())));
  if (isDeclaration || joinsText) return [];
  const isCondition = /parenthesized|binary/.test(String(parent.parent()?.kind()));
  return [MISTAKEN_FOR, syntax.operators]
    .flatMap((table) => table[written] ?? [])
    .filter((meant) => written !== "=" || meant.startsWith("==") === isCondition)
    .flatMap((meant) => replacing(site, kindOfSwap(written, meant), [meant]));
}

export function negations(site: Site): Neighbour[] {
  const { node, parent, kind, parentKind, start, syntax, language } = site;
  const not = syntax.not.trim();
  if (
    kind === not &&
    /unary|not_operator/.test(parentKind) &&
    !parent.text().startsWith("!!") &&
    site.fileText[start - 1] !== "!"
  ) {
    return [{ kind: "negation", start, end: node.next()?.range().start.index ?? site.end, text: "" }];
  }
  const isAtom = kind === "identifier" || language.kinds.member.includes(kind) || language.kinds.call.includes(kind);
  if (!isAtom || /unary|not_operator/.test(parentKind)) return [];
  const whole = parentKind === "parenthesized_expression" ? parent : node;
  const isTested =
    whole.parent()?.field("condition")?.id() === whole.id() ||
    parentKind === "if_clause" ||
    /^(&&|\|\||and|or)$/.test(operatorOf(parent, syntax) ?? "") ||
    (/return|closure|lambda|arrow/.test(parentKind) && NAMED_LIKE_A_TEST.test(textOf(site)));
  return isTested ? [{ kind: "negation", start, end: site.end, text: syntax.not + textOf(site) }] : [];
}

function kindOfSwap(written: string, meant: string): SlipKind {
  const both = (pattern: RegExp): boolean => pattern.test(written) && pattern.test(meant);
  if (both(/^<=?$/) || both(/^>=?$/) || both(/^\.\./)) return "boundary";
  if (both(/^[<>]=?$/)) return "direction";
  if (both(/^[=!]?==?$|\bi[ns]\b/)) return "equality";
  if (both(/^([<>]=?|===?)$/)) return "relation";
  if (both(/^(&&|\|\||and|or)$/)) return "logic";
  return written === "=" || meant === "=" ? "assignment" : "arithmetic";
}
