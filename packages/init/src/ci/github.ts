import { dump } from "js-yaml";
import {
  analyzeSteps,
  BASE_REVISION,
  GET_MODEL_STEPS,
  installStep,
  reportSteps,
  SAVE_MODEL_STEP,
  type Step,
} from "./github-steps.ts";
import { DEFAULT_BUDGET, NODE_VERSION, type WorkflowOptions } from "./options.ts";

export const GITHUB_WORKFLOW = ".github/workflows/ocrl.yml";

/** A workflow that stands alone: it needs no address for the Action, and runs nothing from the change. */
export function githubWorkflow({ source, shards, sarif, comments, runner }: WorkflowOptions): string {
  const permissions = {
    contents: "read",
    ...(sarif && { actions: "read", "security-events": "write" }),
    ...(comments && { "pull-requests": "write" }),
  };
  const report = reportSteps({ sarif, comments });
  const review = [...GET_MODEL_STEPS, ...analyzeSteps({ OCRL_SERVER_KEY: "${{ secrets.OCRL_SERVER_KEY }}" }, shards)];
  const job = (steps: Step[], settings: object) => ({
    ...settings,
    "runs-on": runner && runner.length > 1 ? runner : (runner?.[0] ?? "ubuntu-latest"),
    "timeout-minutes": 60,
    steps: [...SET_UP, ...steps],
  });
  const jobs = shards
    ? {
        review: job([...review, UPLOAD_SHARD], {
          if: IS_PULL_REQUEST,
          strategy: { matrix: { shard: Array.from({ length: shards }, (_, index) => index + 1) } },
          env: { OCRL_SHARD: "${{ matrix.shard }}" },
        }),
        // A required check that is skipped counts as passed, so this one runs, and fails, when a shard is missing.
        report: job([DOWNLOAD_SHARDS, ...report], {
          if: `\${{ !cancelled() && ${IS_PULL_REQUEST} }}`,
          needs: "review",
          permissions,
        }),
      }
    : { review: job([...review, ...report], { if: IS_PULL_REQUEST, permissions }) };
  // Only this job saves the model: a few pull requests, each with a copy of its own, would fill the cache's 10 GB.
  const model = job([...GET_MODEL_STEPS, SAVE_MODEL_STEP], {
    if: `\${{ !vars.OCRL_SERVER && (github.event_name == 'schedule' || ${IS_DEFAULT_BRANCH}) }}`,
  });

  return `# Reviews each pull request with ocrl. Written by \`ocrl init --ci github\`, and yours to edit.
name: ocrl

on:
  pull_request:
  # A pull request can use the default branch's cache, but not another pull request's. These two keep the model there.
  push:
    paths: [.ocrl.yaml, ${GITHUB_WORKFLOW}]
  schedule:
    - cron: "17 4 * * 1,4"

permissions:
  contents: read

concurrency:
  group: ocrl-\${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  # Where npm gets ocrl: a git URL with a commit, or a tarball's URL.
  OCRL_SOURCE: ${source ? JSON.stringify(source) : "${{ vars.OCRL_SOURCE }}"}
  # What the model does not reach in this time is listed as unread.
  OCRL_BUDGET: ${DEFAULT_BUDGET}
  # The review is advice. Set error or warning to have findings fail the check.
  OCRL_FAIL_ON: never
  # Settings and rules come from the base, so a change cannot loosen its own review.
  OCRL_CONFIG_REF: \${{ ${BASE_REVISION} }}
  # Optional: a URL of the pinned model, or a mirror of the hub.
  OCRL_MODEL: \${{ vars.OCRL_MODEL }}
  HF_ENDPOINT: \${{ vars.HF_ENDPOINT }}
  # Optional: a server to send the change to, in place of a model on the runner. Its key is the secret OCRL_SERVER_KEY.
  OCRL_SERVER: \${{ vars.OCRL_SERVER }}
  OCRL_SERVER_MODEL: \${{ vars.OCRL_SERVER_MODEL }}

${toYaml({ jobs: { ...jobs, model } })}`;
}

