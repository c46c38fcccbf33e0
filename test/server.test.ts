import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { testModel } from "./support/model.ts";
import { repository, SLIP } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

const ANSWER = JSON.stringify({
  findings: [{ path: "pay.py", line: 4, quote: "total *=", problem: "It multiplies.", sure: true }],
});
const completion = (message, rest = {}) => [200, { choices: [{ message, finish_reason: "stop" }], ...rest }];

/** `chat` gives [status, body, headers] for a request's body and its number. */
async function serve(chat = () => completion({ content: ANSWER }), models = [{ id: "coder" }]) {
  const seen = { calls: [], chats: [], mostAtOnce: 0 };
  let atOnce = 0;
  const server = createServer(async (request, response) => {
    seen.calls.push(request);
    const body = request.method === "POST" && (await json(request));
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++atOnce);
    const [status, answer, headers] = body ? await chat(body, seen.chats.push(body), request) : [200, { data: models }];
    atOnce--;
    response.writeHead(status, headers).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return Object.assign(seen, { url: `http://127.0.0.1:${server.address().port}/v1`, close });
}

function withSlip(before = { "README.md": "Shop\n" }) {
  const box = repository(before);
  box.stage({ "pay.py": SLIP });
  return box;
}

const reviewOn = (server, flags = "", box = withSlip(), env = {}) =>
  box.json(`ocrl review --server ${server.url} --format json ${flags}`, { env });

test("a server answers the same requests as a batch, is named in the report, and is not asked twice", async () => {
  const [server, box] = [await serve(), withSlip({ ".ocrl.yaml": "model: smollm2-1.7b\n" })];
  const { stdout } = await box.sh("ocrl review", { env: { OCRL_SERVER: server.url, OCRL_SERVER_KEY: "sesame" } });
  expect(stdout).toContain("It multiplies.");
  expect(stdout).toContain(server.url);
  expect(server.calls.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ["/v1/models", "Bearer sesame"],
    ["/v1/chat/completions", "Bearer sesame"],
  ]);
  expect(server.chats).toEqual([(await box.json("ocrl review --requests --server-model coder")).body]);
  expect(await reviewOn(server, "", box)).toMatchObject({
    provenance: { server: { url: server.url, model: "coder" }, counts: { cached_calls: 1 } },
  });
  expect(server.chats).toHaveLength(1);
});

test("only a flag or OCRL_SERVER names a server, and only to `ocrl review`", async () => {
  const server = await serve();
  const box = withSlip({ ".env": `OCRL_SERVER=${server.url}\n`, ".review.yaml": `server: ${server.url}\n` });
  const env = { OCRL_SERVER: server.url };
  for (const [line, options] of [
    ["ocrl diff | ocrl analyze | ocrl report", { env }],
    ["ocrl review --server none", { env }],
    ["ocrl review --passes rules,change", { env }],
    ["ocrl review", { env: { OPENAI_BASE_URL: server.url, OCRL_SERVER: "" } }],
  ]) {
    expect((await box.sh(line, options)).exitCode).toBe(0);
  }
  expect((await box.sh(`ocrl diff | ocrl analyze --server ${server.url}`)).stderr).toMatch(/Unknown argument: server/);
  expect((await box.sh(`echo 'server: ${server.url}' > .ocrl.yaml; ocrl review`)).stderr).toMatch(
    /unknown key 'server'/,
  );
  expect(server.calls).toEqual([]);
});

test("requests are sized to the server's context, and sent together", async () => {
  const server = await serve(
    () => sleep(300, completion({ content: '{"findings":[]}' })),
    [{ id: "coder", max_model_len: 4096 }],
  );
  const box = withSlip();
  box.stage(Object.fromEntries([..."abcdef"].map((name) => [`${name}.py`, `${name} = 1\n`.repeat(90)])));
  expect((await reviewOn(server, "--server-jobs 3", box)).status).toBe("complete");
  expect(server.chats.length).toBeGreaterThan(3);
  expect(server.mostAtOnce).toBe(3);
});

test("a server with several models needs a name", async () => {
  const server = await serve(undefined, [{ id: "a" }, { id: "b" }, { id: "text-embedding-c" }]);
  expect(await withSlip().sh(`ocrl review --server ${server.url}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("several models: a, b."),
  });
  await reviewOn(server, "--server-model b");
  expect(server.chats).toMatchObject([{ model: "b" }]);
});

test.each([
  ["reasoning in a field of its own", () => completion({ content: ANSWER, reasoning: '{"findings":[]}' })],
  ["reasoning inline", () => completion({ content: `<think>Hm.</think>\n\`\`\`json\n${ANSWER}\n\`\`\`` })],
  ["the answer where reasoning goes", () => completion({ content: "", reasoning_content: ANSWER })],
  ["content in parts", () => completion({ content: [{ type: "text", text: ANSWER }] })],
  [
    "a model that is still loading",
    (_, number) => (number === 1 ? [503, { error: "Loading model" }] : completion({ content: ANSWER })),
  ],
  ["a rate limit", (_, number) => (number === 1 ? [429, {}, { "retry-after": "1" }] : completion({ content: ANSWER }))],
  [
    "no support for a schema",
    (body) =>
      body.response_format ? [400, { error: "'response_format.type' is wrong" }] : completion({ content: ANSWER }),
  ],
])("a review comes through %s", async (_, chat) => {
  expect(await reviewOn(await serve(chat))).toMatchObject({ status: "complete", findings: [{ line: 4 }] });
});

