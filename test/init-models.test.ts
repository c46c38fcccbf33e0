import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { describe, expect, test, vi } from "vitest";
import { COMMIT, mockHub, serve, sha256 } from "./support/hub.ts";
import { testModel } from "./support/model.ts";
import { randomModel } from "./support/random-model.ts";
import { repository } from "./support/sandbox.ts";
import { tinyGguf, tinySafetensors } from "./support/tiny-model.ts";

const [MODEL, OTHER] = await Promise.all([tinyGguf(1), tinyGguf(2)]);
const ADDRESS = "hf:team/models/coder.gguf";
const pinOf = (model, bytes = MODEL) => `model: ${model}\nmodel_checksum: ${sha256(bytes)}\n`;

/** A repository whose hub is a mock that serves `served`. */
async function project(files = {}, served = { "coder.gguf": MODEL }) {
  const hub = await mockHub(served);
  const box = repository();
  box.write(files);
  // CI=true keeps `init` from calibrating.
  Object.assign(box.env, hub.env, { CI: "true" });
  const store = join(box.home, ".local/share/ocrl");
  const configText = () => readFileSync(join(box.dir, ".ocrl.yaml"), "utf8");
  return {
    ...box,
    hub,
    store,
    configText,
    config: () => load(configText()),
    stored: () =>
      (existsSync(store) ? readdirSync(store, { recursive: true }) : [])
        .filter((name) => name.endsWith(".gguf"))
        .map((name) => join(store, name)),
    async init(flags = "", env = {}) {
      const result = await box.sh(`ocrl init ${flags}`, { env });
      expect(result.exitCode, result.stderr).toBe(0);
      return result;
    },
    async refusal(flags = "", env = {}) {
      const { exitCode, stdout, stderr } = await box.sh(`ocrl init ${flags}`, { env });
      expect({ exitCode, stdout }, stderr).toEqual({ exitCode: 2, stdout: "" });
      expect(stderr).toMatch(/^ocrl: .*\n$/);
      return stderr;
    },
  };
}

