import type { Source } from "@ocrl/code";
import { inLocale, type Locale } from "@ocrl/contracts";
import type { Suspect } from "../model-pass.ts";
import type { Query } from "./proof.ts";

export function suspectOf(
  source: Source,
  { neighbour, line }: Query,
  gain: number,
  score: number,
  locale: Locale,
): Suspect {
  const expected = source.slice({ first: line, last: line });
  const [from, to] = [neighbour.start - source.offsetOf(line), neighbour.end - source.offsetOf(line)];
  const replacement = expected.slice(0, from) + neighbour.text + expected.slice(to);
  // An edit that only adds or drops text is quoted with the operand beside it.
  const isBare = from === to || neighbour.text === "";
  const start =
    from -
    (isBare && neighbour.kind === "offset"
      ? (/[\w$.]*(\([^()]*\)|\[[^[\]]*\])?$/.exec(expected.slice(0, from))?.[0].length ?? 0)
      : 0);
  const end =
    to +
    (isBare && neighbour.kind === "negation" ? (/^[\w$.]*(\([^()]*\))?/.exec(expected.slice(to))?.[0].length ?? 0) : 0);
  const written = expected.slice(start, end).trim();
  const meant = (expected.slice(start, from) + neighbour.text + expected.slice(to, end)).trim();
  // `toLocaleString` would take 20 ms to load its data.
  const odds = String(Number(Math.exp(Math.min(gain, 14)).toPrecision(1))).replace(/\B(?=(\d{3})+$)/g, ",");
  return {
    pass: "proofread",
    rule: `slip-${neighbour.kind}`,
    path: source.path,
    line,
    column: start + 1,
    end_column: Math.max(end, start + 1) + 1,
    severity: "warning",
    score,
    message: inLocale(
      {
        en: `\`${written}\` looks like a slip for \`${meant}\`.`,
        zh: `\`${written}\` 疑似笔误，可能应为 \`${meant}\`。`,
      },
      locale,
    ),
    why: inLocale(
      {
        en: `Given the code around it, the model finds \`${meant}\` about ${odds} times as likely.`,
        zh: `结合上下文，模型认为 \`${meant}\` 的可能性约为原写法的 ${odds} 倍。`,
      },
      locale,
    ),
    suggestion: inLocale({ en: `Write \`${replacement.trim()}\``, zh: `改为 \`${replacement.trim()}\`` }, locale),
    edits: [{ line, expected, replacement }],
  };
}
