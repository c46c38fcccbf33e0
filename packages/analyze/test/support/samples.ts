import { readFileSync } from "node:fs";
import { LANGUAGES } from "@ocrl/code";
import { parseYaml } from "@ocrl/config";
import { unmarked } from "./rules.ts";

/** The `sample.yaml` of each language's folder. */
export const SAMPLES = [...new Set(LANGUAGES.map(({ id }) => id))].map((id) => {
  const url = new URL(`../../../languages/src/${id}/sample.yaml`, import.meta.url);
  const sample = parseYaml(readFileSync(url, "utf8"), id);
  const [library, caller] = [sample.library, sample.caller].map((file) => {
    const [[path, code]] = Object.entries(file);
    return { path, ...unmarked(code) };
  });
  return { ...sample, id, library, caller };
});
