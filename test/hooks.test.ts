import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mockModelServer } from "./support/hub.ts";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { ROOT, repository } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

const BAD = { "a.py": "x = 'PLANTED'\n" };
const GOOD = { "a.py": "x = 2\n" };

function project() {
  const box = repository({ ".ocrl.yaml": PLANTED_CONFIG, "a.py": "x = 1\n" });
  return Object.assign(box, {
    read: (path) => readFileSync(join(box.dir, path), "utf8"),
    script(path, text) {
      box.write({ [path]: text });
      chmodSync(join(box.dir, path), 0o755);
    },
    async passes(line, options) {
      const { exitCode, stderr } = await box.sh(line, options);
      expect(exitCode, stderr).toBe(0);
    },
    async isBlocked(line, options) {
      const { exitCode, stderr, stdout } = await box.sh(line, options);
      expect(stdout + stderr).toContain("Found it.");
      expect(exitCode).not.toBe(0);
    },
  });
}

describe("pre-commit", () => {
  test("reviews what is being committed, also with -a and in a worktree", async () => {
    const box = project();
    await box.passes("ocrl init --hook pre-commit");
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
    box.stage({ "b.py": "y = 1\n" });
    await box.passes("git commit -m Good b.py");
    await box.isBlocked("git worktree add ../other && cp a.py ../other && cd ../other && git commit -am Bad");
  });

  test("installs from a worktree, and runs where ocrl is not on the PATH", async () => {
    const box = project();
    await box.passes("git worktree add ../other && cd ../other && ocrl init --hook pre-commit");
    box.stage(BAD);
    await box.isBlocked("git commit -m Bad", { env: { PATH: process.env.PATH } });
  });

  test.each([
    ["a shell script that exits", "#!/bin/bash\ntouch ran\nexit 0"],
    ["a script with no #! line", "touch ran\n"],
    ["another language", '#!/usr/bin/env node\nrequire("fs").writeFileSync("ran", "");\n'],
  ])("joins %s, once, and leaves it as it was", async (_, text) => {
    const box = project();
    box.script(".git/hooks/pre-commit", text);
    const before = readdirSync(join(box.dir, ".git/hooks"));
    await box.passes("ocrl init --hook pre-commit && ocrl init --hook pre-commit");
    expect(box.read(".git/hooks/pre-commit").match(/ocrl review/g)).toHaveLength(1);
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
    box.write(GOOD);
    await box.passes("git commit -am Good && test -f ran && ocrl init --hook pre-commit --remove");
    expect(box.read(".git/hooks/pre-commit")).toBe(text);
    expect(readdirSync(join(box.dir, ".git/hooks"))).toEqual(before);
  });

  test("a linked hook keeps its veto, and its target is not edited", async () => {
    const box = project();
    box.script("check.sh", "#!/bin/sh\nexit 1\n");
    symlinkSync("../../check.sh", join(box.dir, ".git/hooks/pre-commit"));
    box.write(GOOD);
    await box.passes("ocrl init --hook pre-commit && ! git commit -am Good && ocrl init --hook pre-commit --remove");
    expect(box.read("check.sh")).toBe("#!/bin/sh\nexit 1\n");
    expect(lstatSync(join(box.dir, ".git/hooks/pre-commit")).isSymbolicLink()).toBe(true);
  });

  test("a hook that was switched off stays off", async () => {
    const box = project();
    box.write({ ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n", ...GOOD });
    await box.passes("ocrl init --hook pre-commit && git commit -am Good");
  });

  test("follows core.hooksPath, and names no path of this machine in a file that a team shares", async () => {
    const box = project();
    await box.passes("git config core.hooksPath hooks && mkdir sub && cd sub && ocrl init --hook pre-commit");
    expect(box.read("hooks/pre-commit")).not.toContain(process.execPath);
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
    await box.passes("ocrl init --hook pre-commit --remove");
    expect(existsSync(join(box.dir, "hooks/pre-commit"))).toBe(false);
  });

  test("a hook folder for the whole machine reviews only projects that use ocrl", async () => {
    const box = project();
    await box.passes("git config --global core.hooksPath ~/hooks && ocrl init --hook pre-commit");
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
    const { stderr, exitCode } = await box.sh(
      "git init -q ../other && cd ../other && git commit -q --allow-empty -m A",
    );
    expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
  });

  test("goes into husky's own script, and survives husky's reinstalling", async () => {
    const box = project();
    const husky = `node ${join(import.meta.dirname, "../packages/init/node_modules/husky/bin.js")}`;
    box.write({ ".husky/pre-commit": "touch ran\n", ...BAD });
    await box.passes(`${husky} && ocrl init --hook pre-commit && ${husky}`);
    await box.isBlocked("git commit -am Bad");
    box.write(GOOD);
    await box.passes("git commit -am Good && test -f ran && ocrl init --hook pre-commit --remove");
    expect(box.read(".husky/pre-commit")).toBe("touch ran\n");
  });
});

test.each([
  ["pre-commit", "git commit -am Good"],
  ["pre-push", "git commit -am Good && git init --bare ../remote && git push ../remote main"],
])("the %s hook asks the server that the user has set", async (hook, line) => {
  const [box, { chats, env }] = [project(), await mockModelServer()];
  box.write(GOOD);
  await box.passes(`ocrl init --hook ${hook} && ${line}`, { env });
  expect(chats).toContainEqual({ key: "Bearer test-key", model: "large" });
});

describe("with husky 8", () => {
  const husky = `node ${join(ROOT, "packages/init/node_modules/husky-8/lib/bin.js")}`;

  test.each([
    ["its script", `${husky} add .husky/pre-commit true`],
    ["no script", "true"],
  ])("and %s, the review runs once, and not under HUSKY=0", async (_, prepare) => {
    const box = project();
    await box.passes(`${husky} install && ${prepare} && cp -r .husky ../before && ocrl init --hook pre-commit`);
    box.write({ "a.py": "x = 3\n" });
    expect((await box.sh("git commit -qam Good")).stderr.match(/No findings/g)).toHaveLength(1);
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
    await box.passes("HUSKY=0 git commit -am Bad && ocrl init --hook pre-commit --remove && diff -r .husky ../before");
  });
});

describe.skipIf(!toolPath("pre-commit"))("with the pre-commit tool", () => {
  const OWN = "repos: [{ repo: local, hooks: [{ id: own, name: own, entry: touch ../ran, language: system }] }]\n";

  test.each([
    ["before", "ocrl init --hook pre-commit && pre-commit install"],
    ["after", "pre-commit install && ocrl init --hook pre-commit"],
  ])("a hook installed %s it runs once, outlasts its reinstalling, and can be removed", async (_, install) => {
    const box = project();
    box.commit({ ".pre-commit-config.yaml": OWN });
    await box.passes(`${install} && pre-commit install && ocrl init --hook pre-commit && pre-commit install`);
    expect((await box.sh("ocrl init --check")).stdout).toMatch(/hooks +pre-commit/);
    box.write(GOOD);
    expect((await box.sh("git commit -qam Good")).stderr.match(/No findings/g)).toHaveLength(1);
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
    await box.passes("rm ../ran && ocrl init --hook pre-commit --remove && git commit -am Bad && test -f ../ran");
  });

  test("its own copy of ocrl runs init and reviews, with none on the PATH", async () => {
    // Stands for ocrl's repository, without the build and the native packages.
    const source = repository({
      ".pre-commit-hooks.yaml": readFileSync(join(ROOT, ".pre-commit-hooks.yaml")),
      "package.json": JSON.stringify({ name: "ocrl", version: "0.0.0", bin: { ocrl: "bin.mjs" } }),
      "bin.mjs": `#!/usr/bin/env node\nimport "${join(ROOT, "packages/cli/dist/ocrl.js")}";\n`,
    });
    const repo = {
      repo: source.dir,
      rev: source.git("rev-parse", "HEAD"),
      hooks: [{ id: "ocrl" }, { id: "ocrl-init" }],
    };
    const box = project();
    box.commit({ ".pre-commit-config.yaml": JSON.stringify({ repos: [repo] }) });
    Object.assign(box.env, { PATH: process.env.PATH, npm_config_offline: "true" });
    const { stdout } = await box.sh("pre-commit install && pre-commit run ocrl-init --hook-stage manual");
    expect(stdout).toMatch(/ocrl init\.+Passed.*need no model/s);
    box.write(BAD);
    await box.isBlocked("git commit -am Bad");
  });
});

describe("pre-push", () => {
  async function projectWithRemote() {
    const box = project();
    box.script(".git/hooks/pre-push", '#!/bin/sh\necho "$1" > ../seen\ncat >> ../seen\n');
    await box.passes("git init --bare ../remote && git remote add origin ../remote && ocrl init --hook pre-push");
    return box;
  }

  test("reviews a first push whole, and hands its input on to the existing hook", async () => {
    const box = await projectWithRemote();
    box.commit(BAD);
    box.commit({ "b.py": "y = 1\n" });
    await box.isBlocked("git push origin main");
    const head = box.commit(GOOD);
    await box.passes("git push origin main");
    expect(box.read("../seen")).toBe(`origin\nrefs/heads/main ${head} refs/heads/main ${"0".repeat(40)}\n`);
  });

  test("reviews each pushed branch, and only what the remote lacks", async () => {
    const box = await projectWithRemote();
    box.commit(BAD);
    await box.passes("git push --no-verify origin main && git switch -c topic");
    box.commit({ "b.py": "y = 'PLANTED'\n" });
    box.git("switch", "main");
    box.commit({ "c.py": "z = 1\n" });
    await box.isBlocked("git push origin main topic");
    await box.passes(
      "git push origin main && git push origin main:copy && git push origin :copy && git push origin main",
    );
  });
});
