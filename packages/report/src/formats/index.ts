import type { Report } from "../report.ts";

interface Format {
  load(): Promise<{ render(report: Report): string }>;
  /** It has no place for the headline, which then goes to stderr. */
  headless?: boolean;
}

const TABLE = {
  terminal: { load: () => import("./terminal.ts") },
  markdown: { load: () => import("./markdown.ts") },
  compact: { load: () => import("./compact.ts"), headless: true },
  json: { load: () => import("./json.ts") },
  jsonl: { load: () => import("./jsonl.ts"), headless: true },
  patch: { load: () => import("./patch.ts"), headless: true },
  html: { load: () => import("./html.ts") },
  sarif: { load: () => import("./sarif.ts") },
  github: { load: () => import("./github.ts"), headless: true },
  "github-review": { load: () => import("./github-review.ts") },
  gitlab: { load: () => import("./gitlab.ts"), headless: true },
  "gitlab-discussions": { load: () => import("./gitlab-discussions.ts"), headless: true },
  feishu: { load: () => import("./feishu.ts") },
};

export const FORMATS: Record<keyof typeof TABLE, Format> = TABLE;
