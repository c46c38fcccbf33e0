import { chainOf, holderAs, type Link, type Node, statementsOf, suitesOf, type TestCase } from "@ocrl/code";

const SKIPPING_ANNOTATION = /^(?:skip|xfail|expectedFailure|Disabled|Ignored?|ignore|Explicit)$/;
const SKIPPING_LINK = /^(?:skip|todo|fixme|failing|fails|[xXP](?:it|test|specify|scenario|example|describe|context))$/i;
const SKIPPING_CALL =
  /^(?:skip(?:f|Now|Test)?|SkipTest|markTest(?:Skipped|Incomplete)|pending|xfail|fixme|GTEST_SKIP|Ignore|Inconclusive)$/i;
/** What such a call is made on, if anything. `stream.skip()` is none. */
const RUNNER = /^(?:[tbs]|tb|T|\$?this|self|static|pytest|unittest|test|it|ctx|context|suite|Assert)$/;
const NEVER_BUILT = /^\/\/go:build ignore\s*$/;
const SET_UP = /^(?:set_?up\w*|before\w*)$/i;

/** What keeps a test from running, or from failing, whatever the circumstances. A skip with a condition is none. */
export function skipOf(test: TestCase): Node | undefined {
  const { node, name, body } = test;
  if (/\bDISABLED_/.test(name)) return node;
  const suites = suitesOf(test);
  const statements = body ? statementsOf(body) : [];
  return (
    [node, ...suites].map(markOn).find(Boolean) ??
    statements.find((one, index) => skips(one) || (index < statements.length - 1 && returns(one))) ??
    [...suites.flatMap(setUpOf), ...node.tree.root.children].find(skips) ??
    node.tree.comments.slice(0, 3).find(({ text }) => NEVER_BUILT.test(text))
  );
}

function markOn(node: Node): Node | undefined {
  const annotation = node.parts("annotations").find(isSkipping);
  if (annotation || node.role !== "call") return annotation;
  const links = chainOf(holderAs(node, "object") ?? node);
  const isSkipped = links.some(
    (link) =>
      (SKIPPING_LINK.test(link.name) && (link.node === node || isUnconditional(link))) ||
      skipsAlways(link) ||
      link.arguments?.some(isSkipOption),
  );
  return isSkipped ? node : undefined;
}

function isSkipping(annotation: Node): boolean {
  const link = { name: annotation.name, arguments: annotation.parts("arguments"), node: annotation };
  return (
    (SKIPPING_ANNOTATION.test(link.name) && (link.name !== "xfail" || isUnconditional(link))) ||
    skipsAlways(link) ||
    (/Test|Fact|Theory/.test(link.name) && /\b(?:(?:Skip|Ignore) ?= ?"|enabled ?= ?false)/.test(annotation.text))
  );
}

/** `{ skip: true }`, `skip: "why"`, `:skip` and `enabled = false`. */
function isSkipOption(option: Node): boolean {
  if (option.role === "object") return option.children.some(isSkipOption);
  if (option.role !== "pair") return /^:(?:skip|pending)$/.test(option.text);
  const value = option.part("value");
  if (option.name === "enabled") return value?.text === "false";
  return /^(?:skip|todo|pending)$/.test(option.name) && (value?.text === "true" || value?.role === "string");
}

/** A condition that is written as a constant: `skipif(True)`, `assumeTrue(false)`. */
function skipsAlways({ name, arguments: given }: Link): boolean {
  const condition = given?.[0]?.text.toLowerCase();
  if (/^(?:skipif|assumeFalse)$/i.test(name)) return condition === "true";
  return /^(?:skipUnless|runIf|assumeTrue)$/.test(name) && condition === "false";
}

function isUnconditional({ arguments: [first] = [] }: Link): boolean {
  return !first || first.role === "string" || first.role === "pair" || /^true$/i.test(first.text);
}

function skips(statement: Node): boolean {
  let value = statement.role === "statement" || statement.role === "throw" ? statement.part("value") : statement;
  if (value?.role === "binding" && value.name === "pytestmark") value = value.part("value");
  if (value?.operator === "<<") value = value.part("left");
  if (!value || !["call", "member", "identifier"].includes(value.role)) return false;
  const links = chainOf(value);
  const [root, last] = [links[0], links.at(-1)];
  if (!root || !last || last.arguments?.some(({ role }) => role === "function")) return false;
  const isOfRunner = root === last || RUNNER.test(root.name);
  return skipsAlways(last) || (isOfRunner && SKIPPING_CALL.test(last.name) && isUnconditional(last));
}

function returns(statement: Node): boolean {
  if (statement.role === "if" && /^true$/i.test(statement.part("condition")?.text ?? ""))
    return statementsOf(statement).some(returns);
  return (statement.role === "statement" ? statement.part("value") : statement)?.role === "return";
}

/** The statements that a suite runs for all its tests. */
function setUpOf(suite: Node): Node[] {
  const bodyOf = (node: Node) => (node.role === "call" ? node.parts("arguments").at(-1) : node);
  const own = suite.role === "call" ? statementsOf(bodyOf(suite) ?? suite) : (suite.part("body")?.children ?? []);
  return own.flatMap((statement) => {
    const member = statement.role === "statement" ? (statement.part("value") ?? statement) : statement;
    return SET_UP.test(member.name) ? statementsOf(bodyOf(member) ?? member) : statement;
  });
}
