import type { Check } from "../../knowledge/check.ts";

/** Calibration measures each kind apart, as `inspect/KIND`. `check` stands for all of a team's own. */
export type QuestionKind = keyof typeof STANDING | "check";

export interface Question {
  kind: QuestionKind;
  text: string;
  check?: Check;
}

const STANDING = {
  logic: "Does a changed line compute a wrong result or test a wrong condition?",
  security: "Does a changed line open a security hole, such as injection or a missing access check?",
  failure: "Does the changed code mishandle a null, an error or a failed call?",
  state: "Does the changed code leak a resource, miss an await or race on shared state?",
};

export const STANDING_QUESTIONS: readonly Question[] = Object.entries(STANDING).map(([kind, text]) => ({
  kind: kind as QuestionKind,
  text,
}));

export function questionOf(check: Check): Question {
  const text =
    check.form === "question" ? check.text : `The team requires: "${check.text}" Does the changed code break this?`;
  return { kind: "check", text, check };
}
