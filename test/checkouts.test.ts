import { expect, test } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { repository } from "./support/sandbox.ts";
import { REVIEW, token } from "./support/secrets.ts";

const JSON_REVIEW = `${REVIEW} --format json`;
const PROJECT = {
  "lib/price.py": "def price(item):\n    return item.cost\n",
  "lib/near.py": "from lib.price import price\n\nprice(1)\n",
  "app/far.py": "from lib.price import price\n\nprice(2)\n",
};
const NEW_SIGNATURE = "def price(item, rate):\n    return item.cost * rate\n";

test("a sparse checkout is searched, and configured, beyond its cone", async () => {
  const box = repository({ ...PROJECT, ".ocrl/rules/a.yaml": PLANTED_CONFIG.replace("model: none\n", "") });
  box.git("sparse-checkout", "set", "lib");
  box.write({ "lib/price.py": `${NEW_SIGNATURE}# PLANTED\n`, "lib/near.py": null });
  const { findings } = await box.json(`${JSON_REVIEW} --worktree`);
  expect(findings.map(({ rule }) => rule).sort()).toEqual(["planted", "stale-call"]);
  expect(JSON.stringify(findings)).toContain("app/far.py");
});

test("a partial clone is reviewed as far as it goes, and says what it lacks", async () => {
  const box = repository(PROJECT);
  box.git("config", "uploadpack.allowFilter", "true");
  box.git("clone", "--filter=blob:none", "--sparse", `file://${box.dir}`, "../clone");
  box.git("-C", "../clone", "sparse-checkout", "add", "lib");
  box.write({ "../clone/lib/price.py": NEW_SIGNATURE });
  const steps = [`${JSON_REVIEW} --worktree`, `git add -u; ${JSON_REVIEW}`, `git commit -qm Rate; ${JSON_REVIEW} HEAD`];
  for (const step of steps) {
    const review = await box.json(`cd ../clone; ${step}`);
    expect(review).toMatchObject({
      findings: [{ rule: "stale-call" }],
      caveats: [{ text: expect.stringContaining("lacks app/far.py") }],
    });
  }
});

test("of an unfinished merge, only what differs from both parents is reviewed", async () => {
  const text = (first, ...rest) => `${[first, "b = 1", "c = 1", "d = 1", ...rest].join("\n")}\n`;
  const theirs = `THEIRS = "${token("theirs")}"`;
  const box = repository({ "a.py": text("a = 1", "gone = 1") });
  box.git("switch", "-c", "other");
  box.commit({ "a.py": text("a = 2", theirs), "keys.py": `KEY = "${token()}"\n` });
  box.git("switch", "main");
  box.commit({ "a.py": text("a = 3", "gone = 1") });
  await box.sh("git merge other");

  box.stage({ "a.py": text("a = 2", theirs) });
  expect((await box.json("ocrl diff")).files).toEqual([]);
  box.stage({ "a.py": text("a = 4", theirs, `NEW = "${token("new")}"`) });
  for (const flag of ["", "--worktree"]) {
    const { findings, files } = await box.json(`${JSON_REVIEW} ${flag}`);
    expect(findings).toMatchObject([{ path: "a.py", line: 6 }]);
    const edits = files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== " ")));
    expect(edits).toEqual(["+a = 4", '+NEW = "«secret»"']);
  }
});

test("a file under a clean filter is skipped with the reason, and not shown as rewritten", async () => {
  const box = repository();
  box.git("config", "filter.crypt.clean", "tr a-zA-Z n-za-mN-ZA-M");
  box.commit({ ".gitattributes": "*.env filter=crypt\n", "a.env": `TOKEN=${token()}\n` });
  await box.sh("touch -d tomorrow a.env");
  expect(await box.json(`${JSON_REVIEW} --worktree`)).toMatchObject({
    findings: [],
    coverage: [{ path: "a.env", status: "skipped", reason: "filtered" }],
  });
});
