import { type ConfigFile, isConfigFile, OcrlError, whyInvalid } from "@ocrl/contracts";
import { parseYaml } from "./yaml.ts";

export const CONFIG_FILE = ".ocrl.yaml";

const DEFAULTS = {
  max_tokens: 256,
  language: "en",
  suggestions: true,
  allow_new_suppressions: true,
  ignore_patterns: [],
  rules: [],
  overrides: [],
  knowledge: [],
  vars: {},
  wording: {},
} satisfies ConfigFile;

export type Settings = ConfigFile & Required<Pick<ConfigFile, keyof typeof DEFAULTS>>;

/** The settings that the text of a configuration file gives. `name` is for errors. */
export function parseSettings(text: string, name: string): Settings {
  const file = withoutBlankKeys(parseYaml(withQuotedChecksums(text), name) ?? {});
  if (!isConfigFile(file)) {
    throw new OcrlError(`${name}: ${whyInvalid(isConfigFile)}.`, "Mend it; docs/configuration.md lists every key.");
  }
  return { ...DEFAULTS, ...file };
}

/** The settings that a text gives, or the defaults if it gives none: for another version of the file than the one in use. */
export function settingsOrDefaults(text: string): Settings {
  try {
    return parseSettings(text, CONFIG_FILE);
  } catch (error) {
    if (!(error instanceof OcrlError)) throw error;
    return DEFAULTS;
  }
}

/** YAML would read a checksum made of digits, with or without one `e`, as a number, and round it. */
function withQuotedChecksums(text: string): string {
  return text.replace(/(\bmodel_checksum["']?:\s+)([0-9a-f]{64})\b/gi, '$1"$2"');
}

/** A key whose items are all commented out has no value, and means the default. */
function withoutBlankKeys(file: unknown): unknown {
  if (typeof file !== "object" || Array.isArray(file)) return file;
  return Object.fromEntries(
    Object.entries(file as object).filter(([key, value]) => value !== null || !(key in DEFAULTS)),
  );
}
