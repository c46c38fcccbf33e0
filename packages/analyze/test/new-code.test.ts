import { describe, expect, test } from "vitest";
import { Codebase } from "../src/context/codebase.ts";
import { NAMES } from "../src/passes/change/names/index.ts";
import { changeFindings } from "./support/change-pass.ts";
import { added, changeOf, marksOf, unmarked } from "./support/rules.ts";

/** Adds a file to a project. The lines that end in `<-- rule` must be reported, and no others. */
async function check(project, path, code) {
  const { text, marks } = unmarked(code);
  const findings = await NAMES.run(changeOf({ ...project, [path]: added(text) }));
  expect(marksOf(findings.sort((a, b) => a.line - b.line))).toEqual(marks);
}

const NODE = {
  "package.json": '{ "dependencies": { "zod": "3" }, "devDependencies": { "@types/aws-lambda": "8" } }',
  "tsconfig.json": '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
  "tsconfig.app.json": '{ "compilerOptions": { "paths": { "@lib/*": ["./src/lib/*"] } } }',
  ".gitignore": "src/schema.ts\n",
  "packages/ui/package.json": '{ "name": "@shop/ui" }',
  "src/env.d.ts": "declare const BUILD_ID: string;",
  "src/logo.svg": "<svg/>",
  "src/lib/index.ts": 'export * from "./money";',
  "src/lib/all.ts": 'export * from "zod";',
  "src/lib/money.ts": `export function format(cents: number, currency: string, digits?: number) {}
function round(n: number) {}
export const { low, high } = limits();
export interface Price { cents: number }
export function parse(a: string): number;
export function parse(a: string, b: number): number;
export function parse(a: string) {}`,
  "src/lib/cart.ts": `export class Cart {
  constructor(private owner: string) {}
  add(item: string, count = 1) {}
}
export class Emitter extends Base {}`,
  "src/lib/old.js":
    "function a(x, y) { return x.id + y.id; }\nfunction b(x, options) { if (options) x(); }\nmodule.exports = { a, b };",
  "src/lib/mixed.js": "module.exports = { ...require('./old') };",
};

