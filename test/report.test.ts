import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { REPORT_FLAGS } from "../packages/cli/src/flags/report.ts";
import { parseDiffDocument } from "../packages/contracts/src/index.ts";
import { FORMATS } from "../packages/report/src/index.ts";
import { finding, findingIn, HOSTILE, INCOMPLETE, review } from "./support/reviews.ts";
import { ROOT, repository, sandbox } from "./support/sandbox.ts";

const report = (input, flags = "", files = {}, env = {}) => sandbox(files).sh(`ocrl report ${flags}`, { input, env });
const html = (markdown) => new MarkdownIt({ html: true }).render(markdown);
const ERROR = finding({ severity: "error" });
const LOOP = findingIn("let sum = 0;\nfor (i = 0; i <= n; i++) {\n}\n", {
  line: 2,
  column: 15,
  end_column: 17,
  replacement: "for (i = 0; i < n; i++) {\n",
  suggestion: "Stop before the end.",
});

describe("exit codes", () => {
  test.each([
    ["a clean review", review(), "", 0],
    ["a warning", review([finding()]), "", 0],
    ["a warning at --fail-on warning", review([finding()]), "--fail-on warning", 1],
    ["an error", review([ERROR]), "", 1],
    ["an error at --fail-on never", review([ERROR]), "--fail-on never", 0],
    ["an error under --jq", review([ERROR]), "--jq .status", 1],
    ["an incomplete review", review([], INCOMPLETE), "--fail-on never", 2],
    ["an unread file in a review that calls itself complete", review([], { ...INCOMPLETE, status: "complete" }), "", 2],
    ["an allowed incomplete review", review([], INCOMPLETE), "--allow-incomplete", 0],
    ["an allowed incomplete review with an error", review([ERROR], INCOMPLETE), "--allow-incomplete", 1],
  ])("%s", async (_, input, flags, code) => {
    expect((await report(input, flags)).exitCode).toBe(code);
  });

  test.each([
    ["", "", /is empty/],
    [review().slice(0, -9), "", /cut short/],
    [review([], { schema: "ocrl.review/v2" }), "", /ocrl.review\/v2, newer/],
    [review(), "--jq '.findings['", /jq expression.*syntax error/],
    [review(), "--jq . --format sarif", /--jq reads the review/],
    [review(), "--posted x", /--posted needs/],
    [review(), "--reason x", /--reason needs/],
    [review(), "--dismiss 123", /no finding with the id '123'/],
    [review(), "--triage", /needs a terminal/],
  ])("bad input %# gives one line and no report", async (input, flags, cause) => {
    const { exitCode, stdout, stderr } = await report(input, flags);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toMatch(cause);
    expect(stderr.trim().split("\n")).toHaveLength(1);
  });

  test("a reader that leaves early changes nothing", async () => {
    const many = review(Array.from({ length: 3000 }, (_, line) => finding({ line: line + 1, severity: "error" })));
    const { stdout, stderr } = await report(many, '| head -c 9; echo " ${PIPESTATUS[0]}"');
    expect({ stdout, stderr }).toEqual({ stdout: "<!-- ocrl 1\n", stderr: "" });
  });
});

test.each([
  [{ coverage: [], source: { kind: "staged" } }, "Nothing to review: nothing is staged"],
  [{}, "No findings in 1 file · no model ran"],
  [{ provenance: { passes: ["rules", "proofread"] } }, "No findings in 1 file"],
  [
    { coverage: [{ path: "a.png", status: "skipped", passes: [], reason: "binary" }] },
    "Nothing was reviewed: 1 file changed, all skipped · no model ran",
  ],
  [INCOMPLETE, "Incomplete review · 1 of 2 files not fully read · no model ran"],
])("the headline claims only what was read: %#", async (fields, headline) => {
  const { stdout } = await report(review([], fields));
  expect(stdout).toMatch(/^<!-- ocrl v\d+\.\d+\.\d+ \d{4}-\d\d-\d\dT[\d:.]+Z -->\n/);
  expect(stdout).toContain(`## ocrl: ${headline}\n\n> This is an automated review.`);
});

