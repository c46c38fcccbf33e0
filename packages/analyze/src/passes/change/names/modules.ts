import { basename, extname } from "node:path/posix";
import {
  ancestorsOf,
  type Facts,
  type Import,
  type ImportTarget,
  libraryList,
  type Resolver,
  type Source,
} from "@ocrl/code";
import type { Layout } from "@ocrl/workspace";
import { isOptional } from "./excuses.ts";
import { importsAmong, type NewCode } from "./new-code.ts";
import { isDeclaredPackage } from "./packages.ts";
import { type Fault, filterAsync, isNotProse, MAX_WITNESSES, offsetsOf, type Review } from "./review.ts";
import { mayBeDeclared } from "./types.ts";

/** Tools write such files, and a project may keep them out of git without listing them. */
const GENERATED = /(?:^|[/._-])(?:gen|generated|__generated__|pb|pb2(?:_grpc)?|_version|node_modules)(?:$|[/._-])/i;

/** Imports of the repository's own files that are not there. */
export async function missingModules(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const { layout, say } = review;
  if (!layout) return [];
  const resolving = review.resolver();
  const absent = await resolving((resolver) =>
    codes.flatMap((code) =>
      code.imports.flatMap((one) => {
        const target = absentTargetOf(one, code.facts, resolver, layout);
        const name = basename(target?.stems[0] ?? "");
        return target && !isOptional(one.node) ? { code, one, target, name } : [];
      }),
    ),
  );
  const unbuilt = await filterAsync(
    absent,
    async ({ code, one, target }) =>
      !(await mayBeBuilt(target, code.file.path, layout)) && !(await isDeclaredPackage(one, code, review)),
  );
  const mentioning = await review.search(unbuilt, isNotProse);
  const suspects = await filterAsync(unbuilt, async ({ code, one, target, name }) => {
    if (code.rules.isTypeName && mayBeDeclared(one, code, mentioning(name), review)) return false;
    // What was imported and absent before is made by a build, or is no fault of this change.
    const witnesses = [
      code.file.before,
      ...mentioning(name)
        .slice(0, MAX_WITNESSES)
        .map((source) => review.formerly(source)),
    ];
    const wasThere = review.change.files.some(
      ({ before, entry }) => entry.status !== "added" && isAt(before.path, target),
    );
    const isShared = (other: ImportTarget | undefined) => other?.stems.some((stem) => target.stems.includes(stem));
    const isUsual = await resolving((resolver) =>
      witnesses.some((source) =>
        importsOf(source, name).some(({ other, facts }) => {
          const wanted = absentTargetOf(other, facts, resolver, layout);
          const isSame = source === code.file.before && other.module === one.module && other.name === one.name;
          return isSame
            ? wanted && !review.change.files.some(({ before }) => isAt(before.path, wanted))
            : isShared(wanted) && !wasThere;
        }),
      ),
    );
    return !isUsual && !(wasThere && one.name && review.isRemoved(one.name, undefined));
  });
  return suspects.map(({ code, one, target }) => ({
    rule: "missing-module",
    // A library or a generator can add to a namespace, and a call may never run, or run from a build's folder.
    severity: code.rules.isTypeName || isLoadedLate(one) ? "warning" : "error",
    code,
    node: one.node,
    ...say.missingModule(target.name ?? one.module),
  }));
}

/** Where an import should be, if it is not there. */
export function absentTargetOf(
  one: Import,
  from: Facts,
  { modules }: Resolver,
  layout: Layout,
): ImportTarget | undefined {
  const { language, source } = from;
  const name = language.names?.packages?.of(one);
  if (name && libraryList("standard-module", language).hasText(name)) return undefined;
  const target = language.names?.targetOf?.(one, source.path, modules.repository);
  if (!target || target.stems.some((stem) => layout.mayHave(stem))) return undefined;
  // The resolver knows more places than the usual one.
  const isFound = modules.pathsOf({ specifier: target.name ?? one.module, from }).length > 0;
  return isFound ? undefined : target;
}

function isLoadedLate({ node }: Import): boolean {
  const { isLenient } = node.tree.language.calls;
  return (
    node.role === "call" && (!isLenient || ancestorsOf(node).some(({ role }) => role === "function" || role === "if"))
  );
}

export function isAt(path: string, { stems }: ImportTarget): boolean {
  return stems.some(
    (stem) => path === stem || path === stem + extname(path) || (stem.endsWith("/") && path.startsWith(stem)),
  );
}

/** The imports of a file, at any depth, whose statements hold a word. */
export function importsOf({ facts }: Source, word: string): { other: Import; facts: Facts }[] {
  if (!facts) return [];
  const nodes = offsetsOf(facts.tree.text, word).map((start) => facts.tree.nodeAt({ start, end: start + word.length }));
  const around = new Set(nodes.flatMap((node) => ancestorsOf(node)));
  return importsAmong([...around]).map((other) => ({ other, facts }));
}

export async function mayBeBuilt({ stems }: ImportTarget, from: string, layout: Layout): Promise<boolean> {
  const endings = ["", extname(from), ".js", ".ts", ".json"];
  const paths = stems.flatMap((stem) =>
    stem.endsWith("/") ? `${stem}file${extname(from)}` : endings.map((one) => stem + one),
  );
  return stems.some((stem) => GENERATED.test(stem)) || layout.ignoresAny(paths);
}
