export { globMatcher } from "./glob.ts";
export { runJq } from "./jq.ts";
export { loadProject, type Project } from "./project.ts";
export { CONFIG_FILE, parseSettings, type Settings } from "./settings.ts";
export { latestVerdicts, parseVerdicts, VERDICTS_FILE } from "./verdicts.ts";
export { parseYaml } from "./yaml.ts";
