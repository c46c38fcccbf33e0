import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { githubAction } from "../packages/init/src/ci/github.ts";
import { BASE_REVISION } from "../packages/init/src/ci/github-steps.ts";
import { runJob } from "./support/github-job.ts";
import { mockHub, mockModelServer, serve, sha256 } from "./support/hub.ts";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { ROOT, repository } from "./support/sandbox.ts";
import { tinyGguf } from "./support/tiny-model.ts";
import { toolPath } from "./support/tools.ts";

const WORKFLOW = ".github/workflows/ocrl.yml";
const ACTION = join(ROOT, ".github/actions/review/action.yml");
const MODEL = await tinyGguf();
const PINNED = PLANTED_CONFIG.replace(
  "model: none",
  `model: hf:team/models/coder.gguf\nmodel_checksum: ${sha256(MODEL)}`,
);

/** A clone at the head of a request that plants a defect and switches off the rule against it. */
async function request(flags, config = PLANTED_CONFIG) {
  const box = repository({ ".ocrl.yaml": PLANTED_CONFIG, "a.py": "x = 1\n" });
  expect((await box.sh(`ocrl init ${flags}`)).exitCode).toBe(0);
  const base = box.commit({ ".ocrl.yaml": config });
  const head = box.commit({ ".ocrl.yaml": "model: none\n", "a.py": "x = 'PLANTED'\n", "b.py": "y = 1\n" });
  const cwd = join(box.home, "clone");
  box.git("clone", ".", cwd);
  return { box, base, head, cwd, read: (path) => load(readFileSync(join(box.dir, path), "utf8")) };
}

/** A platform that lists what was posted to it. */
async function mockForge() {
  const posted = [];
  const forge = await serve(async (request, response) => {
    if (request.method === "POST") posted.push(await json(request));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(request.method === "POST" ? {} : /&page=2/.test(request.url) ? [] : posted));
  });
  return { ...forge, posted };
}

