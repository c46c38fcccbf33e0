import type { Language, Source } from "@ocrl/code";

export interface Dependency {
  name: string;
  /** The version that it is held to. Absent for a floor, a ceiling or a path. */
  version: string | undefined;
  /** The version or range as it is written. */
  wanted?: string | undefined;
}

/** What a manifest declares. */
interface Manifest {
  dependencies: Dependency[];
  /** The versions of languages and runtimes that it asks for, by their names. */
  platforms?: Record<string, unknown>;
}

interface Format {
  file: RegExp;
  read(text: string): Manifest | Promise<Manifest>;
}

/** Parsed data of unknown shape, in which any key may be tried. */
type Data = { readonly [key: string]: Data | undefined };

const MAX_MANIFEST_LENGTH = 500_000;
const PINNED = /^(?:[\^~=v]|==|~>|\[)? ?(\d[\w.+-]{0,80})\]?$/;
const REQUIREMENT = /^([A-Za-z][\w.-]{0,80})(?:\[[^\]]{0,80}\])? ?(?:(?:===?|~=) ?(\d[\w.+-]{0,80}))?/;
/** setup.cfg holds these beside its requirements. */
const SETTING = /^[\w.-]{1,80} {0,9}[=:](?!=)/;
const RANGE = /(?<=^[^;#<>=!~]{0,200})[<>=!~][\w .,<>=!~*]{1,60}/;

// A patch may show a manifest without its first lines.
const json = async (text: string): Promise<Data> =>
  (await import("jsonc-parser")).parse(text.trimStart().startsWith("{") ? text : `{${text}`) ?? {};
const toml = async (text: string) => (await import("smol-toml")).parse(text) as Data;

async function xml(text: string): Promise<Data> {
  const { XMLParser } = await import("fast-xml-parser");
  return new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    processEntities: false,
  }).parse(text);
}

