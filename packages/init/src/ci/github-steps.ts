// The steps of a review on GitHub. The written workflow and the composite Action are both made of them.
import { analyzeLines, GET_MODEL, installLines, reportLine } from "./shell.ts";

export interface Step {
  name?: string;
  id?: string;
  if?: string;
  uses?: string;
  with?: Record<string, string | number | boolean>;
  env?: Record<string, string>;
  run?: string;
}

export const REVIEWS = "$RUNNER_TEMP/ocrl-reviews";

export const BASE_REVISION = "github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.sha";

export function installStep(whereToSet: string): Step {
  return {
    name: "Install ocrl",
    run: `${installLines("$RUNNER_TEMP/ocrl", whereToSet)}\necho "$RUNNER_TEMP/ocrl/node_modules/.bin" >> "$GITHUB_PATH"\n`,
  };
}

const MODEL_CACHE = { path: "~/.local/share/ocrl", key: "ocrl-model-${{ runner.os }}-${{ steps.pin.outputs.hash }}" };

/** The cache is left alone where a server answers, the pin is `none`, or the runner has kept the model. */
export const GET_MODEL_STEPS: Step[] = [
  {
    name: "Read the base revision's model pin",
    id: "pin",
    run: `if [ -n "$OCRL_SERVER" ] || HF_HUB_OFFLINE=1 ocrl init 2> /dev/null; then exit 0; fi
pin=$(git grep -h model "$OCRL_CONFIG_REF" -- :/.ocrl.yaml || true)
echo "hash=$(echo "$pin" | git hash-object --stdin)" >> "$GITHUB_OUTPUT"\n`,
  },
  {
    name: "Restore the model",
    id: "model",
    if: "steps.pin.outputs.hash",
    uses: "actions/cache/restore@v5",
    with: MODEL_CACHE,
  },
  { name: "Get and verify the model", run: GET_MODEL },
];

export const SAVE_MODEL_STEP: Step = {
  name: "Save the model",
  if: "steps.pin.outputs.hash && steps.model.outputs.cache-hit != 'true'",
  uses: "actions/cache/save@v5",
  with: MODEL_CACHE,
};

/** `env` is for the review alone, so that no other step sees a server's key. */
export function analyzeSteps(env: Step["env"], shards?: number): Step[] {
  const family = `ocrl-units-\${{ github.job }}-${shards ? "${{ matrix.shard }}-" : ""}`;
  return [
    {
      name: "Keep what the model has already read",
      uses: "actions/cache@v5",
      with: {
        path: "~/.cache/ocrl",
        key: `${family}\${{ github.run_id }}-\${{ github.run_attempt }}`,
        "restore-keys": family,
      },
    },
    {
      name: "Review",
      env,
      run: `${analyzeLines(REVIEWS, shards ? { index: "$OCRL_SHARD", count: shards } : undefined)}\n`,
    },
  ];
}

/** An option is off when absent, on when true, and otherwise a condition that the runner decides. */
export function reportSteps({ sarif, comments }: Record<"sarif" | "comments", boolean | string | undefined>): Step[] {
  const when = (option: typeof sarif, steps: Step[], also?: string): Step[] => {
    const condition = [HAS_REVIEW, option, also].filter((part) => typeof part === "string").join(" && ");
    return option ? steps.map(({ name, ...step }) => ({ name, if: `\${{ ${condition} }}`, ...step })) : [];
  };
  return [
    { name: "Write the summary", id: "summary", run: `${reportLine(REVIEWS, "markdown")} >> "$GITHUB_STEP_SUMMARY"` },
    { name: "Annotate and decide", run: reportLine(REVIEWS, "github", '"$OCRL_FAIL_ON"') },
    ...when(comments, [COMMENT_STEP], CAN_WRITE),
    ...when(sarif, SARIF_STEPS),
  ];
}

/** Neither findings that fail the check nor a service that refuses one report keep the others back. */
const HAS_REVIEW = "!cancelled() && steps.summary.outcome == 'success'";

/** Pull requests from forks and from Dependabot get a token that cannot post. */
const CAN_WRITE =
  "github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]'";

const SARIF_STEPS: Step[] = [
  { name: "Write SARIF", run: `${reportLine(REVIEWS, "sarif")} > "$RUNNER_TEMP/ocrl.sarif"` },
  {
    name: "Upload SARIF",
    uses: "github/codeql-action/upload-sarif@v4",
    with: { sarif_file: "${{ runner.temp }}/ocrl.sarif", category: "ocrl" },
  },
];

const COMMENT_STEP: Step = {
  name: "Post new review comments",
  env: {
    GH_TOKEN: "${{ github.token }}",
    PULL: "repos/${{ github.repository }}/pulls/${{ github.event.pull_request.number }}",
  },
  run: `posted="$RUNNER_TEMP/ocrl-posted.json" request="$RUNNER_TEMP/ocrl-request.json"
gh api --paginate "$PULL/comments" > "$posted"
gh api --paginate "$PULL/reviews" >> "$posted"
${reportLine(REVIEWS, "github-review")} --posted "$posted" > "$request"
# Whatever is new bears a marker.
if grep -q 'ocrl:id' "$request"; then gh api "$PULL/reviews" --input "$request" --silent; fi\n`,
};