describe("GitHub", () => {
  function actionInputs(base) {
    const { inputs } = load(githubAction());
    return {
      ...Object.fromEntries(Object.entries(inputs).map(([name, input]) => [`inputs.${name}`, input.default])),
      "inputs.config-ref": base,
      "inputs.source || format('{0}/../../..', github.action_path)": "",
      "inputs.server || env.OCRL_SERVER": "",
      "inputs.server-model || env.OCRL_SERVER_MODEL": "",
      "inputs.server-key || env.OCRL_SERVER_KEY": "",
      "inputs.sarif == 'true'": false,
      "inputs.comments == 'true'": false,
    };
  }

  async function pullRequest(flags, config) {
    const { box, base, head, cwd, read } = await request(`--ci github ${flags}`, config);
    box.env.GITHUB_EVENT_PATH = join(box.home, "event.json");
    writeFileSync(
      box.env.GITHUB_EVENT_PATH,
      JSON.stringify({ pull_request: { base: { sha: base }, head: { sha: head } } }),
    );
    const known = {
      [BASE_REVISION]: base,
      "vars.OCRL_SOURCE": "",
      "vars.OCRL_MODEL": "",
      "vars.HF_ENDPOINT": "",
      "vars.OCRL_SERVER": "",
      "vars.OCRL_SERVER_MODEL": "",
      "secrets.OCRL_SERVER_KEY": "",
      "github.event.pull_request.head.repo.full_name == github.repository": true,
      "github.actor != 'dependabot[bot]'": true,
      "github.token": "test-token",
      "github.repository": "team/project",
      "github.event.pull_request.number": "7",
    };
    const { env, jobs } = read(WORKFLOW);
    const run = (job, more = {}, changes = {}) =>
      runJob(box, {
        steps: job.steps,
        env: { ...env, ...job.env, ...changes },
        expressions: { ...known, ...more },
        cwd,
      });
    return { box, base, cwd, jobs, run };
  }

  test("advises under the base's rules, and fails on findings only when told to", async () => {
    const { jobs, run } = await pullRequest("--sarif");
    const { exitCode, log, summary, temp } = await run(jobs.review);
    expect(exitCode, log).toBe(0);
    expect(summary).toContain("Found it.");
    expect(log).toMatch(/^::error file=a.py,line=1/m);
    expect(JSON.parse(readFileSync(join(temp, "ocrl.sarif"), "utf8")).runs[0].results).toHaveLength(1);
    expect((await run(jobs.review, {}, { OCRL_FAIL_ON: "error" })).exitCode).toBe(1);
  });

  test("with no source it says so, and installs nothing", async () => {
    const { box, base, jobs, run } = await pullRequest("");
    box.env.PATH = "/bin";
    expect(await run(jobs.review)).toMatchObject({
      exitCode: 2,
      log: expect.stringMatching(/^Set .*OCRL_SOURCE.*\n$/),
    });
    expect((await run(load(githubAction()).runs, actionInputs(base))).log).toMatch(/^Set the input 'source' to .*\n$/);
  });

  test("findings that fail the check are still uploaded", async () => {
    const { jobs, run } = await pullRequest("--sarif");
    const { exitCode, temp } = await run(jobs.review, {}, { OCRL_FAIL_ON: "error" });
    expect(exitCode).toBe(1);
    expect(readFileSync(join(temp, "ocrl.sarif"), "utf8")).toContain("Found it.");
  });

  test("asks the cache only for a model that the runner lacks, and saves it from the default branch alone", async () => {
    const [hub, { box, jobs, run }] = await Promise.all([mockHub({ "coder.gguf": MODEL }), pullRequest("", PINNED)]);
    const variables = { "vars.HF_ENDPOINT": hub.url };
    expect(await run(jobs.model, variables)).toMatchObject({
      exitCode: 0,
      outputs: expect.stringMatching(/^hash=\w+/),
    });
    expect(await run(jobs.model, variables)).toMatchObject({ exitCode: 0, outputs: "" });
    // GitLab's cache brings back the model's file alone.
    rmSync(join(box.home, ".local/share/ocrl/installed.tsv"));
    expect((await run(jobs.model, variables)).exitCode).toBe(0);
    expect(hub.downloads()).toHaveLength(1);
    const saves = ({ steps }) => steps.some(({ uses }) => uses?.startsWith("actions/cache/save"));
    expect([saves(jobs.review), saves(jobs.model)]).toEqual([false, true]);
  });

  test.each(["one job", "shards", "the Action"])("with a server, %s asks it and gets no model", async (kind) => {
    const { base, jobs, run } = await pullRequest(kind === "shards" ? "--shards 2" : "", PINNED);
    const [{ chats, env }, hub] = await Promise.all([mockModelServer(), mockHub({})]);
    const values = {
      ...actionInputs(base),
      "vars.HF_ENDPOINT": hub.url,
      ...(kind === "the Action"
        ? {
            "inputs.server || env.OCRL_SERVER": env.OCRL_SERVER,
            "inputs.server-model || env.OCRL_SERVER_MODEL": env.OCRL_SERVER_MODEL,
            "inputs.server-key || env.OCRL_SERVER_KEY": env.OCRL_SERVER_KEY,
          }
        : {
            "vars.OCRL_SERVER": env.OCRL_SERVER,
            "vars.OCRL_SERVER_MODEL": env.OCRL_SERVER_MODEL,
            "secrets.OCRL_SERVER_KEY": env.OCRL_SERVER_KEY,
          }),
    };
    if (jobs.report) for (const shard of ["1", "2"]) await run(jobs.review, { ...values, "matrix.shard": shard });
    const result = await run(kind === "the Action" ? load(githubAction()).runs : (jobs.report ?? jobs.review), values);
    expect(result, result.log).toMatchObject({
      exitCode: 0,
      outputs: "",
      summary: expect.stringContaining("Found it."),
    });
    expect(chats).toContainEqual({ key: "Bearer test-key", model: "large" });
    expect(hub.requests).toEqual([]);
  });

  test("runs every job on the chosen runner", async () => {
    for (const [labels, runsOn] of [
      ["big", "big"],
      ["'self-hosted, gpu'", ["self-hosted", "gpu"]],
    ]) {
      const { jobs } = await pullRequest(`--shards 2 --runner ${labels}`);
      expect(Object.values(jobs).map((job) => job["runs-on"])).toEqual([runsOn, runsOn, runsOn]);
    }
  });

  test("merges the matrix's shards, and fails when one is missing", async () => {
    const { jobs, run } = await pullRequest("--shards 2");
    expect(jobs.review.strategy.matrix.shard).toEqual([1, 2]);
    await run(jobs.review, { "matrix.shard": "1" });
    expect((await run(jobs.report)).exitCode).toBe(2);
    await run(jobs.review, { "matrix.shard": "2" });
    expect((await run(jobs.report)).summary).toContain("Found it.");
  });

  test.skipIf(!toolPath("gh"))("posts each comment once", async () => {
    const [{ jobs, run }, forge] = await Promise.all([pullRequest("--comments"), mockForge()]);
    const step = jobs.review.steps.find(({ env }) => env?.PULL);
    step.env.PULL = `${forge.url}/${step.env.PULL}`;
    for (const _ of ["first push", "second push"]) {
      const { exitCode, log } = await run(jobs.review, {}, { GH_ENTERPRISE_TOKEN: "test-token" });
      expect(exitCode, log).toBe(0);
    }
    expect(forge.posted).toMatchObject([{ event: "COMMENT", comments: [{ path: "a.py", line: 1 }] }]);
  });

  test("the Action's file is current, and its steps review", async () => {
    await expect(githubAction()).toMatchFileSnapshot(ACTION);
    const { run, base } = await pullRequest("");
    const { summary, log } = await run(load(githubAction()).runs, actionInputs(base));
    expect(summary, log).toContain("Found it.");
  });

  test.skipIf(!toolPath("actionlint"))("actionlint passes the written workflows, and our own", async () => {
    const box = repository({
      ".github/actions/review/action.yml": readFileSync(ACTION),
      ".github/workflows/smoke.yml": readFileSync(join(ROOT, ".github/workflows/smoke.yml")),
      ".github/workflows/use.yml":
        "on: pull_request\njobs:\n  use:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: ./.github/actions/review\n",
    });
    const { stdout, stderr, exitCode } =
      await box.sh(`ocrl init --model none --ci github --source https://example.com/o.tgz &&
      mv ${WORKFLOW} .github/workflows/plain.yml && ocrl init --ci github --shards 4 --sarif --comments && actionlint`);
    expect(exitCode, stdout + stderr).toBe(0);
  });

  test("never replaces an edited workflow", async () => {
    const box = repository({ ".ocrl.yaml": "model: none\n", [WORKFLOW]: "# Mine\n" });
    expect((await box.sh("ocrl init --ci github")).exitCode).toBe(0);
    expect((await box.sh("ocrl init --ci github --sarif")).exitCode).toBe(2);
    expect(readFileSync(join(box.dir, WORKFLOW), "utf8")).toBe("# Mine\n");
  });
});

