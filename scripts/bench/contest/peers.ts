import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { ifMissing, OcrlError } from "../../../packages/contracts/src/index.ts";
import type { Answer } from "./contestant.ts";

/** A reviewer from PyPI, at its defaults but for the address of its model. */
interface Peer {
  /** It must write its review to `REPORT` in the folder `home`. */
  invocation(url: string, home: string): { args: string[]; env: Record<string, string> };
  read(report: string): Answer;
}

interface Lines {
  start_line?: unknown;
  end_line?: unknown;
}

interface GitoReport {
  issues: Record<string, { title: string; affected_lines?: Lines[] }[]>;
  processing_warnings?: { message: string }[];
}

interface PrAgentReport {
  review?: { key_issues_to_review?: (Lines & { relevant_file?: string; issue_content?: string })[] };
}

const REPORT = "code-review-report.json";

/** By the name of the command, which is also that of its virtual environment. */
export const PEERS = {
  gito: {
    invocation: (url, home) => ({
      args: ["review", "--against", "HEAD", "--no-merge-base", "--out", home],
      env: { LLM_API_TYPE: "openai", LLM_API_BASE: url, LLM_API_KEY: "none", MODEL: "local" },
    }),
    read(report) {
      const { issues, processing_warnings = [] }: GitoReport = JSON.parse(report);
      return {
        findings: Object.entries(issues).flatMap(([path, all]) =>
          all.map(({ title, affected_lines = [] }) => ({
            places: affected_lines.map((lines) => placeOf(path, lines)),
            message: title,
          })),
        ),
        failure: processing_warnings[0]?.message,
      };
    },
  },
  "pr-agent": {
    invocation: (url, home) => ({
      args: ["--stdin", "--json-output", join(home, REPORT), "review"],
      env: {
        OPENAI__API_BASE: url,
        OPENAI__KEY: "none",
        CONFIG__MODEL: "openai/local",
        CONFIG__FALLBACK_MODELS: "[]",
        CONFIG__CUSTOM_MODEL_MAX_TOKENS: "8192",
        // Its default of two minutes is for a hosted model.
        CONFIG__AI_TIMEOUT: "1200",
        LITELLM_LOCAL_MODEL_COST_MAP: "True",
      },
    }),
    read(report) {
      const issues = (JSON.parse(report) as PrAgentReport).review?.key_issues_to_review;
      if (!Array.isArray(issues)) return { findings: [], failure: "Its review has no list of issues." };
      // Its own report passes over an entry that is no mapping.
      const shown = issues.filter((issue) => issue && typeof issue === "object");
      return {
        findings: shown.map((issue) => ({
          places: [placeOf(String(issue.relevant_file).trim(), issue)],
          message: String(issue.issue_content).trim(),
        })),
      };
    },
  },
} satisfies Record<string, Peer>;

export interface PeerSetup {
  /** Holds a virtual environment for each peer. */
  folder: string;
  /** Of the model's endpoint. */
  url: string;
  tokenizers: string;
}

/** Both peers would download tiktoken's vocabularies. PR-Agent's LiteLLM holds copies, in tiktoken's cache format. */
export async function findTokenizers(folder: string): Promise<string> {
  const script = "import sysconfig; print(sysconfig.get_path('purelib'))";
  const { stdout, failed } = await execa(resolve(folder, "pr-agent/bin/python"), ["-c", script], { reject: false });
  if (failed) throw new OcrlError(`${folder} has no PR-Agent.`, "docs/benchmarks.md says how to install the peers.");
  return join(stdout, "litellm/litellm_core_utils/tokenizers");
}

/** Reviews the change staged in `cwd`, with an empty home and none of the caller's settings. */
export async function askPeer(name: keyof typeof PEERS, setup: PeerSetup, cwd: string): Promise<Answer> {
  const home = await mkdtemp(join(tmpdir(), "ocrl-peer-"));
  try {
    const { args, env } = PEERS[name].invocation(setup.url, home);
    const { exitCode, stderr } = await execa(resolve(setup.folder, name, "bin", name), args, {
      cwd,
      input: (await execa("git", ["diff", "--cached"], { cwd, stripFinalNewline: false })).stdout,
      extendEnv: false,
      env: { PATH: process.env.PATH, HOME: home, TIKTOKEN_CACHE_DIR: setup.tokenizers, ...env },
      reject: false,
    });
    const report = await readFile(join(home, REPORT), "utf8").catch(ifMissing);
    if (report) return PEERS[name].read(report);
    return { findings: [], failure: `It wrote no review, and exited with ${exitCode}: ${stderr.split("\n").at(-1)}` };
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

function placeOf(path: string, { start_line, end_line }: Lines): Answer["findings"][number]["places"][number] {
  const first = Number(start_line) || 0;
  return { path, first, last: Number(end_line) || first };
}