describe("from the hub", () => {
  test("converts the real test model to the catalogue's bytes", async () => {
    const { path } = await testModel();
    expect(sha256(readFileSync(path))).toBe("854d73535cf2084f69517cb9d9adb43c3986e2401d11458907d5d49cb080faff");
  });

  test("pins the commit and the checksum, asks only once, and repairs an altered copy", async () => {
    const box = await project();
    await box.init(`--model ${ADDRESS}`);
    expect(box.config()).toEqual({
      model: `${ADDRESS}#${COMMIT}`,
      model_checksum: sha256(MODEL),
      max_tokens: 256,
      ignore_patterns: [],
    });
    const asked = box.hub.requests.length;
    await box.init();
    expect(box.hub.requests).toHaveLength(asked);
    writeFileSync(box.stored()[0], OTHER);
    await box.init();
    expect(readFileSync(box.stored()[0])).toEqual(MODEL);
  });

  test("safetensors from the hub and from a folder give the same file", async () => {
    const files = tinySafetensors();
    const [fromHub, fromFolder] = [await project({}, files), await project(files)];
    await Promise.all([fromHub.init("--model hf:team/tiny"), fromFolder.init("--model .")]);
    expect(fromHub.config().model_checksum).toBe(fromFolder.config().model_checksum);
    expect(readdirSync(join(fromHub.store, "unfinished"))).toEqual([]);
  });

  test("refuses another architecture before it fetches the weights", async () => {
    const box = await project({}, tinySafetensors({ model_type: "gpt2" }));
    expect(await box.refusal("--model hf:team/tiny")).toContain("not llama");
    expect(box.hub.downloads().filter(({ url }) => url.endsWith(".safetensors"))).toEqual([]);
  });

  test("a pinned model that is not served is never replaced by another", async () => {
    const box = await project({ ".ocrl.yaml": "model: qwen2.5-coder-1.5b\n" });
    expect(await box.refusal()).toContain("HTTP 404");
    expect(box.hub.requests).toHaveLength(1);
    expect(box.configText()).toBe("model: qwen2.5-coder-1.5b\n");
  });

  test("discards a body with the wrong checksum, and writes no configuration", async () => {
    const box = await project();
    box.hub.send = (_, response) => response.end(OTHER);
    expect(await box.refusal(`--model ${ADDRESS}`)).toContain("checksum");
    expect(box.stored()).toEqual([]);
    expect(existsSync(join(box.dir, ".ocrl.yaml"))).toBe(false);
  });

  test("resumes when the connection breaks", async () => {
    const box = await project();
    box.hub.send = (bytes, response) =>
      bytes.length < 20_000
        ? response.end(bytes)
        : response.write(bytes.subarray(0, 20_000), () => response.socket.end());
    await box.init(`--model ${ADDRESS}`);
    expect(box.hub.downloads().map(({ headers }) => headers.range)).toEqual([undefined, "bytes=20000-"]);
  });

  test("a killed download leaves no model, and the next run resumes it", async () => {
    const box = await project();
    const { send } = box.hub;
    box.hub.send = (bytes, response) => response.write(bytes.subarray(0, 9000));
    const running = box.sh(`exec ocrl init --model ${ADDRESS}`);
    await vi.waitFor(() => {
      const part = readdirSync(box.store, { recursive: true }).find((name) => name.endsWith(".part"));
      expect(statSync(join(box.store, part)).size).toBe(9000);
    }, 60_000);
    running.kill("SIGKILL");
    await running;
    expect(box.stored()).toEqual([]);
    box.hub.send = send;
    await box.init(`--model ${ADDRESS}`);
    expect(box.hub.downloads().at(-1).headers.range).toBe("bytes=9000-");
    expect(readFileSync(box.stored()[0])).toEqual(MODEL);
  });

  test("three runs at once download once", async () => {
    const box = await project({ ".ocrl.yaml": pinOf(ADDRESS) });
    box.hub.send = (bytes, response) => setTimeout(() => response.end(bytes), 500);
    await Promise.all([box.init(), box.init(), box.init()]);
    expect(box.hub.downloads()).toHaveLength(1);
  });

  test("the token goes to the hub, and not to where the hub redirects", async () => {
    const box = await project();
    const front = await serve((request, response) =>
      response.writeHead(302, { location: box.hub.url + request.url }).end(),
    );
    await box.init(`--model ${ADDRESS}`, { HF_ENDPOINT: `${front.url}/`, HF_TOKEN: "test-token" });
    expect(new Set(front.requests.map(({ headers }) => headers.authorization))).toEqual(new Set(["Bearer test-token"]));
    expect(new Set(box.hub.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  });

  test("goes through the proxy, unless NO_PROXY says otherwise", async () => {
    const proxy = await mockHub({ "coder.gguf": OTHER });
    const box = await project();
    await box.init(`--model ${ADDRESS}`, { HTTP_PROXY: proxy.url });
    expect(box.config().model_checksum).toBe(sha256(OTHER));
    expect(proxy.requests[0].url).toBe(`${box.hub.url}/team/models/resolve/main/coder.gguf`);
    await box.init(`--model ${ADDRESS}`, { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" });
    expect(box.config().model_checksum).toBe(sha256(MODEL));
  });

  test("fetches the confirming model too", async () => {
    const confirm = pinOf("hf:team/models/big.gguf", OTHER).replace(/^(?=.)/gm, "  ");
    const box = await project(
      { ".ocrl.yaml": `${pinOf(ADDRESS)}confirm:\n${confirm}` },
      { "coder.gguf": MODEL, "big.gguf": OTHER },
    );
    await box.init();
    expect(box.stored().map((path) => readFileSync(path))).toEqual([OTHER, MODEL]);
  });
});

describe("from elsewhere", () => {
  test("a file is pinned in place, relative to the root, and edits are kept", async () => {
    const box = await project({ "my models/a.gguf": MODEL, ".ocrl.yaml": "# Ours\nmax_tokens: 99 # Short\n" });
    expect((await box.sh("cd 'my models' && ocrl init --model a.gguf")).exitCode).toBe(0);
    expect(box.configText()).toBe(
      `# Ours\nmax_tokens: 99 # Short\nmodel_path: my models/a.gguf\nmodel_checksum: ${sha256(MODEL)}\n`,
    );
    box.write({ "my models/a.gguf": OTHER });
    expect(await box.refusal()).toContain("altered");
    expect(box.hub.requests).toEqual([]);
  });

  test("a copy of the pinned model leaves the pin alone, and a damaged copy is refused", async () => {
    const box = await project({ ".ocrl.yaml": pinOf("coder"), "copy.bin": MODEL, "coder.gguf": OTHER });
    expect(await box.refusal("--model coder.gguf")).toContain("pinned");
    await box.init("--model copy.bin");
    box.write({ "copy.bin": null });
    await box.init();
    expect(box.configText()).toBe(pinOf("coder"));
  });

  test("a team's address stays out of the configuration and the messages", async () => {
    const box = await project();
    const { stderr } = await box.init(`--model '${box.hub.url.replace("//", "//me:hush@")}/coder.gguf?key=hush'`);
    expect(box.config()).toMatchObject({ model: "coder", model_checksum: sha256(MODEL) });
    expect(stderr + box.configText()).not.toContain("hush");
    expect(box.hub.requests[0].headers.authorization).toBe(`Basic ${btoa("me:hush")}`);
  });

  test("a file that changes between two attempts is not spliced", async () => {
    const served = { "coder.gguf": OTHER };
    const box = await project({}, served);
    const { send } = box.hub;
    box.hub.send = (bytes, response) => {
      served["coder.gguf"] = MODEL;
      box.hub.send = send;
      response.write(bytes.subarray(0, 20_000), () => response.socket.end());
    };
    await box.init(`--model ${box.hub.url}/coder.gguf`);
    expect(box.config().model_checksum).toBe(sha256(MODEL));
  });

  test("an address in the configuration is never fetched", async () => {
    const box = await project();
    box.write({ ".ocrl.yaml": pinOf(`${box.hub.url}/coder.gguf`) });
    await box.refusal();
    expect(box.hub.requests).toEqual([]);
  });

  test("uses a model in Ollama's store without copying it", async () => {
    const layers = [{ mediaType: "application/vnd.ollama.image.model", digest: `sha256:${sha256(MODEL)}` }];
    const box = await project({
      "ollama/manifests/registry.ollama.ai/library/coder/1b": JSON.stringify({ layers }),
      [`ollama/blobs/sha256-${sha256(MODEL)}`]: MODEL,
    });
    const env = { OLLAMA_MODELS: join(box.dir, "ollama") };
    await box.init("--model ollama:coder:1b", env);
    expect(box.config()).toMatchObject({ model: "ollama:coder:1b", model_checksum: sha256(MODEL) });
    expect((await box.sh("ocrl init --check")).stdout).toMatch(/ok +model .*ollama.blobs/);
    expect(await box.refusal("--model ollama:coder", env)).toContain("ollama pull coder");
  });

  test("a configuration from a revision is obeyed and not written", async () => {
    const box = await project({ "other.gguf": OTHER });
    box.commit({ ".ocrl.yaml": pinOf(ADDRESS) });
    box.write({ ".ocrl.yaml": "model: none\n" });
    await box.init("--config-ref HEAD");
    expect(box.stored()).toHaveLength(1);
    expect(await box.refusal("--config-ref HEAD --model other.gguf")).toContain("another model");
    expect(box.configText()).toBe("model: none\n");
  });
});

test.each([
  ["--model text.gguf", "not a GGUF"],
  ["--model cut.gguf", "cut short"],
  ["--model part.gguf", "split"],
  ["--model hf:a/b/m-00001-of-00002.gguf", "split"],
  ["--model gone.gguf", "not a file"],
  ["--model hf:team", "not a hub address"],
  ["--model ollama:../x", "not the name"],
  ["--model ''", "empty"],
  ["--check --model none", "cannot go with"],
  ["--personal", "goes with --model or --remove"],
  ["--personal --model none --hook pre-push", "cannot go with"],
  ["--shards 2", "goes with --ci"],
])("refuses %s", async (flags, reason) => {
  const part = await tinyGguf(1, { "split.count": { uint: 2 } });
  const box = await project({ "text.gguf": "<html>", "cut.gguf": MODEL.subarray(0, -100), "part.gguf": part });
  expect(await box.refusal(flags)).toContain(reason);
  expect(existsSync(join(box.dir, ".ocrl.yaml"))).toBe(false);
});

test("never writes through a link", async () => {
  const box = await project({ "theirs.yaml": "max_tokens: 99\n" });
  symlinkSync("theirs.yaml", join(box.dir, ".ocrl.yaml"));
  await box.refusal();
  expect(box.hub.requests).toEqual([]);
  expect(box.configText()).toBe("max_tokens: 99\n");
});

test.each([
  ["", /FAIL +model +No model is installed/],
  ["model: none\nknowledge: [{ file: gone.md }]\n", /FAIL +knowledge .*gone.md/],
  ["modle: x\n", /FAIL +settings .*modle/],
  [`model_path: m.gguf\nmodel_checksum: ${sha256(OTHER)}\n`, /FAIL +model .*altered/],
  ["model_path: m.gguf\n", /FAIL +engine +llama.cpp cannot run m/],
])("--check names the fault in %j", async (config, line) => {
  const { exitCode, stdout } = await (await project({ ".ocrl.yaml": config, "m.gguf": MODEL })).sh("ocrl init --check");
  expect(stdout).toMatch(line);
  expect(exitCode).toBe(2);
});

test("--check runs a sound model", async () => {
  const { stdout } = await (await project()).init("--check", (await testModel()).env);
  expect(stdout).toMatch(/ok +engine +runs the model/);
});

test("--check names a chat template that cannot be rendered", async () => {
  const model = await randomModel({ template: "{{ raise_exception('Only tools') }}" });
  const { exitCode, stdout } = await (await project({ ".ocrl.yaml": "model_path: m.gguf\n", "m.gguf": model })).sh(
    "ocrl init --check",
  );
  expect(stdout).toMatch(/FAIL +engine .*chat template cannot be rendered: Only tools/);
  expect(exitCode).toBe(2);
});

test("outside CI a new model is calibrated, and one that cannot load undoes nothing", async () => {
  const box = await project({ "m.gguf": MODEL });
  const { stdout, stderr } = await box.init("--model m.gguf --hook pre-commit", { CI: "" });
  expect(stderr).toMatch(/hook reviews.*Measuring.*not calibrated/s);
  expect(stdout).toBe("");
  expect(box.config().model_path).toBe("m.gguf");
});