describe("GitLab", () => {
  async function mergeRequest(flags, config) {
    const [{ box, base, head, cwd, read }, forge] = await Promise.all([
      request(`--ci gitlab ${flags}`, config),
      mockForge(),
    ]);
    const pipeline = read(".gitlab-ci.yml");
    const platform = {
      GITLAB_CI: "true",
      TMPDIR: box.home,
      CI_PROJECT_DIR: cwd,
      CI_COMMIT_SHA: head,
      CI_MERGE_REQUEST_DIFF_BASE_SHA: base,
      CI_API_V4_URL: forge.url,
      OCRL_GITLAB_TOKEN: "test-token",
    };
    const { variables, before_script } = pipeline[".ocrl"];
    const own = Object.entries(variables).map(([name, value]) => [
      name,
      String(value).replace(/\$(\w+)/g, (_, variable) => platform[variable]),
    ]);
    const run = async (job, more) => {
      const script = ["set -eo pipefail", ...before_script, ...pipeline[job].script].join("\n");
      const { exitCode, stderr } = await box.sh(script, {
        cwd,
        env: { ...platform, ...Object.fromEntries(own), ...more },
      });
      expect(exitCode, stderr).toBe(0);
    };
    const reportOf = (job) => JSON.parse(readFileSync(join(cwd, pipeline[job].artifacts.reports.codequality), "utf8"));
    return { box, cwd, pipeline, forge, run, reportOf };
  }

  test("the target branch gets an empty report to compare with, on the chosen runner", async () => {
    const { box, cwd, pipeline, reportOf } = await mergeRequest("--runner big,linux");
    const baseline = pipeline["ocrl-baseline"];
    await box.sh(baseline.script.join("\n"), { cwd });
    expect(reportOf("ocrl-baseline")).toEqual([]);
    expect(baseline.rules[0].if).toContain("$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH");
    for (const job of [baseline, pipeline[".ocrl"]]) expect(job.tags).toEqual(["big", "linux"]);
  });

  test("with a server, the job asks it and gets no model", async () => {
    const [{ chats, env }, hub] = await Promise.all([mockModelServer(), mockHub({})]);
    const { run, reportOf } = await mergeRequest("", PINNED);
    await run("ocrl", { ...env, ...hub.env });
    expect(reportOf("ocrl")).toMatchObject([{ location: { path: "a.py" } }]);
    expect(chats).toContainEqual({ key: "Bearer test-key", model: "large" });
    expect(hub.requests).toEqual([]);
  });

  test("shards, reports and posts each discussion once", async () => {
    const { forge, run, reportOf } = await mergeRequest("--shards 2 --comments");
    for (const CI_NODE_INDEX of ["1", "2"]) await run("ocrl-shard", { CI_NODE_INDEX });
    await run("ocrl");
    expect(reportOf("ocrl")).toMatchObject([{ location: { path: "a.py" } }]);
    await run("ocrl");
    expect(forge.posted.map(({ position }) => position?.new_path)).toEqual(["a.py", undefined]);
  });

  test("joins an existing pipeline, in one of its stages, once", async () => {
    const before = "# Ours\r\nstages: [build, ship]\r\nbuild:\r\n  script: !reference [.make, script]";
    const box = repository({ ".ocrl.yaml": "model: none\n", ".gitlab-ci.yml": before });
    expect((await box.sh("ocrl init --ci gitlab && ocrl init --ci gitlab")).exitCode).toBe(0);
    const after = readFileSync(join(box.dir, ".gitlab-ci.yml"), "utf8");
    expect(after.slice(0, before.length)).toBe(before);
    expect(after).not.toMatch(/[^\r]\n/);
    expect(load(after.slice(before.length))[".ocrl"].stage).toBe("build");
  });

  test.each([
    ["a header", "spec:\n  inputs: {}\n---\nstages: [.pre, ship]\n", 0],
    ["anchors and a repeated key", ".a: &a { script: x }\nb:\n  <<: *a\nb:\n  <<: *a\nstages: [[ship]]\n", 0],
    ["a flow map", "{ stages: [ship] }\n", 2],
    ["an end mark", "stages: [ship]\n...\n", 2],
    ["a list", "- ship\n", 2],
    ["a mistake", "stages: [ship\n", 2],
  ])("a pipeline with %s is joined or left alone", async (_, before, exitCode) => {
    const box = repository({ ".ocrl.yaml": "model: none\n", ".gitlab-ci.yml": before });
    expect((await box.sh("ocrl init --ci gitlab")).exitCode).toBe(exitCode);
    const after = readFileSync(join(box.dir, ".gitlab-ci.yml"), "utf8");
    expect(after.slice(0, before.length)).toBe(before);
    expect(after.slice(before.length)).toMatch(exitCode ? /^$/ : 'stage: "ship"');
  });
});

