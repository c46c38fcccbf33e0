import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";

test("the pipe reports what a staged change broke elsewhere, reading only the index and the history", async () => {
  const box = repository({
    "shop/money.py": "def show(cents):\n    return cents / 100\n",
    "shop/cart.py": "from shop.money import show\n",
    "shop/gone.py": "def helper():\n    return 1\n",
    "shop/page.py": "from shop.gone import helper\n\ndef last(n):\n    return n\n",
    "requirements.txt": "flask==3.0.3\n",
  });
  const page = (last) => `from shop.gone import helper\n\ndef last(n):\n    return ${last}\n`;
  box.commit({ "shop/page.py": page("n - 1") }, "Fix the last page");
  box.stage({
    "shop/money.py": "def display(cents):\n    return cents / 100\n",
    "shop/gone.py": null,
    "shop/page.py": page("n"),
    "requirements.txt": "flask==2.0.0\n",
  });
  box.write({ "shop/cart.py": "from shop.money import display\n" });
  const { findings } = await box.json("ocrl diff | ocrl analyze --model none --passes change");
  expect(findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`).sort()).toEqual([
    "dependency-downgrade requirements.txt:1",
    "stale-reference shop/gone.py:1",
    "stale-reference shop/money.py:1",
    "undone-fix shop/page.py:4",
  ]);
});

test.each([
  ["pom.xml", "<project><!-- urls --></project>", false],
  [".gitignore", "lib/", false],
  ["README.md", "Less code.", true],
])("a deleted class may be supplied when %s gains a line", async (path, line, isStale) => {
  const box = repository({
    "lib/Urls.java": "package lib;\npublic class Urls {}\n",
    "app/A.java": "package app;\nimport lib.Urls;\nclass A { Urls urls; }\n",
  });
  box.stage({ "lib/Urls.java": null, [path]: `${line}\n` });
  const { findings } = await box.json("ocrl diff | ocrl analyze --model none --passes change");
  expect(findings.some(({ rule }) => rule === "stale-reference")).toBe(isStale);
});

test("a component that moves with its template and styles is reported once", async () => {
  const parts = { ts: "export class Menu {}\n", html: "<nav></nav>\n", scss: "nav { top: 0 }\n" };
  const under = (folder, isGone) =>
    Object.fromEntries(
      Object.entries(parts).map(([ext, text]) => [`${folder}/menu.component.${ext}`, isGone ? null : text]),
    );
  const box = repository({ ...under("old"), "app.ts": 'import { Menu } from "./old/menu.component";\n' });
  box.stage({ ...under("old", true), ...under("new") });
  const { findings } = await box.json("ocrl diff | ocrl analyze --model none --passes change");
  expect(findings).toMatchObject([{ rule: "missing-module", path: "new/menu.component.ts" }]);
});
