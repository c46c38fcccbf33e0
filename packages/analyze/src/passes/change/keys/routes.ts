import type { FileChange, Source } from "@ocrl/code";
import { type LostKey, lostFrom, pattern } from "./lost-key.ts";
import { matchesIn } from "./readers.ts";

/** The files in which a framework's routes have names, and how it writes one. */
const DEFINITIONS: [files: RegExp, name: RegExp][] = [
  [/urls(?:\/\w+)?\.py$/, /\bname ?= ?["']([\w.-]+)["']/g],
  [/\.py$/, /\bendpoint ?= ?["']([\w.-]+)["']/g],
  [
    /\.py$/,
    /^[ \t]*@\w+\.(?:route|get|post|put|patch|delete)\(.*\r?\n(?:[ \t]*@.*\r?\n){0,9}[ \t]*(?:async )?def (\w+)/gm,
  ],
  [/\.php$/, /(?:->name\(|'as' => |Route\([^()]{0,200}\bname(?:: ?|=))["']([\w.-]+)["']/g],
  [/\.go$/, /\)\.\s*Name\("([\w.-]+)"\)/g],
  [/\.cs$/, /(?:\.WithName\(|\[(?:Http\w+|Route)\(.{0,200}\bName ?= ?)"([\w.-]+)"/g],
  [/rout(?:er|es)[\w/.-]*\.[jt]s$/i, /\bname: ?["']([\w.-]+)["']/g],
  [/routes\.rb$/, /\bas(?:: | => )[:"'](\w+)/g],
];
const NAMESPACE = /^app_name ?= ?["'](\w+)|\bBlueprint\(\s*["'](\w+)/m;
/** Routes that a library or a convention names, which the file does not spell out. */
const GENERATES = /\binclude\(|esources?\b|\.register\(|Auth::routes|add_url_rule/;

export function lostRouteNames(file: FileChange): LostKey[] {
  const { before, after, added } = file;
  const lost = lostFrom(file, routeNamesIn);
  if (lost.length === 0 || [...added].some((line) => GENERATES.test(after.lines[line - 1] ?? ""))) return [];
  const namespace = namespaceOf(before);
  return lost.map((name) => {
    const given = pattern`(?:\b(?:reverse(?:_lazy)?|redirect|resolve_url|url_for|(?:to_|[a-zA-Z]+(?:To|At))?[rR]oute|generateUrl|Path|GetPathByName)\(\s*(?:[\w.]+, )?|\{[%{]-? ?(?:url|route) |\{\{.*\b(?:path|url)\(|(?:\b(?:push|replace|resolve|next|navigateTo)\(|\b(?:to|redirect)[=:] ?"?)\s*\{ ?name: ?)["']([\w.:-]*[.:])?${name}["']`;
    const helper = pattern`(?<![\w:@])${name}_(?:path|url)\b(?!:| =)`;
    return {
      kind: "route",
      file,
      name,
      word: name,
      otherWords: before.path.endsWith(".rb") ? [`${name}_path`, `${name}_url`] : [],
      isReadBy(text, source) {
        if (before.path.endsWith(".rb")) return helper.test(text);
        const [whole, prefix] = given.exec(text) ?? [];
        if (!whole || (source.language && source.language.family !== before.language?.family && !source.embedded))
          return false;
        if (!prefix) return namespace === undefined;
        const owner = prefix.slice(0, -1).split(/[.:]/).at(-1) ?? "";
        return namespace
          ? owner === namespace
          : pattern`["']${owner}\.["']`.test(before.text) || before.path.includes(`${owner}/`);
      },
      mayBeDefinedIn: (source) =>
        (namespaceOf(source) ?? namespace) === namespace &&
        // A group may give the first part of the name.
        routeNamesIn(source).some(
          (one) => one === name || (name.endsWith(`.${one}`) && source.text.includes(`${name.slice(0, -one.length)}'`)),
        ),
    };
  });
}

function routeNamesIn(source: Source): string[] {
  return DEFINITIONS.flatMap(([files, name]) =>
    files.test(source.path) ? matchesIn(source, name).map(({ match }) => match[1] ?? "") : [],
  );
}

function namespaceOf({ text }: Source): string | undefined {
  return NAMESPACE.exec(text)?.slice(1).find(Boolean);
}
