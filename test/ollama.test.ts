import { existsSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve, sha256 } from "./support/hub.ts";
import { testModel } from "./support/model.ts";
import { repository } from "./support/sandbox.ts";
import { tinyGguf } from "./support/tiny-model.ts";
import { toolPath } from "./support/tools.ts";

/** A project beside a store that holds the model Coder:1B, made of `parts` by kind. */
function projectWith(parts) {
  const box = repository();
  const layers = Object.entries(parts).map(([kind, bytes]) => {
    box.write({ [`../home/.ollama/models/blobs/sha256-${sha256(bytes)}`]: bytes });
    return { mediaType: `application/vnd.ollama.image.${kind}`, digest: `sha256:${sha256(bytes)}` };
  });
  box.write({ "../home/.ollama/models/manifests/registry.ollama.ai/library/Coder/1B": JSON.stringify({ layers }) });
  // CI=true keeps `init` from calibrating.
  box.env.CI = "true";
  return box;
}

const INIT = "ocrl init --model ollama:coder:1b";

test.each([
  ["gptoss", "unknown model architecture"],
  ["gemma3", "key not found"],
  ["qwen35", "key not found"],
  ["mistral3", "key not found"],
])("a %s file that llama.cpp cannot load is not pinned", async (architecture, reason) => {
  const box = projectWith({ model: await tinyGguf(0, { "general.architecture": architecture }) });
  const { exitCode, stderr } = await box.sh(INIT);
  expect(stderr).toMatch(new RegExp(`cannot load Ollama's file.*${reason}.*--server`));
  expect([exitCode, existsSync(join(box.dir, ".ocrl.yaml"))]).toEqual([2, false]);
});

test("a model with an adapter is refused, unless its file is already pinned", async () => {
  const model = await tinyGguf();
  const box = projectWith({ model, adapter: await tinyGguf(1) });
  expect(await box.sh(INIT)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("has an adapter") });
  box.write({ ".ocrl.yaml": `model: ollama:coder:1b\nmodel_checksum: ${sha256(model)}\n` });
  expect((await box.sh("ocrl init")).exitCode).toBe(0);
});

test.each([
  [{}, true],
  [{ "tokenizer.chat_template": "{{ messages }}" }, false],
])("says when the only chat template is Ollama's (%#)", async (metadata, isSaid) => {
  const box = projectWith({ model: await tinyGguf(0, metadata), template: "{{ .Prompt }}" });
  const { exitCode, stderr } = await box.sh(INIT);
  expect([exitCode, stderr.includes("chat template")]).toEqual([0, isSaid]);
});

test.skipIf(!toolPath("ollama"))("runs a model that Ollama itself stored, named in another letter case", async () => {
  const box = repository();
  box.write({ Modelfile: `FROM ${(await testModel()).path}\n` });
  // One server lends its port; the other takes whatever Ollama might send out.
  const [spare, proxy] = await Promise.all([1, 2].map(() => serve((_, response) => response.writeHead(404).end())));
  spare.server.close();
  Object.assign(box.env, { CI: "true", OLLAMA_HOST: spare.url, OLLAMA_NO_CLOUD: "1", HTTPS_PROXY: proxy.url });
  const ollama = execa("ollama", ["serve"], { env: box.env, extendEnv: false, reject: false });
  onTestFinished(() => ollama.kill() && ollama);
  await vi.waitUntil(async () => (await box.sh("ollama list")).exitCode === 0, { timeout: 60_000, interval: 200 });
  const { stdout, stderr } = await box.sh(
    "ollama create Team/Coder:Small && ocrl init --model ollama:team/coder:small && ocrl init --check",
  );
  expect(stdout, stderr).toMatch(/ok +engine +runs the model/);
});
