import {
  ancestorsOf,
  chainOf,
  covers,
  descendantsOf,
  holderAs,
  type Link,
  type Node,
  normalised,
  statementsOf,
  wordsOf,
} from "@ocrl/code";

/** How much an assertion pins down: that there is a value, that it is true, a part of it, or all of it. */
const PRESENCE = 1;
const TRUTH = 2;
const PARTIAL = 3;
const EXACT = 4;

export interface Assertion {
  start: number;
  written: string;
  /** As no formatter can alter it. */
  code: string;
  /** The expressions that it looks at, without the literals that they are compared with. */
  operands: string[];
  /** Absent for a matcher that is not known. */
  strength: number | undefined;
  /** What it pins down at the least. */
  floor: number;
  /** How far off a number may be. */
  tolerance: number | undefined;
  /** It holds whatever the code does. */
  isConstant: boolean;
  /** It never runs, or its failure is caught. */
  isMuted: boolean;
}

interface Claim {
  operands: Node[];
  strength: number | undefined;
  floor?: number;
  isConstant?: boolean;
}

const ASSERTING =
  /^(?:(?:debug_|prop_|XCT|TEST_|BOOST_|ck_)?assert|expect|should|refute|must_|wont_|verify|is_expected)|^(?:raises|warns|Assert|\w+Assert|Assertions)$/i;
const ASSERTING_MACRO = /^(?:BOOST_)?(?:CHECK|REQUIRE)(?:_[A-Z]+)*$/;
/** Test libraries that are used as objects, with the methods of AVA and tape. */
const ASSERTING_OBJECT =
  /^(?:require|Require)\.[A-Z]|^(?:t|s|suite)\.(?:is|not|true|false|truthy|falsy|ok|\w*[eE]qual|throws\w*|like|regex|N[io]\w+|True|False|Len|Contains)$/;
/** What Go's libraries take as their first argument. */
const RUNNER = /^(?:t|tb|\w+\.T\(\))$/;
const FAILING = /^(?:t|tb|b)\.(?:Error|Fatal|Fail)\w*$/;
const LITERALS = new Set(["string", "number", "boolean", "null"]);
const WIDEST_ERROR = /^\\?(?:Base)?(?:Exception|Error|Throwable|StandardError)(?:\.class|::class(?:\.java)?)?$/;
const WILDCARD = /^(?:\w+\.)?(?:any(?:thing)?\b|ANY$)/;
/** They say nothing of what is asserted. */
const FILLERS = new Set(
  "assert assertions expect expected should must that to is be been have has a an verify require check test boost debug t s suite self this pytest resolves rejects async value".split(
    " ",
  ),
);

/** The assertions among the nodes of a test's body, which come in order. */
export function assertionsAmong(nodes: readonly Node[], body: Node): Assertion[] {
  const found: Assertion[] = [];
  const chained = new Set<Node>();
  for (const node of nodes) {
    const claim = chained.has(node) ? undefined : claimOf(node);
    if (!claim) continue;
    // A callback or a branch may hold further assertions; the rest belongs to this one.
    const isOwn = (part: Node) => part.role !== "function" && part.role !== "block";
    for (const part of descendantsOf(node, undefined, isOwn)) chained.add(part);
    const written = node.role === "if" ? `if ${node.part("condition")?.text}` : node.text;
    found.push({
      start: node.start,
      written,
      code: normalised(written),
      operands: claim.operands
        .filter((one) => !isLiteral(one))
        .map(({ text }) => normalised(text.replace(/^typeof /, ""))),
      // What is kept in a variable is examined further.
      strength: holderAs(node, "value")?.role === "binding" ? undefined : claim.strength,
      floor: claim.strength ?? claim.floor ?? 0,
      tolerance: toleranceIn(written),
      isConstant: claim.isConstant ?? false,
      isMuted: isMuted(node, body),
    });
  }
  return found;
}

function claimOf(node: Node): Claim | undefined {
  const condition = node.part("condition");
  if (node.role === "assert") return condition && conditionClaim(condition, true);
  if (node.role === "if")
    return condition && statementsOf(node).some(fails) ? conditionClaim(condition, false) : undefined;
  if (node.role === "call" || node.role === "member") return chainClaim(node);
  // Kotest's `a shouldBe b`, in which `null` is no node.
  const [left, infix, right] = node.role === "other" && node.children.length <= 3 ? node.children : [];
  return left && infix?.role === "identifier" && /^should[A-Z]/.test(infix.name)
    ? matcherClaim([...wordsOf(infix.name), ...(right ? [] : ["null"])], right ? [left, right] : [left])
    : undefined;
}

function fails(statement: Node): boolean {
  return FAILING.test(pathOf(chainOf(statement.part("value") ?? statement)));
}

function pathOf(links: readonly Link[]): string {
  return links.map(({ name }) => name).join(".");
}

