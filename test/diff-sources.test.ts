import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repository, sandbox } from "./support/sandbox.ts";

const paths = (document) => document.files.map(({ path }) => path);

async function expectRefusal(running, cause) {
  const { exitCode, stdout, stderr } = await running;
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toMatch(/^ocrl: .*\n$/);
  expect(stderr).toMatch(cause);
}

/** `main` and `topic` have each gone on from the first commit, and `topic` is checked out. */
function diverged() {
  const box = repository({ "a.py": "a = 1\n", ".ocrl.yaml": "ignore_patterns: [old.py]\n" });
  const fork = box.git("rev-parse", "HEAD");
  const main = box.commit({ "main.py": "m = 1\n" });
  box.git("checkout", "-b", "topic", fork);
  box.commit({ ".ocrl.yaml": "ignore_patterns: ['*.py']\n", ".gitattributes": "* linguist-generated\n" }, "Loosen");
  const topic = box.commit({ "b.py": "b = 1\n", "old.py": "o = 1\n" }, "Add b\n\nSigned-off-by: Test <t@example.com>");
  return { box, fork, main, topic };
}

describe("sources", () => {
  test("the staged change is read from the index, not the disk", async () => {
    const box = repository({ "a.py": "a = 1\n" });
    box.stage({ "a.py": "a = 2\n" });
    box.write({ "a.py": "a = 3\n", "new.py": "n = 1\n" });
    const hunks = [{ old_start: 1, old_lines: 1, new_start: 1, new_lines: 1, lines: ["-a = 1", "+a = 2"] }];
    expect(await box.json("ocrl diff")).toEqual({
      schema: "ocrl.diff/v1",
      source: { kind: "staged", base: box.git("rev-parse", "HEAD") },
      files: [{ path: "a.py", status: "modified", hunks, content: "a = 2\n" }],
    });
    expect((await box.json("ocrl-diff --worktree")).files).toMatchObject([
      { path: "a.py", content: "a = 3\n" },
      { path: "new.py", content: "n = 1\n" },
    ]);
  });

  test("nothing staged is an empty list", async () => {
    expect((await repository({ a: "a\n" }).json("ocrl diff")).files).toEqual([]);
  });

  test("a first commit, staged and then made", async () => {
    const box = repository();
    box.stage({ "a.py": "a = 1\n" });
    const added = [{ path: "a.py", status: "added", content: "a = 1\n" }];
    expect((await box.json("ocrl diff")).files).toMatchObject(added);
    const head = box.commit();
    expect(await box.json("ocrl diff HEAD")).toMatchObject({ source: { kind: "commit", head }, files: added });
  });

  test("two dots compare the ends, three dots start where they parted, and a merge shows what it brought", async () => {
    const { box, fork, topic } = diverged();
    expect(paths(await box.json("ocrl diff main..topic"))).toContain("main.py");
    const branch = await box.json("ocrl diff main...");
    expect(branch).toMatchObject({ source: { kind: "range", base: fork, head: topic }, intent: "Loosen\n\nAdd b" });
    expect(paths(branch)).not.toContain("main.py");
    box.git("merge", "main");
    expect(paths(await box.json("ocrl diff HEAD"))).toEqual(["main.py"]);
  });

  test("`git commit -a` shows a hook the index that is being committed", async () => {
    const box = repository({ "a.py": "a = 1\n" });
    box.write({ "a.py": "a = 2\n", ".git/hooks/pre-commit": "#!/bin/sh\nocrl diff > .git/seen.json\n" });
    await box.sh("chmod +x .git/hooks/pre-commit && git commit -am Change");
    expect(paths(JSON.parse(readFileSync(join(box.dir, ".git/seen.json"), "utf8")))).toEqual(["a.py"]);
  });

  test("the pre-commit tool's refs name the range", async () => {
    const { box, fork } = diverged();
    const env = { PRE_COMMIT_FROM_REF: "main", PRE_COMMIT_TO_REF: "topic" };
    expect((await box.json("ocrl diff", { env })).source).toMatchObject({ kind: "range", base: fork });
  });

  test("paths count from the current folder, and globs from the root", async () => {
    const box = repository();
    box.stage({ "x/a.py": "a\n", "x/b.go": "b\n", "x/c.ts": "c\n", "d.py": "d\n" });
    expect(paths(await box.json("cd x && ocrl diff -- a.py ../d.py"))).toEqual(["d.py", "x/a.py"]);
    expect(paths(await box.json("ocrl diff -- ."))).toHaveLength(4);
    expect(paths(await box.json("git diff --cached | ocrl diff --diff-file - -- x"))).toHaveLength(3);
    const { files } = await box.json("cd x && ocrl diff --include='*.py|*.go' --exclude /d.py");
    expect(files.map(({ skipped, hunks }) => skipped ?? hunks.length)).toEqual(["excluded", 1, 1, "excluded"]);
  });

  test("--context-lines and --shard are applied and recorded", async () => {
    const box = repository({ a: "1\n2\n3\n" });
    box.stage({ a: "1\nx\n3\n" });
    expect(await box.json("ocrl diff --context-lines 0 --shard 2/3")).toMatchObject({
      source: { context_lines: 0 },
      shard: { index: 2, total: 3 },
      files: [{ hunks: [{ lines: ["-2", "+x"] }], content: "1\nx\n3\n" }],
    });
  });

  test("a patch gets its content from the repository's blobs, and works without them", async () => {
    const text = "1\n2\n3\n4\n5\n6\n7\n8\n";
    const box = repository({ a: text });
    box.write({ a: `${text}9\n` });
    const input = `${box.git("diff")}\n`;
    expect((await box.json("ocrl diff --diff-file -", { input })).files[0].content).toBe(`${text}9\n`);
    const { source, files } = await sandbox({ "p.diff": input }).json("ocrl diff --diff-file p.diff");
    expect(source).toEqual({ kind: "patch" });
    expect(files).toEqual([{ path: "a", status: "modified", hunks: [expect.objectContaining({ new_start: 6 })] }]);
  });

  test("the output of diff -u gets its content whether or not it has been applied", async () => {
    const box = repository({ a: "1\n2\n3\n" });
    const input = "--- a.orig\n+++ a\n@@ -2 +2 @@\n-2\n+two\n";
    const content = async () => (await box.json("ocrl diff --diff-file -", { input })).files[0].content;
    expect(await content()).toBe("1\ntwo\n3\n");
    box.stage({ a: "1\ntwo\n3\n" });
    expect(await content()).toBe("1\ntwo\n3\n");
    box.stage({ a: "other\n" });
    expect(await content()).toBeUndefined();
  });

  test("a patch saved with a BOM and CRLF gives the same document", async () => {
    const box = repository({ "a b.py": "a = 1\n\nb = 1\n" });
    box.commit({ "a b.py": "a = 2\n\nb = 1\n" }, "Änderung");
    const input = `${box.git("format-patch", "-1", "--stdout")}\n`;
    const clean = await box.json("ocrl diff --diff-file -", { input });
    expect(clean.intent).toBe("Änderung");
    expect(await box.json("ocrl diff --diff-file -", { input: `\ufeff${input.replaceAll("\n", "\r\n")}` })).toEqual(
      clean,
    );
  });
});

