import { describe, expect, test } from "vitest";
import { isExtensible } from "../src/passes/rules/extend.ts";
import { builtInRules, testExamples } from "../src/passes/rules/index.ts";
import { added, ruleFindings, withTeamRules } from "./support/rules.ts";

const IDS = builtInRules().flatMap(({ definition }) => (isExtensible(definition) ? definition.id : []));
const OURS = { id: "ours", sources: "parseRequest", sinks: "deliver:2", sanitizers: "tame" };

describe.each(IDS)("%s, extended,", (id) => {
  const team = [{ ...OURS, extends: id }];

  test("still passes its own examples", async () => {
    const { rules } = await withTeamRules(team);
    const results = await testExamples(
      rules.find(({ definition }) => definition.id === id),
      {},
    );
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
  });

  test("follows the team's source into its sink, under any alias, unless its sanitiser stands between", async () => {
    const code = [
      'import { parseRequest as read } from "./http.js";',
      "const { body } = read(event);",
      "deliver(1, body);",
      "deliver(1, tame(body));",
      "deliver(1, FIXED);",
    ].join("\n");
    const http = "export const parseRequest = (event) => event;\nexport function tame(text) { return text; }\n";
    const findings = await ruleFindings({ "a.js": added(code), "http.js": http }, team);
    expect(findings.map(({ rule, line }) => `${rule} ${line}`)).toEqual([`${id} 3`]);
  });
});

test("two extensions add up, and reach the built-in sinks", async () => {
  const team = [
    { id: "a", extends: "*-injection", sources: "parse_request" },
    { id: "b", extends: "shell-injection", sinks: "$_.run_remote" },
  ];
  const code = "name = parse_request().name\nos.system(name)\nhost.run_remote(name)\ncur.execute(name)";
  const findings = await ruleFindings({ "a.py": added(code) }, team);
  expect(findings.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([
    "shell-injection error",
    "shell-injection error",
    "sql-injection error",
  ]);
});

test("a rule with no flow cannot be extended, and the error lists those that can", async () => {
  await expect(withTeamRules([{ ...OURS, extends: "off-by-one" }])).rejects.toMatchObject({
    message: expect.stringContaining("'off-by-one' is no rule that can be extended"),
    hint: expect.stringContaining("unsafe-deserialization"),
  });
});
