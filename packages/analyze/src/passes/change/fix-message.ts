const MAX_SUBJECT = 300;
const FIX =
  /\b((bug|hot)?fix(e[sd]|ing)?|bug|prevents?|avoids?|correct(s|ed|ly)?|regression|crash(es)?|panic|leak|overflow|race|security|CVE-\d+|guards?|don't|do not)\b|修复|修正/i;
const FIX_IN_BODY = /\b(fix(e[sd])?:? {1,9}(#|https?:|[A-Z]{1,20}-)\S{0,200}\d|CVE-\d)/i;
const OTHER_TYPE = /^(revert\b|fixup!|(feat|chore|docs?|style|tests?|ci|build|refactor|perf)(\(.*\))?!?:)/i;
/** What gets "fixed" without any change in behaviour. */
const COSMETIC =
  /\b(typos?|spelling|\w*lint\w*|clippy|checkstyle|pmd|warnings?|javadoc|mypy|typing)\b|\bfix\w*:? (the )?(format(ting)?|style|docs?|comments?|whitespace|indentation|imports?|build|tests?|ci)\W*(#\d+\W*)?$/i;

/** Whether a commit's message says that it mends a fault. */
export function isFix(message: string): boolean {
  const [subject = ""] = message.slice(0, MAX_SUBJECT).split("\n", 1);
  return !OTHER_TYPE.test(subject) && !COSMETIC.test(subject) && (FIX.test(subject) || FIX_IN_BODY.test(message));
}