describe("intent", () => {
  test("a flag comes before .review.yaml, and that before the commit's message", async () => {
    const box = repository({ a: "a\n" });
    const intent = async (flags = "") => (await box.json(`ocrl diff HEAD ${flags}`)).intent;
    expect(await intent()).toBe("Start");
    box.write({ ".review.yaml": "\ufeffintent: From the file\r\n", "why.md": "One\r\nTwo\r\n" });
    expect(await intent()).toBe("From the file");
    expect(await intent("--intent 'From the flag'")).toBe("From the flag");
    expect(await intent("--intent-file why.md")).toBe("One\nTwo");
  });

  test("--interactive asks nothing without a terminal", async () => {
    const box = repository({ a: "a\n" });
    expect((await box.json("ocrl diff HEAD --interactive", { input: "Typed\n" })).intent).toBe("Start");
  });

  test.runIf(process.platform === "linux")("--interactive asks for the intent and for a changed limit", async () => {
    const box = repository({ "a.py": "timeout = 30\nx = 1\n" });
    box.stage({ "a.py": "timeout = 5\nx = 2\n" });
    await box.sh("script -qec 'ocrl diff --interactive > out.json' /dev/null", { input: "Fail fast\nThe proxy\n" });
    expect((await box.json("cat out.json")).intent).toBe("Fail fast\ntimeout goes from 30 to 5 in a.py: The proxy");
  });
});

