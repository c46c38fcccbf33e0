import { expect, test } from "vitest";
import { finding, review } from "./support/reviews.ts";
import { repository, SLIP, sandbox } from "./support/sandbox.ts";

const report = (findings, flags, files) => sandbox(files).sh(`ocrl report ${flags}`, { input: review(findings) });
const NOTE = finding({ severity: "info", rule: "small-note", message: "A small note." });
const DOUBT = finding({ severity: "info", pass: "inspect", rule: "inspect-logic", message: "It may overflow." });
const FOR_PEOPLE = ["terminal", "markdown", "html", "github", "github-review", "gitlab-discussions", "feishu"];

test.each(FOR_PEOPLE)("%s folds info away and counts it, unless it is asked for or fails the run", async (format) => {
  const { stdout } = await report([NOTE, DOUBT], `--format ${format}`);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/Folded away.{1,6} 2 info, with 1 possible defect that the model/);
  expect(stdout).not.toMatch(/No findings|left out/);
  expect(stdout.replace(/<details[^>]*><summary>Folded.*?<\/details>/s, "")).not.toContain("small-note");
  for (const flag of ["--show-info", "--fail-on info"]) {
    const shown = await report([NOTE, DOUBT], `--format ${format} ${flag}`);
    expect(shown.stdout).toContain("small-note");
    expect(shown.stdout).not.toContain("Folded");
  }
});

test.each(["markdown", "html", "github-review", "gitlab-discussions"])("%s has them behind a click", async (format) => {
  expect((await report([DOUBT], `--format ${format}`)).stdout).toMatch(/<details.*It may overflow.*<\/details>/s);
});

test.each(["json", "jsonl", "compact", "sarif", "gitlab"])("%s keeps them", async (format) => {
  expect((await report([NOTE], `--format ${format}`)).stdout).toContain("A small note.");
});

test("a folded finding calls nobody in", async () => {
  expect((await report([NOTE], "", { ".ocrl.yaml": "reviewer: team\n" })).stdout).not.toContain("@team");
});

test.each(["terminal", "markdown", "html"])("%s shows a confidence only if it was measured", async (format) => {
  const findings = [finding({ confidence: 0.8 }), finding({ line: 2, confidence: 0.6, confidence_measured: true })];
  expect((await report(findings, `--format ${format}`)).stdout.match(/confidence \d+%/g)).toEqual(["confidence 60%"]);
});

test("a confidence is measured only where the model has a profile, and is sure", async () => {
  const box = repository({ "README.md": "Shop\n" });
  box.stage({ "pay.py": SLIP });
  const { custom_id } = await box.json("ocrl review --requests");
  const findings = [
    { quote: "total *=", problem: "It multiplies.", sure: true },
    { quote: "return total", problem: "It may be zero." },
  ];
  const body = { model: "coder", choices: [{ message: { content: JSON.stringify({ findings }) } }] };
  box.write({ "../out.jsonl": JSON.stringify({ custom_id, response: { body } }) });
  const review = () => box.json("ocrl review --replies ../out.jsonl --format json");
  const measured = async () => (await review()).findings.map((each) => each.confidence_measured);
  expect(await measured()).toEqual([undefined, undefined]);

  const { model } = (await review()).provenance;
  const measurement = { verdict: "works", found: 9, faulty: 10, false_alarms: 1, clean: 10, threshold: 0 };
  const profile = {
    schema: "ocrl.profile/v1",
    version: "0.1.0",
    model,
    measurements: { "written-review": measurement },
  };
  box.write({ [`.ocrl/profile-${model.checksum.slice(0, 12)}.json`]: JSON.stringify(profile) });
  expect(await measured()).toEqual([true, undefined]);
});
