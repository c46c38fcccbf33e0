import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { sha256 } from "../../../test/support/hub.ts";
import { sandbox } from "../../../test/support/sandbox.ts";
import { cacheDirectory, locateModel, recordInstalled, verifyModel, verifyModelBytes } from "../src/store/index.ts";

function setUp() {
  const box = sandbox({ "m.gguf": "weights" });
  const env = { HOME: box.home };
  const file = { name: "m", path: join(box.dir, "m.gguf"), checksum: sha256("weights") };
  return { env, file, at: { root: box.dir, cwd: box.dir, env } };
}

/** Only a file that has lain still for a while is remembered. */
function letTimePass() {
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => {
    vi.useRealTimers();
  });
}

test("the flag beats the pin, and the pin the model last installed", async () => {
  const { env, file, at } = setUp();
  expect(await locateModel({}, at)).toBeUndefined();
  await recordInstalled(file, env);
  expect(await locateModel({}, at)).toEqual(file);
  expect(await locateModel({ model: "none" }, at)).toBeUndefined();
  expect(await locateModel({ model: "none" }, { ...at, flag: "m" })).toEqual(file);
  expect(await locateModel({ model: "smollm2-135m" }, { ...at, flag: "m.gguf" })).toEqual(file);
});

test("naming the pinned file by flag does not escape its checksum", async () => {
  const { env, at } = setUp();
  const file = await locateModel({ model_path: "m.gguf", model_checksum: "0".repeat(64) }, { ...at, flag: "./m.gguf" });
  await expect(verifyModel(file, env)).rejects.toThrow("altered");
});

test.each([
  [{ model: "smollm2-135m" }, "not installed"],
  [{ model: "../../m", model_checksum: sha256("weights") }, "not installed"],
  [{ model_path: "gone.gguf" }, "missing"],
  [{ model_path: "m-00001-of-00002.gguf" }, "split"],
  [{ model: "m", model_path: "m.gguf" }, "both"],
  [{ model_checksum: sha256("weights") }, "no model is named"],
])("refuses the pin %j", async (pin, reason) => {
  await expect(locateModel(pin, setUp().at)).rejects.toThrow(reason);
});

test("an edit shows even when it keeps the size and the modification time", async () => {
  const { env, file } = setUp();
  utimesSync(file.path, 1, 1);
  letTimePass();
  await verifyModel(file, env);
  const { ctimeMs } = statSync(file.path);
  while (statSync(file.path).ctimeMs === ctimeMs) {
    await setTimeout(5);
    writeFileSync(file.path, "WEIGHTS");
    utimesSync(file.path, 1, 1);
  }
  await expect(verifyModel(file, env)).rejects.toThrow("altered");
});

test("verifyModel trusts its note of an untouched file, and verifyModelBytes does not", async () => {
  const { env, file } = setUp();
  letTimePass();
  await verifyModel(file, env);
  const notes = join(cacheDirectory(env), "checksums");
  const note = join(notes, readdirSync(notes)[0]);
  const forged = { ...file, checksum: "0".repeat(64) };
  writeFileSync(note, readFileSync(note, "utf8").replace(file.checksum, forged.checksum));
  await expect(verifyModel(forged, env)).resolves.toBeUndefined();
  await expect(verifyModelBytes(forged, env)).rejects.toThrow("altered");
});
