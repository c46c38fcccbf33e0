// Each test runs on a real filesystem of a few pages, mounted in a namespace of its own.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { testModel } from "./support/model.ts";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { repository, SLIP } from "./support/sandbox.ts";

const UNSHARE = "unshare --map-root-user --mount";
const canMount = !execaSync(`${UNSHARE} mount -t tmpfs none /mnt`, { shell: true, reject: false }).failed;
const NO_SPACE = { exitCode: 2, stderr: expect.stringMatching(/^ocrl: [^\n]*(ENOSPC|disk is full)[^\n]*\n$/m) };

/** Runs `line` with `folder` on a disk that has `free` bytes left. `read` then gives a file as the run left it. */
async function onFullDisk(box, folder, line, { free = 0, env = {} } = {}) {
  const [disk, kept] = [join(box.dir, folder), join(box.home, "kept")];
  mkdirSync(disk, { recursive: true });
  const script = `set -e
    cp -a "${disk}" "${kept}"; mount -t tmpfs -o size=1m none "${disk}"; cp -a "${kept}/." "${disk}"; cd "${box.dir}"
    cat /dev/zero > "${disk}/filler" 2> /dev/null || truncate --size -${free} "${disk}/filler"
    trap 'rm -r "${disk}/filler" "${kept}"; cp -a "${disk}" "${kept}"' EXIT
    ${line}`;
  const { exitCode, stdout, stderr } = await box.sh(`${UNSHARE} bash`, { input: script, env });
  const read = (path) => readFileSync(join(kept, path), "utf8");
  return { exitCode, stdout, stderr, read, names: readdirSync(kept).sort() };
}

function planted(lines) {
  const box = repository({ ".ocrl.yaml": PLANTED_CONFIG });
  box.stage({ "a.py": "PLANTED = 1\n".repeat(lines) });
  return box;
}

describe.runIf(canMount)("on a disk that fills", () => {
  test.each(["diff", "analyze diff.json", "report review.json --fail-on never", "review --fail-on never"])(
    "ocrl %s fails when only the start of its output fits",
    async (command) => {
      const box = planted(500);
      await box.sh("ocrl diff | tee diff.json | ocrl analyze > review.json");
      const run = await onFullDisk(box, "out", `ocrl ${command} > out/file`, { free: 4096 });
      expect(run.read("file")).not.toBe("");
      expect(run).toMatchObject(NO_SPACE);
    },
  );

  test("a review needs no room for its cache", async () => {
    const box = repository({ "README.md": "Shop\n" });
    box.stage({ "a.py": SLIP });
    const env = { ...(await testModel()).env, XDG_CACHE_HOME: join(box.dir, "cache") };
    const run = await onFullDisk(box, "cache", "ocrl review --threads 1 --format json", { env });
    expect(run).toMatchObject({ exitCode: 0, stderr: "" });
    expect(JSON.parse(run.stdout)).toMatchObject({ status: "complete", findings: [{ pass: "proofread", line: 4 }] });
  });

  test("a verdict that does not fit leaves the earlier ones whole", async () => {
    const box = planted(2);
    const [first, second] = (await box.json("ocrl review --format json | tee review.json")).findings;
    await box.sh(`ocrl report review.json --dismiss ${first.id}`);
    const before = readFileSync(join(box.dir, ".ocrl/verdicts.jsonl"), "utf8");
    const run = await onFullDisk(
      box,
      ".ocrl",
      `ocrl report review.json --dismiss ${second.id} --reason ${"x".repeat(5000)}`,
    );
    expect(run).toMatchObject(NO_SPACE);
    expect(run.read("verdicts.jsonl")).toBe(before);
  });

  test("calibration leaves the earlier profile as it was", async () => {
    const [box, { env }] = [repository({ "a.py": SLIP }), await testModel()];
    const line = "ocrl analyze --threads 1 --calibrate --budget 1s";
    await box.sh(line, { env });
    const [name] = readdirSync(join(box.dir, ".ocrl"));
    const before = readFileSync(join(box.dir, ".ocrl", name), "utf8");
    const run = await onFullDisk(box, ".ocrl", line, { env });
    expect(run).toMatchObject({ ...NO_SPACE, names: [name] });
    expect(run.read(name)).toBe(before);
  });

  test("init leaves the configuration as it was", async () => {
    const config = "# Ours\nlanguage: zh\n";
    const run = await onFullDisk(repository({ ".ocrl.yaml": config }), ".", "ocrl init --model none");
    expect(run).toMatchObject({ ...NO_SPACE, names: [".git", ".ocrl.yaml"] });
    expect(run.read(".ocrl.yaml")).toBe(config);
  });
});
