import type { FileChange } from "@ocrl/code";
import { globMatcher, isAttributesFile, VERDICTS_FILE } from "@ocrl/config";
import type { Loosening } from "@ocrl/contracts";
import type { ConfigChange } from "./config-change.ts";
import type { LooseningInput } from "./input.ts";
import { loosenedRules } from "./rules.ts";
import { loosenedSettings } from "./settings.ts";

const SKIPPING_ATTRIBUTE = /^(?:linguist-(?:generated|vendored)(?!=false)|filter=)/;
const SKIPS_BY_ATTRIBUTE = ["generated", "vendored", "filtered"];

/** Each way in which a change weakens its own review or later ones, with what that hid from this one. */
export async function looseningsOf(config: ConfigChange, input: LooseningInput): Promise<Loosening[]> {
  if (config.files.length === 0) return [];
  return [
    ...loosenedSettings(config, input),
    ...(await loosenedRules(config, input)),
    ...config.files.flatMap((file) => loosenedBy(file, input)),
  ].sort((a, b) => Number(b.hidden.length > 0) - Number(a.hidden.length > 0));
}

function loosenedBy(file: FileChange, input: LooseningInput): Loosening[] {
  const { path } = file;
  const { feedback, suppressed, say } = input;
  const entry = (text: string): Loosening => ({ path, text, hidden: [] });
  if (isAttributesFile(path)) return loosenedAttributes(file, input);
  if (path === VERDICTS_FILE) {
    // One that hid a finding is listed with that finding.
    const used = new Set(suppressed.map(({ rule, path }) => `${rule} ${path}`));
    const unused = feedback.addedDismissals().filter(({ rule, path }) => !used.has(`${rule} ${path}`));
    return [...new Set(unused.map((verdict) => say.dismissals(verdict.rule, verdict.path)))].map(entry);
  }
  if (path.startsWith(".ocrl/profile-")) return file.entry.status === "added" ? [] : [entry(say.profile)];
  return file.partial && path.match(/\.ya?ml$/) ? [entry(say.uncompared)] : [];
}

function loosenedAttributes(file: FileChange, { masked, say }: LooseningInput): Loosening[] {
  const folder = file.path.slice(0, -".gitattributes".length);
  const wordsOf = (text = ""): string[] => text.trim().split(/\s+/);
  const old = new Set(file.entry.old_path ? [] : file.before.lines.map((text) => wordsOf(text).join(" ")));
  return file.after.lines.flatMap((text) => {
    const [pattern = "", ...attributes] = wordsOf(text);
    const attribute = attributes.find((each) => SKIPPING_ATTRIBUTE.test(each));
    if (!attribute || pattern.startsWith("#") || old.has(wordsOf(text).join(" "))) return [];
    const matches = globMatcher([pattern]);
    const hidden = masked.allFiles.filter(
      ({ path, entry }) =>
        SKIPS_BY_ATTRIBUTE.includes(entry.skipped ?? "") &&
        path.startsWith(folder) &&
        matches(path.slice(folder.length)),
    );
    return { path: file.path, text: say.attribute(pattern, attribute), hidden: hidden.map(({ path }) => ({ path })) };
  });
}
