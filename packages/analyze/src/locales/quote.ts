const MAX_QUOTED = 80;

/** Reviewed text as a message shows it: on one line, short, and with nothing that would end its backticks. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, " ").replaceAll("`", "'").trim();
  return `\`${line.length > MAX_QUOTED ? `${[...line].slice(0, MAX_QUOTED - 1).join("")}…` : line}\``;
}
