import { join } from "node:path";
import { expect, test } from "vitest";
import { mockHub, serve } from "./support/hub.ts";
import { repository } from "./support/sandbox.ts";
import { tinyGguf } from "./support/tiny-model.ts";

const MODEL = await tinyGguf();

/** Runs `init` against a hub that answers with what `refusal` gives for a request, and otherwise serves the model. */
async function init(refusal, prepare = () => ({})) {
  const store = await mockHub({ "coder.gguf": MODEL });
  const hub = await serve((request, response) => {
    response.writeHead(...(refusal(request) ?? [302, { location: store.url + request.url }])).end();
  });
  const box = repository();
  const env = { CI: "true", HF_ENDPOINT: hub.url, ...prepare(box) };
  return { hub, store, ...(await box.sh("ocrl init --model hf:team/models/coder.gguf", { env })) };
}

test.each([
  ["HEAD", 429, "Retry-After", () => "2"],
  ["GET", 429, "RateLimit", () => '"resolvers";r=0;t=2'],
  ["GET", 503, "Retry-After", (end) => new Date(end + 1000).toUTCString()],
])("waits out a limit on %s with status %i and %s", async (method, status, header, value) => {
  let [end, refusals] = [undefined, 0];
  const { exitCode, stderr } = await init((request) => {
    if (request.method !== method) return undefined;
    end ??= Date.now() + 1900;
    if (Date.now() >= end) return undefined;
    refusals++;
    return [status, { [header]: value(end) }];
  });
  expect({ exitCode, refusals }, stderr).toEqual({ exitCode: 0, refusals: 1 });
  expect(stderr).toMatch(/limits requests; waiting [23] s/);
});

test("a limit that lasts an hour is named at once", async () => {
  const { hub, exitCode, stderr } = await init(({ method }) =>
    method === "GET" ? [429, { "retry-after": 3600 }] : undefined,
  );
  expect(stderr).toContain("limits requests for another 3600 s");
  expect([exitCode, hub.requests.length]).toEqual([2, 2]);
});

test("passes on why a gated model is refused", async () => {
  const headers = { "x-error-code": "GatedRepo", "x-error-message": "Your request awaits a review." };
  const { exitCode, stderr } = await init(() => [403, headers]);
  expect(stderr).toMatch(/HTTP 403: Your request awaits a review.*Accept the model's terms/);
  expect(exitCode).toBe(2);
});

test.each([
  ["../home/.cache/huggingface/token", () => ({}), "Bearer saved"],
  ["cache/huggingface/token", (dir) => ({ XDG_CACHE_HOME: join(dir, "cache") }), "Bearer saved"],
  ["../home/hf/token", () => ({ HF_HOME: "~/hf" }), "Bearer saved"],
  ["key", (dir) => ({ HF_TOKEN_PATH: join(dir, "key") }), "Bearer saved"],
  ["../home/.cache/huggingface/token", () => ({ HF_TOKEN: "given" }), "Bearer given"],
  ["../home/.cache/huggingface/token", () => ({ HF_HUB_DISABLE_IMPLICIT_TOKEN: "1" }), undefined],
])("the token in %s goes to the hub alone, unless told otherwise (%#)", async (file, envIn, sent) => {
  const { hub, store, exitCode } = await init(
    () => undefined,
    (box) => {
      box.write({ [file]: "saved\r\n" });
      return envIn(box.dir);
    },
  );
  const tokensAt = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.authorization))];
  expect([exitCode, tokensAt(hub), tokensAt(store)]).toEqual([0, [sent], [undefined]]);
});
