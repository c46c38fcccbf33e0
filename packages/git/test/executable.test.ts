import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { repository, sandbox } from "../../../test/support/sandbox.ts";
import { findGit } from "../src/executable.ts";
import { openRepository } from "../src/index.ts";

vi.mock("node:os", async (original) => ({ ...(await original()), devNull: "\\\\.\\nul" }));

function programs(box, names) {
  box.write(Object.fromEntries(names.map((name) => [name, "#!/bin/sh\nexit 3\n"])));
  for (const name of names) chmodSync(join(box.dir, name), 0o755);
}

test.each([".", "", "bin"])("a repository's own git is not run through the PATH entry %j", async (entry) => {
  const box = repository({ a: "1\n" });
  programs(box, ["git", "bin/git"]);
  const opened = await openRepository(box.dir, { ...box.env, PATH: `${entry}:${box.env.PATH}` });
  expect(opened.root).toBe(box.dir);
});

test("on Windows, git is the first git.exe on Path", () => {
  const box = sandbox();
  programs(box, ["scripts/git.cmd", "folder/git.exe/a", "Program Files/git.exe"]);
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  const Path = `${box.dir}/scripts:${box.dir}/folder:"${box.dir}/Program Files"`;
  expect(findGit({ Path })).toBe(join(box.dir, "Program Files/git.exe"));
});

test("a diff does not depend on the system's name for the empty file", async () => {
  const box = repository({ a: "1\n" });
  box.stage({ a: "2\n" });
  const opened = await openRepository(box.dir, box.env);
  expect(await opened.diff({ from: "HEAD", to: { kind: "index" }, contextLines: 3, paths: [] })).toContain("+2");
});