/** The text of .github/actions/review/action.yml. A test keeps that file current. */
export function githubAction(): string {
  const input = (description: string, value: string) => ({ description, default: value });
  const variables = {
    OCRL_SOURCE: "${{ inputs.source || format('{0}/../../..', github.action_path) }}",
    OCRL_MODEL: "${{ inputs.model }}",
    OCRL_SERVER: "${{ inputs.server || env.OCRL_SERVER }}",
    OCRL_BUDGET: "${{ inputs.budget }}",
    OCRL_FAIL_ON: "${{ inputs.fail-on }}",
  };
  const steps = [
    installStep("the input 'source'"),
    ...GET_MODEL_STEPS,
    // At once, so that a review that fails does not cost the download again.
    SAVE_MODEL_STEP,
    ...analyzeSteps({
      OCRL_SERVER_MODEL: "${{ inputs.server-model || env.OCRL_SERVER_MODEL }}",
      OCRL_SERVER_KEY: "${{ inputs.server-key || env.OCRL_SERVER_KEY }}",
    }),
    ...reportSteps({ sarif: "inputs.sarif == 'true'", comments: "inputs.comments == 'true'" }),
  ].map(({ run, env, ...step }) => {
    if (!run) return step;
    const used = Object.entries(variables).filter(([name]) => run.includes(name));
    const all = { OCRL_CONFIG_REF: "${{ inputs.config-ref }}", ...Object.fromEntries(used), ...env };
    return { ...step, shell: "bash", env: all, run };
  });
  return `# Generated from packages/init/src/ci/github.ts; \`npm run vitest -- --update\` writes it anew.\n${toYaml({
    name: "ocrl review",
    description:
      "Reviews a pull request with a model on the runner or on your server. Needs Node 20.19 and a checkout of full depth.",
    inputs: {
      source: input("A git URL or tarball URL to install ocrl from; by default, the copy that holds this Action", ""),
      model: input("A file or URL of the pinned model, when the hub is not to be asked", ""),
      server: input("The URL, ending in /v1, of a server to send the change to; no model is downloaded then", ""),
      "server-model": input("The model's name on that server, if it has several", ""),
      "server-key": input("That server's key; pass it from a secret", ""),
      budget: input("How long the model may read; the rest is listed as unread", DEFAULT_BUDGET),
      "fail-on": input("The severity that fails the step: error, warning, info or never", "never"),
      "config-ref": input("The revision that settings and rules come from", `\${{ ${BASE_REVISION} }}`),
      sarif: input("Upload to code scanning; needs the permission security-events: write", "false"),
      comments: input("Post review comments; needs the permission pull-requests: write", "false"),
    },
    runs: { using: "composite", steps },
  })}`;
}

const IS_PULL_REQUEST = "github.event_name == 'pull_request'";
const IS_DEFAULT_BRANCH = "github.ref == format('refs/heads/{0}', github.event.repository.default_branch)";
const REVIEWS_FOLDER = "${{ runner.temp }}/ocrl-reviews";

const UPLOAD_SHARD: Step = {
  name: "Hand over this shard's review",
  uses: "actions/upload-artifact@v7",
  with: { name: "ocrl-review-${{ matrix.shard }}", path: REVIEWS_FOLDER, "retention-days": 1, overwrite: true },
};

const DOWNLOAD_SHARDS: Step = {
  name: "Collect the shards",
  uses: "actions/download-artifact@v8",
  with: { pattern: "ocrl-review-*", path: REVIEWS_FOLDER, "merge-multiple": true },
};

const SET_UP: Step[] = [
  { uses: "actions/setup-node@v6", with: { "node-version": NODE_VERSION, "package-manager-cache": false } },
  installStep("the repository variable OCRL_SOURCE"),
  {
    uses: "actions/checkout@v6",
    // The request's own commit, not the trial merge, so that findings have the line numbers that its page shows.
    with: { ref: "${{ github.event.pull_request.head.sha }}", "fetch-depth": 0, "persist-credentials": false },
  },
];

function toYaml(value: object): string {
  return dump(value, { lineWidth: -1, noRefs: true, quoteStyle: "double", skipInvalid: true });
}
