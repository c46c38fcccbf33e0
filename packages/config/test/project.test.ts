import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "@ocrl/git";
import { describe, expect, test } from "vitest";
import schema from "../../../schemas/config.schema.json" with { type: "json" };
import { ROOT, repository, sandbox } from "../../../test/support/sandbox.ts";
import { globMatcher, loadProject, parseSettings } from "../src/index.ts";

const settingsOf = (text) => parseSettings(text, ".ocrl.yaml");

describe("settings", () => {
  test.for(["", "# Nothing yet\n", "---\n", "ignore_patterns:\n# - dist\n"])("%j gives the defaults", (text) => {
    expect(settingsOf(text)).toMatchObject({ max_tokens: 256, language: "en", ignore_patterns: [] });
  });

  test.for(["0".repeat(64), `${"1".repeat(60)}e123`])("the checksum %s stays text", (checksum) => {
    const settings = settingsOf(`model_checksum: ${checksum} # Pinned\nconfirm: { model_checksum: ${checksum} }`);
    expect([settings.model_checksum, settings.confirm.model_checksum]).toEqual([checksum, checksum]);
  });

  test.for([
    ["ignore: []", "unknown key 'ignore'"],
    ["wording: { fatal: x }", "unknown key 'wording.fatal'"],
    ["max_tokens: many", "'max_tokens' must be integer"],
    ["language: fr", "must be one of en, zh"],
    ["- a", "must be object"],
    ["language: en\nlanguage: zh", ".ocrl.yaml:2 is not valid YAML"],
    ["a: 1\n---\nb: 2", "several YAML documents"],
    ["rules: &loop [*loop]", "aliases"],
    [`rules: ${"[".repeat(5000)}`, "not valid YAML"],
  ])("refusal %#", ([text, cause]) => {
    expect(() => settingsOf(text)).toThrow(cause);
  });

  test("the manual names every key, and its example is valid", () => {
    const manual = readFileSync(join(ROOT, "docs/configuration.md"), "utf8");
    expect(Object.keys(schema.properties).filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
    expect(settingsOf(/```yaml\n(.*?)```/s.exec(manual)[1]).overrides).not.toEqual([]);
  });
});

test.for([
  [["*.py"], ["a.py", "x/.y/a.py"], ["a.pyc"]],
  [["gen/"], ["gen/a", "x/gen/y/a"], ["agent/a"]],
  [
    ["/a.py", "./x/*.go"],
    ["a.py", "x/a.go"],
    ["x/a.py", "y/x/a.go"],
  ],
  [["docs/**", "!docs/api.md"], ["docs/a.md"], ["docs/api.md"]],
  [["app/(shop)/[id].ts"], ["app/(shop)/[id].ts"], ["app/other.ts"]],
  [[], [], ["a"]],
])("the globs %j", ([globs, matching, others]) => {
  expect([...matching, ...others].filter(globMatcher(globs))).toEqual(matching);
});

describe("a project", () => {
  test("reads a file saved with a BOM and CRLF, outside a repository too", async () => {
    const box = sandbox({ ".ocrl.yaml": "\ufefflanguage: zh\r\n" });
    expect((await loadProject({ cwd: box.dir })).settings.language).toBe("zh");
    await expect(loadProject({ cwd: box.dir, ref: "main" })).rejects.toThrow("not a git repository");
  });

  test("takes everything from the revision, which may have no settings", async () => {
    const box = repository({ ".ocrl/rules/old.yaml": "old" });
    box.write({ ".ocrl.yaml": "language: zh", ".ocrl/rules/new.yaml": "new" });
    const place = { cwd: box.dir, repository: await openRepository(box.dir, box.env) };
    const [disk, base] = [await loadProject(place), await loadProject({ ...place, ref: "main" })];
    expect([disk.settings.language, base.settings.language]).toEqual(["zh", "en"]);
    expect(await disk.list([".ocrl/rules/*.yaml"])).toEqual([".ocrl/rules/new.yaml", ".ocrl/rules/old.yaml"]);
    expect(await base.list([".ocrl/rules/*.yaml"])).toEqual([".ocrl/rules/old.yaml"]);
  });

  test("reads nothing outside its root, in .git or through a symlink", async () => {
    const box = repository();
    box.write({ "../home/secret": "x" });
    await box.sh("ln -s ../home/secret file && ln -s ../home folder");
    const project = await loadProject({ cwd: box.dir });
    for (const path of ["file", "folder/secret", "../home/secret", join(box.home, "secret"), ".git/config"]) {
      expect(await project.read(path), path).toBeUndefined();
    }
    expect(await project.list(["**", "../home/*", "folder/*"])).toEqual([]);
  });

  test("refuses settings that are a symlink, where it would otherwise ignore them", async () => {
    const box = sandbox({ "shared.yaml": "language: zh" });
    await box.sh("ln -s shared.yaml .ocrl.yaml");
    await expect(loadProject({ cwd: box.dir })).rejects.toThrow("not a regular file");
  });

  test("gives the latest verdict on each finding, and names a bad line", async () => {
    const line = (verdict, at) =>
      `${JSON.stringify({ schema: "ocrl.verdict/v1", id: "a", verdict, rule: "r", path: "p", at })}\n`;
    const text = line("dismissed", "2024-02-01T00:00:00Z") + line("accepted", "2024-01-01T00:00:00Z");
    const box = sandbox({ ".ocrl/verdicts.jsonl": text });
    const project = await loadProject({ cwd: box.dir });
    expect(await project.verdicts()).toMatchObject([{ verdict: "dismissed" }]);
    box.write({ ".ocrl/verdicts.jsonl": `${text}<<<<<<< HEAD\n` });
    await expect(project.verdicts()).rejects.toThrow("verdicts.jsonl:3");
  });
});
