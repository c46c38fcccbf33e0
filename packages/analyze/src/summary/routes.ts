import { ancestorsOf, type FileChange, type Node, positionalOf, receiverOf, type Source, wordsOf } from "@ocrl/code";
import type { SummaryItem } from "@ocrl/contracts";
import { stringArgument } from "../context/string-argument.ts";
import { compared, type Declared, type Near, touches } from "./sides.ts";

const VERB = /^(?:http|map)?(get|post|put|patch|delete|head|options)(?:mapping)?$/i;
const ANY_VERB =
  /^(?:(?:api_?|add_url_)?route|requestmapping|path|re_path|handle(?:func)?|add_resource|websocket|match|any|all)$/i;
const PREFIX = /^(?:requestmapping|route|path|controller)$/i;
const HINT = /get|post|put|patch|delete|head|options|route|mapping|path|handle|resource|controller|match|group|["']\//i;
const ANNOTATION =
  /^\s*(?:(?:@|#?\[)[\w.]*(?:get|post|put|patch|delete|head|options|route|mapping|path|controller)|(?:value|path)?[ =]*["']\/)/i;
const ROUTE_FILE = /(?:^|\/)(?:urls\.py|routes\.rb|routes\/\w+\.php)$/;
/** Elsewhere, a file without this has no call that adds a route, and its tree need not be walked. */
const REGISTRATION =
  /(?:get|post|put|patch|delete|head|options|route|mapping|path|handle|func|websocket|match|any|all)(?:<[^()]{0,200})?[\s(]{1,80}\w?["'`](?:[A-Z]{3,7} )?\/|add_resource/i;
const ROUTER_WORDS = new Set(["app", "route", "router", "routes", "mux", "server", "group", "fastify", "blueprint"]);
const HANDLER = /handler|controller|ctrl|as_view|views?\./i;

/** Frameworks in which the file's place is the route. */
const BY_PLACE =
  /(?:^|\/)(?:app|routes)((?:\/[^/]+)*)\/(route|page|\+server|\+page)\.(?:[jt]sx?|svelte)$|(?:^|\/)pages(\/api\/.+?)(?:\/index)?\.[jt]s$/;
const IN_PROTO = /^\s{0,40}(?:option .{0,40}\{ ?)?(get|post|put|patch|delete): ?"(\/[^"\n]{0,200})"/gm;

export function routeChanges(file: FileChange): SummaryItem[] {
  const mayHave = BY_PLACE.test(file.path) || BY_PLACE.test(file.before.path) || touches(file, HINT);
  // An annotation may stand outside its function, or be a prefix for all of a class.
  return mayHave ? compared(file, (source, near) => routesIn(source, near, touches(file, ANNOTATION))) : [];
}

function routesIn(source: Source, near: Near, isAnnotated: boolean): Declared[] {
  const { path, text } = source;
  if (path.endsWith(".proto")) return [...text.matchAll(IN_PROTO)].map(([, verb, url = ""]) => route(verb, url));
  if (BY_PLACE.test(path)) return byPlace(source);
  const handlers = isAnnotated ? (source.facts?.all("function") ?? []) : [];
  const calls = ROUTE_FILE.test(path) || REGISTRATION.test(text) ? near("call") : [];
  return [...handlers.flatMap(annotated), ...calls.flatMap((call) => registered(call, path))];
}

function byPlace({ path, facts }: Source): Declared[] {
  const [, folders = "", kind, api] = BY_PLACE.exec(path) ?? [];
  const url = api ?? (folders.replace(/\/\([^/]*\)/g, "") || "/");
  const names = kind === "route" || kind === "+server" ? [...(facts?.topLevelNames ?? [])] : [];
  const verbs = names.filter((name) => VERB.test(name) && name === name.toUpperCase());
  return verbs.length > 0 ? verbs.map((verb) => route(verb, url)) : [route(undefined, url)];
}

/** `@app.get("/a")`, `@GetMapping("/a")` under its class's prefix, or `@GET` beside `@Path("/a")`. */
function annotated(handler: Node): Declared[] {
  const annotations = handler.parts("annotations").filter(({ name }) => VERB.test(name) || ANY_VERB.test(name));
  if (annotations.length === 0) return [];
  const urlOf = (annotation: Node) => stringArgument(annotation, "value", "path");
  const owner = ancestorsOf(handler).find(({ role }) => role === "class");
  const prefix = owner?.parts("annotations").find(({ name }) => PREFIX.test(name));
  const verb = annotations.map(({ name }) => VERB.exec(name)?.[1]).find(Boolean);
  const withUrl = annotations.filter((annotation) => urlOf(annotation) !== undefined);
  return (withUrl.length > 0 ? withUrl : annotations.slice(0, 1)).flatMap((annotation) => {
    const url = urlOf(annotation) ?? "";
    // `@patch("a.b")` is a mock.
    if (!prefix && !url.startsWith("/") && !/^\W*\w*(?:app|router)\.|Mapping|^\W*Http/i.test(annotation.text))
      return [];
    const listed = annotation.parts("arguments").find(({ name }) => /^methods?$/.test(name));
    const verbs = listed?.text.match(/GET|POST|PUT|PATCH|DELETE/g)?.join("|");
    const parts = [prefix && urlOf(prefix), url].flatMap((part) => part?.replace(/^\/|\/$/g, "") || []);
    return route(VERB.exec(annotation.name)?.[1] ?? verbs ?? verb, `/${parts.join("/")}`);
  });
}

/** `router.get("/a", handler)`. A client's `api.get("/a", options)` looks much the same. */
function registered(call: Node, path: string): Declared[] {
  const verb = VERB.exec(call.name)?.[1];
  if (!verb && !ANY_VERB.test(call.name)) return [];
  const given = positionalOf(call);
  const url = given.slice(0, call.name === "add_resource" ? 2 : 1).find(({ role }) => role === "string")?.name;
  const last = call.parts("arguments").at(-1);
  if (url === undefined || !last || call.parts("arguments").length < 2) return [];
  const receiver = receiverOf(call);
  // Its guards and its handler, by name. An edit inside a handler is no change of the route.
  const value = given.flatMap(({ role, name }) => (role === "function" || role === "string" ? [] : name)).join();
  if (ROUTE_FILE.test(path)) return [{ ...route(verb, url.replace(/^\^?\/?/, "/")), value }];
  if (!/^(?:[A-Z]{3,7} )?\//.test(url) || ancestorsOf(call).some(({ role }) => role === "annotation")) return [];
  const isRouter = wordsOf(receiver?.name ?? "").some((word) => ROUTER_WORDS.has(word));
  const isHandled = last.role === "function" || HANDLER.test(last.text.slice(0, 200));
  const isSure = /^(?:[A-Z]+|Map\w+|Handle(?:Func)?|route|add_\w+)$/.test(call.name);
  if (!isSure && !isRouter && !isHandled) return [];
  return [{ ...route(verb ?? (last.role === "call" ? VERB.exec(last.name)?.[1] : undefined), url), value }];
}

function route(verb: string | undefined, url: string): Declared {
  return { name: verb ? `${verb.toUpperCase()} ${url}` : url };
}
