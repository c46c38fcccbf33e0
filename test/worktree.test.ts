import { describe, expect, test } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { repository } from "./support/sandbox.ts";
import { REVIEW, token, utf16 } from "./support/secrets.ts";

const pathsOf = async (box, line) => (await box.json(line)).files.map(({ path }) => path);
const LONG = Array.from({ length: 20 }, (_, index) => `value_${index} = ${index}\n`).join("");

describe("--worktree", () => {
  test.each([
    ["a plain index", "true"],
    ["a split index", "git config core.splitIndex true && git update-index --split-index"],
    ["converted line ends", "git config core.autocrlf input"],
  ])("gives what staging everything would, and writes nothing, with %s", async (_, setUp) => {
    const box = repository({ "old.py": LONG, "edited.py": "a = 1\n", was_file: "x\n", "uncached.py": "u = 1\n" });
    await box.sh(`${setUp}; mv old.py moved.py; rm was_file; git rm -q --cached uncached.py; ln -s edited.py link`);
    box.write({
      ".gitignore": "*.log\n",
      "ignored.log": "x\n",
      "edited.py": "a = 2\n",
      "was_file/now é\t[id].py": "n = 1\r\n",
      "empty.py": "",
      "wide.py": utf16("w = 1\n"),
      "image.png": Buffer.alloc(100),
      ".git/hooks/post-index-change": "#!/bin/sh\ntouch .git/hook-ran\n",
    });
    await box.sh(`chmod +x .git/hooks/post-index-change; printf 'l = 1\\n' > $'caf\\xe9.py'; mkdir ~/tmp`);
    const state = async () => (await box.sh("find .git ~/tmp -type f -exec sha1sum {} + | sort")).stdout;

    const before = await state();
    const { files } = await box.json("TMPDIR=~/tmp ocrl diff --worktree");
    expect(await state()).toBe(before);
    expect(files).toContainEqual(expect.objectContaining({ path: "moved.py", status: "renamed", hunks: [] }));
    box.stage();
    expect(files).toEqual((await box.json("ocrl diff")).files);
  });

  test("finds a new file's fault before the first commit, and leaves a repository inside alone", async () => {
    const box = repository();
    box.write({ "keys.py": `KEY = "${token()}"\n`, "inner/a.py": "a = 1\n" });
    box.git("init", "inner");
    const { findings, coverage } = await box.json(`${REVIEW} --worktree --format json`);
    expect(findings).toMatchObject([{ path: "keys.py", rule: "secret" }]);
    expect(coverage).toHaveLength(1);
  });

  test("sees an edit that is as young as the index and keeps the file's size", async () => {
    const box = repository();
    box.git("config", "core.trustCtime", "false");
    const old = "touch -d '1 hour ago' ~/then; touch -r ~/then";
    await box.sh(`echo 'a = 1' > a.py; ${old} a.py; git add a.py; git commit -m Start`);
    await box.sh("echo 'a = 2' > a.py; touch -r ~/then a.py .git/index; touch new.py");
    expect(await pathsOf(box, "ocrl diff --worktree")).toEqual(["a.py", "new.py"]);
  });
});