function chainClaim(node: Node): Claim | undefined {
  const links = chainOf(node);
  const isAsserting = ({ name }: Link) =>
    (ASSERTING.test(name) && !/^expected/i.test(name)) || ASSERTING_MACRO.test(name);
  const first = ASSERTING_OBJECT.test(pathOf(links.slice(0, 2))) ? 0 : links.findIndex(isAsserting);
  const [own, subject] = [links.slice(first), links[first - 1]?.node];
  if (first < 0 || !own.some((link) => link.arguments)) return undefined;
  // `result.expect("why")` unwraps a value.
  if (subject && own[0]?.name === "expect" && own[0].arguments?.every(({ role }) => role === "string"))
    return undefined;
  const [head, ...matchers] = own;
  if (
    !subject &&
    matchers.length === 0 &&
    /^(?:expect|assertThat)$/.test(head?.name ?? "") &&
    head?.arguments?.length === 1
  )
    return { operands: [...head.arguments], strength: undefined, isConstant: node.outer.parent?.role === "statement" };
  // RSpec and Hamcrest pass the matcher as an argument.
  const last = own.at(-1);
  const matcher = /^(?:to|not_?to|to_?not|should(?:_?not)?|(?:assert|\w+_)?that)$/i.test(last?.name ?? "")
    ? last?.arguments?.slice(/that/i.test(last.name) ? 1 : 0)[0]
    : undefined;
  if (matcher?.role === "binary")
    return { operands: [...(own[0]?.arguments ?? [])], strength: /^[<>]/.test(matcher.operator) ? PARTIAL : undefined };
  const all = [...own, ...(matcher ? chainOf(matcher) : [])];
  const given = all.flatMap((link) => link.arguments ?? []).filter((one) => one !== matcher && !RUNNER.test(one.text));
  const isOnValue = subject && !/^(?:self|\$?this|static|t|pytest|Assertions|s|suite)$/.test(subject.name);
  return matcherClaim(
    all.flatMap(({ name }) => wordsOf(name)),
    isOnValue ? [subject, ...given] : given,
  );
}

function matcherClaim(allWords: readonly string[], operands: Node[]): Claim {
  const isNegated = allWords.some((word) => /^(?:not|refute|wont|ne)$/.test(word));
  const matcher = allWords.filter((word) => !FILLERS.has(word) && !/^(?:not|refute|wont)$/.test(word)).join(" ");
  const [first, second] = operands;
  const hasSecond = second !== undefined && (second.role !== "string" || allWords.includes("be"));
  const isEquality =
    /^(?:(?:are|deep|strict|strictly|array|list|dict|str|json) )*(?:eq|eql|equals?|same|streq)(?: values)?$/.test(
      matcher,
    ) ||
    (matcher === "" && hasSecond && allWords.some((word) => word === "be" || word === "is"));
  if (isEquality && first && second) return equalityClaim(first, second, !isNegated);
  const truth = /^(?:true|truthy|ok|)$/.test(matcher) ? true : /^fals[ey]$/.test(matcher) ? false : undefined;
  if (truth === undefined || !first || allWords.includes("rejects")) {
    const isConstant = /^(?:defined|pass)$/.test(matcher) && !isNegated && operands.every(isLiteral);
    return { operands, strength: strengthOf(matcher, isNegated, operands), isConstant };
  }
  const claim = conditionClaim(first, truth !== isNegated);
  // With no matcher, only these take a condition: `expect(a)` and `verify(mock)` claim nothing by themselves.
  return matcher === "" && !/^(?:assert|check|require|refute|boost)$/.test(allWords[0] ?? "")
    ? { operands, strength: undefined }
    : claim;
}

function strengthOf(matcher: string, isNegated: boolean, operands: readonly Node[]): number | undefined {
  const has = (words: RegExp) => words.test(matcher);
  if (has(/\b(?:throws?|thrown|raises?|exception|fails)\b/)) {
    const said = operands
      .filter(({ role }) => role !== "function")
      .slice(has(/^throw\b/) && operands[0]?.role !== "function" ? 1 : 0);
    if (isNegated) return PRESENCE;
    if (said.length === 0) return has(/^throws?$|^raise\b/) ? PRESENCE : undefined;
    if (said.some(({ role, name }) => role === "string" || name === "match") || has(/regex|message/)) return EXACT;
    return WIDEST_ERROR.test(said[0]?.text ?? "") ? PRESENCE : PARTIAL;
  }
  if (has(/^(?:null|nil|none|undefined|empty|zero|blank)$/)) return isNegated ? PRESENCE : EXACT;
  if (has(/^(?:defined|exists?|present|instance(?: of)?|instanceof|kind of|type(?: of)?|called)$/))
    return isNegated ? undefined : PRESENCE;
  if (has(/^(?:called (?:once )?(?:with|times)|length|len|count|size|status|contains exactly)$/))
    return isNegated ? undefined : EXACT;
  if (has(/^(?:greater|less|gt|lt|ge|le|gte|lte|above|below|at (?:least|most)|positive)\b/)) return PARTIAL;
  if (
    has(
      /^(?:in|contains?|includes?|match(?:es)?(?: object)?|regexp?|(?:starts?|ends?) with|string contains string|one of)$/,
    )
  )
    return isNegated ? undefined : PARTIAL;
  return undefined;
}

