import { hashOf, isProfile } from "@ocrl/contracts";
import { expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { bundledExamples } from "../src/calibrate/examples.ts";
import { measure } from "../src/calibrate/scorer.ts";
import { calibrate, profilePath } from "../src/index.ts";
import { answering, placeOf, reviewStaged, scriptedModel } from "./support/scripted.ts";

const CODE =
  "def total(items):\n    total = 0\n    for item in items:\n        total += item.price\n    return total\n";

/** Calibrates, saves the profile as the command does, and says which passes a review then runs. */
async function passesAfterCalibrating(model) {
  const box = repository({ "a.py": CODE });
  const profile = await calibrate({ ...(await placeOf(box)), model });
  expect(isProfile(profile)).toBe(true);
  box.stage({ [profilePath(model.checksum)]: JSON.stringify(profile), "b.py": CODE });
  return { profile, ...(await reviewStaged(box, { model })) };
}

/** The example that a request shows, and whether in its faulty form. */
function exampleIn({ messages }) {
  const shows = ({ after }) =>
    after.lines.every((text, index) => `${messages[1].content}\n`.includes(`${`${index + 1}+ ${text}`.trimEnd()}\n`));
  const [found] = bundledExamples()
    .flatMap((example) =>
      [example.faulty, example.twin]
        .filter(shows)
        .map((file) => ({ ...example, file, isFaulty: file === example.faulty })),
    )
    .sort((a, b) => b.file.after.text.length - a.file.after.text.length);
  return found;
}

function accusing(isAccused) {
  return (request) => {
    const example = exampleIn(request);
    if (!example || !isAccused(example)) return answering();
    const line = Math.min(example.labels[0].first, example.file.after.lines.length);
    return answering([
      { path: example.file.path, line, quote: example.file.after.lines[line - 1], problem: "It is wrong.", sure: true },
    ]);
  };
}

test.each([
  ["accuses at random", accusing(({ file }) => hashOf(file.after.text) < "8")],
  ["accuses everything", accusing(() => true)],
  ["finds nothing", accusing(() => false)],
  ["writes no JSON", () => ({ text: "Looks fine.", finished: true })],
])("inspect is turned off for a large model that %s", async (_, chat) => {
  const { provenance, notices } = await passesAfterCalibrating(scriptedModel({ large: true, chat }));
  expect(provenance.passes).not.toContain("inspect");
  expect(notices).toContainEqual(expect.stringContaining("inspect pass is off: scripted failed"));
});

test("inspect is turned on for a small model that answers well", async () => {
  const { profile, provenance } = await passesAfterCalibrating(
    scriptedModel({ chat: accusing(({ isFaulty }) => isFaulty) }),
  );
  expect(profile.measurements["written-review"]).toMatchObject({ verdict: "works", faulty: 44, false_alarms: 0 });
  expect(provenance.passes).toContain("inspect");
});

test("requests that fail are no verdict on the model", async () => {
  const model = scriptedModel({ chat: () => Promise.reject(new Error("no memory")) });
  await expect(calibrate({ ...(await placeOf(repository())), model })).rejects.toThrow(/no memory/);
});

test.each([
  ["fails", true],
  ["works", false],
])("a stored verdict of '%s' on the earlier inspect is ignored", async (verdict, large) => {
  const model = scriptedModel({ large });
  const inspect = { verdict, threshold: 0, faulty: 44, found: 2, clean: 44, false_alarms: 0 };
  const profile = {
    schema: "ocrl.profile/v1",
    model: { name: model.name, checksum: model.checksum },
    version: "0.1.0",
    measurements: { inspect },
  };
  const box = repository({ [profilePath(model.checksum)]: JSON.stringify(profile) });
  box.stage({ "a.py": CODE });
  const { provenance, notices } = await reviewStaged(box, { model });
  expect(provenance.passes.includes("inspect")).toBe(large);
  expect(notices).toContainEqual(expect.stringContaining("scripted is unmeasured"));
});

test("a pass that is named although it failed says so", async () => {
  const model = scriptedModel();
  const box = repository({
    [profilePath(model.checksum)]: JSON.stringify(await calibrate({ ...(await placeOf(repository())), model })),
  });
  box.stage({ "a.py": CODE });
  const { provenance, notices } = await reviewStaged(box, { model, passes: ["inspect"] });
  expect(provenance.passes).toEqual(["inspect"]);
  expect(notices).toEqual([expect.stringContaining("failed its calibration")]);
});

test("the user's own code is read with and without a planted slip", async () => {
  const model = scriptedModel();
  await calibrate({ ...(await placeOf(repository({ "own.py": CODE }))), model });
  const own = model.requests
    .filter(({ text }) => text?.startsWith("# own.py"))
    .map(({ text }) => text === `# own.py\n${CODE}`);
  expect(own).toEqual([false, true]);
});

test("a calibration with no time is inconclusive", async () => {
  const { measurements } = await calibrate({ ...(await placeOf(repository())), model: scriptedModel(), deadline: 0 });
  expect(Object.values(measurements).map(({ verdict }) => verdict)).toEqual(["inconclusive", "inconclusive"]);
});

test("the threshold clears the clean scores, and never falls under the floor", () => {
  const pairs = Array.from({ length: 10 }, (_, index) => ({ faulty: 6 + index, twin: 0 }));
  expect(measure(pairs, [1, 2], 4)).toMatchObject({ threshold: 4, found: 10, verdict: "works" });
  expect(measure(pairs, [1, 8], 4)).toMatchObject({ threshold: 8.5, found: 7, false_alarms: 0 });
});
