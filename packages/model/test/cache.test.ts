import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/support/sandbox.ts";
import { Cache } from "../src/cache.ts";

test.each([
  ["cut", (text) => text.slice(0, 10)],
  ["altered", (text) => text.replace("0.25", "0.75")],
  ["emptied", () => ""],
])("an entry that was %s is a miss", async (_, damage) => {
  const { dir } = sandbox();
  const cache = new Cache(dir);
  await cache.set("abcd", [0.25]);
  expect(await cache.get("abcd")).toEqual([0.25]);
  const file = join(dir, "ab", readdirSync(join(dir, "ab"))[0]);
  writeFileSync(file, damage(readFileSync(file, "utf8")));
  expect(await cache.get("abcd")).toBeUndefined();
});

test("a cache that cannot be written fails nothing", async () => {
  const cache = new Cache(join(sandbox({ file: "" }).dir, "file"));
  await cache.set("abcd", 1);
  expect(await cache.get("abcd")).toBeUndefined();
});
