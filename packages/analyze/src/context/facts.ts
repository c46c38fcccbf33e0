import type { LanguageId, Source } from "@ocrl/code";
import type { Codebase } from "./codebase.ts";

type Fact = [file: string, pattern: RegExp, name: string];

const NODE: Fact = ["package.json", /"node"\s*:\s*"([^"]{1,20})"/, "Node.js"];
const FACTS: Record<LanguageId, Fact[]> = {
  javascript: [NODE],
  typescript: [NODE, ["package.json", /"typescript"\s*:\s*"([^"]{1,20})"/, "TypeScript"]],
  python: [["pyproject.toml", /^(?:requires-)?python\s*=\s*"([^"]{1,20})"/m, "Python"]],
  go: [["go.mod", /^go ([\d.]{1,20})/m, "Go"]],
  java: [
    ["pom.xml", /<(?:java\.version|maven\.compiler\.(?:release|source))>([\d.]{1,20})</, "Java"],
    ["build.gradle", /(?:sourceCompatibility|JavaLanguageVersion)\D{1,30}([\d._]{1,20})/, "Java"],
  ],
  rust: [["Cargo.toml", /^edition\s*=\s*"(\d{4})"/m, "Rust edition"]],
  c: [["CMakeLists.txt", /C_STANDARD (\d{2})/, "C standard"]],
};

/** What the project's manifests say of the language that a file is written in, such as "Go 1.21". */
export async function factsAbout({ language }: Source, codebase: Codebase): Promise<string[]> {
  const facts: string[] = [];
  for (const [file, pattern, name] of language ? FACTS[language.id] : []) {
    const [manifest] = await codebase.read([file]);
    const version = pattern.exec(manifest?.text ?? "")?.[1];
    if (version) facts.push(`${name} ${version}`);
  }
  return facts;
}
