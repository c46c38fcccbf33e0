import { isTestPath, type Source } from "@ocrl/code";

/** Files there are broken on purpose, or are made into code by a generator. */
const NOT_MEANT_TO_PARSE =
  /(?:^|\/)(?:test[-_]?data|_*(?:test)?fixtures?_*|__snapshots__|corpus|stubs|[\w.]*(?:cookiecutter|skeleton|scaffold)\w*)\/|\{[{%]|[._-](?:tmpl|tpl|template|j2)\.\w+$/i;
const SAYS_BROKEN = /invalid|malformed|broken|corrupt|(?<![a-z])(?:bad|errors?|fail\w*|syntax)(?![a-z])/i;
const TAG = String.raw`\{%[-+~]?\s*[a-z].{0,300}%\}|<%[-=_#]?\s.{0,300}%>|<%=|\{\{[-~#/>]?\s*[\w.$][^{}:]*\}\}`;
/** In code, a tag on a line of its own is a template's whatever else the file holds. */
const TAG_LINE = new RegExp(String.raw`^[ \t]*(?:- )?(?:${TAG}|\{\{- |#(?:if|foreach|set) ?\(|<#\w|%\{)`, "m");
const INLINE_TAG = new RegExp(
  String.raw`(?<![$]|\w=)(?:${TAG})|\{\{[- ]|@[A-Z_]{3,}@|(?<![\w$])\$\w+\$(?!\w)|<\?(?:php|=) .*\?>`,
);
/** A bare variable where a value belongs, which `envsubst` or a build fills in. */
const VARIABLE = /(?:[:=,[]|^)\s*(?:\$\{[^{]|\$[A-Z(]|%\w+%|@[\w.]+@|__[A-Z_]+__)|\\\$\{/;

export function isMeantToParse({ path, text, language }: Source): boolean {
  const isSample = isTestPath(path) && SAYS_BROKEN.test(path) && !language?.testMarker.test(text);
  return !NOT_MEANT_TO_PARSE.test(path) && !isSample;
}

/** Whether a fault on a line may be only the tags of a template, which is valid once it is filled in. */
export function mayBeTemplate(source: Source, line: number): boolean {
  const near = source.lines.slice(Math.max(line - 2, 0), line).map((text) => text.slice(0, 2000));
  const code = source.embedded ? source.code : source.text;
  const isInFolder = /(?:^|\/)_?templates?\//i.test(source.path);
  return (
    TAG_LINE.test(code) ||
    // The front matter of a site generator, and the magics of IPython.
    (source.language !== undefined && (/^---\r?\n/.test(code) || /^[%!][a-z%]/.test(near.at(-1) ?? ""))) ||
    (isInFolder && (INLINE_TAG.test(code) || /\$\{?\w/.test(near.join("")))) ||
    near.some(
      (text) =>
        INLINE_TAG.test(text) ||
        (source.language?.id !== "php" && VARIABLE.test(source.language ? text.replace(/(["'`]).*?\1/g, "0") : text)),
    )
  );
}