describe("the files stay unreviewed", () => {
  const expectUnreviewed = ({ status, coverage }, reason) =>
    expect([status, coverage[0].status, coverage[0].reason]).toEqual([
      "incomplete",
      "unreviewed",
      expect.stringMatching(reason),
    ]);

  test.each([
    ["a refused key", () => [401, { error: "sesame is wrong" }], "", /401; check OCRL_SERVER_KEY/],
    ["an error that quotes the key", () => [400, { error: { message: "Bad: sesame" } }], "", /400: Bad: «secret»/],
    ["a page that is no completion", () => [200, "<html>"], "", /no reply/],
    ["a server that is silent", () => new Promise(() => {}), "--server-timeout 300ms", /no answer in 0.3 seconds/],
    ["a budget that runs out", () => new Promise(() => {}), "--budget 2s", /budget/],
  ])("after %s", async (_, chat, flags, reason) => {
    expectUnreviewed(await reviewOn(await serve(chat), flags, withSlip(), { OCRL_SERVER_KEY: "sesame" }), reason);
  });

  test("when the server is away", async () => {
    const server = await serve();
    server.close();
    expectUnreviewed(await reviewOn(server), /cannot be reached/);
  });

  test("when the server read only a part of the request", async () => {
    const box = withSlip();
    box.stage({ "pay.py": SLIP.repeat(100) });
    expectUnreviewed(
      await reviewOn(await serve(() => completion({ content: ANSWER }, { usage: { prompt_tokens: 2048 } })), "", box),
      /only 2048 tokens/,
    );
  });

  test("after a redirect, which is not followed", async () => {
    const other = await serve();
    expectUnreviewed(
      await reviewOn(await serve(() => [307, {}, { location: `${other.url}/chat/completions` }])),
      /no redirect/,
    );
    expect(other.calls).toEqual([]);
  });

  test("after a malformed reply, which is not cached", async () => {
    const [server, box] = [
      await serve((_, number) => completion({ content: number === 1 ? "Fine." : ANSWER })),
      withSlip(),
    ];
    expectUnreviewed(await reviewOn(server, "", box), /not the JSON/);
    expect((await reviewOn(server, "", box)).findings).toHaveLength(1);
  });
});

test("a hook stops asking a server that was too slow for it", async () => {
  const [server, box] = [await serve(() => new Promise(() => {})), withSlip()];
  const inHook = () => reviewOn(server, "--budget 3s --allow-incomplete", box);
  expect((await inHook()).status).toBe("incomplete");
  expect(await inHook()).toMatchObject({ status: "complete", notices: [expect.stringContaining("within the budget")] });
  expect(server.chats).toHaveLength(1);
});

test("calibration measures a server under its model's name", async () => {
  const [server, box] = [await serve(() => completion({ content: '{"findings":[]}' })), withSlip()];
  const { stderr } = await box.sh(`ocrl review --server ${server.url} --calibrate`);
  const profile = JSON.parse(readFileSync(join(box.dir, /\.ocrl\/profile-\w+\.json/.exec(stderr)[0]), "utf8"));
  expect(profile).toMatchObject({ model: { name: "coder" }, measurements: { "written-review": { verdict: "fails" } } });
  expect((await reviewOn(await serve(), "", box)).notices).toEqual([
    "The inspect pass is off: coder failed its calibration.",
  ]);
  expect((await reviewOn(await serve(undefined, [{ id: "other" }]), "", box)).findings).toHaveLength(1);
});

test.skipIf(!toolPath("llama-server"))("the real llama-server takes the request, its schema and the key", async () => {
  const { url, close } = await serve();
  close();
  const flags = [
    "--model",
    (await testModel()).path,
    "--host",
    "127.0.0.1",
    "--port",
    new URL(url).port,
    "--api-key",
    "sesame",
  ];
  const server = execa(
    "llama-server",
    [...flags, "--ctx-size", "4096", "--parallel", "1", "--threads", "1", "--predict", "24"],
    { reject: false },
  );
  onTestFinished(() => void server.kill());
  await vi.waitUntil(
    () =>
      fetch(new URL("/health", url)).then(
        ({ ok }) => ok,
        () => false,
      ),
    { timeout: 60_000, interval: 200 },
  );

  const box = withSlip();
  expect((await reviewOn({ url }, "", box)).coverage[0].reason).toContain("401");
  const { stdout, stderr } = await box.sh(`ocrl review --server ${url} --verbose --format json`, {
    env: { OCRL_SERVER_KEY: "sesame" },
  });
  // So small a model writes JSON only under the schema, and may or may not finish it in 24 tokens.
  expect(stderr).toMatch(/It replies:\nocrl: \{\s*(ocrl: )?\s*"findings"/);
  expect(JSON.parse(stdout).provenance).toMatchObject({ server: { model: expect.stringContaining("smollm2-135m") } });
  expect(JSON.parse(stdout).provenance.counts.tokens_read).toBeGreaterThan(400);
});
