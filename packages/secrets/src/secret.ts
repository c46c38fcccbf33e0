/** Offsets in a text, the end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A credential in a text. The span is that of the value alone. */
export interface Secret extends Span {
  rule: "secret" | "private-key" | "hardcoded-credential";
  /** What it is, such as "GitHub", or the name that it is assigned to. Never the value. */
  label: string;
  /** A doubtful one is masked where it stands, and never reported. */
  certainty: "doubtful" | "likely" | "certain";
}

/** The span of a match's group named `value`. The pattern needs the `d` flag. */
export function valueIn(match: RegExpExecArray): Span {
  const [start, end] = match.indices?.groups?.value ?? [0, 0];
  return { start, end };
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text) ?? undefined;
}
