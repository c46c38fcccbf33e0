import type { Source } from "@ocrl/code";

export interface Dependency {
  name: string;
  version: string;
  line: number;
}

interface Format {
  file: RegExp;
  /** Captures `name` and `version`. A floor or a ceiling such as `>=1` pins nothing, and is not matched. */
  entry: RegExp;
  /** Starts a part of the file and names it. */
  section?: RegExp;
  /** The parts that hold dependencies. */
  within?: RegExp;
}

const VERSION = String.raw`(?<version>\d[\w.+-]{0,80})`;
const entry = (source: string): RegExp => new RegExp(source, "gmd");
const PYTHON_PIN = entry(
  String.raw`(?:^|["'\s])(?<name>[A-Za-z][\w.-]{0,80})(?:\[[^\]\n]{0,80}\])? ?(?:===?|~=) ?${VERSION}`,
);

const FORMATS: Format[] = [
  {
    file: /(^|\/)(package|composer)\.json$/,
    entry: entry(String.raw`"(?<name>[^"\n]{1,200})": ?"[\^~=v]?${VERSION}"`),
    section: /"([^"\n]{1,200})": ?\{/g,
    within: /^(dependencies|(dev|optional)Dependencies|overrides|resolutions|require(-dev)?)$/,
  },
  {
    file: /(^|\/)((requirements|constraints)[^/]*(\/[^/]+)?\.(txt|in)|[^/]*requirements\.txt|pyproject\.toml|setup\.(py|cfg))$/,
    entry: PYTHON_PIN,
  },
  {
    file: /(^|\/)(Cargo\.toml|pyproject\.toml|Pipfile|[\w.-]+\.versions\.toml)$/,
    entry: entry(String.raw`^(?<name>[\w.-]{1,80}) *= *(?:\{[^}\n]{0,200}?\bversion *= *)?"(?:[\^~]|==?)?${VERSION}"`),
    section: /^\[(.{1,200})\]/gm,
    within: /(dependencies|packages|versions|libraries)$/,
  },
  {
    file: /(^|\/)Cargo\.toml$/,
    entry: entry(
      String.raw`^\[[\w.-]{0,80}dependencies\.(?<name>[\w-]+)\][^[]{0,400}?^version *= *"[\^~=]?${VERSION}"`,
    ),
  },
  { file: /(^|\/)go\.mod$/, entry: entry(String.raw`^(?:require |\t| +)(?<name>[\w.-]+\.\w+/\S+) v${VERSION}`) },
  {
    file: /(^|\/)pom\.xml$/,
    entry: entry(
      String.raw`<(?:dependency|plugin|parent)>\s*(?:<groupId>[^<]*</groupId>\s*)?<artifactId>(?<name>[^<]+)</artifactId>\s*<version>${VERSION}<`,
    ),
  },
  {
    file: /(^|\/)pom\.xml$/,
    entry: entry(String.raw`<(?!java\.|jdk\.|commons\.(?:release|bc|rc))(?<name>[\w.-]+)[.-]version>${VERSION}<`),
  },
  { file: /\.gradle(\.kts)?$/, entry: entry(String.raw`["'](?<name>[\w.-]+:[\w.-]+):${VERSION}["']`) },
  {
    file: /(^|\/)Gemfile$/,
    entry: entry(String.raw`^ *gem ["'](?<name>[\w-]+)["'], *["'](?:~> ?|= ?)?${VERSION}["']`),
  },
];

const MAX_MANIFEST_LENGTH = 500_000;

export function isManifest(path: string): boolean {
  return FORMATS.some(({ file }) => file.test(path));
}

export function dependenciesIn({ path, text }: Source): Dependency[] {
  if (text.length > MAX_MANIFEST_LENGTH) return [];
  const lineStarts = [...text.matchAll(/\n/g)].map(({ index }) => index);
  return FORMATS.filter(({ file }) => file.test(path)).flatMap(({ entry, section, within }) => {
    const sections = section ? [...text.matchAll(section)] : [];
    let line = 1;
    return [...text.matchAll(entry)].flatMap(({ groups, index, indices }) => {
      const [start = 0] = indices?.groups?.version ?? [];
      while ((lineStarts[line - 1] ?? Infinity) < start) line++;
      const part = sections.findLast((match) => match.index < index)?.[1] ?? "";
      const { name = "", version = "" } = groups ?? {};
      return (within?.test(part) ?? true) && !/^python(_\w+)?$/.test(name) ? [{ name, version, line }] : [];
    });
  });
}