describe("TypeScript and JavaScript", () => {
  test("files and packages", () =>
    check(
      NODE,
      "src/a.ts",
      `import "./lib/monee"; <-- missing-module
import "@lib/tax"; <-- missing-module
import "@/lib/vat"; <-- missing-module
import "./a.css"; <-- missing-module
import "./lib/money.js";
import "./lib";
import "@lib/cart";
import "./logo.svg?raw";
import "./schema";
import "/img/hero.webp?url";
import "./$types";
import "left-pad"; <-- undeclared-package
import "@acme/sdk/client"; <-- undeclared-package
import "zod/v4";
import "aws-lambda";
import "@shop/ui";
import "fs/promises";
import "virtual:pwa";
try { require("fsevents"); } catch {}`,
    ));

  test("exports", () =>
    check(
      NODE,
      "src/a.ts",
      `import { format, low, type Price } from "./lib";
import { formatCents } from "./lib"; <-- missing-export
import { round } from "./lib/money"; <-- missing-export
import cart from "./lib/cart"; <-- missing-export
import { anything } from "./lib/all";
import * as money from "./lib/money";
money.total(); <-- missing-export
const { a, c } = require("./lib/old"); <-- missing-export
const { d } = require("./lib/mixed");`,
    ));

  test("names", () =>
    check(
      NODE,
      "src/a.tsx",
      `export function f<T>(rows: T[], user: ILocale, price: Price) { <-- undefined-name
  if (rows) { const total = 1; }
  log(total.a); <-- undefined-name
  const g = function again() { again(); };
  if (typeof chart !== "undefined") chart.draw();
  fetch(BUILD_ID, process.env.A as RequestInit);
  return <div><Spinner>a</Spinner></div>; <-- undefined-name
}
function log(a) {}
enum Bits { A = 1, B = A | 2 }
namespace Inner { export const a = Bits.A; }
Inner.a;`,
    ));

  test("arguments and members", () =>
    check(
      NODE,
      "src/a.ts",
      `import { format, parse, type Price } from "./lib/money";
import { Cart, Emitter } from "./lib/cart";
format(1); <-- wrong-arguments
format(1, "EUR", 2, 3); <-- wrong-arguments
format(1, "EUR");
format(...parts());
parse("1", 2);
function parts() {}
new Cart(); <-- wrong-arguments
const cart = new Cart("me");
cart.add(); <-- wrong-arguments
cart.clear(); <-- missing-member
(cart as any).peek();
new Emitter().on();
// @ts-expect-error
cart.add(1, 2, 3);

function f(price: Price, all: Price[], { cents }: Price, either: Price | string) {
  price.amount; <-- missing-member
  all.map(cents.toFixed(either.trim));
}
class Mine extends Cart { constructor() { super(); } } <-- wrong-arguments
class Shop {
  constructor(private cart: Cart) {}
  buy() {
    this.cart.put("a"); <-- missing-member
    this.pay(); <-- missing-member
  }
}`,
    ));

  test("objects, interfaces and the keys of options", () =>
    check(
      {
        "api.ts": `export const api = { get(url: string) {} };
export const filled = { a: 1 };
Object.assign(filled, extra);
export interface Store { find(id: string): void }
interface Mail { to: string }
export function send(mail: Mail, options?: { retries: number }) {}`,
      },
      "a.ts",
      `import { api, filled, send, type Store } from "./api";
api.get(); <-- wrong-arguments
api.put("/"); <-- missing-member
filled.b();
send({ to: "a" }, { retries: 1 });
send({ recipient: "a" }); <-- wrong-arguments
send({ to: "a" }, { tries: 1 }); <-- wrong-arguments
const f = (store: Store) => store.find(); <-- wrong-arguments`,
    ));

  test("JavaScript may leave out what a function copes without", () =>
    check(
      NODE,
      "src/a.js",
      `const old = require("./lib/old");
old.a(1); <-- wrong-arguments
old.b(1);
old.c(); <-- missing-export`,
    ));

  test("in JavaScript, a mismatch that may do no harm is a note", async () => {
    const code = "function f(a, b) { log(a.id, b); }\nfunction log() {}\nf();\nf(1);\nf(1, 2, 3);\n";
    const findings = await NAMES.run(changeOf({ "a.js": added(code) }));
    expect(findings.map(({ line, severity }) => `${line} ${severity}`)).toEqual(["3 warning", "4 info", "5 info"]);
  });

  test("the scripts of a page share their names", () =>
    check(
      { "js/util.js": "function showToast() {}", "index.html": "<script>var pageSize = {{ n }};</script>" },
      "js/a.js",
      `showToast(pageSize, new Chart(), moment());
showToats(); <-- undefined-name`,
    ));

  test("a component's script", async () => {
    const vue = (mark) => `<script setup>
import Row from "./Row.vue"; <-- missing-module
defineProps([]);
const a = ref(0);${mark}
</script>`;
    await check(NODE, "src/A.vue", vue(" <-- undefined-name"));
    await check({ "package.json": '{ "dependencies": { "nuxt": "^3.1.0" } }' }, "A.vue", vue(""));
    await check(
      NODE,
      "src/A.svelte",
      "<script>\nexport let a;\n$: b = a * 2;\nconsole.log(b, $page, c); <-- undefined-name\n</script>",
    );
  });
});

const PYTHON = {
  "requirements.txt": "Flask==3.0\nPyYAML\npython-dateutil\npytest\n",
  "shop/__init__.py": "",
  "shop/lazy.py": "def __getattr__(name): ...",
  "shop/money.py": `import functools
RATE = 2
def total(price, count=1, *, tax=0): ...
@functools.wraps(total)
def wrapped(db, price): ...`,
  "shop/cart.py": `from dataclasses import dataclass
class Cart:
    def __init__(self, owner):
        self.owner, self.size = owner, 0
    def add(self, item): ...
class Gift(Cart): ...
@dataclass
class Item:
    name: str
    count: int = 1`,
};

