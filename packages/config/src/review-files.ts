import { CONFIG_FILE } from "./settings.ts";

/** Whether a file has a say in how changes are reviewed. */
export function configuresReview(path: string): boolean {
  return path === CONFIG_FILE || path.startsWith(".ocrl/") || isAttributesFile(path);
}

export function isAttributesFile(path: string): boolean {
  return `/${path}`.endsWith("/.gitattributes");
}
