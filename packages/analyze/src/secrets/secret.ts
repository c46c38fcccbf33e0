/** A credential in a text. */
export interface Secret {
  rule: "secret" | "private-key" | "hardcoded-credential";
  /** What it is, such as "GitHub", or the name that it is assigned to. Never the value. */
  label: string;
  /** Offsets of the value alone, the end exclusive. */
  start: number;
  end: number;
}

/** One secret for each match, which needs the `d` flag and a group named `value`. */
export function secretsBy(
  pattern: RegExp,
  text: string,
  describe: (value: string, match: RegExpExecArray) => Pick<Secret, "rule" | "label"> | undefined,
): Secret[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const [start, end] = match.indices?.groups?.value ?? [0, 0];
    const described = describe(text.slice(start, end), match);
    return described ? [{ ...described, start, end }] : [];
  });
}
