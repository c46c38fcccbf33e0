import { readdir, readFile } from "node:fs/promises";
import { load } from "js-yaml";
import { versionsOf } from "../../../packages/analyze/src/index.ts";
import { type Case, SPLITS } from "./case.ts";

const FOLDERS = { tune: "tune", "tune-2": "tune-2", test: "held-out", "test-2": "held-out-2" };

export async function everydayCases(): Promise<Case[]> {
  const cases: Case[] = [];
  for (const split of SPLITS) {
    const folder = `scripts/bench/everyday/${FOLDERS[split]}`;
    for (const file of await readdir(folder)) {
      const entries = load(await readFile(`${folder}/${file}`, "utf8")) as {
        id: string;
        language: string;
        group: string;
        files: Record<string, string>;
      }[];
      for (const { id, language, group, files } of entries) {
        const versions = Object.entries(files).map(([path, listing]) => ({ path, ...versionsOf(path, listing) }));
        const side = (name: "before" | "faulty" | "twin") =>
          Object.fromEntries(versions.map((each) => [each.path, each[name] || undefined]));
        const shared = { id, language, group, split };
        const labels = versions.flatMap(({ labels }) => labels);
        cases.push(
          {
            ...shared,
            set: "everyday",
            labels,
            files: async () => ({ before: side("before"), after: side("faulty") }),
          },
          {
            ...shared,
            set: "everyday-twin",
            labels: [],
            files: async () => ({ before: side("before"), after: side("twin") }),
          },
        );
      }
    }
  }
  return cases;
}