describe("Python", () => {
  test("imports", () =>
    check(
      PYTHON,
      "shop/a.py",
      `from .util import a <-- missing-module
import shop.tax <-- missing-module
from shop.money import total, RATE
from shop.money import subtotal <-- missing-export
from . import cart, orders <-- missing-export
from .lazy import anything
from __future__ import annotations
import os.path, yaml, dateutil, werkzeug
import requests <-- undeclared-package
try:
    import ujson
except ImportError:
    pass`,
    ));

  test("names", () =>
    check(
      PYTHON,
      "shop/a.py",
      `from .money import *
def f(rows):
    global cache
    cache = [x for x in rows if (last := x)]
    with open(rows) as (a, b):
        match a:
            case [first, *rest]:
                print(first, rest, last, b, RATE, __file__)
    return os.getcwd() <-- undefined-name
def g[T](item: T):
    return cache, f"{rows}" <-- undefined-name
class A:
    size = 1
    def m(self, n=size):
        return size <-- undefined-name`,
    ));

  test("a name may be meant of another module that is called the same", () =>
    check(
      { "utils.py": "def slug(): ...", "routes/utils.py": "x = 1" },
      "routes/a.py",
      `from utils import slug
from utils import title <-- missing-export`,
    ));

  test("a star from a library may bring any name", () => check(PYTHON, "shop/a.py", "from flask import *\nabort(404)"));

  test("arguments and members", () =>
    check(
      PYTHON,
      "shop/a.py",
      `from shop import money
from .cart import Cart, Gift, Item
money.total(1, tax=2)
money.total(1, vat=2) <-- wrong-arguments
money.total(1, 2, 3) <-- wrong-arguments
money.total(1, price=1) <-- wrong-arguments
money.wrapped(1)
money.average([]) <-- missing-export
Gift() <-- wrong-arguments
Item("a", amount=2) <-- wrong-arguments
Item(name="a")
cart = Cart("me")
cart.add() <-- wrong-arguments
Cart.add(cart, 1)
cart.remove(cart.owner) <-- missing-member
cart._check() <-- missing-member
cart.note = 1
print(cart.note, cart.size)
class Mine(Cart):
    def __init__(self):
        super().__init__() <-- wrong-arguments
import pytest
with pytest.raises(TypeError):
    cart.add(1, 2)`,
    ));
});

test("Go", () =>
  check(
    {
      "go.mod":
        "module example.com/shop\n\nrequire github.com/redis/go-redis/v9 v9.0.0\nrequire github.com/a/lib-go v1.0.0\n",
      "store/store.go":
        "package store\n\ntype Store struct{ Name string }\n\nfunc New(name string) *Store { return nil }\n",
      "store/get.go": "package store\n\nfunc (s *Store) Get(id int, full bool) {}\n",
      "api/util.go": "package api\n\nconst (\n\tlimit = 1\n)\n\nfunc pair() (int, bool) { return 1, true }\n",
    },
    "api/a.go",
    `package api

import (
	"example.com/shop/store"
	_ "example.com/shop/cache" <-- missing-module
	_ "github.com/google/uuid" <-- undeclared-package
	"github.com/redis/go-redis/v9"
)

func f(c *redis.Client) {
	s := store.New("a")
	s.Get(limit) <-- wrong-arguments
	s.Get(pair())
	s.Delete(s.Name) <-- missing-member
	store.Open() <-- missing-export
	_ = store.Store{Title: "a"} <-- missing-member
	fmt.Println(len(s.Name)) <-- undefined-name
	for i, v := range rows { <-- undefined-name
		_, _ = i, v
	}
}`,
  ));

