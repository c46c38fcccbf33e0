import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadProfile, profilePath } from "../packages/analyze/src/index.ts";
import { loadProject } from "../packages/config/src/index.ts";
import { ROOT, repository } from "./support/sandbox.ts";

// Each folder holds files as a release wrote them. They are never edited: every later release must open them.
const STORED = `${ROOT}/test/fixtures/stored`;

test.each(readdirSync(STORED))("what %s stored still opens", async (release) => {
  const stored = (name) => readFileSync(`${STORED}/${release}/${name}`, "utf8");
  const box = repository();
  box.write({
    ".ocrl.yaml": stored("config.yaml"),
    ".ocrl/rules/team.yaml": stored("rules.yaml"),
    ".ocrl/verdicts.jsonl": stored("verdicts.jsonl"),
  });
  const [dismissed, kept] = JSON.parse(stored("review.json")).findings;
  const expected = { findings: [{ id: kept.id, edits: kept.edits }], suppressed: [{ id: dismissed.id }] };
  expect(await box.json(`ocrl analyze ${STORED}/${release}/diff.json`)).toMatchObject(expected);
  expect(await box.json(`ocrl report ${STORED}/${release}/review.json --format json`)).toMatchObject(expected);
  expect(await box.json(`ocrl report ${STORED}/${release}/log.jsonl --jq '.[0].findings | length'`)).toBe(2);

  const { model } = JSON.parse(stored("profile.json"));
  box.write({ [profilePath(model.checksum)]: stored("profile.json") });
  expect(await loadProfile(await loadProject({ cwd: box.dir }), model.checksum)).toEqual(
    JSON.parse(stored("profile.json")),
  );
});
