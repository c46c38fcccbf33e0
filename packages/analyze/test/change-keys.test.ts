import { describe, expect, test } from "vitest";
import { KEYS } from "../src/passes/change/keys/index.ts";
import { added, changeOf } from "./support/rules.ts";

const found = (tree) => KEYS.run(changeOf(tree));
const rulesIn = async (tree) => (await found(tree)).map(({ rule }) => rule);

/** A changed file in which `from` becomes `to`. */
function edited(text, from, to) {
  return text
    .split("\n")
    .flatMap((line) => (line.includes(from) ? [`-${line}`, `+${line.replace(from, to)}`] : ` ${line}`));
}

describe("a name that is renamed and still read", () => {
  const CASES = [
    [
      "shop/urls.py",
      'urlpatterns = [path("c/", cart, name="OLD")]',
      "shop/templates/a.html",
      "<a href=\"{% url 'OLD' %}\">",
    ],
    [
      "shop/urls.py",
      'app_name = "shop"\nurlpatterns = [path("c/", cart, name="OLD")]',
      "a.py",
      'go(reverse("shop:OLD"))',
    ],
    [
      "views.py",
      'bp = Blueprint("shop", __name__)\n@bp.route("/c")\ndef OLD():\n    pass',
      "a.html",
      "{{ url_for('shop.OLD') }}",
    ],
    ["routes/web.php", "<?php Route::get('/c', C::class)->name('OLD');", "views/a.blade.php", "{{ route('OLD') }}"],
    [
      "src/router.ts",
      'export default [{ path: "/c", name: "OLD" }];',
      "src/A.vue",
      "<router-link :to=\"{ name: 'OLD' }\" />",
    ],
    ["config/routes.rb", 'get "c", to: "c#show", as: :OLD', "app/views/a.html.erb", '<%= link_to "Cart", OLD_path %>'],
    ["ui.go", 'package ui\nfunc f() { r.HandleFunc("/c", h).Name("OLD") }', "a.html", '{{ route "OLD" }}'],
    ["config/default.json", '{ "shop": { "OLD": 1 } }', "a.js", 'use(config.get("shop.OLD"));'],
    ["config.yaml", "shop:\n  OLD: 1", "a.py", 'use(config["shop"]["OLD"])'],
    ["config.toml", "[shop]\nOLD = 1", "a.ts", "use(config.shop.OLD);"],
    ["settings.ini", "[shop]\nOLD = 1", "a.py", 'use(config.getint("shop", "OLD"))'],
    ["appsettings.json", '{ "Shop": { "OLD": 1 } }', "A.cs", 'var a = Configuration["Shop:OLD"];'],
    ["application.properties", "shop.OLD=1", "A.java", 'class A { @Value("${shop.OLD}") int a; }'],
    ["config/shop.php", "<?php return ['OLD' => 1];", "app/A.php", "<?php use_it(config('shop.OLD'));"],
    ["site/settings.py", "UPPER = 1", "a.py", "from django.conf import settings\nuse(settings.UPPER)"],
    [".env.example", "UPPER=1", "a.js", "use(process.env.UPPER);"],
    ["limits.js", "export const LIMITS = {\n  OLD: 1,\n  b: 2,\n};", "a.js", "use(LIMITS.OLD);"],
    ["limits.py", 'LIMITS = {"a": {\n  "OLD": 1}}', "a.py", 'use(LIMITS["a"]["OLD"])'],
    ["rows.py", 'def row():\n    return {"OLD": 1}', "a.py", 'use(row()["OLD"])'],
    ["views.py", 'def a():\n    return render_template("a.html", OLD=1)', "templates/a.html", "<b>{{ OLD }}</b>"],
    ["schema.sql", "CREATE TABLE carts (\n  id int,\n  OLD int\n);", "a.py", 'run("SELECT id, OLD FROM carts")'],
    ["models.py", "class Cart(Base):\n    id = Column(Integer)\n    OLD = Column(Integer)", "a.html", "{{ cart.OLD }}"],
    ["schema.prisma", "model Cart {\n  id Int\n  OLD Int\n}", "a.ts", "use(cart.OLD);"],
    ["index.html", '<b id="OLD"></b>', "a.js", 'document.getElementById("OLD").hidden = true;'],
    ["locales/en.json", '{ "cart": { "OLD": "A" } }', "A.vue", "<b>{{ $t('cart.OLD') }}</b>"],
    ["config/locales/en.yml", "en:\n  cart:\n    OLD: A", "app/views/cart/a.html.erb", "<%= t('.OLD') %>"],
  ].map((texts) => texts.map((text) => text.replaceAll("OLD", "cart_page").replaceAll("UPPER", "CART_PAGE")));
  const renamed = (text) =>
    text.includes("cart_page") ? edited(text, "cart_page", "basket") : edited(text, "CART_PAGE", "BASKET");

  test.for(CASES)("%s: %s", async ([path, text, readerPath, reader]) => {
    const line = text.split("\n").findIndex((one) => /cart_page/i.test(one)) + 1;
    expect(await found({ [path]: renamed(text), [readerPath]: reader })).toMatchObject([
      { rule: "stale-key", path, line, evidence: [{ path: readerPath }] },
    ]);
    expect(await found({ [path]: renamed(text), [readerPath]: renamed(reader) })).toEqual([]);
    expect(await found({ [path]: renamed(text), [`tests/${readerPath}`]: reader })).toEqual([]);
  });

  test.for(CASES.filter(([path]) => !path.startsWith("limits")))(
    "%s: another definition is enough",
    async ([path, text, readerPath, reader]) => {
      expect(await found({ [path]: renamed(text), [`other/${path}`]: text, [readerPath]: reader })).toEqual([]);
    },
  );

  test.for([
    ["config.json", '{ "cart_page": 1 }', 'config.get("cart_page", 5);'],
    [".env.example", "CART_PAGE=1", "use(process.env.CART_PAGE ?? 5);"],
    ["limits.js", "const LIMITS = {\n  ...BASE,\n  cart_page: 1,\n};", "use(LIMITS.cart_page);"],
    ["limits.js", "const LIMITS = {\n  cart_page: 1,\n};", "// use(LIMITS.cart_page);"],
    ["index.html", '<b id="cart_page"></b>', 'document.getElementById("cart_page")?.remove();'],
    ["schema.sql", "CREATE TABLE carts (\n  id int,\n  cart_page int\n);", 'run("SELECT cart_page FROM users");'],
  ])("%s: %s is not missed by %s", async ([path, text, reader]) => {
    expect(await found({ [path]: renamed(text), "a.js": reader })).toEqual([]);
  });

  test("one application's route does not stand in for another's", async () => {
    const urls = (name) => `app_name = "${name}"\nurlpatterns = [path("", v, name="cart_page")]`;
    const tree = { "a/urls.py": renamed(urls("a")), "b/urls.py": urls("b") };
    expect(await rulesIn({ ...tree, "x.html": "{% url 'a:cart_page' %}" })).toEqual(["stale-key"]);
    expect(await rulesIn({ ...tree, "x.html": "{% url 'b:cart_page' %}" })).toEqual([]);
  });
});

