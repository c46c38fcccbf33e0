export { type Check, checkHooks, projectChecks } from "./check.ts";
export { planWorkflow } from "./ci/workflow.ts";
export { writeOverride } from "./config-file.ts";
export type { InitContext } from "./context.ts";
export { installHook, removeHook } from "./hooks/install.ts";
export { adviseOnModel, choosePersonalModel, removePersonalModel } from "./models/personal.ts";
export { setUpModels } from "./models/set-up.ts";
