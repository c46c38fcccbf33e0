// Writes the manual's generated pages.
import { writeFile } from "node:fs/promises";
import { RULES_PAGE, rulesPage } from "./docs/rules-page.ts";

await writeFile(RULES_PAGE, rulesPage());
