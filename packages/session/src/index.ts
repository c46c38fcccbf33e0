export type { Change, ChangeRequest } from "./change.ts";
export { isCi } from "./environment.ts";
export type { OpenProject } from "./project.ts";
export { Cancelled, type ReviewOptions, Session, type SessionOptions } from "./session.ts";
