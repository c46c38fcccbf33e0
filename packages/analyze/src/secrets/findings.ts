import { hashOf, type Phrase, type Severity, squeezed } from "@ocrl/contracts";
import { looksRandom, type Secret } from "@ocrl/secrets";
import type { Candidate } from "../candidate.ts";
import { ID_LENGTH } from "../findings/fingerprint.ts";
import { FINDING_MESSAGES, type FindingMessages } from "../locales/findings.ts";
import type { MaskedFile } from "./masked-file.ts";
import type { FoundSecret } from "./scanned-file.ts";

interface SecretRule {
  severity: Severity;
  message: Phrase;
  reason: Phrase;
}

const { en, zh } = FINDING_MESSAGES;
const rule = (id: Secret["rule"], severity: Severity): SecretRule => ({
  severity,
  message: { en: en[id]("$LABEL"), zh: zh[id]("$LABEL") },
  reason: { en: en.secretWhy, zh: zh.secretWhy },
});

export const SECRET_RULES: Record<Secret["rule"], SecretRule> = {
  secret: rule("secret", "error"),
  "private-key": rule("private-key", "error"),
  "hardcoded-credential": rule("hardcoded-credential", "warning"),
};

/** A random value of this length cannot be found by trying. */
const UNGUESSABLE_LENGTH = 16;
/** In hex digits. One guess in 4,096 fits them, so an id confirms no guess at a weak password. */
const WEAK_DIGEST_LENGTH = 3;
/** Samples and trial set-ups, whose passwords open nothing. */
const MADE_UP = /(?<![a-z])(?:example|sample|demo|test|dev)s?(?![a-z])/i;

/** Tests make up passwords and keep keys for their own servers; only an issued token is as grave there. */
export function isReported({ rule, certainty }: Secret, isTest: boolean): boolean {
  return certainty !== "doubtful" && !(isTest && rule === "hardcoded-credential");
}

/** One candidate for each added line that holds a new secret, and for each private key. */
export function candidatesIn(
  { file, scanned, rawLines }: MaskedFile,
  isNew: (value: string) => boolean,
  say: FindingMessages,
): Candidate[] {
  const groups: { line: number; last: number; secrets: FoundSecret[] }[] = [];
  for (const [line, all] of scanned.after) {
    const secrets = file.added.has(line)
      ? all.filter((one) => isReported(one, scanned.isTest) && isNew(one.value))
      : [];
    const open = groups.at(-1);
    if (open?.last === line - 1 && [open.secrets, secrets].every(([first]) => first?.rule === "private-key")) {
      open.last = line;
      open.secrets.push(...secrets);
    } else if (secrets.length > 0) groups.push({ line, last: line, secrets });
  }

  const repeats = new Map<string, number>();
  const ordinals = new Map(
    [...rawLines].map(([line, { text }]) => {
      const key = squeezed(text);
      return [line, repeats.set(key, (repeats.get(key) ?? 0) + 1).get(key)];
    }),
  );
  return groups.map(({ line, secrets }) => {
    const secret = gravestOf(secrets);
    const place = hashOf(secret.rule, file.path, squeezed(file.after.lines[line - 1] ?? ""), ordinals.get(line));
    return {
      ...candidateOf(secret, file.path, fingerprintOf(place, secrets), say),
      line,
      severity: severityOf(secret, file.path, scanned.isTest),
    };
  });
}

/** The candidate for a token in the name that a change gives to a file. */
export function candidatesInName({ file, scanned }: MaskedFile, say: FindingMessages): Candidate[] {
  const [secret] = scanned.inName.filter(({ value }) => !scanned.entry.old_path?.includes(value));
  if (secret?.rule !== "secret" || ["modified", "deleted"].includes(scanned.entry.status)) return [];
  const candidate = candidateOf(secret, file.path, fingerprintOf(file.path, [secret]), say);
  return [{ ...candidate, message: say.inName(secret.label), pinned: true }];
}

function candidateOf({ rule, label }: Secret, path: string, fingerprint: string, say: FindingMessages): Candidate {
  const { severity } = SECRET_RULES[rule];
  const words = { message: say[rule](label), why: say.secretWhy, suggestion: say.secretFix };
  return { pass: "rules", rule, path, line: 1, severity, ...words, fingerprint };
}

function severityOf({ rule, certainty }: Secret, path: string, isTest: boolean): Severity {
  if (certainty === "certain") return rule === "private-key" && isTest ? "info" : "error";
  return rule === "hardcoded-credential" && MADE_UP.test(path) ? "info" : "warning";
}

function gravestOf(secrets: FoundSecret[]): FoundSecret {
  return (secrets.find(({ rule }) => rule !== "hardcoded-credential") ??
    secrets.find(({ certainty }) => certainty === "certain") ??
    secrets[0]) as FoundSecret;
}

/** It changes with the values, so that a dismissal covers no other. The place salts them against tables and comparison. */
function fingerprintOf(place: string, secrets: readonly FoundSecret[]): string {
  const digests = secrets.map(({ rule, value }) => {
    const isStrong = rule !== "hardcoded-credential" || (value.length >= UNGUESSABLE_LENGTH && looksRandom(value));
    return hashOf(place, value).slice(0, isStrong ? undefined : WEAK_DIGEST_LENGTH);
  });
  return hashOf(place, digests).slice(0, ID_LENGTH);
}