describe("in CI", () => {
  const reviewed = (document) => document.files.filter(({ skipped }) => !skipped).map(({ path }) => path);
  const ALL_BUT_OLD = [".gitattributes", ".ocrl.yaml", "b.py"];

  function pullRequest(box, base, head) {
    box.write({ "../event.json": JSON.stringify({ pull_request: { base: { sha: base }, head: { sha: head } } }) });
    return { CI: "true", GITHUB_EVENT_PATH: join(box.dir, "../event.json") };
  }

  test("a pull request is read whole, under the settings and attributes of its base", async () => {
    const { box, fork, main, topic } = diverged();
    const env = pullRequest(box, main, topic);
    const document = await box.json("ocrl diff", { env });
    expect(document.source).toEqual({ kind: "range", base: fork, head: topic, config_ref: main });
    expect(reviewed(document)).toEqual(ALL_BUT_OLD);
    expect(reviewed(await box.json("ocrl diff HEAD", { env }))).toEqual(["b.py"]);
    expect(reviewed(await box.json("ocrl diff main...HEAD"))).toEqual([]);
  });

  test("a trial merge of depth 2 is enough, and one of depth 1 says how to fetch more", async () => {
    const { box, main, topic } = diverged();
    box.git("checkout", "-b", "trial", "main");
    box.git("merge", "topic");
    const env = pullRequest(box, main, topic);
    const clone = (depth) => `git clone -q --depth ${depth} file://$PWD ../${depth} && cd ../${depth} && ocrl diff`;
    expect(reviewed(await box.json(clone(2), { env }))).toEqual(ALL_BUT_OLD);
    await expectRefusal(box.sh(clone(1), { env }), /shallow.*fetch-depth: 0/);
  });

  test("a merge request, a push and a base branch each give the range", async () => {
    const { box, fork } = diverged();
    box.git("update-ref", "refs/remotes/origin/main", "main");
    for (const env of [
      { CI_MERGE_REQUEST_DIFF_BASE_SHA: fork },
      { CI_COMMIT_BEFORE_SHA: fork },
      { GITHUB_BASE_REF: "main" },
    ]) {
      expect(reviewed(await box.json("ocrl diff", { env: { CI: "true", ...env } }))).toEqual(ALL_BUT_OLD);
    }
  });

  test("with no request, a staged change uses the disk, and no change is an error", async () => {
    const box = repository({ a: "a\n" });
    const env = { CI: "true" };
    await expectRefusal(box.sh("ocrl diff", { env }), /Nothing is staged/);
    box.stage({ a: "b\n" });
    expect((await box.json("ocrl diff", { env })).source.config_ref).toBeUndefined();
  });

  test("--config-ref and OCRL_CONFIG_REF choose the revision anywhere", async () => {
    const { box, main } = diverged();
    expect((await box.json("ocrl diff HEAD --config-ref main")).source.config_ref).toBe(main);
    expect(reviewed(await box.json("OCRL_CONFIG_REF=main ocrl diff HEAD"))).toEqual(["b.py"]);
  });
});

describe("refusals", () => {
  test.for([
    ["ocrl diff mian", /Unknown revision 'mian'/],
    ["ocrl diff HEAD..--output=x", /Unknown revision/],
    ["ocrl diff --shard 3/2", /not a shard/],
    ["ocrl diff --context-lines many", /whole number/],
    ["ocrl diff HEAD --diff-file -", /cannot go with/],
    ["ocrl diff -- missing.py", /no 'missing.py'/],
    ["ocrl diff -- ..", /outside/],
    ["ocrl diff --diff-file missing.diff", /Cannot read missing.diff/],
    ["ocrl diff --diff-file -", /is empty/],
    ["echo hello | ocrl diff --diff-file -", /not a patch/],
    ["git show | head -n -1 | ocrl diff --diff-file -", /cut short/],
    ["echo 'modle: x' > .ocrl.yaml; ocrl diff", /unknown key 'modle'/],
    ["echo 'intent: [1]' > .review.yaml; ocrl diff", /must be text/],
  ])("%s", async ([line, cause]) => {
    await expectRefusal(repository({ a: "1\n2\n" }).sh(line), cause);
  });

  test("no repository", async () => {
    await expectRefusal(sandbox().sh("ocrl diff"), /not a git repository.*--diff-file/);
  });

  test("a shallow clone gets no guessed base", async () => {
    const { box } = diverged();
    const cwd = join(box.dir, "../shallow");
    mkdirSync(cwd);
    box.git("clone", "--depth=1", "--no-single-branch", `file://${box.dir}`, cwd);
    await expectRefusal(box.sh("ocrl diff origin/main...HEAD", { cwd }), /merge base.*git fetch --unshallow/);
    await expectRefusal(box.sh("ocrl diff HEAD", { cwd }), /shallow.*git fetch --unshallow/);
  });

  test("an unresolved conflict", async () => {
    const { box } = diverged();
    box.commit({ "main.py": "m = 2\n" });
    await box.sh("git merge main");
    await expectRefusal(box.sh("ocrl diff"), /main.py has a merge conflict/);
  });
});
