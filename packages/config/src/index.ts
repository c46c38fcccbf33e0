export { globMatcher, globOf } from "./glob.ts";
export { runJq } from "./jq.ts";
export { foldersOf, pathInside } from "./paths.ts";
export { loadProject, type Project } from "./project.ts";
export { configuresReview, isAttributesFile } from "./review-files.ts";
export { CONFIG_FILE, parseSettings, type Settings, settingsOrDefaults } from "./settings.ts";
export { latestVerdicts, parseVerdicts, VERDICTS_FILE } from "./verdicts.ts";
export { writablePath, writeWhole } from "./write.ts";
export { parseYaml } from "./yaml.ts";
