import { posix } from "node:path";
import { unescape as decodePath } from "node:querystring";
import type { FileChange } from "@ocrl/code";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { freshLines } from "../../context/fresh-lines.ts";
import { resultsOfCompiler } from "./compiler-output.ts";
import { resultsOfSarif } from "./sarif.ts";

/** Nothing is known of another tool's precision. */
const CONFIDENCE = 0.5;

/** Another tool's results, less those on lines that the change did not write. `name` is that of their file. */
export function importResults(text: string, name: string, change: Change): Candidate[] {
  const files = new Map(change.files.map((file) => [file.path, file]));
  const fresh = new Map<FileChange, ReturnType<typeof freshLines>>();
  const read = isSarif(text, name) ? resultsOfSarif : resultsOfCompiler;
  return read(text, name).flatMap(({ uri, lines, ...result }): Candidate[] => {
    const file = fileAt(uri, files, change.project.root);
    if (!file) return [];
    const written = fresh.get(file) ?? freshLines(file);
    fresh.set(file, written);
    const last = Math.min(lines?.last ?? Number.POSITIVE_INFINITY, file.after.lines.length);
    let line = lines?.first ?? 1;
    while (line <= last && !written.has(line)) line++;
    if (line > last) return [];
    return [
      { ...result, pass: "import", path: file.path, line, end_line: lines ? last : line, confidence: CONFIDENCE },
    ];
  });
}

/** A compiler that finds nothing writes nothing, but so does a tool that crashed before it wrote its log. */
function isSarif(text: string, name: string): boolean {
  return (
    /^\s*\{/.test(text) || /\.(?:sarif|json)$/i.test(name) || (text.trim() === "" && !/\.(?:txt|log)$/i.test(name))
  );
}

/** An absolute path from another machine or a container is known by its longest tail that the change has. */
function fileAt(uri: string, files: Map<string, FileChange>, root: string): FileChange | undefined {
  // Some tools escape their paths, as SARIF asks, and some do not.
  for (const written of [uri, decodePath(uri)]) {
    const path = posix.normalize(written.replace(/^file:(?:\/\/)?/, "").replaceAll("\\", "/"));
    const inRoot = path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path;
    const parts = inRoot.split("/");
    const tails = /^(?:\/|[A-Za-z]:)/.test(inRoot) ? parts.map((_, index) => parts.slice(index).join("/")) : [inRoot];
    const file = tails.map((tail) => files.get(tail)).find(Boolean);
    if (file) return file;
  }
  return undefined;
}
