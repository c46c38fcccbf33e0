import type { FileChange } from "@ocrl/code";
import type { KeyMessages } from "../../../locales/keys.ts";
import { touches } from "../../../summary/sides.ts";
import type { Found } from "../graded.ts";
import { firstIn } from "../lines.ts";

const NUMBERED = /(?<![\w$])\$(\d{1,3})\b/g;
const STATEMENT = /^\s*(?:SELECT|INSERT\s+INTO|UPDATE|DELETE\s+FROM|WITH)\s/i;

/** Queries whose numbered parameters skip a number, which PostgreSQL refuses. */
export function skippedParameters(file: FileChange, say: KeyMessages): Found[] {
  if (!touches(file, /\$\d/)) return [];
  const gapsIn = (source: FileChange["after"]) =>
    (source.facts?.all("string") ?? []).flatMap((node) => {
      const { name, children, outer, function: owner } = node;
      if (!STATEMENT.test(name) || /%[sdv]|\{\w*\}/.test(name)) return [];
      if (outer.parent?.role === "binary" || children.some(({ role }) => role === "interpolation")) return [];
      const numbers = new Set([...name.matchAll(NUMBERED)].map(([, digits]) => Number(digits)));
      const highest = Math.max(0, ...numbers);
      const gap = Array.from({ length: highest }, (_, index) => index + 1).find((number) => !numbers.has(number));
      // A clause that is added to it later may hold the number.
      const around = (owner ?? node.tree.root).text;
      const isExtended = /\+=|\.= /.test(around) && new RegExp(`\\$${gap}\\b`).test(around);
      return gap && !isExtended ? { gap, highest, lines: source.linesOf(node) } : [];
    });
  const gaps = gapsIn(file.after);
  return (gaps.length > 0 && gaps.length > gapsIn(file.before).length ? gaps : []).flatMap(
    ({ gap, highest, lines }) => {
      const line = firstIn(lines, file.added) ?? firstIn(lines, new Set(file.removed.values()));
      return line ? { rule: "skipped-parameter", path: file.path, line, ...say.skippedParameter(gap, highest) } : [];
    },
  );
}