describe("translations", () => {
  const NESTED = '{ "cart": { "title": "Cart", "item_one": "Item", "item_other": "Items" } }';

  test.for([
    ["src/locales/en.json", NESTED, "src/A.tsx", 'const a = <b>{t("cart.KEY")}</b>;'],
    ["src/locales/en.json", `\uFEFF${NESTED}\r\n`, "src/A.tsx", 'const a = <Trans i18nKey="cart.KEY" />;'],
    ["public/locales/en/cart.json", '{ "title": "Cart" }', "a.ts", 'i18n.t("cart:KEY");'],
    ["public/locales/en/cart.json", '{ "title": "Cart" }', "a.ts", 'const { t } = useTranslation("cart");\nt("KEY");'],
    ["messages/en.json", NESTED, "a.tsx", 'const t = useTranslations("cart");\nt("KEY");'],
    ["src/i18n/en.ts", 'export default { cart: { title: "Cart" } };', "A.vue", "<b>{{ $t('cart.KEY') }}</b>"],
    [
      "src/i18n.js",
      'init({ resources: { en: { translation: { cart: { title: "Cart" } } } } });',
      "a.js",
      't("cart.KEY");',
    ],
    ["assets/i18n/en.json", NESTED, "a.html", "{{ 'cart.KEY' | translate }}"],
    ["lang/en.json", '{ "cart.title": "Cart" }', "a.jsx", '<FormattedMessage id="cart.KEY" />;'],
    ["config/locales/en.yml", "en:\n  cart:\n    title: Cart", "a.html.erb", '<%= t "cart.KEY" %>'],
    ["lang/en/cart.php", "<?php return ['title' => 'Cart'];", "a.blade.php", "{{ __('cart.KEY') }}"],
    ["translations/messages.en.yaml", "cart:\n  title: Cart", "a.html.twig", "{{ 'cart.KEY'|trans }}"],
    ["resources/messages.properties", "cart.title=Cart", "a.html", '<b th:text="#{cart.KEY}"></b>'],
    ["locales/de.json", NESTED, "a.py", 't("cart.KEY")'],
  ])("%s, read by %s: %s", async ([path, catalog, readerPath, reader]) => {
    const using = (key) => found({ [path]: catalog, [readerPath]: added(reader.replace("KEY", key)) });
    expect(await using("title")).toEqual([]);
    expect(await using("titel")).toMatchObject([
      { rule: "missing-translation", path: readerPath, line: reader.split("\n").length },
    ]);
  });

  test("a flat key is missing if the function's other keys are there", async () => {
    const tree = {
      "res/values/strings.xml": '<string name="cart_title">Cart</string>',
      "A.kt": added("val a = R.string.cart_name"),
    };
    expect(await rulesIn({ ...tree, "B.kt": "val b = R.string.cart_title" })).toEqual(["missing-translation"]);
    expect(await rulesIn({ ...tree, "B.kt": "val b = R.string.from_elsewhere" })).toEqual([]);
  });

  test.for([
    't("cart.item", { count });',
    't("cart." + name);',
    "t(`cart.${name}`);",
    't("cart.name", "Name");',
    't("cart.name", { defaultValue: "Name" });',
    't("Save the cart");',
    '// t("cart.name");',
    'split("cart.name");',
    'trans("cart.name", [], "ShopBundle");',
  ])("%s is none", async (code) => {
    expect(await found({ "locales/en.json": NESTED, "a.js": added(code) })).toEqual([]);
  });

  test("a key is not found by its end alone, unless a prefix may be in force", async () => {
    const using = (code) => rulesIn({ "locales/en.json": NESTED, "a.js": added(code) });
    expect(await using('t("cart.item"); t("title");')).toEqual(["missing-translation"]);
    expect(await using('t("item"); t("title");')).toEqual([]);
    const moved = edited('{ "title": "Cart" }', '"title": "Cart"', '"cart": { "title": "Cart" }');
    expect(await rulesIn({ "locales/en.json": moved, "a.js": 't("title");' })).toEqual(["stale-key"]);
  });

  test("a key of another namespace is missing, unless the call names that", async () => {
    const tree = { "locales/en/cart.json": '{ "title": "" }', "locales/en/common.json": '{ "save": "" }' };
    const using = (code) => rulesIn({ ...tree, "a.js": added(`useTranslation("cart"); t("title"); ${code}`) });
    expect(await using('t("save");')).toEqual(["missing-translation"]);
    expect(await using('t("save", { ns: "common" }); t("common:save");')).toEqual([]);
  });

  test("only the original decides, and one that cannot be parsed is given the benefit of its words", async () => {
    const use = { "a.js": added('t("cart.title");') };
    expect(await found({ ...use, "locales/en.json": NESTED, "locales/de.json": '{ "cart": {} }' })).toEqual([]);
    expect(await found({ ...use, "locales/en.json": NESTED.slice(0, -1) })).toEqual([]);
    expect(await rulesIn({ ...use, "locales/de.json": NESTED, "locales/en.json": '{ "cart": { "a": "" } }' })).toEqual([
      "missing-translation",
    ]);
  });

  test.for([
    ["Hallo {{name}}", []],
    ["Hallo {{ name }}", []],
    ["Hallo", ["lost-placeholder"]],
    ["Hallo {{Name}}", ["lost-placeholder"]],
  ])("the translation %s", async ([text, rules]) => {
    const tree = {
      "locales/en.json": '{ "hello": "Hi {{name}}" }',
      "locales/de.json": added(`{ "hello": "${text}" }`),
    };
    expect(await rulesIn(tree)).toEqual(rules);
  });
});

