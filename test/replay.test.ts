import { expect, test } from "vitest";
import { PLANTED_CONFIG } from "./support/planted.ts";
import { repository } from "./support/sandbox.ts";

/** Today's settings are on disk alone. */
function history() {
  const box = repository({ "a.py": "x = 'PLANTED'\n" });
  box.commit({ "b.py": "y = 1\n" });
  const latest = box.commit({ "c.py": "x = 'PLANTED'\ny = 'PLANTED'\n" });
  box.git("switch", "-c", "side", "HEAD~1");
  box.commit({ "d.py": "d = 1\n" });
  box.git("merge", "main");
  box.write({ ".ocrl.yaml": PLANTED_CONFIG.replace("model: none", "model: smollm2-1.7b") });
  return Object.assign(box, { latest });
}

test.each([{}, { CI: "true", OCRL_SERVER: "not a URL" }])(
  "counts each rule under today's settings, with no merge and no model, given %j",
  async (env) => {
    const box = history();
    const { commits, failing, rules } = await box.json("ocrl replay --format json", { env });
    expect({ commits, failing }).toEqual({ commits: 4, failing: { error: 2, warning: 2, info: 2 } });
    expect(rules[0]).toMatchObject({ rule: "planted", commits: 2, findings: [{ commit: box.latest }, {}, {}] });
    expect(rules).toContainEqual(expect.objectContaining({ rule: "secret", commits: 0 }));
  },
);

test("the table has the latest place, and names a rule of the team's that never fired", async () => {
  const box = history();
  expect((await box.sh("ocrl replay 1 --from main")).stdout).toMatch(
    new RegExp(
      `^planted +error +1 +2 +${box.latest.slice(0, 10)} c.py:1\\n\\nOf 1 commit, 1 would have been stopped`,
      "m",
    ),
  );
  expect((await box.sh("ocrl replay 1 --from main~1")).stdout).toContain("among them your planted");
});

test("a commit that a shallow clone cannot compare is named, and not counted", async () => {
  const box = history();
  await box.sh(
    "git clone --depth 2 --branch main file://$PWD ~/two; git clone --depth 1 --branch main file://$PWD ~/one",
  );
  expect((await box.sh("cd ~/two && ocrl replay")).stdout).toMatch(/Not fully read\n.*shallow clone.*Of 1 commit/s);
  expect(await box.sh("cd ~/one && ocrl replay")).toMatchObject({ exitCode: 2, stdout: "" });
});

test.each(["0", "main", "5 --from nope"])("ocrl replay %s is refused", async (words) => {
  expect(await history().sh(`ocrl replay ${words}`)).toMatchObject({ exitCode: 2, stdout: "" });
});
