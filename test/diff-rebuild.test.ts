import fc from "fast-check";
import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";

const piece = fc.constantFrom("a", "b/", " ", '"', "\\", "\t", "\n", "é", "中", "-", "*", ":", "'");
const name = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(""));
const line = fc.constantFrom(
  "x\n",
  "y\n",
  "z\r\n",
  "\n",
  "-- a\n",
  "++ b\n",
  "@@ -1 +1 @@\n",
  "diff --git a b\n",
  "\\\n",
  "é",
);
const edit = fc.tuple(fc.nat(40), fc.nat(3), fc.array(line, { maxLength: 3 }));
const history = fc.tuple(
  name,
  fc.array(line, { maxLength: 40, size: "max" }),
  fc.array(edit, { minLength: 6, maxLength: 6 }),
);

/** Written apart from the product's own, so that a fault in one shows. */
function rebuild(oldText, hunks) {
  const lines = oldText.match(/[^\n]*\n|[^\n]+/g) ?? [];
  for (const hunk of hunks.toReversed()) {
    const side = (other) =>
      hunk.lines
        .map((text, at) => (hunk.lines[at + 1]?.[0] === "\\" ? text : `${text}\n`))
        .filter((text) => text[0] !== other && text[0] !== "\\")
        .map((text) => text.slice(1));
    const start = hunk.old_lines === 0 ? hunk.old_start : hunk.old_start - 1;
    expect(lines.splice(start, hunk.old_lines, ...side("-"))).toEqual(side("+"));
  }
  return lines.join("");
}

test("for random edits and names, the hunks rebuild the new file exactly", async () => {
  const files = fc.sample(history, { seed: 7, numRuns: 200 }).map(([stem, first, edits], index) => {
    const versions = [first];
    for (const [at, cut, added] of edits) versions.push(versions.at(-1).toSpliced(at, cut, ...added));
    return { path: `${stem}.${index}`, texts: versions.filter((_, n) => n % 2 === 0).map((lines) => lines.join("")) };
  });
  const box = repository();
  for (const n of [0, 1, 2, 3]) box.commit(Object.fromEntries(files.map(({ path, texts }) => [path, texts[n]])));
  const changed = files.filter(({ texts }) => texts[0] !== texts[3]);
  for (const command of [
    "ocrl diff HEAD~3..HEAD",
    "ocrl diff HEAD~3..HEAD --context-lines 0",
    "git format-patch -3 --stdout | ocrl diff --diff-file -",
    "git format-patch -3 -U0 --no-prefix --stdout | ocrl diff --diff-file -",
  ]) {
    const entries = new Map((await box.json(command)).files.map((file) => [file.path, file]));
    for (const { path, texts } of changed) {
      expect(rebuild(texts[0], entries.get(path).hunks), `${command}: ${path}`).toBe(texts[3]);
      expect(entries.get(path).content).toBe(texts[3]);
    }
  }
});
