import type { Source, SyntaxFault } from "@ocrl/code";

/** One way in which a file is parsed. */
export interface Format {
  /** As people write it. */
  title: string;
  /** `text` is the source's own, at the same offsets, with nothing in it that masking or saving put there. */
  faultsIn(text: string, source: Source): Promise<SyntaxFault[]>;
  /** It reads past a fault, and past the tags of a template, so the faults of two versions can be counted. */
  isTolerant?: boolean;
}
