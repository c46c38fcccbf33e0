const MIGRATION =
  /(?:^|\/)(?:(?:\w+[-_])?migrations?|migrate|alembic\/versions|changelogs?)\/|(?:^|\/)drizzle\/\d[^/]*\.sql$|migrations?\.\w+$|changelog[^/]*\.xml$/i;
const VERSIONED = /^(?:V(?:ersion)?|m|(?:db\.)?changelog-)?(\d+(?:[._-]\d+)*)(?:[._-]|$)/i;

/** One of the numbered steps that a tool runs in order, and once only. */
export interface Step {
  /** The folder that holds all the steps. */
  series: string;
  version: string;
  /** What its files share: `0002_add_age` for `0002_add_age.up.sql` and for `0002_add_age/down.sql`. */
  name: string;
  /** It is a folder of files. */
  isFolder: boolean;
}

export function isMigration(path: string): boolean {
  return MIGRATION.test(path);
}

/** Whether the whole file undoes a migration. */
export function isRollback(path: string): boolean {
  return /[./_-](?:down|rollback|undo)\.sql$|(?:^|\/)U[\d._]+__/.test(path);
}

export function stepOf(path: string): Step | undefined {
  if (!isMigration(path) || /\.(?:md|json|txt|snap|ya?ml|Designer\.cs)$/.test(path)) return undefined;
  const parts = path.split("/");
  const isFolder = /^(?:migration|up|down)\.\w+$/.test(parts.at(-1) ?? "");
  const [own = ""] = parts.splice(isFolder ? -2 : -1);
  const version = VERSIONED.exec(own)?.[1];
  if (version === undefined) return undefined;
  const name = isFolder ? own : own.replace(/(?:[._-](?:up|down)|\.[a-z]\w*)*$/i, "");
  return { series: parts.join("/"), version, name, isFolder };
}
