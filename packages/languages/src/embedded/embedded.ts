import type { Extent } from "../tree/node.ts";

/** The code inside a file of another kind. */
export interface Embedded {
  /** The extension that the code would have as a file of its own. */
  extension: string;
  /** The code at its offsets in the file, with blanks for all else. */
  code: string;
  regions: Extent[];
  /** The file holds it with escapes, so its offsets are right only to the line. */
  isEscaped?: boolean;
}

export function blanked(text: string): string {
  return text.replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));
}