/** What a test claims when a condition must be `truth`. */
function conditionClaim(condition: Node, truth: boolean): Claim {
  const { role, operation } = condition;
  const [left, right, value] = [condition.part("left"), condition.part("right"), condition.part("value")];
  if (role === "unary" && operation === "!" && value) return conditionClaim(value, !truth);
  if (isLiteral(condition)) {
    const isTrue = role !== "null" && !/^(?:false|0|)$/i.test(condition.name);
    return { operands: [], strength: PRESENCE, isConstant: isTrue === truth };
  }
  if (role !== "binary" || !left || !right) {
    const operands = [condition, ...condition.parts("arguments")];
    return { operands, strength: truth ? strengthOfTruth(condition) : undefined, floor: TRUTH };
  }
  if (operation === "&&" || operation === "||") {
    const sides = [left, right].map((side) => conditionClaim(side, truth));
    const operands = sides.flatMap((side) => side.operands);
    const strengths = sides.map(({ strength }) => strength);
    const isEither = (operation === "||") === truth;
    return isEither
      ? { operands, strength: PARTIAL, isConstant: sides.some(({ isConstant }) => isConstant) }
      : { operands, strength: strengths.includes(undefined) ? undefined : Math.max(...(strengths as number[])) };
  }
  const isEqual = /^(?:==|is)$/.test(operation) ? true : /^(?:!=|is\s+not)$/.test(operation) ? false : undefined;
  if (isEqual !== undefined) return equalityClaim(left, right, isEqual === truth);
  return { operands: [left, right], strength: /^(?:[<>]=?|in)$/.test(operation) ? PARTIAL : undefined };
}

function strengthOfTruth({ role, name }: Node): number | undefined {
  if (role !== "call") return TRUTH;
  if (/^(?:isinstance|hasattr|is_some|is_ok|isArray)$/.test(name)) return PRESENCE;
  if (/^(?:contains|includes?\??|starts_?with|ends_?with|HasPrefix)$/i.test(name)) return PARTIAL;
  // What a predicate answers may be all there is to know.
  return /^(?:is|has|all|every|same|match|called)|equal|close|empty/i.test(name) ? undefined : TRUTH;
}

function equalityClaim(left: Node, right: Node, isEqual: boolean): Claim {
  const operands = [left, right];
  if (!isEqual) return { operands, strength: PRESENCE };
  if (normalised(left.text) === normalised(right.text)) return { operands, strength: EXACT, isConstant: true };
  if (operands.some(({ text }) => WILDCARD.test(text) || /^typeof\b/.test(text)))
    return { operands, strength: PRESENCE };
  const truth = operands.find(({ role }) => role === "boolean");
  const other = truth === left ? right : left;
  if (!truth) return { operands, strength: EXACT };
  // `toBe(true)` says what its condition says.
  return conditionClaim(other, /^true$/i.test(truth.text));
}

function isLiteral({ role, children }: Node): boolean {
  return LITERALS.has(role) && !children.some((child) => child.role === "interpolation");
}

const DIGITS = /(?:places ?= ?|toBeCloseTo\(.*, ?)(-?\d+) ?\)/;
const MARGIN =
  /(?:\b(?:delta|abs|rel|[ar]tol|abs_tol|rel_tol) ?= ?|(?:[wW]ithin|offset)\(|(?:InDelta|_NEAR|closeTo|WithDelta)\(.*, ?|^assertEquals\(.*,.*, ?)([\d.]+(?:e-?\d+)?)[fd]? ?[,)]/;

function toleranceIn(written: string): number | undefined {
  const text = written.slice(0, 500).replace(/\s+/g, " ");
  const digits = DIGITS.exec(text)?.[1] ?? (/toBeCloseTo\(/.test(text) ? "2" : undefined);
  const margin = MARGIN.exec(text)?.[1];
  return digits ? 10 ** -Number(digits) : margin ? Number(margin) : undefined;
}

function isMuted(assertion: Node, body: Node): boolean {
  return ancestorsOf(assertion).some((around) => {
    if (!covers(body, around) || !around.parts("body").some((part) => covers(part, assertion))) return false;
    if (around.role === "if") return /^(?:false|0)$/i.test(around.part("condition")?.text ?? "");
    return around.role === "try" && around.parts("handlers").some(swallowsFailure);
  });
}

function swallowsFailure(handler: Node): boolean {
  const type = handler.part("type")?.text;
  const goesOn = (node: Node) => node.role === "throw" || claimOf(node) || /^(?:fail|done|reject)/i.test(node.name);
  // In Java a failed assertion is no `Exception`, and in Ruby it is no error that a bare `rescue` takes.
  const takesAll = type
    ? /^(?:Base)?Exception\b/.test(type) && !/^catch/.test(handler.text)
    : !/^rescue/.test(handler.text);
  return (takesAll || /Assertion|Throwable/.test(type ?? "")) && !descendantsOf(handler).some(goesOn);
}
