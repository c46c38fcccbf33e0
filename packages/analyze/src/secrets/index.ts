import type { CommitChange, DiffFile, Locale } from "@ocrl/contracts";
import { finderOf, maskAt, withoutOverlaps } from "@ocrl/secrets";
import type { Candidate } from "../candidate.ts";
import { FINDING_MESSAGES } from "../locales/findings.ts";
import { candidatesIn, candidatesInName, isReported } from "./findings.ts";
import { type MaskedFile, type Masker, maskFile } from "./masked-file.ts";
import { type ScannedFile, scanFile, secretsInName } from "./scanned-file.ts";

export interface Masked {
  files: MaskedFile[];
  /** The files of the change's own commits that hold a secret. */
  history: Map<string, MaskedFile[]>;
  /** The secrets that the change, or one of its commits, adds and does not merely move. */
  candidates: Candidate[];
  /** Hides the values found, in any other text. */
  mask(text: string): string;
}

export function maskSecrets(
  entries: readonly DiffFile[],
  commits: readonly CommitChange[] = [],
  locale: Locale = "en",
): Masked {
  const say = FINDING_MESSAGES[locale];
  const net = entries.map(scanFile);
  const past = commits.map(({ commit, files }) => ({ commit, scanned: files.map(scanFile) }));
  const masker = maskerOf([...net, ...past.flatMap(({ scanned }) => scanned)]);
  const files = net.map((file) => maskFile(file, masker));
  const history = new Map(past.map(({ commit, scanned }) => [commit, scanned.map((file) => maskFile(file, masker))]));

  const known = new Set(net.flatMap((file) => changedValues(file, "removed")));
  const isNew = (value: string): boolean => !known.has(value);
  const candidates = files.flatMap((file) => [...candidatesInName(file, say), ...candidatesIn(file, isNew, say)]);
  const learn = (scanned: ScannedFile[], kind: "added" | "removed"): void => {
    for (const value of scanned.flatMap((file) => changedValues(file, kind))) known.add(value);
  };
  learn(net, "added");
  for (const { commit, scanned } of past) {
    learn(scanned, "removed");
    const short = commit.slice(0, 12);
    for (const found of history.get(commit)?.flatMap((file) => candidatesIn(file, isNew, say)) ?? []) {
      const message = `${found.message} ${say.inHistory(short)}`;
      candidates.push({ ...found, commit, message, suggestion: say.historyFix(short) });
    }
    learn(scanned, "added");
  }
  return { files, history, candidates, mask: (text) => maskAt(text, masker.find(text)) };
}

/** One that a test held, or that was too doubtful to report, is new wherever else the change puts it. */
function changedValues({ raw, before, after, isTest, wasTest }: ScannedFile, kind: "added" | "removed"): string[] {
  const [side, lines, inTest] = kind === "added" ? [after, raw.added, isTest] : [before, raw.removed, wasTest];
  return [...side].flatMap(([line, secrets]) =>
    lines.has(line) ? secrets.filter((secret) => isReported(secret, inTest)).map(({ value }) => value) : [],
  );
}

function maskerOf(files: readonly ScannedFile[]): Masker {
  const find = finderOf(
    files.flatMap(({ before, after, inName }) => [...before.values(), ...after.values(), inName].flat()),
  );
  const names = new Map<string, string>();
  const taken = new Set<string>();
  return {
    find,
    nameOf(path) {
      const spans = withoutOverlaps(secretsInName(path));
      if (spans.length === 0) return path;
      // Two names may differ in nothing but their secrets.
      let name = names.get(path) ?? maskAt(path, spans);
      while (!names.has(path) && taken.has(name)) name = name.replace("»", "»'");
      names.set(path, name);
      taken.add(name);
      return name;
    },
  };
}
