import { splitLines } from "../../packages/contracts/src/text.ts";

/** Text that tries to end a layout, mention someone, run a script and command a CI runner. */
export const HOSTILE =
  "中文 ``` ```` </details> </code> --> <script>window.hit=1</script> <img src=x onerror=window.hit=1> @octocat " +
  "<at id=all></at> [x](javascript:1) ![x](y) ##[error]boom \x1b[2J\n::error::boom\r::error::boom\n# title\n/merge";

/** A finding with only the required fields, and any others that are given. */
export function finding(fields = {}) {
  const line = fields.line ?? 1;
  const path = fields.path ?? "src/a.ts";
  return {
    id: `${fields.rule ?? "rule"}-${path}-${line}`,
    pass: "rules",
    rule: "rule",
    path,
    line,
    end_line: line,
    severity: "warning",
    confidence: 0.8,
    message: "Something is wrong.",
    edits: [],
    ...fields,
  };
}

/** A finding on `count` lines of `content`, with its excerpt and, given a replacement, its edit. */
export function findingIn(content, { line, count = 1, replacement, around = 3, ...fields }) {
  const lines = splitLines(content);
  const first = Math.max(line - around, 1);
  const expected = lines.slice(line - 1, line - 1 + count).join("");
  return finding({
    line,
    end_line: line + count - 1,
    excerpt: { line: first, text: lines.slice(first - 1, line - 1 + count + around).join("") },
    edits: replacement === undefined ? [] : [{ line, expected, replacement }],
    ...fields,
  });
}

/** A complete review of the findings' files, as JSON. */
export function review(findings = [], fields = {}) {
  const paths = new Set(findings.length > 0 ? findings.map(({ path }) => path) : ["src/a.ts"]);
  return JSON.stringify({
    schema: "ocrl.review/v1",
    status: "complete",
    provenance: { passes: ["rules"] },
    findings,
    suppressed: [],
    coverage: [...paths].map((path) => ({ path, status: "reviewed", passes: ["rules"] })),
    ...fields,
  });
}

export const INCOMPLETE = {
  status: "incomplete",
  coverage: [
    { path: "src/a.ts", status: "reviewed", passes: ["rules"] },
    { path: "src/late.ts", status: "unreviewed", passes: ["rules"], reason: "out of budget" },
  ],
};