describe("a path", () => {
  function project() {
    const box = repository({ "a.py": "a = 1\n", "src/b.py": "b = 1\n", "src/gone.py": LONG, ".gitignore": "*.log\n" });
    box.commit({ "a.py": "a = 2\n", "src/b.py": "b = 2\n" });
    box.write({ "a.py": "a = 3\n", "src/b.py": "b = 3\n", "src/new.py": "n\n", "src/gone.py": null, "x.log": "x\n" });
    return box;
  }

  test.each([
    ["ocrl diff a.py", ["a.py"]],
    ["ocrl diff src", ["src/b.py", "src/gone.py", "src/new.py"]],
    ["ocrl diff src/gone.py", ["src/gone.py"]],
    ["ocrl diff src/new.py a.py", ["a.py", "src/new.py"]],
    ["ocrl diff --worktree a.py", ["a.py"]],
    ["ocrl diff 'src/n*'", ["src/new.py"]],
    ["cd src && ocrl diff ../a.py", ["a.py"]],
    ["cd src && ocrl diff ..", ["a.py", "src/b.py", "src/gone.py", "src/new.py"]],
    ["ln -s $PWD ~/link && ocrl diff ~/link/a.py", ["a.py"]],
    ["ocrl diff .gitignore", []],
  ])("%s is its uncommitted change", async (line, paths) => {
    const { source, files } = await project().json(line);
    expect([source.kind, files.map(({ path }) => path)]).toEqual(["worktree", paths]);
  });

  test("that is also a revision stays a revision", async () => {
    const box = project();
    box.git("branch", "src");
    expect((await box.json("ocrl diff src")).source.kind).toBe("commit");
    expect((await box.json("ocrl diff ./src")).source.kind).toBe("worktree");
    expect((await box.json("ocrl diff src src")).files).toMatchObject([{ content: "b = 2\n" }]);
  });

  test.each([
    ["nope.py", "Unknown revision 'nope.py'"],
    ["a.py nope.py", "'nope.py': there is no such file"],
    ["x.log", "git ignores 'x.log'"],
    ["../home", "is outside"],
  ])("%s is refused, and not taken for clean", async (words, cause) => {
    expect(await project().sh(`${REVIEW} ${words}`)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("--all", () => {
  test("reviews every file, on disk or at a commit", async () => {
    const box = repository({ ".ocrl.yaml": PLANTED_CONFIG, "a.py": "x = 'PLANTED'\n", "src/b.py": "x = 'PLANTED'\n" });
    box.write({ "new.py": "x = 'PLANTED'\n" });
    const found = async (words) =>
      (await box.json(`${REVIEW} --all ${words} --format json`)).findings.map(({ path }) => path);
    expect(await found("")).toEqual(["a.py", "new.py", "src/b.py"]);
    expect(await found("HEAD")).toEqual(["a.py", "src/b.py"]);
    expect(await found("src")).toEqual(["src/b.py"]);
    expect((await box.sh(`${REVIEW} --all`)).stdout).toContain("3 errors in 4 files");
    expect((await box.sh(`${REVIEW} --all HEAD..HEAD`)).stderr).toContain("--all cannot go with a range");
  });

  test.each(["false", "true"])("honours old settings, comments and dismissals, with CI=%s", async (CI) => {
    const box = repository({
      ".ocrl.yaml": "allow_new_suppressions: false\nignore_patterns: [old/]\n",
      "old/keys.py": `KEY = "${token("a")}"\n`,
      "commented.py": `KEY = "${token("b")}"  # ocrl-ignore secret: revoked\n`,
      "dismissed.py": `KEY = "${token("c")}"\n`,
    });
    const { findings } = await box.json(`${REVIEW} --all --format json`);
    expect(findings).toMatchObject([{ path: "dismissed.py" }]);
    await box.sh(`${REVIEW} --all --dismiss ${findings[0].id}`);
    box.commit();
    const { stdout, exitCode } = await box.sh(`${REVIEW} --all`, { env: { CI } });
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining("2 suppressed")]);
    expect(stdout).not.toMatch(/this change/i);
  });
});

test.each(["terminal", "markdown"])("with nothing staged, the %s report points to --worktree", async (format) => {
  const box = repository({ "a.py": "a = 1\n" });
  const line = `ocrl review --model none --format ${format}`;
  expect((await box.sh(line)).stdout).toContain("add --worktree");
  box.stage({ "a.py": "a = 2\n" });
  expect((await box.sh(line)).stdout).not.toContain("--worktree");
});

test("a mistyped file is not only called an unknown revision", async () => {
  const { stderr, exitCode } = await repository({ "a.py": "" }).sh("ocrl review src/b.py --model none");
  expect([stderr, exitCode]).toEqual([expect.stringContaining("no such file"), 2]);
});
