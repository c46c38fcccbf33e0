import { ancestorsOf, covers, factsOf, type Node } from "@ocrl/code";

/** Tells another checker that the line, or the next, is as its author wants it. */
const SILENCED =
  /@ts-(?:expect-error|ignore)|eslint-disable.*\b(?:no-undef|import\/)|\bnoqa(?::.*F821|\s*$)|\b(?:type|pyright): ?ignore|pylint: ?disable|phpstan-ignore/m;
const EXPECTED = /\b(?:Import|ModuleNotFound|Name|Attribute|Type|Reference|Load|Argument|NoMethod)Error\b/;
const EXPECTS = /[rR]aises|[tT]hrow|raise_error/;

/** Whether the code says that it knows the node may fail. */
export function isExcused(node: Node): boolean {
  const { source, tree } = factsOf(node);
  if (source.text.includes("@ts-nocheck") || tree.errors.length > 0) return true;
  const statement = ancestorsOf(node).find(({ role }) => role === "import") ?? node;
  const { first } = source.linesOf(statement);
  if (SILENCED.test(source.slice({ first: first - 1, last: source.lineAt(node.start) }))) return true;
  return ancestorsOf(node).some((around) => {
    if (around.role === "try")
      return (
        isTriedIn(around, node) && around.parts("handlers").some((one) => EXPECTED.test(one.part("type")?.text ?? ""))
      );
    if (around.role === "with") return EXPECTED.test(around.part("value")?.text ?? "");
    return (
      around.role === "call" &&
      EXPECTS.test(around.name) &&
      around !== node &&
      !covers(node, around) &&
      node.function !== around.function
    );
  });
}

/** Whether an import may fail and leave the rest of its file working. */
export function isOptional(node: Node): boolean {
  return ancestorsOf(node).some(
    (around) =>
      (around.role === "try" && around.part("handlers") !== undefined) ||
      (around.role === "call" && around.name === "catch") ||
      around.parts("annotations").some(({ name }) => name === "cfg"),
  );
}

function isTriedIn(attempt: Node, node: Node): boolean {
  return attempt.parts("body").some((body) => covers(body, node));
}
