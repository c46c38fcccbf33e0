import { looksRandom } from "./randomness.ts";

/** In one case, or in camel case: a random run of letters is neither. */
const NAME = String.raw`(?:[A-Z_][A-Z\d_]{0,80}|[a-z_][a-z\d_]{0,80}|[A-Za-z][a-z]{1,30}(?:_?[A-Z][a-z]{1,30}){0,8}(?:[A-Z]{2,3})?\d?)`;
/** A variable, a call or a format's hole, in the syntax of some language or template. */
const HOLE = new RegExp(
  [
    String.raw`\$?\{\{[^{}]{1,200}\}\}|[$#]\{[^{}]{1,200}\}|\{%[^{}]{1,200}%\}|<%[^<>]{1,200}%>|[$\\]\([^()]{1,200}\)`,
    String.raw`\{(?:\d{0,2}|${NAME}(?:[.:[(!][^{}]{0,80})?)\}|<[\w |/.-]{1,80}>|\[[\w .-]{1,80}\]`,
    String.raw`%env\([\w:]{1,80}\)%|%\(${NAME}\)s|%[A-Z_]{2,80}%|@[a-z]{1,30}\.[\w.]{1,80}@|%[sdvqr](?![A-Za-z\d])`,
    String.raw`(?<![A-Za-z\d])\$(?:env:)?(?:${NAME}|\d)(?!\w)`,
  ].join("|"),
  "g",
);
/** The start of a hole that the value does not hold whole, since a space or a quote comes inside it. */
const OPEN_HOLE =
  /^(?:\$?\{\{|\$[{(]|\{%|<%=?|#\{|\(\()-?[\w.$/ ,(|:-]*$|^\{(?:[\w.]{1,80}\[|\('\w{1,80}')$|^<[a-z]{1,20}$/;
/** A member, a call, a YAML tag or alias, a flag, a type or a version. */
const CODE = new RegExp(
  [
    String.raw`^[\w-]+(?:(?:\.|/|::?|->)[A-Za-z_][\w-]{0,30})+[,;]?$`,
    String.raw`^${NAME}(?:\.\w{1,80}){0,9}(?:[([]|[,)][)}]{0,4}$)`,
    `^(?:[!&*@#:?]|--?)${NAME}(?:[.-]${NAME}){0,4}[,;]?$`,
    String.raw`^[v^~>=]{0,2}\d{1,9}\.\d|^[[{(|>][-+]?$`,
  ].join("|"),
);

/**
 * Whether a string's value is made when the program runs. A random password holds `$x` or `{x}` by chance, but then
 * the rest of it, or the hole's own name, is random too.
 */
export function isInterpolated(value: string): boolean {
  if (OPEN_HOLE.test(value)) return !looksRandom(value.replace(/\W+/g, "_"));
  const holes = value.match(HOLE);
  if (!holes) return false;
  const rest = value.replace(HOLE, "");
  const isPlain = (hole: string): boolean => /^[$#]?\{\{?\s?[\w$.]{2}|^\$\(\w+ /.test(hole);
  if (rest.length < 2 && holes.every(isPlain)) return true;
  if (looksRandom(rest) || holes.some((hole) => looksRandom(hole.replace(/\W+/g, "_")))) return false;
  return /^[a-z\s.:/_-]*$|^[A-Z\s.:/_-]*$| /.test(rest) || /\$\{[a-zA-Z_][\w.]{3}/.test(value);
}

/** Whether a value with no quotes is code. */
export function isCode(value: string): boolean {
  return CODE.test(value) && (/^[a-z_.(),]+$/.test(value) || !looksRandom(value.replace(/[^\w!@#$%^&*]+/g, "_")));
}