test("Java", () =>
  check(
    {
      "src/com/acme/shop/Peer.java": "package com.acme.shop;\nclass Peer { void run(int a) {} }",
      "src/com/acme/shop/cart/Item.java": "package com.acme.shop.cart;\npublic record Item(String name) {}",
      "src/com/acme/shop/cart/Cart.java":
        "package com.acme.shop.cart;\npublic class Cart { public Cart(String owner) {} public void add(int a) {} public void add(int a, int b) {} }",
    },
    "src/com/acme/shop/A.java",
    `package com.acme.shop;
import com.acme.shop.cart.Cart;
import com.acme.shop.cart.Coupon; <-- missing-module
import com.acme.shop.cart.QCart;
class A<T> {
  private Peer peer;
  List<T> rows; <-- undefined-name
  Item item; <-- undefined-name
  void f(Cart cart, Cart[] carts, Object o) {
    new Cart(); <-- wrong-arguments
    cart.add(1, carts.length);
    cart.add(); <-- wrong-arguments
    cart.clear(); <-- missing-member
    peer.run(); <-- wrong-arguments
    if (!(o instanceof String s)) return;
    java.util.Objects.hash(s, Math.abs(count)); <-- undefined-name
    helper(); <-- missing-member
  }
}`,
  ));

test("Kotlin", () =>
  check(
    {
      "src/com/acme/cart/Cart.kt":
        "package com.acme.cart\nclass Cart(val owner: String, val note: String? = null) {\n  fun add(item: String, tag: String? = null) {}\n}\n",
      "src/com/acme/cart/More.kt": "package com.acme.cart\nclass Item\nfun Cart.empty() {}\n",
    },
    "src/com/acme/A.kt",
    `package com.acme
import com.acme.cart.Cart
import com.acme.cart.empty
import com.acme.cart.Coupon <-- missing-module
fun f(cart: Cart, rows: List<String>) {
  Cart(owner = "me", note = null).add("a")
  Cart(name = "me") <-- wrong-arguments
  cart.add() <-- wrong-arguments
  cart.empty()
  cart.let { it }
  cart.clear() <-- missing-member
  Item() <-- undefined-name
}
`,
  ));

test("C#", () =>
  check(
    {
      "Cart.cs": "namespace Shop;\npublic class Cart { public int Size { get; } public void Add(int a, int b = 1) {} }",
      "More.cs": "namespace Shop;\nstatic class More { public static void Empty(this Cart c) {} }",
    },
    "A.cs",
    `namespace Shop;
class A {
  void F(Cart cart) {
    cart.Add(); <-- wrong-arguments
    cart.Add(1, c: 2); <-- wrong-arguments
    cart.Empty();
    cart.Clear(); <-- missing-member
    if (!int.TryParse("1", out var n)) return;
    cart.Add(n, cart.Size);
    _logger.Log(n); <-- undefined-name
  }
}`,
  ));

test("PHP", () =>
  check(
    {
      "composer.json": '{ "autoload": { "psr-4": { "App\\\\": "app/" } } }',
      "app/Peer.php": "<?php\nnamespace App;\nclass Peer {}",
      "app/Shop/Cart.php":
        "<?php\nnamespace App\\Shop;\nclass Cart { function __construct($owner) {} function add($item) {} }",
    },
    "app/A.php",
    `<?php
namespace App;
use App\\Shop\\Cart;
use App\\Shop\\Coupon; <-- missing-module
class A {
  function f(Cart $cart, Peer $peer) {
    new Cart(); <-- wrong-arguments
    $cart->add(thing: 1); <-- wrong-arguments
    $cart->clear(); <-- missing-member
    preg_match('/a/', 'a', $found);
    $rows[] = $found[0];
    throw new Exception(new \\DateTime(), $rows); <-- undefined-name
    return $total; <-- undefined-name
  }
}`,
  ));

