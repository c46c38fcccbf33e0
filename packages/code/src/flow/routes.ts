import type { Node } from "@ocrl/languages";
import { isSelf } from "../facts/variables.ts";
import { holderAs } from "../nodes.ts";
import { libraryList } from "../resolve/names.ts";
import type { Resolver } from "../resolve/resolver.ts";

const TEXT_TYPE = /^:?\s*(?:(?:Optional|Annotated)\[){0,2}(?:str|string|String)\b/;

/** A parameter of a function that answers a route, which the framework fills with text from the request. */
export function isRouted(parameter: Node, resolver: Resolver): boolean {
  const owner = holderAs(parameter, "parameters");
  const route = owner && routeOf(owner, resolver);
  if (!route || isSelf(parameter) || /^(?:request|req)$/.test(parameter.name)) return false;
  const [type, value] = [parameter.part("type"), parameter.part("value")];
  if (value?.role === "call" && !resolver.calls(value, "request-default")) return false;
  if (type) {
    const isModel = () => resolver.typeOf(type).types.some(({ node }) => extendsOneOf(node, "request-model"));
    return !type.text.includes("Depends") && (TEXT_TYPE.test(type.text) || isModel());
  }
  // With no type it is one only if the route's path names it, as text.
  const { name } = parameter;
  const marks = [`<${name}>`, `<path:${name}>`, `<string:${name}>`, `{${name}}`, `{${name}:path}`];
  const path = route.part("arguments")?.text ?? "";
  return marks.some((mark) => path.includes(mark));
}

/** What makes a function answer requests: an annotation, the call that it is given to, or its class. */
function routeOf(owner: Node, resolver: Resolver): Node | undefined {
  const annotation = owner.parts("annotations").find((one) => resolver.calls(one, "route"));
  if (annotation) return annotation;
  const call = holderAs(owner, "arguments");
  if (call) return resolver.calls(call, "routing") && call;
  const { scope } = owner;
  return scope && extendsOneOf(scope, "controller") && owner.has("public") && owner.part("type") ? scope : undefined;
}

function extendsOneOf(type: Node, list: string): boolean {
  return type.parts("bases").some(({ name }) => libraryList(list, type.tree.language).hasText(name));
}
