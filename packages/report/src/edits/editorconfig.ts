import { foldersOf, globMatcher, type Project } from "@ocrl/config";

/** EditorConfig properties, with names and values in lower case. */
export type Style = Record<string, string | undefined>;

interface ConfigFile {
  isRoot: boolean;
  sections: { matches(path: string): boolean; style: Style }[];
}

const FILE_NAME = ".editorconfig";

/** Looks up a file's style in the project's own `.editorconfig` files, reading each once. */
export function editorConfigs(project: Project): (path: string) => Promise<Style> {
  const files = new Map<string, Promise<ConfigFile>>();
  let committed: Promise<string[]> | undefined;
  const read = async (path: string): Promise<string | undefined> => {
    // Each read of a commit starts git, so ask once which files there are.
    if (project.commit) committed ??= project.list([FILE_NAME]);
    return committed && !(await committed).includes(path) ? undefined : project.read(path);
  };
  const fileIn = (folder: string): Promise<ConfigFile> => {
    const file = files.get(folder) ?? read(folder + FILE_NAME).then(parse);
    files.set(folder, file);
    return file;
  };
  return async (path) => {
    let style: Style = {};
    for (const folder of foldersOf(path)) {
      const { isRoot, sections } = await fileIn(folder);
      if (isRoot) style = {};
      for (const section of sections)
        if (section.matches(path.slice(folder.length))) Object.assign(style, section.style);
    }
    return style;
  };
}

function parse(text = ""): ConfigFile {
  const preamble: Style = {};
  const sections: ConfigFile["sections"] = [];
  for (const line of text.split("\n").map((each) => each.trim())) {
    const glob = /^\[(.+)\]$/.exec(line)?.[1];
    const [, name, value] = /^(\w+)\s*=\s*(\w+)/.exec(line.toLowerCase()) ?? [];
    // In EditorConfig, `**` crosses folders even when it is joined to a name.
    if (glob) sections.push({ matches: globMatcher([glob.replace(/\*\*(?=[^/])/g, "**/*")]), style: {} });
    else if (name) (sections.at(-1)?.style ?? preamble)[name] = value;
  }
  return { isRoot: preamble.root === "true", sections };
}