const FORMATS: Format[] = [
  {
    file: /(?:^|\/)(?:package|composer)\.json$/,
    async read(text) {
      const data = await json(text);
      const tables = under(
        data,
        /^(?:dependencies|(?:dev|optional)Dependencies|overrides|resolutions|require(?:-dev)?)$/,
      );
      const typescript = data.devDependencies?.typescript ?? data.dependencies?.typescript;
      return {
        dependencies: tables.flatMap(fromTable),
        platforms: { "Node.js": data.engines?.node, TypeScript: typescript, PHP: data.require?.php },
      };
    },
  },
  {
    file: /(?:^|\/)(?:Cargo\.toml|pyproject\.toml|Pipfile|[\w.-]{1,80}\.versions\.toml)$/,
    async read(text) {
      const data = await toml(text);
      const parts = under(data, /(?:dependencies|dependency-groups|packages|versions|libraries)$/);
      const lists = parts.flatMap((part) => [part, ...Object.values(part)]).filter((part) => Array.isArray(part));
      return {
        dependencies: [
          ...parts.filter((part) => !Array.isArray(part)).flatMap(fromTable),
          ...lists.flat().flatMap(fromRequirement),
        ],
        platforms: {
          Python: data.project?.["requires-python"] ?? data.tool?.poetry?.dependencies?.python,
          "Rust edition": data.package?.edition,
        },
      };
    },
  },
  {
    file: /(?:^|\/)pom\.xml$/,
    async read(text) {
      const data = await xml(text);
      const { project = data } = data;
      const properties = project.properties ?? {};
      const versions = Object.entries(properties).filter(
        ([name]) => /[.-]version$/.test(name) && !/^(?:java\.|jdk\.|commons\.(?:release|bc|rc))/.test(name),
      );
      return {
        dependencies: [
          ...under(project, /^(?:dependency|plugin|parent)$/)
            .flat()
            .map(({ artifactId, version }) => dependency(artifactId, version)),
          ...versions.map(([name, version]) => dependency(name.slice(0, -".version".length), version)),
        ],
        platforms: {
          Java:
            properties["java.version"] ?? properties["maven.compiler.release"] ?? properties["maven.compiler.source"],
        },
      };
    },
  },
  {
    file: /\.csproj$|(?:^|\/)Directory\.Packages\.props$/,
    read: async (text) => ({
      dependencies: under(await xml(text), /^Package(?:Reference|Version)$/)
        .flat()
        .map(({ Include, Version }) => dependency(Include, Version)),
    }),
  },
  // The rest are lists of lines, or programs.
  {
    file: /(?:^|\/)(?:(?:requirements|constraints)[^/]{0,80}(?:\/[^/]{1,80})?\.(?:txt|in)|setup\.cfg)$|requirements\.txt$/,
    read: (text) => ({
      dependencies: text.split("\n").flatMap((line) => (SETTING.test(line) ? [] : fromRequirement(line))),
    }),
  },
  {
    file: /(?:^|\/)setup\.py$/,
    read: (text) => ({
      dependencies: text
        .split(/["']/)
        .flatMap(fromRequirement)
        .filter(({ version }) => version),
    }),
  },
  {
    file: /(?:^|\/)go\.mod$/,
    read: (text) => ({
      dependencies: matched(text, /^(?:require |\t| {1,8})([\w.-]{1,80}\/\S{1,200}) (v\S{1,80})/gm),
      platforms: { Go: /^go ([\d.]{1,20})/m.exec(text)?.[1] },
    }),
  },
  {
    file: /\.gradle(?:\.kts)?$/,
    read: (text) => ({
      dependencies: matched(text, /["']([\w.-]{1,200}:[\w.-]{1,200}):([^"'\n]{1,80})["']/g),
      platforms: { Java: /(?:sourceCompatibility|JavaLanguageVersion)\D{1,30}([\d._]{1,20})/.exec(text)?.[1] },
    }),
  },
  {
    file: /(?:^|\/)Gemfile$/,
    read: (text) => ({
      dependencies: matched(text, /^ {0,20}gem ["']([\w-]{1,80})["'](?:, {0,20}["']([^"'\n]{1,80})["'])?/gm),
      platforms: { Ruby: /^ruby ["']([\d.]{1,20})/m.exec(text)?.[1] },
    }),
  },
  {
    file: /(?:^|\/)CMakeLists\.txt$/,
    read: (text) => ({
      dependencies: [],
      platforms: {
        "C standard": /C_STANDARD (\d\d)/.exec(text)?.[1],
        "C++ standard": /CXX_STANDARD (\d\d)/.exec(text)?.[1],
      },
    }),
  },
];

export function isManifest(path: string): boolean {
  return FORMATS.some(({ file }) => file.test(path)) && !path.endsWith("CMakeLists.txt");
}

/** None for a manifest that does not parse. */
export async function dependenciesIn(source: Source): Promise<Dependency[]> {
  const dependencies = (await manifestOf(source))?.dependencies ?? [];
  return dependencies.filter(({ name }) => name !== "" && !/^(?:python(?:_\w+)?|php)$/.test(name));
}

export async function platformsOf(language: Language, read: (paths: string[]) => Promise<Source[]>): Promise<string[]> {
  const found: string[] = [];
  for (const [file, name] of language.platforms ?? []) {
    const [source] = await read([file]);
    const version = source && (await manifestOf(source))?.platforms?.[name];
    if (typeof version === "string" && version.length <= 20) found.push(`${name} ${version}`);
  }
  return found;
}

async function manifestOf({ path, text }: Source): Promise<Manifest | undefined> {
  const format = text.length > MAX_MANIFEST_LENGTH ? undefined : FORMATS.find(({ file }) => file.test(path));
  try {
    return await format?.read(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

/** The values, at any depth, whose keys fit. */
function under(data: Data | undefined, key: RegExp): Data[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) =>
    key.test(name) && typeof value === "object" && value ? [value] : under(value, key),
  );
}

function fromTable(table: Data): Dependency[] {
  return Object.entries(table).flatMap(([name, value]) =>
    Array.isArray(value) ? [] : dependency(name, value?.version ?? value),
  );
}

function fromRequirement(line: unknown): Dependency[] {
  const [, name, version] = (typeof line === "string" && REQUIREMENT.exec(line.trim())) || [];
  return name ? [{ name, version, wanted: RANGE.exec(line as string)?.[0].trim() }] : [];
}

function matched(text: string, entry: RegExp): Dependency[] {
  return [...text.matchAll(entry)].map(([, name, version]) => dependency(name, version));
}

function dependency(name: unknown, wanted: unknown): Dependency {
  return {
    name: typeof name === "string" ? name : "",
    version: typeof wanted === "string" ? PINNED.exec(wanted)?.[1] : undefined,
    wanted: typeof wanted === "string" ? wanted : undefined,
  };
}
