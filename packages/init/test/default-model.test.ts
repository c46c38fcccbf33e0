import { expect, test } from "vitest";
import { mockHub, serve, sha256 } from "../../../test/support/hub.ts";
import { sandbox } from "../../../test/support/sandbox.ts";
import { bytesOf, tinyGguf, tinySafetensors } from "../../../test/support/tiny-model.ts";
import { convertToGguf } from "../src/convert/convert.ts";
import { fromCatalogue } from "../src/models/hub.ts";
import { obtainDefault } from "../src/models/obtain.ts";

const [best, next] = await Promise.all([tinyGguf(1), tinyGguf(2)]);
const CHOICES = Object.entries({ best, next }).map(([name, bytes]) => ({
  name,
  role: "a test",
  repository: "team/models",
  revision: "main",
  checksum: sha256(bytes),
  files: { [`${name}.gguf`]: sha256(bytes) },
}));

function project() {
  const { dir, home } = sandbox();
  const said = [];
  const context = { root: dir, cwd: dir, say: (message) => said.push(message), progress() {} };
  const choose = async ({ url }) =>
    (await obtainDefault({ ...context, env: { HOME: home, HF_ENDPOINT: url } }, CHOICES)).pin.model;
  return { said, choose, context, home };
}

test("takes the first choice that is served, and says why", async () => {
  const { said, choose } = project();
  expect(await choose(await mockHub({ "next.gguf": next }))).toBe("next");
  expect(said).toEqual(["The hub does not serve best; trying next.", "Chose next: a test."]);
  expect(await choose(await mockHub({ "best.gguf": best, "next.gguf": next }))).toBe("best");
});

test("a wrong file is a failure, and no reason to take the next choice", async () => {
  await expect(project().choose(await mockHub({ "best.gguf": next, "next.gguf": next }))).rejects.toThrow("checksum");
});

test("a failing hub gives the next choice only when that is already installed", async () => {
  const { choose } = project();
  const failing = await serve((_, response) => response.writeHead(503).end());
  await expect(choose(failing)).rejects.toThrow("best.gguf: HTTP 503");
  await choose(await mockHub({ "next.gguf": next }));
  expect(await choose(failing)).toBe("next");
});

test("every file of a model that is converted is fetched", async () => {
  const { "model.safetensors": weights, ...description } = tinySafetensors({ model_type: "smollm3" });
  const files = {
    ...description,
    "chat_template.jinja": "{{ messages }}",
    "model-00001-of-00001.safetensors": weights,
  };
  const checksum = sha256(await bytesOf(await convertToGguf(sandbox(files).dir)));
  const listed = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, sha256(bytes)]));
  const { context, home } = project();
  const env = { HOME: home, HF_ENDPOINT: (await mockHub(files)).url };
  expect(await fromCatalogue({ ...CHOICES[0], checksum, files: listed }, { ...context, env })).toMatchObject({
    checksum,
  });
});