describe("the manual's recipe", () => {
  const manual = readFileSync(join(ROOT, "docs/hooks-and-ci.md"), "utf8");
  const recipeFor = (name) => new RegExp(`### ${name}\n.*?\`\`\`\\w+\n(.*?)\`\`\``, "s").exec(manual)[1];

  test("for Jenkins reviews under the target's rules", async () => {
    const { box, base, cwd } = await request("");
    box.git("-C", cwd, "update-ref", "refs/remotes/origin/target", base);
    const script = /sh '''(.*?)'''/s.exec(recipeFor("Jenkins"))[1];
    const result = await box.sh("sh -e", { input: script, cwd, env: { CI: "true", CHANGE_TARGET: "target" } });
    expect(result).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("Found it.") });
  });

  test("for Gitea reviews under the target's rules", async () => {
    const { box, base, cwd } = await request("");
    const expressions = { "github.event.pull_request.base.sha": base, "vars.OCRL_SERVER": "" };
    const result = await runJob(box, { ...load(recipeFor("Gitea")).jobs.review, expressions, cwd });
    expect(result).toMatchObject({ exitCode: 1, log: expect.stringContaining("Found it.") });
  });
});

test.each([
  ["--ci github --shards 1.5", "whole number"],
  ["--ci gitlab --sarif", "for GitHub"],
  ["--runner big", "goes with --ci"],
  ["--ci gitlab --runner big,", "label"],
  ["--ci github --runner '${{ secrets.A }}'", "label"],
  ["--ci github --source '${{ secrets.A }}'", "--source"],
  ["--ci github --source https://me:hush@example.com/o.tgz", "password"],
])("refuses %s before it writes anything", async (flags, reason) => {
  const box = repository();
  const { exitCode, stderr } = await box.sh(`ocrl init --model none ${flags}`);
  expect(stderr).toContain(reason);
  expect(exitCode).toBe(2);
  expect(existsSync(join(box.dir, ".ocrl.yaml"))).toBe(false);
});

test("refuses to write a workflow through a symlink, before it writes anything", async () => {
  const box = repository();
  symlinkSync(box.home, join(box.dir, ".github"));
  const run = await box.sh("ocrl init --model none --ci github");
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("symbolic link") });
  expect([readdirSync(box.home), readdirSync(box.dir).sort()]).toEqual([[], [".git", ".github"]]);
});
