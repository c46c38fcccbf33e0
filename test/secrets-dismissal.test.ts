import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";
import { inEveryFormat, REVIEW, randomText, token } from "./support/secrets.ts";

const JSON_REVIEW = `${REVIEW} --format json`;
const CI = { env: { CI: "true" } };
const VERDICTS = ".ocrl/verdicts.jsonl";
const keys = (seed) => ({ "keys.py": `KEY = "${token(seed)}"\n` });
const start = () => repository({ "README.md": "Shop\n" });

async function dismissAll(box, flags = "") {
  const { findings } = await box.json(JSON_REVIEW);
  await box.sh(`${REVIEW} ${findings.map(({ id }) => `--dismiss ${id}`).join(" ")} ${flags}`);
}

test.each([
  ["token", (seed) => `KEY = "${token(seed)}"\n`],
  ["weak password", (seed) => `password = "hunter2${seed}"\n`],
  ["second key on the line", (seed) => `KEYS = ["${token()}", "${token(seed)}"]\n`],
])("a dismissal covers its own value alone: %s", async (_, line) => {
  const box = start();
  box.stage({ "a.py": line(1) });
  await dismissAll(box);
  expect(await box.json(JSON_REVIEW)).toMatchObject({ findings: [], suppressed: [{ by: "verdict" }] });
  box.stage({ "a.py": line(2) });
  expect(await box.json(JSON_REVIEW)).toMatchObject({ findings: [{ line: 1 }], suppressed: [] });
});

describe("a dismissal that 0.1.0 stored", () => {
  const stored = (...verdicts) => ({
    [VERDICTS]: verdicts
      .map(([id, rule, path]) => ({ schema: "ocrl.verdict/v1", id, verdict: "dismissed", rule, path }))
      .map(
        (verdict) => `${JSON.stringify({ ...verdict, at: "2020-01-01T00:00:00.000Z", reason: `key ${token(9)}` })}\n`,
      )
      .join(""),
  });
  // The ids are those that 0.1.0 gives to these lines.
  const OF_KEY = stored(["9fd2e7a7bb61", "secret", "keys.py"]);
  const ofKeys = ({ findings }) => findings.filter(({ path }) => path === "keys.py");

  test("holds while the line is as it was in the commit that added it, and then lapses with a notice", async () => {
    const box = start();
    box.stage(keys(1));
    box.write(OF_KEY);
    const first = await box.json(JSON_REVIEW);
    expect(first).toMatchObject({ findings: [], suppressed: [{ reason: "key «secret»" }] });
    box.commit();
    expect(ofKeys(await box.json(`${JSON_REVIEW} HEAD`))).toEqual([]);

    box.stage(keys(2));
    const lapsed = { findings: [{ severity: "error" }], notices: [expect.stringMatching(/keys.py:1 has lapsed/)] };
    expect(await box.json(JSON_REVIEW)).toMatchObject(lapsed);
    box.commit();
    expect(await box.json(`${JSON_REVIEW} HEAD`, CI)).toMatchObject(lapsed);
    expect(await box.json("git show | ocrl diff --diff-file - | ocrl analyze --model none")).toMatchObject(lapsed);
  });

  test("that is not yet committed does not cover a value which replaces another", async () => {
    const box = repository(keys(1));
    box.stage(keys(2));
    box.write(OF_KEY);
    expect(ofKeys(await box.json(JSON_REVIEW))).toHaveLength(1);
  });

  test("of another rule holds on a line that is now masked, until it is overruled", async () => {
    const box = start();
    const calls = ['"swordfish"', '"letmein"', '"letmein", secret="hunter22"', '"letmein"'].map(
      (rest) => `    requests.get(u, verify=False, timeout=3, password=${rest})\n`,
    );
    box.stage({ "a.py": `import requests\n\n\ndef f(u):\n${calls.join("")}` });
    const ids = ["42bc41fbb092", "b28533a64572", "6546f2749681"];
    box.write(stored(...ids.map((id) => [id, "tls-verification-off", "a.py"])));
    const linesOf = (findings) => findings.flatMap(({ rule, line }) => (rule === "tls-verification-off" ? line : []));
    const review = await box.json(JSON_REVIEW);
    expect([linesOf(review.suppressed), linesOf(review.findings)]).toEqual([[5, 6, 7], [8]]);
    expect(JSON.stringify(review)).not.toMatch(/swordfish|letmein|42bc41fbb092/);

    await box.sh(`${REVIEW} --accept ${review.suppressed[0].id}`);
    expect(linesOf((await box.json(JSON_REVIEW)).findings)).toEqual([5, 8]);
  });
});