describe("misspelt strings", () => {
  const uses = (count) => 'mark("order_shipped")\n'.repeat(count);

  test.for([
    ['s == "order_shiped"', 5, true],
    ['d["order_shipepd"]', 5, true],
    ['d.get("Order_Shipped")', 5, true],
    ['s == "order_shiped"', 4, false],
    ['s == "orders_shipped"', 5, false],
    ['s == "order_shipped2"', 5, false],
    ['log("order_shiped")', 5, false],
    ['s == "order_shiped"\nmark("order_shiped")', 5, false],
  ])("%s, beside %i uses: %s", async ([code, count, isReported]) => {
    expect(await rulesIn({ "a.py": uses(count), "b.py": added(code) })).toEqual(isReported ? ["misspelt-string"] : []);
  });
});

test.for([
  ['run("SELECT a FROM b WHERE c = $1 AND d = $3", c, d);', ["query-parameters"]],
  ['db.query("SELECT a FROM b WHERE c = ? AND d = ?", [c]);', ["query-parameters"]],
  ['function f() { const sql = "DELETE FROM b WHERE c = $1"; db.query(sql, [c, d]); }', ["query-parameters"]],
  ['function f() { let sql = "DELETE FROM b WHERE c = $1"; sql += more; db.query(sql, [c, d]); }', []],
  ['db.query("SELECT a FROM b WHERE c = ? AND d = ?", [...both]);', []],
  [`db.query("SELECT a FROM b WHERE c = ? AND d = '?'", [c]);`, []],
  ['run("SELECT a FROM b WHERE c = $2 AND d = $1", d, c);', []],
  ['run("SELECT a, $2 FROM b " + where, c, d);', []],
])("%s", async ([code, rules]) => {
  expect(await rulesIn({ "a.js": added(code) })).toEqual(rules);
});

test("a key whose quotes change is still defined", async () => {
  const view = edited("def a():\n    return {\n        'has_news': has_news,\n    }", "'has_news'", '"has_news"');
  expect(await rulesIn({ "views.py": view, "templates/a.html": "{% if has_news %}" })).toEqual([]);
});
