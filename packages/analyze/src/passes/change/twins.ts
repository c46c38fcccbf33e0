import { type FileChange, isTestPath, languageOf, type Source } from "@ocrl/code";
import type { Evidence } from "@ocrl/contracts";
import { nearestFirst } from "@ocrl/workspace";
import type { Change } from "../../change.ts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";
import { type Constant, constantIn, spellingsOf } from "./constants.ts";
import { type ChangeCandidate, evidenceAt } from "./evidence.ts";
import { FILES_TO_SEARCH } from "./limits.ts";

interface ConstantEdit {
  file: FileChange;
  line: number;
  before: Constant;
  after: Constant;
}

const MAX_CONSTANTS = 500;
/** More copies than this are a habit that each module follows for itself. */
const MAX_TWINS = 3;
const SETTINGS_FILE =
  /\.(ya?ml|toml|json|ini|cfg|conf|properties|env|sh|tf|swift)$|(^|\/)(\.env[\w.]{0,40}|Dockerfile)$/;
/** A name, key or path that two programs would have to agree on. */
const DISTINCTIVE_TEXT = /^(?=.{6,80}$)(?=.*[a-z]{3})\/?[a-z\d]+([-.:/_]+[a-z\d]+)+\/?$/i;

/** Constants that were changed in one place while a copy elsewhere keeps the old value. */
export async function staleTwins(change: Change): Promise<ChangeCandidate[]> {
  const { files, limits, project, codebase } = change;
  const say = CHANGE_MESSAGES[project.settings.language];
  const edits = limits.take(
    files.filter(({ path }) => holdsSettings(path)).flatMap(constantEdits),
    { pass: "change", most: MAX_CONSTANTS, unit: "changed constants" },
    ({ file }) => [file.path],
  );
  const words = edits.flatMap(({ before }) => [
    ...spellingsOf(before),
    ...(isDistinctive(before) ? [before.value] : []),
  ]);
  const origins = edits.map(({ file }) => file.path);
  const paths = nearestFirst((await codebase.filesWith([...new Set(words)])).filter(holdsSettings), origins);
  const sources = await codebase.read(
    limits.take(paths, FILES_TO_SEARCH, (path) => (path === paths.at(-1) ? origins : [])),
  );
  const changed = new Map(files.map((file) => [file.path, file]));
  return edits.flatMap((edit) => {
    const evidence = twinsOf(edit, sources);
    // Writing the old value anew shows that it is kept on purpose.
    const isKept = evidence.some(({ path, line }) => changed.get(path)?.added.has(line as number));
    if (evidence.length === 0 || evidence.length > MAX_TWINS || isKept) return [];
    const { file, line, before, after } = edit;
    return {
      rule: "stale-twin",
      path: file.path,
      line,
      severity: "warning",
      ...say.twin(after.name, before.written, after.written, evidence),
      evidence,
    };
  });
}

function holdsSettings(path: string): boolean {
  return (
    (languageOf(path) !== undefined || SETTINGS_FILE.test(path)) &&
    !isTestPath(path) &&
    !/(^|\/)(examples?|docs?)\//.test(path)
  );
}

function constantEdits(file: FileChange): ConstantEdit[] {
  return file.hunks.flatMap((lines) => {
    const side = (kind: string) =>
      lines.flatMap((line) => {
        const constant = line.kind === kind ? constantIn(line.text, file.path) : undefined;
        return constant ? [{ constant, line: line.newLine }] : [];
      });
    const old = new Map(side("removed").map(({ constant }) => [constant.name, constant]));
    return (old.size > 0 ? side("added") : []).flatMap(({ constant: after, line }) => {
      const before = old.get(after.name);
      return before && before.value !== after.value ? [{ file, line, before, after }] : [];
    });
  });
}

function twinsOf({ file, before, after }: ConstantEdit, sources: readonly Source[]): Evidence[] {
  const spellings = spellingsOf(before);
  const quoted = isDistinctive(before) ? ["'", '"', "`"].map((quote) => quote + before.value + quote) : [];
  const twins: Evidence[] = [];
  // Two settings files are meant to differ, as those of two environments do.
  for (const source of sources.filter(({ language }) => language || file.after.language)) {
    if (![...spellings, ...quoted].some((word) => source.text.includes(word))) continue;
    for (const [index, text] of source.lines.entries()) {
      const constant = spellings.some((word) => text.includes(word)) ? constantIn(text, source.path) : undefined;
      const isNamesake = constant && spellings.includes(constant.name) && source.path !== file.path;
      // A third value shows that each place chooses its own.
      if (isNamesake && constant.value !== before.value && constant.value !== after.value) return [];
      const isCopy = source.language && quoted.some((word) => text.includes(word)) && !/^\s*(\/\/|\/?\*|# )/.test(text);
      if (isCopy || (isNamesake && constant.value === before.value && isTelling(before)))
        twins.push(evidenceAt(source, index + 1));
    }
  }
  return twins;
}

function isDistinctive({ value, isText }: Constant): boolean {
  return (
    isText &&
    DISTINCTIVE_TEXT.test(value) &&
    !/^(application|text|image)\/|^utf|^\w+\.(json|js|ts|py|txt|html)$/i.test(value)
  );
}

/** Whether two constants with this name and value are unlikely to agree by chance. */
function isTelling({ words, value, isText }: Constant): boolean {
  if (/^([01]|-1|)$/.test(value) || /^(serial_version_uid|version|name|tag)$/.test(words.join("_"))) return false;
  return words.length > 1 || (isText ? value.length > 3 : /[1-9]\d*[1-9]\d/.test(value));
}
