// Writes each package's src/generated/ folder, so that no command compiles a schema or parses bundled YAML at start-up.
import { generateContracts } from "./generate/contracts.ts";
import { generateData, generateLibraries } from "./generate/data.ts";

await Promise.all([generateContracts(), generateData(), generateLibraries()]);
