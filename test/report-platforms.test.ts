import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { describe, expect, onTestFinished, test } from "vitest";
import { finding, findingIn, HOSTILE, INCOMPLETE, review } from "./support/reviews.ts";
import { repository, sandbox } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

const many = (length, fields = () => ({})) =>
  Array.from({ length }, (_, index) => finding({ line: index + 1, ...fields(index) }));
const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const PATH = "my dir/é.ts";
const BEFORE = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join("");
const AFTER = BEFORE.replace("line 5\n", "new 5\nnew 6\n").replace("line 30\n", "new 31\n");
const at = (line, fields) => findingIn(AFTER, { path: PATH, line, ...fields });
const FINDINGS = [
  at(5, { count: 2, replacement: "```\n" }),
  at(8, { count: 22, message: HOSTILE }),
  at(20, { message: "Far from the change." }),
  at(31, { replacement: "" }),
];

/** A pull request, and its review as if it was made with more context than the platform shows. */
function pullRequest() {
  const box = repository({ [PATH]: BEFORE });
  const source = { kind: "range", base: box.git("rev-parse", "HEAD"), head: box.commit({ [PATH]: AFTER }) };
  const lines = box.git("diff", "-U99", "HEAD^").split("\n").slice(5);
  const files = [
    { path: PATH, status: "modified", hunks: [{ old_start: 1, old_lines: 40, new_start: 1, new_lines: 41, lines }] },
  ];
  return { box, source, reviewOf: (findings, fields) => review(findings, { source, files, ...fields }) };
}

