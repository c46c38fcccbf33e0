import { readFileSync } from "node:fs";
import { parseYaml } from "@ocrl/config";
import { expect, test } from "vitest";
import { added, ruleFindings, unmarked } from "./support/rules.ts";

const SIGNS = { error: "!", warning: "", info: "?" };
const FILES = parseYaml(readFileSync(new URL("frameworks.yaml", import.meta.url), "utf8"), "frameworks.yaml");

test.each(Object.entries(FILES))("%s has the findings that are marked in it, and no others", async (path, code) => {
  const { text, marks } = unmarked(code);
  const findings = await ruleFindings({ [path]: added(text) });
  expect(findings.map(({ line, rule, severity }) => `${line} ${rule}${SIGNS[severity]}`)).toEqual(marks);
});
