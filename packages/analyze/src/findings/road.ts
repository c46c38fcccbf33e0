export { toFindings as findingsOf } from "./pipeline.ts";