/** GitHub's reviews endpoint, with its rules on lines taken from git's own hunks. */
async function mockGitHub(box, head) {
  const hunks = [...box.git("diff", "-U3", "HEAD^").matchAll(/^@@ \S+ \+(\d+),(\d+)/gm)].map(([, start, count]) => [
    +start,
    +start + +count,
  ]);
  const isAccepted = ({ path, line, side, start_line, start_side, body }) =>
    path === PATH &&
    side === "RIGHT" &&
    body.length <= 65_536 &&
    (start_line === undefined || (start_line < line && start_side === "RIGHT")) &&
    hunks.some(([start, end]) => (start_line ?? line) >= start && line < end);
  const reviews = [];
  const server = createServer(async (request, response) => {
    const reply = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "GET") {
      return reply(
        200,
        request.url.includes("/comments")
          ? reviews.flatMap(({ comments }) => comments)
          : reviews.map(({ body }) => ({ body })),
      );
    }
    const posted = await json(request);
    const isValid =
      posted.commit_id === head && posted.event === "COMMENT" && posted.body && posted.comments.every(isAccepted);
    if (isValid) reviews.push(posted);
    return reply(isValid ? 200 : 422, {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { reviews, url: `http://127.0.0.1:${server.address().port}/repos/o/r/pulls/1` };
}

describe("github-review", () => {
  test.skipIf(!toolPath("gh"))("is posted by gh, and a second push posts only what is new", async () => {
    const { box, source, reviewOf } = pullRequest();
    const { reviews, url } = await mockGitHub(box, source.head);
    const env = { GH_TOKEN: "test", GH_NO_UPDATE_NOTIFIER: "1" };
    const push = (findings, filter = "cat") =>
      box.sh(
        `(gh api --paginate ${url}/comments; gh api --paginate ${url}/reviews) > ~/posted.json
         ocrl report --format github-review --posted ~/posted.json | ${filter} | gh api ${url}/reviews --input -`,
        { input: reviewOf(findings), env },
      );
    expect((await push(FINDINGS, `sed 's/"line":31/"line":20/'`)).stderr).toContain("422");
    expect((await push(FINDINGS)).exitCode).toBe(0);
    expect((await push([...FINDINGS, at(32)])).exitCode).toBe(0);

    expect(reviews[0].comments).toMatchObject([
      { start_line: 5, line: 6, body: expect.stringContaining("````suggestion\n```\n````") },
      { line: 8 },
      { line: 31, body: expect.stringContaining("```suggestion\n```") },
    ]);
    expect(reviews[0].body).toContain("Far from the change.");
    expect(reviews[1].comments).toMatchObject([{ line: 32 }]);
    expect(reviews[1].body).not.toContain("Far from the change.");
  });

  test("stays inside the limits and counts what it left out", async () => {
    const { box, reviewOf } = pullRequest();
    const input = reviewOf(many(2000, (id) => ({ id: `${id}`, path: PATH, line: 5, end_line: 5 })));
    const { body, comments } = await box.json("ocrl report --format github-review", { input });
    expect(comments).toHaveLength(30);
    expect(body.length).toBeLessThan(65_536);
    expect(body).toContain(`${2000 - 30 - body.match(/ocrl:id/g).length} more findings left out`);
  });

  test("refuses a failed request's answer as the list of comments", async () => {
    const box = sandbox({ "posted.json": '{"message":"Bad credentials"}' });
    const result = await box.sh("ocrl report --format github-review --posted posted.json", { input: review() });
    expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining("not a JSON list") });
  });
});

test("gitlab-discussions number added and unchanged lines as GitLab does, and repeat nothing", async () => {
  const { box, source, reviewOf } = pullRequest();
  const input = reviewOf(FINDINGS, INCOMPLETE);
  const bodies = jsonLines((await box.sh("ocrl report --format gitlab-discussions", { input })).stdout);
  const position = {
    position_type: "text",
    base_sha: source.base,
    start_sha: source.base,
    head_sha: source.head,
    old_path: PATH,
    new_path: PATH,
  };
  expect(bodies.map((each) => each.position)).toEqual([
    { ...position, new_line: 5 },
    { ...position, old_line: 7, new_line: 8 },
    { ...position, new_line: 31 },
    undefined,
  ]);
  expect(bodies[0].body).toContain("````suggestion:-0+1\n");
  expect(bodies.map(({ body }) => body).join("\n")).not.toMatch(/^\/merge/m);
  box.write({
    "posted.json": JSON.stringify([{ notes: bodies }])
      .replaceAll("<", "\\u003c")
      .replaceAll(">", "\\u003e"),
  });
  expect((await box.sh("ocrl report --format gitlab-discussions --posted posted.json", { input })).stdout).toBe("");
});

test("github escapes properties, and keeps to ten annotations of a kind", async () => {
  const findings = many(12, () => ({
    path: "a,b:%.ts",
    severity: "error",
    message: "100%\nsure",
    column: 2,
    end_column: 5,
  }));
  const lines = (await sandbox().sh("ocrl report --format github", { input: review(findings) })).stdout.split("\n");
  expect(lines[0]).toBe(
    "::error file=a%2Cb%3A%25.ts,line=1,endLine=1,col=2,endColumn=4,title=ocrl error%3A rule::100%25%0Asure",
  );
  expect(lines.slice(10)).toEqual([expect.stringMatching(/^::notice title=ocrl::2 more findings left out/), ""]);
});

test("gitlab is a Code Quality report, and jsonl one finding a line", async () => {
  const input = review([finding({ id: "1" }), finding({ id: "2", line: 2 })]);
  const box = sandbox();
  expect((await box.json("ocrl report --format gitlab", { input }))[1]).toEqual({
    description: "Something is wrong.",
    check_name: "rule",
    fingerprint: "2",
    severity: "minor",
    location: { path: "src/a.ts", lines: { begin: 2, end: 2 } },
  });
  const { stdout } = await box.sh("ocrl report --format jsonl", { input });
  expect(jsonLines(stdout)).toMatchObject([{ id: "1", review: { status: "complete" } }, { id: "2" }]);
});

describe("feishu", () => {
  test("holds no code, mentions nobody and fits 20 KB", async () => {
    const findings = many(3000, (index) => ({
      path: `<at id=all></at>目录${index}`,
      message: "`CODE`",
      excerpt: { line: 1, text: "CODE\n" },
    }));
    const { stdout } = await sandbox({ ".ocrl.yaml": "reviewer: all" }).sh("ocrl report --format feishu", {
      input: review(findings),
    });
    expect(Buffer.byteLength(stdout)).toBeLessThan(20_000);
    expect(stdout).not.toMatch(/CODE|<at|"sign"/);
    expect(stdout).toMatch(/3000 warnings.*目录0.*more findings left out/);
  });

  test("is signed with the secret from the environment", async () => {
    const signatureOf = (time) => createHmac("sha256", `${time}\ntest`).digest("base64");
    const card = await sandbox().json("ocrl report --format feishu", {
      input: review(),
      env: { OCRL_FEISHU_SECRET: "test" },
    });
    expect(signatureOf("1700000000")).toBe("eSJQnOl8XqPTMPHWz9e5IzeHS/tqoc68g2967ekIPmg=");
    expect(card).toMatchObject({
      msg_type: "interactive",
      timestamp: expect.stringMatching(/^\d{10}$/),
      sign: signatureOf(card.timestamp),
    });
  });
});

describe("sarif", () => {
  test("is valid under the official schema", async () => {
    const schema = JSON.parse(
      gunzipSync(readFileSync(new URL("fixtures/sarif/sarif-schema-2.1.0.json.gz", import.meta.url))),
    );
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const odd = finding({
      path: "a:b/#?%[\ud800].ts",
      message: "{0}",
      evidence: [1, 1].map((line) => ({ path: "b c", line, text: "" })),
    });
    for (const input of [review(), review([...FINDINGS, odd], INCOMPLETE)]) {
      validate(await sandbox().json("ocrl report --format sarif", { input }));
      expect(validate.errors).toBeNull();
    }
  });

  test.skipIf(!toolPath("reviewdog"))("is read by reviewdog, with its fixes", async () => {
    const { box, reviewOf } = pullRequest();
    const line = "ocrl report --format sarif | reviewdog -f=sarif -reporter=rdjsonl -diff='git diff HEAD^'";
    const { stdout, stderr } = await box.sh(line, { input: reviewOf([FINDINGS[0], FINDINGS[2]]) });
    expect(jsonLines(stdout), stderr).toMatchObject([
      {
        severity: "WARNING",
        code: { value: "rule" },
        location: { path: PATH, range: { start: { line: 5 }, end: { line: 6 } } },
        suggestions: [{ range: { start: { line: 5 }, end: { line: 6 } }, text: "```" }],
      },
    ]);
  });

  test.each([
    ["results", () => many(25_010)],
    ["bytes", () => many(3600, () => ({ message: randomBytes(3000).toString("base64") }))],
  ])("stays inside GitHub's limit on %s, keeps the worst and says what it left out", async (_, make) => {
    const findings = [...make(), finding({ rule: "worst", severity: "error" })];
    const { stdout } = await sandbox().sh("ocrl report --format sarif", { input: review(findings) });
    const [{ results, invocations }] = JSON.parse(stdout).runs;
    expect(results.length).toBeLessThanOrEqual(25_000);
    expect(gzipSync(stdout).length).toBeLessThan(10_000_000);
    expect(results[0].ruleId).toBe("worst");
    expect(JSON.stringify(invocations)).toContain(`${findings.length - results.length} more findings left out`);
  });
});
