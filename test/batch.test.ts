import { expect, test } from "vitest";
import { repository, SLIP } from "./support/sandbox.ts";

const FINDING = { path: "pay.py", line: 4, quote: "total *= item.price", problem: "It multiplies.", sure: true };
const ANALYZE = "ocrl analyze diff.json --model none";

async function prepared(config) {
  const box = repository({ "lib.py": "LIMIT = 3\n", ...(config && { ".ocrl.yaml": config }) });
  box.stage({ "pay.py": SLIP });
  await box.sh("ocrl diff > diff.json");
  const open = async (flags = "") =>
    (await box.sh(`${ANALYZE} --requests ${flags}`)).stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { box, open };
}

/** A line as `vllm run-batch` writes it. */
function replyTo({ custom_id }, answer, choice = {}) {
  const message = { role: "assistant", content: JSON.stringify(answer), reasoning: "Let me see." };
  const body = { model: "qwen", choices: [{ index: 0, message, finish_reason: "stop", ...choice }] };
  return `${JSON.stringify({ id: "vllm-1", custom_id, response: { status_code: 200, request_id: "vllm-batch-1", body }, error: null })}\n`;
}

test("requests go out in the batch format, and replies come back as a review", async () => {
  const { box, open } = await prepared();
  const requests = await open();
  expect(requests).toEqual([
    {
      custom_id: expect.stringMatching(/^[0-9a-f]{32}$/),
      method: "POST",
      url: "/v1/chat/completions",
      body: {
        model: "",
        seed: 1,
        messages: [
          { role: "system", content: expect.any(String) },
          { role: "user", content: expect.stringContaining("4+         total *=") },
        ],
        response_format: {
          type: "json_schema",
          json_schema: { name: "review", schema: expect.objectContaining({ type: "object" }) },
        },
      },
    },
  ]);
  expect(await open("--server-model qwen")).toMatchObject([
    { custom_id: requests[0].custom_id, body: { model: "qwen" } },
  ]);

  box.write({ "out.jsonl": `\uFEFF${replyTo(requests[0], { findings: [FINDING] }).replace("\n", "\r\n\r\n")}` });
  expect(await box.json(`${ANALYZE} --replies out.jsonl`)).toMatchObject({
    status: "complete",
    provenance: { passes: ["rules", "change", "inspect"], model: { name: "qwen" } },
    notices: [expect.stringContaining("qwen is unmeasured")],
    findings: [{ line: 4, severity: "warning" }],
  });
  expect(await open("--replies out.jsonl")).toEqual([]);
});

test("a reply to other code is never taken", async () => {
  const { box, open } = await prepared();
  box.write({ "out.jsonl": replyTo((await open())[0], { findings: [] }) });
  box.write({ "pay.py": SLIP.replace("*=", "-=") });
  const { exitCode, stdout } = await box.sh("git add pay.py; ocrl review --replies out.jsonl");
  expect([exitCode, stdout]).toEqual([2, expect.stringContaining("no reply")]);
});

test("a look-up opens a second request, and the review is whole once that is answered", async () => {
  const { box, open } = await prepared();
  box.write({ "1.jsonl": replyTo((await open())[0], { look_ups: ["search_code LIMIT"] }) });
  expect((await box.json(`${ANALYZE} --replies 1.jsonl`)).status).toBe("incomplete");
  const [second, ...others] = await open("--replies 1.jsonl");
  expect([second.body.messages[3].content, others]).toEqual([expect.stringContaining("LIMIT = 3"), []]);
  box.write({ "2.jsonl": replyTo(second, { findings: [FINDING] }) });
  expect(await box.json(`${ANALYZE} --replies 1.jsonl --replies 2.jsonl`)).toMatchObject({
    status: "complete",
    findings: [{ line: 4 }],
  });
});

test.each([
  [
    "an error in words",
    ({ custom_id }) => JSON.stringify({ custom_id, response: { status_code: 400, body: null }, error: "No streaming" }),
    /No streaming/,
  ],
  [
    "a nested error",
    ({ custom_id }) => JSON.stringify({ custom_id, response: null, error: { error: { message: "Too long" } } }),
    /Too long/,
  ],
  [
    "a reply that hit the token limit",
    (request) => replyTo(request, { findings: [] }, { finish_reason: "length" }),
    /cut short/,
  ],
  ["a line that was cut", (request) => replyTo(request, { findings: [] }).slice(0, 90), /out.jsonl:1 is not/],
  ["an empty file", () => "", /no reply/],
])("%s leaves the file unreviewed and the request open, until a second try", async (_, lineFor, reason) => {
  const { box, open } = await prepared();
  const [request] = await open();
  box.write({ "out.jsonl": lineFor(request), "again.jsonl": replyTo(request, { findings: [] }) });
  expect((await box.json(`${ANALYZE} --replies out.jsonl`)).coverage).toMatchObject([
    { status: "unreviewed", reason: expect.stringMatching(reason) },
  ]);
  expect(await open("--replies out.jsonl")).toEqual([request]);
  expect((await box.json(`${ANALYZE} --replies again.jsonl --replies out.jsonl`)).status).toBe("complete");
});

test("the pinned model need not be installed, and requests are refused as replies", async () => {
  const { box } = await prepared("model: smollm2-1.7b\n");
  expect(
    await box.sh("ocrl analyze diff.json --requests > in.jsonl && ocrl analyze diff.json --replies in.jsonl"),
  ).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("in.jsonl holds requests"),
  });
});

test("calibration goes through a batch too", async () => {
  const { box } = await prepared();
  const requests = (await box.sh("ocrl analyze --calibrate --requests")).stdout.trim().split("\n");
  expect(requests).toHaveLength(88);
  box.write({ "out.jsonl": requests.map((line) => replyTo(JSON.parse(line), { findings: [] })).join("") });
  expect((await box.sh("ocrl analyze --calibrate --replies out.jsonl")).stdout).toMatch(/qwen.*0 of 44.*fails/s);
});