describe("in CI a change cannot suppress a secret that it adds", () => {
  const comment = "# ocrl-ignore secret: a test key\n";
  test.each([
    ["by a dismissal", {}, dismissAll],
    ["by a comment", {}, (box) => box.write({ "keys.py": comment + keys(1)["keys.py"] })],
    [
      "by putting it under an old comment",
      { "keys.py": comment + keys(0)["keys.py"] },
      (box) => box.write({ "keys.py": comment + keys(1)["keys.py"] }),
    ],
    ["by an override", {}, (box) => box.write({ ".ocrl.yaml": 'overrides: [{rule: secret, severity: "off"}]\n' })],
    ["by ignoring its file", {}, (box) => box.write({ ".ocrl.yaml": "ignore_patterns: [keys.py]\n" })],
  ])("%s", async (_, before, suppress) => {
    const box = repository({ "README.md": "Shop\n", ...before });
    box.stage(keys(1));
    await suppress(box);
    box.stage();
    const local = await box.sh(REVIEW);
    expect(local.exitCode).toBe(0);
    expect(local.stdout).toMatch(/⚠️ .* by this change.*\n\n.*keys\.py:\d/);
    expect((await box.sh(REVIEW, CI)).exitCode).toBe(1);
    box.commit();
    expect((await box.sh("ocrl diff HEAD^..HEAD | ocrl analyze --model none | ocrl report", CI)).exitCode).toBe(1);
  });

  test("but a dismissal that was merged first holds", async () => {
    const box = start();
    box.stage(keys(1));
    await dismissAll(box);
    box.commit({ "keys.py": null });
    box.commit(keys(1));
    expect(await box.json(`${JSON_REVIEW} HEAD`, CI)).toMatchObject({
      findings: [],
      suppressed: [{ in_change: false }],
    });
  });
});

test("a secret in a reason is masked before it is stored", async () => {
  const box = start();
  const password = randomText(16);
  box.stage(keys(1));
  await dismissAll(box, `--reason 'key ${token(1)} or ${password}'`);
  expect(JSON.parse(readFileSync(`${box.dir}/${VERDICTS}`, "utf8")).reason).toBe("key «secret» or «secret»");
});

test("a token in a file's name is reported, and reaches no report, log, verdict or message", async () => {
  const box = repository({ ".ocrl.yaml": "review_log: log.jsonl\n", [`old-${token(3)}.txt`]: "a\nb\nc\n" });
  box.git("mv", `old-${token(3)}.txt`, "plain.txt");
  box.stage({ [`${token(1)}.py`]: "def f(a=[]):\n    a.append(1)\n", [`${token(2)}.py`]: "x = 1\n" });
  box.write({ [`new_${token(4)}.txt`]: "" });
  const review = await box.json(JSON_REVIEW);
  expect(new Set(review.coverage.map(({ path }) => path)).size).toBe(3);
  expect(review.findings.filter(({ rule }) => rule === "secret")).toHaveLength(2);

  await dismissAll(box);
  const commands = [
    `${REVIEW} --worktree --verbose`,
    `ocrl report ${token(5)}`,
    `ocrl diff ${token(6)}`,
    `ocrl diff --${token(7)}`,
  ];
  const runs = [
    ...(await inEveryFormat(box, review)).map(([, run]) => run),
    ...(await Promise.all([...commands, `cat log.jsonl ${VERDICTS}`].map((command) => box.sh(command)))),
  ];
  for (const { stdout, stderr } of runs) expect(stdout + stderr).not.toMatch(/ghp_/);
  expect((await box.json(JSON_REVIEW)).findings).toEqual([]);
});

test("a real-looking database password stops the commit", async () => {
  const box = start();
  box.stage({ "db.py": `URL = "postgres://app:${randomText(16)}@db1/shop"\n` });
  expect((await box.sh(REVIEW)).exitCode).toBe(1);
});

test("a verdict with no review says what to run", async () => {
  expect(await start().sh("ocrl report --dismiss 9fd2e7a7bb61")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("`ocrl review --dismiss ID`"),
  });
});
