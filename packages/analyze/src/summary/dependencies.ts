import type { FileChange, Source } from "@ocrl/code";
import type { SummaryItem } from "@ocrl/contracts";
import { dependenciesIn, isManifest } from "@ocrl/workspace";
import type { Change } from "../change.ts";
import { type Declared, differences, netOf, otherSides } from "./sides.ts";

const WORKFLOW = /^\.git(?:hub|ea)\/.*\.ya?ml$/;
/** Images and Actions, each with its name and version. */
const PINS: [file: RegExp, pin: RegExp][] = [
  [WORKFLOW, /^[ -]{0,40}uses: {1,9}["']?([\w./-]{1,200})@(?:\w{40}["']? {1,9}# {0,9})?([\w.-]{1,80})/gm],
  [/(?:^|[/.])Dockerfile[\w.-]{0,40}$/, /^FROM (?:--\S{1,80} )?([\w./-]{1,200}):([\w.-]{1,80})/gim],
  [/compose[\w.-]{0,40}\.ya?ml$/, /^ {1,40}image: ["']?([\w./-]{1,200}):([\w.-]{1,80})/gm],
];
/** Anything else is a path or a URL, which may hold a password. */
const VERSION_RANGE = /^[\w .,|^~<>=!*+()[\]-]{1,60}$/;

export async function dependencyChanges(
  files: readonly FileChange[],
  codebase: Change["codebase"],
): Promise<SummaryItem[]> {
  const [direct, indirect]: [SummaryItem[], SummaryItem[]] = [[], []];
  const manifestsFirst = files.toSorted((a, b) => Number(isManifest(b.path)) - Number(isManifest(a.path)));
  for (const { path, before, after } of manifestsFirst) {
    if (!isManifest(path) && !PINS.some(([file]) => file.test(path))) continue;
    const passedOn = new Set(`${before.text}\n${after.text}`.match(/(?<=^\t)\S+(?= \S+ \/\/ indirect)/gm));
    const [was, is] = [await declaredIn(before), await declaredIn(after)];
    const names = [was, is].map((side) => new Set(side.map(({ name }) => name)));
    const isKept = (name: string): boolean => names.every((side) => side.has(name));
    for (const item of differences(path, was, is).filter(({ change, name }) => change === "changed" || !isKept(name))) {
      (passedOn.has(item.name) ? indirect : direct).push(item);
    }
  }
  return withoutKnownActions(netOf(direct.length > 0 ? direct : indirect), files, codebase);
}

/** An Action that one workflow takes up or drops is neither new nor gone while another uses it. */
async function withoutKnownActions(
  items: SummaryItem[],
  files: readonly FileChange[],
  codebase: Change["codebase"],
): Promise<SummaryItem[]> {
  const isDoubted = ({ change, path }: SummaryItem): boolean => change !== "changed" && WORKFLOW.test(path);
  if (!items.some(isDoubted)) return items;
  const edited = files.filter(({ path }) => WORKFLOW.test(path));
  const untouched = await codebase.read(
    (await codebase.listing()).filter((path) => WORKFLOW.test(path) && !codebase.changed.has(path)),
  );
  const isUsed = (item: SummaryItem): boolean =>
    [...untouched, ...otherSides(item, edited)].some(({ text }) => text.includes(`${item.name}@`));
  return items.filter((item) => !isDoubted(item) || !isUsed(item));
}

async function declaredIn(source: Source): Promise<Declared[]> {
  const pin = PINS.find(([file]) => file.test(source.path))?.[1];
  if (pin) return [...source.text.matchAll(pin)].map(([, name = "", value]) => ({ name, value }));
  return (await dependenciesIn(source)).map(({ name, version, wanted = "" }) => ({
    name,
    value: version ?? (VERSION_RANGE.test(wanted) ? wanted : undefined),
  }));
}
