import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { profilePath } from "../../packages/analyze/src/index.ts";
import type { Finding, Profile, ReviewDocument } from "../../packages/contracts/src/index.ts";
import type { Case } from "./cases/case.ts";
import { OCRL, withStaged } from "./stage.ts";

/** What is kept of one run: enough to score it again under another threshold. */
export interface Outcome extends Omit<Case, "files" | "base"> {
  findings: Pick<Finding, "pass" | "rule" | "path" | "line" | "severity" | "message" | "score" | "evidence">[];
  changedLines: number;
  /** Those of the provenance, and `incomplete` for a review that is. */
  counts: Record<string, number>;
  /** Absent when the cache answered for the model, as the time then says nothing. */
  seconds?: number;
}

/** Runs the real pipe. `profile` lowers the threshold, so that the scores under the default one are kept too. */
export function reviewCase(each: Case, flags: string[], profile: Profile | undefined): Promise<Outcome> {
  return withStaged(each, async (cwd) => {
    if (profile) {
      const file = join(cwd, profilePath(profile.model.checksum));
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, JSON.stringify(profile));
    }
    const options = { cwd, env: { CI: "false", GITHUB_ACTIONS: "false", GITLAB_CI: "false" } };
    const start = performance.now();
    const { stdout } = await execa(process.execPath, [OCRL, "diff"], options)
      .pipe(process.execPath, [OCRL, "analyze", ...flags], options)
      .pipe(
        process.execPath,
        [OCRL, "report", "--format", "json", "--fail-on", "never", "--allow-incomplete"],
        options,
      );
    const seconds = (performance.now() - start) / 1000;
    const { findings, files = [], provenance, status }: ReviewDocument = JSON.parse(stdout);
    const { set, id, language, split, labels } = each;
    return {
      set,
      id,
      language,
      split,
      labels,
      findings: findings.map(({ pass, rule, path, line, severity, message, score, evidence }) => ({
        pass,
        rule,
        path,
        line,
        severity,
        message,
        score,
        evidence,
      })),
      changedLines: files.flatMap(({ hunks }) =>
        hunks.flatMap(({ lines }) => lines.filter((line) => /^[-+]/.test(line))),
      ).length,
      counts: { ...provenance.counts, incomplete: Number(status === "incomplete") },
      ...(!provenance.counts?.cached_calls && { seconds }),
    };
  });
}
