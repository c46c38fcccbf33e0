import { offsetAt, type Source, type SyntaxFault } from "@ocrl/code";
import type { ParseError } from "jsonc-parser";
import type { Format } from "./format.ts";

/** Their readers take nothing but JSON. Many other `.json` files may hold comments, and no name tells which. */
const STRICT_JSON =
  /(?:^|\/)(?:package|composer|(?:locales?|i18n|lang|translations?|messages)\/.*)\.json$|\.(?:ipynb|webmanifest|geojson)$/i;
const ANY_JSON = /\.(?:jsonc?|ipynb|webmanifest|geojson|code-workspace)$|(?:^|\/)\.swcrc$/i;
const JSON_WITH_COMMENTS =
  /\.(?:jsonc|code-workspace)$|(?:^|\/)(?:\.|[jt]sconfig|deno|biome|devcontainer|wrangler|api-extractor|rush|tslint|cspell|turbo|(?:app|launch)settings)/i;
/** Their readers take JSON5 or YAML under the name of JSON. */
const LOOSE_JSON = /(?:^|\/)(?:\.babelrc|\.?renovate(?:rc)?|_category_)\.json$/i;
const XML = /\.(?:xml|xsd|xslt?|(?:cs|fs|vb|vcx)proj|props|targets|resx|xaml|axaml|nuspec|xlf|xliff)$/i;

export function dataFormat({ path }: Source): Format | undefined {
  if (ANY_JSON.test(path) && !LOOSE_JSON.test(path)) return { title: "JSON", faultsIn: jsonFaults };
  if (/\.ya?ml$/i.test(path)) return { title: "YAML", faultsIn: yamlFaults };
  if (/\.toml$|(?:^|\/)Pipfile$/i.test(path)) return { title: "TOML", faultsIn: tomlFaults };
  return XML.test(path) ? { title: "XML", faultsIn: xmlFaults } : undefined;
}

async function jsonFaults(text: string, { path }: Source): Promise<SyntaxFault[]> {
  const isStrict = STRICT_JSON.test(path);
  // One value on each line is a format of its own, which often goes by this extension.
  if (isJson(text) || (!isStrict && text.split("\n").every(isJson))) return [];
  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  const allowTrailingComma = !isStrict && (JSON_WITH_COMMENTS.test(path) || /^\s*\/[/*]/m.test(text));
  parse(text, errors, { disallowComments: isStrict, allowTrailingComma, allowEmptyContent: true });
  return errors.slice(0, 1).map(({ error, offset }) => {
    const comma = /[\]}]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(",");
    // Only the reader of an unknown file can say whether it minds such a comma.
    if (comma)
      return { offset: text.lastIndexOf(",", offset), kind: "parser", text: "trailing comma", isUnsure: !isStrict };
    const words = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
    return { offset, kind: "parser", text: words.toLowerCase(), isUnsure: !isStrict && !/Expected$/.test(words) };
  });
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text.trim() || "0");
    return true;
  } catch {
    return false;
  }
}

/** Readers differ on what the specification forbids: most take the last of two equal keys, and any indentation in brackets. */
async function yamlFaults(text: string): Promise<SyntaxFault[]> {
  const { parseEvents, YAMLException } = await import("js-yaml");
  try {
    parseEvents(text, {});
    return [];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (
      /deficient indentation|non-printable|nesting exceeded|undeclared tag handle|directives end/.test(error.reason)
    ) {
      return unclosedInYaml(text, error.reason, error.mark?.position ?? 0);
    }
    return [{ offset: error.mark?.position ?? 0, kind: "parser", text: error.reason }];
  }
}

/** A quote or a bracket that is left open shows only as a line below it that is not indented enough. */
function unclosedInYaml(text: string, reason: string, position: number): SyntaxFault[] {
  const above = text.slice(0, position).trimEnd();
  const opening = /(?::|^ *-) +(?:(")(?:\\.|[^"\\])*|(')(?:''|[^'])*|(\[)[^\]#]*)$/.exec(
    above.slice(above.lastIndexOf("\n") + 1),
  );
  const token = opening?.slice(1).find(Boolean);
  const isNextEntry = /^ *(?:- +)?[\w-]+:(?:\s|$)/.test(text.slice(position, position + 200));
  return token && isNextEntry && reason.includes("indentation")
    ? [{ offset: above.length - 1, kind: "unclosed", text: token, isUnsure: true }]
    : [];
}

async function tomlFaults(text: string): Promise<SyntaxFault[]> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    parse(text, { integersAsBigInt: "asNeeded" });
    return [];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const words = (error.message.split("\n")[0] ?? "").replace(/^Invalid TOML document: /, "");
    return [{ offset: offsetAt(text, error.line, error.column), kind: "parser", text: words }];
  }
}

/** Only its tags: a file may be a fragment, or use entities that another declares. */
async function xmlFaults(text: string): Promise<SyntaxFault[]> {
  const { XMLValidator } = await import("fast-xml-parser");
  const result = XMLValidator.validate(text);
  if (result === true || !/closing tag|unclosed tag|open quote|is repeated|^Invalid '\[/i.test(result.err.msg))
    return [];
  const words = result.err.msg.replace(/ \(opened in .*?\)/, "").replace(/\s+/g, " ");
  return [{ offset: offsetAt(text, result.err.line, result.err.col), kind: "parser", text: words }];
}
