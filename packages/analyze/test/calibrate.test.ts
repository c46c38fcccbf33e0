import { hashOf, isProfile } from "@ocrl/contracts";
import { expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { bundledExamples } from "../src/calibrate/examples.ts";
import { measure } from "../src/calibrate/scorer.ts";
import { calibrate, profilePath } from "../src/index.ts";
import { listingOf } from "../src/passes/inspect/briefing.ts";
import { placeOf, preferring, reviewStaged, scriptedModel, writing } from "./support/scripted.ts";

const CODE =
  "def total(items):\n    total = 0\n    for item in items:\n        total += item.price\n    return total\n";

/** Calibrates, saves the profile as the command does, and says which passes a review then runs. */
async function passesAfterCalibrating(model) {
  const box = repository({ "a.py": CODE });
  const profile = await calibrate(model, await placeOf(box));
  expect(isProfile(profile)).toBe(true);
  box.stage({ [profilePath(model.checksum)]: JSON.stringify(profile), "b.py": CODE });
  return { profile, ...(await reviewStaged(box, { model })) };
}

test.each([1, 2, 3])("inspect is turned off for a large model that answers at random (seed %d)", async (seed) => {
  const choose = (request) => {
    const yes = Number.parseInt(hashOf(seed, request).slice(0, 4), 16) / 0x10000;
    return [yes, 1 - yes];
  };
  const { provenance, notices } = await passesAfterCalibrating(scriptedModel({ large: true, choose }));
  expect(provenance.passes).not.toContain("inspect");
  expect(notices).toContainEqual(expect.stringContaining("inspect pass is off: scripted did not pass"));
});

test("inspect is turned on for a small model that answers well", async () => {
  const examples = bundledExamples();
  const exampleIn = ({ messages }) =>
    examples.find(({ faulty }) => messages[0].content.includes(`${listingOf(faulty, undefined)}\n`));
  const model = scriptedModel({
    score: preferring("mended"),
    choose: (request) => (exampleIn(request) ? [0.9, 0.1] : [0.1, 0.9]),
    generate: (request) => {
      if (!request.reply) return { text: "done", finished: true };
      const { faulty, labels } = exampleIn(request);
      const code = faulty.file.after.lines[labels[0].first - 1].trim();
      return writing(
        { line: labels[0].first, code, problem: "It is wrong.", why: "It fails.", fix: "mended" },
        request,
      );
    },
  });
  const { profile, provenance } = await passesAfterCalibrating(model);
  expect(profile.measurements.inspect).toMatchObject({ verdict: "works", found: 44, faulty: 44, false_alarms: 0 });
  expect(provenance.passes).toContain("inspect");
});

test("the user's own code is read with and without a planted slip", async () => {
  const model = scriptedModel();
  await calibrate(model, await placeOf(repository({ "own.py": CODE })));
  const own = model.requests
    .filter(({ text }) => text?.startsWith("# own.py"))
    .map(({ text }) => text === `# own.py\n${CODE}`);
  expect(own).toEqual([false, true]);
});

test("a calibration with no time is inconclusive", async () => {
  const { measurements } = await calibrate(scriptedModel(), { ...(await placeOf(repository())), deadline: 0 });
  expect(Object.values(measurements).map(({ verdict }) => verdict)).toEqual(["inconclusive", "inconclusive"]);
});

test("the threshold clears the clean scores, and never falls under the floor", () => {
  const pairs = Array.from({ length: 10 }, (_, index) => ({ faulty: 6 + index, twin: 0 }));
  expect(measure(pairs, [1, 2], 4)).toMatchObject({ threshold: 4, found: 10, verdict: "works" });
  expect(measure(pairs, [1, 8], 4)).toMatchObject({ threshold: 8.5, found: 7, false_alarms: 0 });
});
