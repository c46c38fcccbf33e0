import type { Source } from "@ocrl/code";

/** Lines outside the change that bear on it. Of two, the one with the higher worth for its length is shown first. */
export interface Related {
  source: Source;
  lines: number[];
  worth: number;
  /** The name that it defines, or of the function that it calls. */
  defines?: string;
  calls?: string | undefined;
}

export const WORTH = {
  definition: 10,
  leftBehind: 8,
  callerOfHead: 8,
  similar: 6,
  declaration: 4,
  caller: 3,
  mention: 1.2,
};

export const MAX_DEFINITION_LINES = 40;
