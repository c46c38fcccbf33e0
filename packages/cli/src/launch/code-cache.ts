import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { cacheDirectory } from "@ocrl/model/directories";
import { isCi } from "@ocrl/session/environment";

/** Enough for each program of a few versions of ocrl and of Node. */
const MAX_FILES = 24;
const CHECKSUM_BYTES = 4;

/** What V8 compiled of a program in earlier runs. A file holds a checksum, a line of JSON with `uses`, and the code. */
export class CodeCache {
  private constructor(
    private readonly file: string,
    readonly code?: Buffer,
    private readonly uses: number[] = [],
  ) {}

  /**
   * The content is run as code. So it lies beside the folder that CI jobs restore and not in it, a CI job uses none,
   * and another user's file is not read.
   */
  static open(program: string, env: NodeJS.ProcessEnv): CodeCache | undefined {
    if (isCi(env) || env.NODE_DISABLE_COMPILE_CACHE) return undefined;
    let file: string | undefined;
    try {
      file = join(`${cacheDirectory(env)}-code`, `${program}-${process.version}-${process.arch}`);
      const { uid } = fs.statSync(file);
      if (uid !== (process.getuid?.() ?? uid)) return undefined;
      const bytes = fs.readFileSync(file);
      // V8 does not check for damage, and would crash on it.
      if (bytes.readUInt32LE() !== crc32(bytes.subarray(CHECKSUM_BYTES))) return new CodeCache(file);
      const end = bytes.indexOf("\n", CHECKSUM_BYTES);
      return new CodeCache(file, bytes.subarray(end + 1), JSON.parse(bytes.toString("latin1", CHECKSUM_BYTES, end)));
    } catch {
      return file === undefined ? undefined : new CodeCache(file);
    }
  }

  /**
   * V8 compiles a function at its first call, so a run of a new kind has more to keep. `used` tells the kinds apart:
   * the command, and the modules that it loaded, such as a grammar.
   */
  update(script: Script, used: string[]): void {
    const known = script.cachedDataRejected ? [] : this.uses;
    const uses = [...new Set([...known, ...used.map((name) => crc32(name))])];
    if (uses.length === known.length) return;
    const draft = `${this.file}.${process.pid}`;
    try {
      fs.mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
      const content = [
        Buffer.alloc(CHECKSUM_BYTES),
        Buffer.from(`${JSON.stringify(uses)}\n`),
        script.createCachedData(),
      ];
      const bytes = Buffer.concat(content);
      bytes.writeUInt32LE(crc32(bytes.subarray(CHECKSUM_BYTES)));
      try {
        fs.writeFileSync(draft, bytes, { flag: "wx", mode: 0o600 });
        fs.renameSync(draft, this.file);
      } finally {
        fs.rmSync(draft, { force: true });
      }
      removeOldest(dirname(draft));
    } catch {
      // With a read-only home or a full disk, the next start is only slower.
    }
  }
}

function removeOldest(folder: string): void {
  const files = fs.readdirSync(folder).map((name) => join(folder, name));
  const newestFirst = files.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const file of newestFirst.slice(MAX_FILES)) fs.rmSync(file);
}
