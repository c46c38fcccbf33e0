import type { GlobalRules } from "../names.ts";
import { grammarOf } from "../shared/modules.ts";
import { around, escaped } from "../shared/names.ts";

const MODULE_SYNTAX = /^[ \t]*(?:import[ {"'*]|export\b)|\brequire\(["'`]|\bmodule\.exports\b/m;
const PAGE = /\.(?:html?|ejs|hbs|njk|pug|twig|erb|haml|php|cshtml|razor|jsp|jinja2?|j2|tmpl|gohtml|liquid)$/i;
const SETTINGS = /\.d\.[cm]?ts$|eslint|jshint|biome\.json|(?:config|conf|setup)[\w.-]*$|webpack/i;
/** Nuxt began to inject names with its third version. */
const INJECTORS =
  /"(?:nuxt(?!":\s*"\D?2\.)|nuxt3|nitro(?:pack)?|unplugin-auto-import|wxt|@nuxt\/(?:bridge|kit)|meteor-node-stubs|zx|@wdio\/cli|detox|codeceptjs)":/;

export const GLOBALS: GlobalRules = {
  page: PAGE,

  // What a library gives a page is one word, or a class.
  mayBeFromPage: ({ text, tree }) =>
    !MODULE_SYNTAX.test(tree.text) &&
    !/^[a-z]+[A-Z_]/.test(text) &&
    !new RegExp(`\\b(?:const|let) ${escaped(text)}\\b`).test(tree.text),

  mayBeFromPackage: (node) =>
    grammarOf(node).is("type_identifier") || around(node, "ambient_declaration") !== undefined,

  isDeclaredAt(node) {
    const { parent } = grammarOf(node);
    if (node.role === "other") return /^(?:window|globalThis|global|self)$/.test(parent?.part("object")?.text ?? "");
    const declaration = parent?.part("name") === node ? parent : node;
    return (
      around(node, "ambient_declaration") !== undefined ||
      (!declaration.function && !MODULE_SYNTAX.test(node.tree.text))
    );
  },

  isDeclaredIn(path, text, name) {
    const word = escaped(name);
    if (new RegExp(`\\b(?:window|globalThis|global)\\.${word}\\s*=[^=]`).test(text)) return true;
    // A page declares a name in a script, names an element by it, or loads a library that is called so.
    const forms = [
      `\\b(?:var|let|const|function|class|interface|type|namespace|enum) +${word}\\b`,
      `\\b${word}["']?\\s*[:=]`,
      `["'/]${word}["'./@]`,
    ];
    const isModule = path.endsWith(".d.ts") && MODULE_SYNTAX.test(text) && !text.includes("declare global");
    return (PAGE.test(path) || SETTINGS.test(path)) && !isModule && new RegExp(forms.join("|"), "i").test(text);
  },

  areInjectedBy: (manifest) => INJECTORS.test(manifest),
};
