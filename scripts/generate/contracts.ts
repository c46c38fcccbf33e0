import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { compile } from "json-schema-to-typescript";

const OUTPUT = "packages/contracts/src/generated";

/** For each schema with title T, emits the type T and the validator `isT`. */
export async function generateContracts(): Promise<void> {
  const files = (await readdir("schemas")).filter((file) => file.endsWith(".schema.json"));
  const schemas = await Promise.all(files.map(async (file) => JSON.parse(await readFile(`schemas/${file}`, "utf8"))));
  const ajv = new Ajv({ schemas, allowUnionTypes: true, code: { source: true, esm: true } });
  await mkdir(OUTPUT, { recursive: true });

  for (const { $id, title } of schemas) {
    const code = standaloneCode(ajv, { [`is${title}`]: $id });
    await writeFile(`${OUTPUT}/${title}.js`, `// @ts-nocheck\n${withImports(code)}`);
    await writeFile(
      `${OUTPUT}/${title}.d.ts`,
      `export const is${title}: import("../validate.ts").Validator<import("./types.ts").${title}>;\n`,
    );
  }
  const everySchema = { anyOf: files.map((file) => ({ $ref: file })) };
  const options = { cwd: "schemas", additionalProperties: false, format: false, ignoreMinAndMaxItems: true };
  await writeFile(`${OUTPUT}/types.ts`, await compile(everySchema, "AnyDocument", options));
  const exports = schemas.map(({ title }) => `export * from "./${title}.js";\n`);
  await writeFile(`${OUTPUT}/index.ts`, `export type * from "./types.ts";\n${exports.join("")}`);
}

/** Ajv's ES module output still calls require() for its helpers. */
function withImports(code: string): string {
  const helpers = new Set<string>();
  const body = code.replace(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, (_, name: string) => {
    helpers.add(`import ${name} from "ajv/dist/runtime/${name}.js";\n`);
    return `(${name}.default ?? ${name})`;
  });
  return [...helpers, body].join("");
}
