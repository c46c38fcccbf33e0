import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { CORE_SCHEMA, load, mergeTag } from "js-yaml";

/** Writes each language's `library.yaml` and `standard.yaml` as JSON, by its folder, so that only those in use are parsed. */
export async function generateLibraries(): Promise<void> {
  const source = "packages/languages/src";
  const libraries: Record<string, string> = {};
  for (const folder of (await readdir(source)).sort()) {
    const filenames = ["library", "standard"].map((name) => `${source}/${folder}/${name}.yaml`).filter(existsSync);
    const lists = await Promise.all(
      filenames.map(async (filename) => load(await readFile(filename, "utf8"), { filename })),
    );
    if (lists.length > 0) libraries[folder] = JSON.stringify(Object.assign({}, ...lists));
  }
  await mkdir(`${source}/generated`, { recursive: true });
  await writeFile(
    `${source}/generated/libraries.ts`,
    `export default ${JSON.stringify(libraries)} as Record<string, string>;\n`,
  );
}

/** Turns each `packages/P/data/NAME/` into `packages/P/src/generated/NAME.ts`: its parsed YAML files, by file name. */
export async function generateData(): Promise<void> {
  for (const name of await readdir("packages")) {
    const data = `packages/${name}/data`;
    if (!existsSync(data)) continue;
    await mkdir(`packages/${name}/src/generated`, { recursive: true });
    for (const folder of await readdir(data)) {
      const files: Record<string, unknown> = {};
      for (const file of (await readdir(`${data}/${folder}`)).sort()) {
        files[file] = load(await readFile(`${data}/${folder}/${file}`, "utf8"), {
          filename: file,
          schema: CORE_SCHEMA.withTags(mergeTag),
        });
      }
      // V8 reads JSON several times faster than the same object literal.
      const value = `JSON.parse(${JSON.stringify(JSON.stringify(files))})`;
      await writeFile(
        `packages/${name}/src/generated/${folder}.ts`,
        `export default ${value} as Record<string, unknown>;\n`,
      );
    }
  }
}
