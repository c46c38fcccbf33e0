import type { FileStatus } from "@ocrl/contracts";
import type { Cursor } from "./cursor.ts";
import type { FilePatch } from "./file-patch.ts";
import { readHunks } from "./hunk.ts";
import { markedName, sharedPath, splitNames, unquote } from "./paths.ts";

export const GIT_HEADER = "diff --git ";

type Fields = Partial<Record<string, string>>;

const FIELD =
  /^((?:old|new|new file|deleted file) mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index|---|\+\+\+) (.+)$/s;
/** The start of the empty blob's id, under SHA-1 and SHA-256. */
const EMPTY_BLOB = /^(e69d|473a)/;

/** Reads one file of git's own format, from its `diff --git` line. */
export function readGitSection(cursor: Cursor): FilePatch {
  const names = (cursor.take() as string).slice(GIT_HEADER.length);
  const fields = readFields(cursor);
  const isBinary = /^(Binary files .* differ|GIT binary patch) *$/s.test(cursor.peek() ?? "");
  if (isBinary) cursor.take();
  const [, oldId, newId, mode] = /^(\w+)\.\.(\w+)(?: (\d+))?/.exec(fields.index ?? "") ?? [];
  const paths = pathsOf(names, fields);
  if (!paths) throw cursor.fault("the patch is cut short or damaged: a header names no file");
  const file: FilePatch = {
    status: statusOf(fields),
    ...paths,
    oldMode: fields["old mode"] ?? fields["deleted file mode"] ?? mode,
    newMode: fields["new mode"] ?? fields["new file mode"] ?? mode,
    oldId: unlessZero(oldId),
    newId: unlessZero(newId),
    withheld: isBinary ? "binary" : undefined,
    hunks: fields["+++"] ? readHunks(cursor) : [],
  };
  if (!isBinary && file.hunks.length === 0 && !needsNoHunks(file, fields)) {
    throw cursor.fault(`the patch is cut short before the lines of ${file.path}`);
  }
  return file;
}

function readFields(cursor: Cursor): Fields {
  const fields: Fields = {};
  while (!fields["+++"]) {
    const [, key, value] = FIELD.exec(cursor.peek() ?? "") ?? [];
    if (!key) break;
    fields[key] = /mode|index/.test(key) ? value?.trimEnd() : value;
    cursor.take();
  }
  return fields;
}

function statusOf(fields: Fields): FileStatus {
  if (fields["new file mode"] || fields["---"]?.trimEnd() === "/dev/null") return "added";
  if (fields["deleted file mode"] || fields["+++"]?.trimEnd() === "/dev/null") return "deleted";
  if (fields["rename to"]) return "renamed";
  return fields["copy to"] ? "copied" : "modified";
}

function pathsOf(names: string, fields: Fields): Pick<FilePatch, "oldPath" | "path"> | undefined {
  const from = fields["rename from"] ?? fields["copy from"];
  const to = fields["rename to"] ?? fields["copy to"];
  if (from && to) return { oldPath: unquote(from), path: unquote(to) };
  if (from || to) return undefined;
  const [oldName, newName] =
    splitNames(names) ?? [fields["---"], fields["+++"]].map((name) => name && markedName(name));
  const path = oldName && newName && sharedPath(oldName, newName);
  return path ? { oldPath: path, path } : undefined;
}

function needsNoHunks({ status, newId }: FilePatch, fields: Fields): boolean {
  if (fields["---"]) return false;
  if (status === "added") return EMPTY_BLOB.test(newId ?? "");
  // `git diff --irreversible-delete` leaves the lines out.
  if (status === "deleted") return fields.index !== undefined;
  if (fields.index) return false;
  return status === "modified" ? fields["new mode"] !== undefined : fields["similarity index"] === "100%";
}

function unlessZero(id: string | undefined): string | undefined {
  return id && /^(?!0+$)[0-9a-f]{4,64}$/.test(id) ? id : undefined;
}
