import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { testModel } from "../../../test/support/model.ts";
import { PLANTED_CONFIG } from "../../../test/support/planted.ts";
import { ROOT, repository, SLIP, sandbox } from "../../../test/support/sandbox.ts";
import { token } from "../../../test/support/secrets.ts";
import { parseReviewDocument } from "../../contracts/src/index.ts";

async function connect(box, args = [], { env = {}, cwd = box.dir, ...options } = {}) {
  const client = new Client({ name: "test", version: "1" }, options);
  const command = [join(ROOT, "packages/cli/dist/ocrl.js"), "mcp", ...args];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: command, cwd, env: { ...box.env, ...env } }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input, watch) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input }, watch);
    return { text: content[0].text, data: structuredContent, isError };
  };
  const found = async (input) => (await call("review", input)).data.findings.map(({ path, rule }) => `${path} ${rule}`);
  return { client, call, found };
}

const project = () => repository({ ".ocrl.yaml": PLANTED_CONFIG, "a.py": "x = 1\n" });

describe("review", () => {
  test.each(["legacy", "auto"])("with no arguments reads the working tree, for a %s client", async (mode) => {
    const box = project();
    const secret = token();
    box.write({ "new.py": `x = 'PLANTED'\nKEY = "${secret}"\n` });
    const { call } = await connect(box, [box.dir], { cwd: box.home, versionNegotiation: { mode } });
    const answer = await call("review");
    expect(answer.text).toMatch(/^2 errors.*^new.py:1:6: error: Found it. \[planted\]$/ms);
    expect(JSON.stringify(answer)).not.toContain(secret);
    const ids = ({ findings }) => findings.map(({ id }) => id);
    expect(ids(parseReviewDocument(JSON.stringify(answer.data), "The answer"))).toEqual(
      ids(await box.json("ocrl review --worktree --format json")),
    );
  });

  test("follows edits, commits, settings and verdicts between calls", async () => {
    const box = repository({ ".ocrl.yaml": PLANTED_CONFIG, "tax.py": "def rate(a):\n    return a\n" });
    const { call, found } = await connect(box);
    expect((await call("review")).text).toContain("no changes");
    box.write({ "a.py": "x = 'PLANTED'\n" });
    expect(await found()).toEqual(["a.py planted"]);
    expect(await found({ staged: true })).toEqual([]);
    box.write({ "a.py": "x = 'PLANTEE'\n" });
    expect(await found()).toEqual([]);
    box.write({ ".ocrl.yaml": PLANTED_CONFIG.replace("PLANTED", "PLANTEE") });
    expect(await found({ paths: ["a.py"] })).toEqual(["a.py planted"]);
    box.commit();
    expect(await found()).toEqual([]);
    const [{ id }] = (await call("review", { revision: "HEAD" })).data.findings;
    await box.sh(`ocrl review HEAD --dismiss ${id}`);
    expect(await found({ revision: "HEAD" })).not.toContain("a.py planted");

    box.commit();
    const edit = { "tax.py": "def rate(a, b):\n    return a\n" };
    box.write(edit);
    expect(await found()).toEqual([]);
    box.commit({ "tax.py": "def rate(a):\n    return a\n", "pay.py": "from tax import rate\n\nrate(1)\n" });
    box.write(edit);
    expect(await found()).toHaveLength(1);
  });

  test("a failure is an error with its cause, and the next call works", async () => {
    const box = project();
    const { call } = await connect(box);
    const failure = (cause) => ({ isError: true, text: expect.stringContaining(cause) });
    expect(await call("review", { revision: "--output=x" })).toMatchObject(failure("Unknown revision"));
    expect(await call("review", { paths: ["../home"] })).toMatchObject(failure("is outside"));
    expect(await call("review", { paths: ["nope.py"] })).toMatchObject(failure("There is no 'nope.py'"));
    box.write({ ".ocrl.yaml": "modle: none\n" });
    expect(await call("review")).toMatchObject(failure("unknown key 'modle'"));
    box.write({ ".ocrl.yaml": PLANTED_CONFIG });
    const answers = await Promise.all([call("review"), call("review", { revision: "HEAD" })]);
    expect(answers.map(({ data }) => data.source.kind)).toEqual(["worktree", "commit"]);
    expect(await (await connect(sandbox())).call("review")).toMatchObject(failure("not a git repository"));
  });

  test("many findings are counted, and cut to fit an agent's context", async () => {
    const box = project();
    box.write({ "a.py": Array.from({ length: 900 }, (_, index) => `x${index} = 'PLANTED'\n`).join("") });
    const { text, data } = await (await connect(box)).call("review");
    expect(text).toMatch(/^900 errors.*… and \d+ more/s);
    expect(data.headline).toContain("900 errors");
    expect(JSON.stringify(data).length).toBeLessThan(50_000);
  });

  test("only the command line can name a server", async () => {
    const calls = [];
    const server = createServer((request, response) => {
      calls.push(request.url);
      response.end(JSON.stringify({ data: [{ id: "coder" }], choices: [{ message: { content: '{"findings":[]}' } }] }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}/v1`;
    const box = project();
    box.write({ "a.py": "x = 2\n" });

    const { call } = await connect(box);
    for (const tool of ["review", "get_requests"]) expect((await call(tool, { server: url })).isError).toBe(true);
    expect(calls).toEqual([]);
    const { data } = await (await connect(box, ["--server", url])).call("review");
    expect(data).toMatchObject({ status: "complete", provenance: { server: { url } } });
  });

  test("keeps a real model loaded, through a cancelled call, until the settings name another", async () => {
    const [box, { path }] = [repository({ "a.py": "x = 1\n" }), await testModel()];
    box.commit({ ".ocrl.yaml": `model_path: ${path}\n` });
    const { call } = await connect(box, ["--threads", "1", "--budget", "5m"]);
    const review = async (change) => {
      box.write(change);
      const { findings, provenance } = (await call("review", {}, { timeout: 300_000 })).data;
      const { model, timings, counts } = provenance;
      const lines = findings.map(({ line }) => line);
      return { lines, model: model.name, loads: timings.model_load > 0, reads: counts.tokens_read > 0 };
    };
    const usual = { lines: [4], model: "smollm2-135m", loads: false, reads: true };
    expect(await review({ "pay.py": SLIP })).toEqual({ ...usual, loads: true });
    expect(await review({})).toEqual({ ...usual, reads: false });

    const many = Array.from({ length: 2000 }, (_, index) => SLIP.replaceAll("total", `sum${index}`));
    box.write({ "many.py": many.join("\n") });
    const controller = new AbortController();
    const watch = { signal: controller.signal, onprogress: () => controller.abort() };
    await expect(call("review", {}, watch)).rejects.toThrow();
    expect(await review({ "many.py": null, "pay.py": `# Pay\n${SLIP}` })).toEqual({ ...usual, lines: [5] });

    await box.sh(`cp ${path} ~/other.gguf`);
    const change = { ".ocrl.yaml": `model_path: ${box.home}/other.gguf\n`, "pay.py": `# Sum\n${SLIP}` };
    expect(await review(change)).toEqual({ ...usual, lines: [5], model: "other", loads: true });
  }, 600_000);
});

test("explain_rule describes any rule, says where it fires, and lists them all", async () => {
  const box = project();
  box.write({ "a.py": "x = 'PLANTED'\n" });
  const { call } = await connect(box);
  expect((await call("explain_rule", { rule: "planted" })).text).toContain("a.py:1: fires: Found it.");
  expect((await call("explain_rule", { rule: "inspect-logic" })).text).toMatch(/^inspect-logic \(warning/);
  expect((await call("explain_rule")).text).toMatch(/^secret .*^planted /ms);
  expect((await call("explain_rule", { rule: "nope" })).isError).toBe(true);
});

describe("the agent as the model", () => {
  const FINDINGS = [{ quote: "total *= item.price", problem: "It multiplies.", sure: true }];
  async function asked() {
    const box = repository({ ".ocrl.yaml": "model: smollm2-1.7b\n", "tax.py": "RATE_TABLE = 7\n" });
    box.write({ "pay.py": SLIP, "other.py": "y = 1\n" });
    const { call } = await connect(box);
    const { text, data } = await call("get_requests", { paths: ["pay.py"] });
    const reply = ({ id }, answer) => call("submit_replies", { replies: [{ id, reply: answer }] });
    return { box, text, request: data.requests[0], reply };
  }

  test("gets a batch's requests, may look things up, and has its findings checked", async () => {
    const { box, text, request, reply } = await asked();
    expect(request.messages).toEqual((await box.json("ocrl review pay.py --requests")).body.messages);
    expect(text).toContain(request.id);
    const second = await reply(request, { findings: [], look_ups: ["search_code RATE_TABLE"] });
    expect(second.text).toContain("RATE_TABLE = 7");
    const findings = [...FINDINGS, { quote: "invented()", problem: "No such code." }];
    const { data } = await reply(second.data.requests[0], JSON.stringify({ findings, summary: "Adds a total." }));
    expect(data).toMatchObject({
      status: "complete",
      summary: { text: "Adds a total." },
      findings: [{ path: "pay.py", line: 4, rule: "inspect-logic" }],
      coverage: [{ path: "pay.py" }],
    });
  });

  test("is asked again after a useless reply, and after an edit", async () => {
    const { box, request, reply } = await asked();
    expect((await reply({ id: "nope" }, "{}")).isError).toBe(true);
    expect((await reply(request, "Looks good!")).text).toContain(`The reply to ${request.id} was not the JSON`);
    box.write({ "pay.py": SLIP.replace("= 0", "= 1") });
    const { data } = await reply(request, { findings: FINDINGS });
    expect(data.requests[0].id).not.toBe(request.id);
    expect(data.findings).toBeUndefined();
  });

  test("gets a large change a page at a time", async () => {
    const box = project();
    const code = (name) =>
      Array.from({ length: 300 }, (_, index) => `def ${name}_${index}(a):\n    return a + ${index}\n`);
    for (const name of "abcdefgh") box.write({ [`${name}/m.py`]: code(name).join("\n") });
    const { call } = await connect(box);
    let [{ data }, pages] = [await call("get_requests"), 0];
    for (; data.requests; pages++) {
      expect(JSON.stringify(data).length).toBeLessThan(50_000);
      ({ data } = await call("submit_replies", {
        replies: data.requests.map(({ id }) => ({ id, reply: { findings: [] } })),
      }));
    }
    expect([pages > 1, data.status]).toEqual([true, "complete"]);
  });
});

test.each([
  ["", 0],
  ["nope", 2],
  ["--budget soon", 2],
])("ocrl mcp %s ends with its input, and prints nothing of its own", async (words, exitCode) => {
  expect(await project().sh(`ocrl mcp ${words}`)).toMatchObject({ exitCode, stdout: "" });
});
