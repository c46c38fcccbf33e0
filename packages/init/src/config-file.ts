import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE, parseSettings, writeWhole } from "@ocrl/config";
import { OcrlError, type RuleOverride } from "@ocrl/contracts";
import type { Pin } from "@ocrl/model";
import { dump } from "js-yaml";
import { appended, readForEditing, withLineEndsOf } from "./files.ts";
import { topMapOf } from "./yaml-layout.ts";

/** Pins a model in the configuration file, which is created if need be. Gives whether the file changed. */
export async function writePin(root: string, pin: Pin): Promise<boolean> {
  const path = join(root, CONFIG_FILE);
  const before = await readForEditing(path);
  const after = before === undefined ? starterConfig(pin) : withPin(before, pin);
  if (after !== before) await writeWhole(path, after);
  return after !== before;
}

/** Rewrites the pin's own keys and no other character: printing the document anew would lose its layout. */
export function withPin(text: string, pin: Pin): string {
  const { model, model_path, model_checksum, ...others } = parseSettings(text, CONFIG_FILE);
  const wanted = entriesOf(pin);
  if (isDeepStrictEqual(entriesOf({ model, model_path, model_checksum }), wanted)) return text;
  const edited = withEntries(text, wanted);
  if (meansExactly(edited, { ...others, ...Object.fromEntries(wanted) })) return edited;
  throw uneditable(`Set this by hand: ${wanted.map(blockEntry).join(", ")}`);
}

/** Adds an override to the configuration file, which is created if need be. */
export async function writeOverride(root: string, override: RuleOverride): Promise<void> {
  const path = join(root, CONFIG_FILE);
  await writeWhole(path, withOverride((await readForEditing(path)) ?? "", override));
}

/** It goes last, where it stands over the others. No character of the text is lost. */
export function withOverride(text: string, override: RuleOverride): string {
  const settings = parseSettings(text, CONFIG_FILE);
  const wanted = { ...settings, overrides: [...settings.overrides, override] };
  const edited = waysToAppend(text, "overrides", override).find((each) => meansExactly(each, wanted));
  if (edited === undefined) throw uneditable(`Add this to overrides by hand: ${JSON.stringify(override)}`);
  return edited;
}

function uneditable(hint: string): OcrlError {
  return new OcrlError(`${CONFIG_FILE} is laid out in a way that ocrl cannot edit safely.`, hint);
}

/** Texts in which the item may have joined the list under a key. Only parsing them tells which is right. */
function waysToAppend(text: string, key: string, item: object): string[] {
  const map = topMapOf(text);
  const entries = map?.entries ?? [];
  const margin = /^ */.exec(text.slice(text.lastIndexOf("\n", map?.start ?? 0) + 1))?.[0] ?? "";
  const block = (indent: string): string =>
    dump([item], { flowLevel: 2, lineWidth: -1, quoteStyle: "double" }).replace(/^(?=.)/gm, indent);
  const inserted = (at: number, addition: string): string => text.slice(0, at) + addition + text.slice(at);
  const index = entries.findIndex((entry) => entry.key === key);
  const own = entries[index];
  if (!own && map?.isFlow)
    return [inserted(map.start + 1, `"${key}": [${JSON.stringify(item)}]${entries[0] ? ", " : ""}`)];
  if (!own) return [appended(text, `${/\S/.test(text) ? "\n" : ""}${margin}${key}:\n${block(`${margin}  `)}`)];

  const value = text.slice(own.start, entries[index + 1]?.start);
  const brackets = [...value.matchAll(/\s*\]/g)].reverse().map((match) => own.start + match.index);
  // Comments and blank lines after the last item belong to what follows.
  const end =
    own.start + ([...value.matchAll(/^[ \t]*[^\s#].*\r?\n?/gm)].map((line) => line.index + line[0].length).at(-1) ?? 0);
  const indent = /^ *(?=-\s)/m.exec(value)?.[0] ?? `${margin}  `;
  const head = text.slice(0, own.start) + text.slice(own.start, end).replace(/^([^:]*:) *\[ *\]/, "$1");
  return [
    appended(head, block(indent)) + text.slice(end),
    ...brackets.flatMap((at) => [inserted(at, `, ${JSON.stringify(item)}`), inserted(at, ` ${JSON.stringify(item)}`)]),
  ];
}

type Entry = [key: string, value: string];

const PIN_KEYS = ["model", "model_path", "model_checksum"] as const;

function starterConfig(pin: Pin): string {
  return `# Settings for ocrl. Commit this file, so that the whole team gets the same review.

# \`ocrl init\` installs this model; \`ocrl init --model NAME|FILE|none\` changes it.
${entriesOf(pin).map(blockEntry).join("\n")}

# The most tokens that the model may write for one finding.
max_tokens: 256

# Files to skip, such as ["docs/**", "*.snap"]. Binary, generated, vendored and lock files are skipped anyway.
ignore_patterns: []
`;
}

function withEntries(text: string, entries: Entry[]): string {
  const map = topMapOf(text);
  if (!map) return appended(text, `${entries.map(blockEntry).join("\n")}\n`);
  const spans = map.entries.filter(({ key }) => PIN_KEYS.some((name) => name === key));
  const lines = entries.map(map.isFlow ? flowEntry : blockEntry);
  const indent = / *$/.exec(text.slice(text.lastIndexOf("\n", map.start) + 1, map.start))?.[0] ?? "";
  if (spans.length === 0) {
    if (!map.isFlow) return appended(text, lines.map((line) => `${indent}${line}\n`).join(""));
    const inside = map.start + 1;
    return text.slice(0, inside) + lines.join(", ") + (map.entries.length > 0 ? ", " : "") + text.slice(inside);
  }
  // The new entries take the old ones' places in turn, and the last place takes all that remain.
  return spans.reduceRight((rest, { start, end }, index) => {
    const here = lines.slice(index, index === spans.length - 1 ? undefined : index + 1);
    const [head, tail] = [rest.slice(0, start), rest.slice(end)];
    if (here.length === 0)
      return map.isFlow ? head.replace(/,\s*$/, "") + tail : head + tail.replace(/^ *(\r?\n)?/, "");
    if (map.isFlow) return head + here.join(", ") + tail;
    // A comment after the old value stays on its line.
    const comment = /^.*/.exec(tail)?.[0] ?? "";
    const block = here.map((line, at) => (at === 0 ? line + comment : indent + line)).join("\n");
    return head + withLineEndsOf(text, block) + tail.slice(comment.length);
  }, text);
}

function meansExactly(text: string, settings: object): boolean {
  try {
    return isDeepStrictEqual(parseSettings(text, CONFIG_FILE), settings);
  } catch {
    return false;
  }
}

function entriesOf(pin: Pin): Entry[] {
  return PIN_KEYS.flatMap((key): Entry[] => (pin[key] ? [[key, pin[key]]] : []));
}

function blockEntry([key, value]: Entry): string {
  return dump({ [key]: value }, { lineWidth: -1, quoteStyle: "double" }).trimEnd();
}

function flowEntry(entry: Entry): string {
  return entry.map((text) => JSON.stringify(text)).join(": ");
}