test("Ruby", () =>
  check(
    {
      "lib/cart.rb":
        "class Cart\n  attr_reader :owner\n  def initialize(owner)\n  end\n  def add(item, count: 1)\n  end\nend\n",
    },
    "lib/a.rb",
    `require_relative "cart"
require_relative "coupon" <-- missing-module
def f
  Cart.new <-- wrong-arguments
  cart = Cart.new("me")
  cart.add(cart.owner, count: 2)
  cart.add(1, size: 2) <-- wrong-arguments
  cart.clear <-- missing-member
  cart.nil?
end`,
  ));

test("Rust", () =>
  check(
    {
      "Cargo.toml": '[dependencies]\nserde-json = "1"\n',
      "src/cart.rs": "pub fn total(a: u32, b: u32) -> u32 { a + b }\n",
    },
    "src/main.rs",
    `mod cart;
mod coupon; <-- missing-module
use crate::cart::total;
use crate::cart::average; <-- missing-export
use serde_json::Value;
mod inner { use super::f; }
use regex::Regex; <-- undeclared-package
fn f(v: Option<u32>) {
    total(1); <-- wrong-arguments
    let a = HashMap::new(); <-- undefined-name
    if let Some(n) = v { total(n, count); } <-- undefined-name
}`,
  ));

describe("what the change introduces", () => {
  const rulesOf = async (tree) => marksOf(await changeFindings(tree));

  test("a removed import is reported where it stood", async () => {
    const [finding] = await changeFindings({
      "a.py": [" import sys", "-import os", " def f():", "     return os.sep"],
    });
    expect(finding).toMatchObject({ rule: "undefined-name", severity: "error", line: 2, evidence: [{ line: 3 }] });
  });

  test("what was wrong before is not", async () => {
    const lines = [" from .gone import a", " def f(x): ...", "-f(os.sep, 2)", "+if a:", "+    f(os.sep, 2)"];
    expect(await rulesOf({ "a.py": lines })).toEqual([]);
  });

  test("a use of what the change removed or altered is left to the stale rules", async () => {
    const library = ["-def f(): ...", "-def g(a): ...", "+def g(a, b): ..."];
    const rules = await rulesOf({ "lib.py": library, "a.py": added("from lib import f, g\ng(1)\n") });
    expect(rules.sort()).toEqual(["1 stale-call", "1 stale-reference"]);
  });

  test("a moved file and a withdrawn export are reported with those that import them", async () => {
    const change = changeOf({ "lib/b.ts": [" export const b = 1;", "+"], "x.ts": 'import { b } from "./b";' });
    Object.assign(change.files[0].entry, { status: "renamed", old_path: "b.ts" });
    const moved = { rule: "missing-module", path: "lib/b.ts", evidence: [{ path: "x.ts", line: 1 }] };
    expect(await NAMES.run(change)).toMatchObject([moved]);
    const hidden = { "b.ts": ["-export const b = 1;", "+const b = 1;"], "x.ts": 'import { b } from "./b";' };
    expect(await rulesOf(hidden)).toEqual(["1 missing-export"]);
    const dropped = {
      "p/__init__.py": ["-from .b import b", " a = 1"],
      "p/b.py": "b = 1",
      "x.py": "from p import a, b",
    };
    expect(await rulesOf(dropped)).toEqual([]);
    expect(
      await rulesOf({ ...dropped, "p/__init__.py": ["-from .b import c", " a = 1"], "x.py": "from p import a, c" }),
    ).toEqual(["1 missing-export"]);
  });

  test("a file that others import and that is absent is a build's", () =>
    check({ "b.ts": 'import "./routes";' }, "a.ts", 'import "./routes";'));

  test("a patch says nothing of other files", async () => {
    const change = changeOf({ "a.py": added("from .b import c\nos.sep\n") });
    const findings = await NAMES.run({ ...change, codebase: new Codebase(change.files, undefined, () => false) });
    expect(marksOf(findings)).toEqual(["2 undefined-name"]);
  });
});