test("the flag offers every format", () => {
  expect(REPORT_FLAGS.format.choices).toEqual(Object.keys(FORMATS));
});

describe.each(Object.keys(FORMATS))("--format %s", (format) => {
  test("never makes an incomplete review look clean", async () => {
    const { stdout, stderr } = await report(review([], INCOMPLETE), `--format ${format} --allow-incomplete`);
    expect(stdout).toMatch(/incomplete/i);
    expect(stdout).toContain("src/late.ts");
    expect(stderr).toContain("Incomplete review");
  });

  test("lets no reviewed text command a CI runner or a terminal", async () => {
    const text = { path: HOSTILE, rule: HOSTILE, message: HOSTILE, why: HOSTILE, suggestion: HOSTILE, id: HOSTILE };
    const bad = findingIn(`${HOSTILE}\n`, {
      line: 3,
      replacement: "x\n",
      evidence: [{ path: HOSTILE, text: HOSTILE }],
      ...text,
    });
    const input = review([bad], {
      notices: [HOSTILE, "::error::boom"],
      suppressed: [{ ...bad, reason: HOSTILE, in_change: true }],
    });
    const { stdout, exitCode } = await report(input, `--format ${format}`);
    const obeyed = stdout.replace(/^::stop-commands::(\w+)\n.*\n::\1::\n/s, "");
    expect(exitCode).toBe(0);
    expect(stdout).toContain("boom");
    expect(obeyed.includes("\x1b")).toBe(false);
    // The runner looks for the older form only in a line that is no command already.
    expect(obeyed.replace(/^::warning .*$/gm, "")).not.toMatch(/^\s*::|##\[/m);
  });
});

describe("Markdown", () => {
  test("`grep -q error` matches an error in any language, and no clean report", async () => {
    const grep = async (input, files) => (await report(input, "| grep -q error", files)).exitCode;
    const clean = review([], {
      coverage: [
        { path: "error.ts", status: "reviewed", passes: [], risk: { level: "high", reasons: ["handles errors"] } },
        { path: "errors.min.js", status: "skipped", passes: [], reason: "minified" },
      ],
      suppressed: [{ ...ERROR, rule: "swallowed-error", reason: "no error here" }],
    });
    expect(await grep(clean)).toBe(1);
    expect(html((await report(clean)).stdout)).toContain("<code>errors.min.js</code>");
    expect(await grep(review([ERROR]))).toBe(0);
    expect(await grep(review([], INCOMPLETE))).toBe(0);
    expect(await grep(review([ERROR]), { ".ocrl.yaml": "language: zh\nwording: {error: must}" })).toBe(0);
  });

  test("puts the change's own suppressions first, and lists checks, risks and what was not read", async () => {
    const input = review([ERROR], {
      ...INCOMPLETE,
      coverage: [
        ...INCOMPLETE.coverage,
        { path: "b.ts", status: "reviewed", passes: [], risk: { level: "high", reasons: ["often fixed"] } },
      ],
      notices: ["A pass was off."],
      suppressed: [{ ...finding({ line: 9 }), reason: "trust me", by: "comment", in_change: true }],
      checklist: [{ text: "Prices are in cents.", paths: ["b.ts"], source: "docs/money.md:3" }],
    });
    expect((await report(input)).stdout).toMatch(
      /itself\n\n- `src\/a.ts:9` `rule` trust me.*`src\/late.ts` out of budget.*A pass was off.*Something is wrong.*- \[ \] `docs\/money.md:3` Prices.*`b.ts` high: often fixed/s,
    );
  });

  test("names the files that only the model left alone", async () => {
    const { stdout } = await report(review([], { provenance: { passes: ["rules", "proofread"] } }));
    expect(stdout).toContain("not read by the model\n\n- `src/a.ts`");
  });

  test("5,000 hostile findings fit a step summary with its layout intact", async () => {
    const findings = Array.from({ length: 5000 }, (_, index) =>
      findingIn(`\`\`\`\n</details>\n${HOSTILE}\n`, {
        line: 2,
        path: `目录/${index}.md`,
        message: HOSTILE,
        replacement: "````\n",
      }),
    );
    const { stdout } = await report(review(findings));
    const page = html(stdout);
    const shown = page.match(/<code>目录\//g).length;
    expect(Buffer.byteLength(stdout)).toBeLessThan(2 ** 20);
    expect(shown).toBeGreaterThan(1000);
    expect(page).toContain(`<strong>${5000 - shown} more findings left out`);
    expect(page.match(/<pre>/g)).toHaveLength(200);
    expect([...new Set(page.match(/(?<=<\/?)\w+/g))].sort().join(" ")).toBe(
      "blockquote code h2 h3 li p pre strong sub ul",
    );
    expect(page.replace(/<pre>.*?<\/pre>/gs, "")).not.toContain("@octocat");
    expect(page).toMatch(/<sub>passes: rules<\/sub><\/p>\n$/);
  });
});

describe("the terminal", () => {
  test("marks the fault and shows the fix", async () => {
    expect((await report(review([LOOP]), "--format terminal")).stdout).toMatchInlineSnapshot(`
      "▲ warning  Something is wrong.
           ╭─ src/a.ts:2  rule
         1 │ let sum = 0;
         2 ┃ for (i = 0; i <= n; i++) {
           │               ^^
         3 │ }
           ├─ Fix: Stop before the end.
         2 - for (i = 0; i <= n; i++) {
         2 + for (i = 0; i < n; i++) {
           ╰─ rules · id rule-src/a.ts-2

      ▲ 1 warning in a change of 1 file · no model ran
        passes: rules
        If a finding is wrong, add --dismiss ID, or walk them all with --triage.
        To make the fixes, add --format patch | git apply
      "
    `);
  });

  test("keeps the mark under the fault after tabs, wide characters and a long start", async () => {
    const line = `\t${"x".repeat(500)}("中文", a <= b)\n`;
    const column = line.indexOf("<=") + 1;
    const { stdout } = await report(
      review([findingIn(line, { line: 1, column, end_column: column + 2 })]),
      "--format terminal",
    );
    const [code, mark] = stdout.split("\n").slice(2);
    expect(mark.indexOf("^^")).toBe(code.indexOf("<=") + "中文".length);
    expect(code.length).toBeLessThan(100);
  });

  test("wraps English and Chinese to the window", async () => {
    const input = review([finding({ message: "one two three four five six 一二三四五六七八九十一二三四五六" })]);
    const { stdout } = await report(input, "--format terminal", {}, { COLUMNS: "32" });
    expect(
      stdout
        .split("\n")
        .slice(0, 3)
        .map((line) => line.slice("▲ warning  ".length)),
    ).toEqual(["one two three four", "five six 一二三四五六", "七八九十一二三四五六"]);
  });

  test("has colour only when it is wanted", async () => {
    const colored = async (env) =>
      (await report(review([LOOP]), "--format terminal", {}, env)).stdout.includes("\x1b[");
    expect([await colored({}), await colored({ FORCE_COLOR: "1" })]).toEqual([false, true]);
  });
});

describe("settings", () => {
  test("language, wording, reviewer and max_issues", async () => {
    const config = "language: zh\nwording: {warning: 应当}\nreviewer: acme/security\nmax_issues: 1\n";
    const { stdout } = await report(review([finding({ message: "甲" }), finding({ line: 2, message: "乙" })]), "", {
      ".ocrl.yaml": config,
    });
    expect(stdout).toMatch(/发现应当 2 项.*自动审查.*@acme\/security 请查看.*甲.*另有 1 项问题未列出/s);
    expect(stdout).not.toContain("乙");
    expect((await report(review(), "", { ".ocrl.yaml": config })).stdout).not.toContain("@acme");
  });

  test.each(["markdown", "json", "patch", "sarif"])("suggestions: false keeps fixes out of %s", async (format) => {
    const fix = /i < n|Stop before/;
    expect((await report(review([LOOP]), `--format ${format}`)).stdout).toMatch(fix);
    expect(
      (await report(review([LOOP]), `--format ${format}`, { ".ocrl.yaml": "suggestions: false" })).stdout,
    ).not.toMatch(fix);
  });

  test("come from the revision that the review names", async () => {
    const box = repository({ ".ocrl.yaml": "wording: {warning: should}" });
    const source = { kind: "range", config_ref: box.git("rev-parse", "HEAD") };
    box.write({ ".ocrl.yaml": "wording: {warning: whatever}" });
    expect((await box.sh("ocrl report", { input: review([finding()], { source }) })).stdout).toContain("1 should");
  });
});

describe("--jq", () => {
  test("prints strings as they are and all else as JSON", async () => {
    const { stdout } = await report(review([finding()]), "--jq '.findings[] | .path, {line}'");
    expect(stdout).toBe('src/a.ts\n{"line":1}\n');
  });

  test("sees no environment", async () => {
    expect((await report(review(), "--jq '[env, $ENV]'")).stdout).toBe("[{},{}]\n");
  });

  test("prints no command in a workflow", async () => {
    const { stdout } = await report(
      review([finding({ message: HOSTILE })]),
      "--jq .findings[].message",
      {},
      { GITHUB_ACTIONS: "true" },
    );
    expect(stdout).toContain("boom");
    expect(stdout).not.toMatch(/^\s*::|##\[/m);
  });
});

describe("shards", () => {
  const shard = (index, findings, fields = {}, plan = "p") =>
    review([ERROR, ...findings], { shard: { index, total: 2, plan, unit_count: 2, units: [index - 1] }, ...fields });
  const files = {
    one: shard(1, [finding({ line: 5 })]),
    two: shard(2, [finding({ line: 3 })]),
    late: shard(2, [], { status: "incomplete", coverage: [{ path: "src/a.ts", status: "unreviewed", passes: [] }] }),
    foreign: shard(2, [], {}, "q"),
    remodelled: shard(2, [], { provenance: { passes: ["rules"], model: { name: "m", checksum: "0" } } }),
    hollow: shard(2, [], { shard: { index: 2, total: 2, plan: "p", unit_count: 2, units: [] } }),
    whole: review(),
  };

  test("merge into one review, each finding once", async () => {
    const merged = await sandbox(files).json("ocrl report two one --format json");
    expect(merged.findings.map(({ line }) => line)).toEqual([1, 3, 5]);
    expect(merged).toMatchObject({ status: "complete", coverage: [{ path: "src/a.ts", status: "reviewed" }] });
    expect(merged).not.toHaveProperty("shard");
  });

  test("leave a file unreviewed if any of them did", async () => {
    const merged = await sandbox(files).json("ocrl report one late --format json");
    expect(merged).toMatchObject({ status: "incomplete", coverage: [{ status: "unreviewed", passes: [] }] });
  });

  test.each([
    ["one", "Shard 2/2 is missing"],
    ["one two one", "Shard 1/2 is repeated"],
    ["one foreign", "Shard 2/2 is foreign"],
    ["one remodelled", "Shard 2/2 is foreign"],
    ["one hollow", "missing 1 of 2 units"],
    ["one two whole", "no shard"],
  ])("%s is refused", async (names, cause) => {
    const result = await report("", `${names} --allow-incomplete`, files);
    expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

test("the manual's example documents are valid", async () => {
  const [diff, example] = readFileSync(join(ROOT, "docs/formats.md"), "utf8").match(/(?<=```json\n).*?(?=```)/gs);
  const [{ path, content }] = parseDiffDocument(diff, "The example").files;
  const { stdout } = await report(example, `--format patch | git apply && cat ${path}`, { [path]: content });
  expect(stdout).toBe(content.replace("<=", "<"));
});
