import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { load } from "js-yaml";

/** Turns each `packages/P/data/NAME/` into `packages/P/src/generated/NAME.ts`: its parsed YAML files, by file name. */
export async function generateData(): Promise<void> {
  for (const name of await readdir("packages")) {
    const data = `packages/${name}/data`;
    if (!existsSync(data)) continue;
    await mkdir(`packages/${name}/src/generated`, { recursive: true });
    for (const folder of await readdir(data)) {
      const files: Record<string, unknown> = {};
      for (const file of (await readdir(`${data}/${folder}`)).sort()) {
        files[file] = load(await readFile(`${data}/${folder}/${file}`, "utf8"), { filename: file });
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
