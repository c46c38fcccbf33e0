import { OcrlError } from "@ocrl/contracts";
import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from "js-yaml";

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const MAX_DEPTH = 100;
const MAX_ALIASED_SIZE = 1_000_000;

/** Parses one YAML document; an empty one gives `undefined`. `name` is for errors, which never quote the text. */
export function parseYaml(text: string, name: string): unknown {
  let documents: unknown[];
  try {
    documents = loadAll(text, { schema: SCHEMA, maxDepth: MAX_DEPTH }).filter((document) => document !== null);
  } catch (cause) {
    if (!(cause instanceof YAMLException)) throw cause;
    const place = cause.mark ? `${name}:${cause.mark.line + 1}` : name;
    throw new OcrlError(`${place} is not valid YAML: ${cause.reason}.`, "Mend that line.");
  }
  if (documents.length > 1) throw new OcrlError(`${name} holds several YAML documents.`, "Join them into one.");
  if (outgrows(documents[0], 2 * text.length + MAX_ALIASED_SIZE)) {
    throw new OcrlError(`The aliases in ${name} expand past the limit.`, "Write the values out.");
  }
  return documents[0];
}

/** Aliases share their value, so a short text can stand for a huge or endless tree. */
function outgrows(root: unknown, limit: number): boolean {
  const pending = [root];
  for (let size = 0; pending.length > 0; size++) {
    const value = pending.pop();
    if (typeof value === "string") size += value.length;
    else if (typeof value === "object" && value !== null) for (const item of Object.values(value)) pending.push(item);
    if (size + pending.length > limit) return true;
  }
  return false;
}
