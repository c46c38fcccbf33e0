import { openRepository } from "@ocrl/git";
import { expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { changeFindings } from "./support/change-pass.ts";

const BOUND = [" def page(items, n):", "-    if n > len(items):", "+    if n >= len(items):", "         return []"];
const GUARD = [" def total(cart):", "+    if cart is None:", "+        return 0", "     return cart.total"];

const reversed = (lines) => lines.map((line) => ({ "+": "-", "-": "+", " ": " " })[line[0]] + line.slice(1));
const side = (lines, without) => lines.flatMap((line) => (line[0] === without ? [] : `${line.slice(1)}\n`)).join("");

/** Reviews `tree` in a repository where `fix` was committed some time ago. */
async function afterFix(fix, message, tree = { "a b.py": reversed(fix) }) {
  const box = repository({ "a b.py": side(fix, "+") });
  const commit = box.commit({ "a b.py": side(fix, "-") }, message);
  const source = { kind: "staged", base: box.commit({ "other.py": "x = 1\n" }) };
  return { commit, found: await changeFindings(tree, { source, repository: await openRepository(box.dir, box.env) }) };
}

test.for([
  [BOUND, "fix: the last page was out of range"],
  [GUARD, "Allow guests\n\nFixes #12"],
])("undoing a fix names its commit", async ([fix, message]) => {
  const { commit, found } = await afterFix(fix, message);
  expect(found).toMatchObject([{ rule: "undone-fix", line: 2, evidence: [{ commit }] }]);
  expect(found[0].message).toContain(commit.slice(0, 7));
});

test("a commit that mended no fault may be undone", async () => {
  for (const message of ["Page differently", "Fix lint", 'Revert "Fix paging"']) {
    expect((await afterFix(BOUND, message)).found).toEqual([]);
  }
});

test("a fix that is moved or written another way still stands", async () => {
  const moved = { "a b.py": reversed(GUARD), "c.py": GUARD };
  expect((await afterFix(GUARD, "Fix a crash", moved)).found).toEqual([]);
  const beside = { "a b.py": [...reversed(GUARD), "+    # Done", "+    cart = cart or dict()"] };
  expect((await afterFix(GUARD, "Fix a crash", beside)).found).toEqual([]);
  const rewritten = { "a b.py": [BOUND[0], "-    if n >= len(items):", "+    if len(items) <= n:"] };
  expect((await afterFix(BOUND, "Fix a crash", rewritten)).found).toEqual([]);
});
