import { ancestorsOf, type FileChange, type Node, normalised, receiverOf, type Source, wordsOf } from "@ocrl/code";
import { groupBy, type SummaryItem } from "@ocrl/contracts";
import type { Change } from "../change.ts";
import { entriesOf } from "../context/entries.ts";
import { ENV_FILE, ENV_LINE, isSettingsFile } from "../context/settings-files.ts";
import { stringArgument } from "../context/string-argument.ts";
import { compared, type Declared, type Near, otherSides, touches, withoutValues } from "./sides.ts";

const VARIABLE = /^[A-Z][A-Z\d_]{1,80}$/;
const ENVIRONMENT_WORDS = new Set(["env", "environ", "environment", "getenv"]);
/** pydantic reads each field of such a class from the environment. */
const SETTINGS_BASE = "BaseSettings";
const MAX_LENGTH = 200_000;
const MAX_SEARCHED = 200;

/** Names only: a value may be a secret that no scanner knows. */
export function settingChanges(file: FileChange): SummaryItem[] {
  const { path } = file;
  const isSettings = isSettingsFile(path);
  if (ENV_FILE.test(path)) return compared(file, ({ text }) => matched(text, ENV_LINE)).map(withoutValues);
  if (!file.after.language) return isSettings ? compared(file, keysIn).map(withoutValues) : [];
  const hasClass = file.after.text.includes(SETTINGS_BASE);
  if (!isSettings && !hasClass && !touches(file, /env/i)) return [];
  return compared(file, (_, near) => [
    ...variablesIn(near),
    ...(hasClass ? fieldsIn(near) : []),
    ...(isSettings && !/constants/.test(path) ? constantsIn(near) : []),
  ]).map(withoutValues);
}

/** A variable that one file starts or stops reading is neither new nor gone if code reads it elsewhere. */
export async function confirmed(
  items: SummaryItem[],
  files: readonly FileChange[],
  codebase: Change["codebase"],
): Promise<SummaryItem[]> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const isInCode = ({ change, path }: SummaryItem): boolean =>
    change !== "changed" && !!byPath.get(path)?.after.language;
  const doubted = items.filter(isInCode).slice(0, MAX_SEARCHED);
  const paths = await codebase.codeWith(
    doubted.map(({ name }) => name),
    [],
  );
  const untouched = await codebase.read(paths.filter((path) => !byPath.has(path)).slice(0, MAX_SEARCHED));
  const isElsewhere = (item: SummaryItem): boolean => {
    const word = new RegExp(`\\b${item.name}\\b`);
    return [...untouched, ...otherSides(item, files)].some(({ text, language }) => language && word.test(text));
  };
  const known = new Set(doubted.filter(isElsewhere));
  return items.filter((item) => !known.has(item));
}

/** `os.getenv("A")`, `process.env.A`, `ENV["A"]` and their kin. */
function variablesIn(near: Near): Declared[] {
  const isEnvironment = (node: Node | undefined): boolean =>
    wordsOf(node?.name ?? "").some((word) => ENVIRONMENT_WORDS.has(word));
  const names = [
    ...near("call").map((call) => (isEnvironment(call) || isEnvironment(receiverOf(call))) && stringArgument(call)),
    ...near("member").map((member) => member.part("object")?.name === "env" && member.name),
    ...near("subscript").map(
      (node) => isEnvironment(node.part("object")) && node.part("index")?.role === "string" && node.part("index")?.name,
    ),
    ...near("binding").flatMap((binding) =>
      binding.part("value")?.name === "env" ? (binding.part("target")?.children.map(({ name }) => name) ?? []) : [],
    ),
  ];
  return names.flatMap((name) => (name && VARIABLE.test(name) ? { name } : []));
}

/** In a program that holds settings: its constants, and the keys of its tables, that are named like variables. */
function constantsIn(near: Near): Declared[] {
  const nodes = [...near("pair"), ...near("binding").filter((node) => !node.function)];
  return nodes.flatMap((node) =>
    VARIABLE.test(node.name) && node.name.includes("_")
      ? { name: node.name, value: normalised(node.part("value")?.text ?? "") }
      : [],
  );
}

function fieldsIn(near: Near): Declared[] {
  return near("binding").flatMap((node) => {
    const bases =
      ancestorsOf(node)
        .find(({ role }) => role === "class")
        ?.parts("bases") ?? [];
    const isField = !node.function && node.part("type") && bases.some(({ text }) => text.includes(SETTINGS_BASE));
    return isField ? { name: node.name.toUpperCase(), value: normalised(node.part("value")?.text ?? "") } : [];
  });
}

/** A list is one setting, however many items it has. */
function keysIn(source: Source): Declared[] {
  const entries = [...((source.text.length <= MAX_LENGTH && entriesOf(source)) || [])];
  const leaves = groupBy(
    entries.filter(([, value]) => value !== undefined),
    ([key]) => key.replace(/\.\d+(?:\..*)?$/, ""),
  );
  return [...leaves].map(([name, values]) => ({ name, value: JSON.stringify(values) }));
}

function matched(text: string, line: RegExp): Declared[] {
  return [...text.matchAll(line)].map(([, name = "", value = ""]) => ({ name, value: value.trim() }));
}
