// The steps of a review on GitHub. The written workflow and the composite Action are both made of them.
import { analyzeLine, GET_MODEL, installLines, reportLine } from "./shell.ts";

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

/** The model is saved at once, so that a review that fails does not cost the download again. */
export function modelSteps(): Step[] {
  const cache = { path: "~/.local/share/ocrl", key: "ocrl-model-${{ runner.os }}-${{ steps.pin.outputs.hash }}" };
  return [
    {
      name: "Read the base revision's model pin",
      id: "pin",
      run: `pin=$(git grep -h model "$OCRL_CONFIG_REF" -- :/.ocrl.yaml || true)
echo "hash=$(echo "$pin" | git hash-object --stdin)" >> "$GITHUB_OUTPUT"\n`,
    },
    { name: "Restore the model", id: "model", uses: "actions/cache/restore@v4", with: cache },
    { name: "Get and verify the model", run: GET_MODEL },
    {
      name: "Save the model",
      if: "steps.model.outputs.cache-hit != 'true'",
      uses: "actions/cache/save@v4",
      with: cache,
    },
  ];
}

export function analyzeSteps(shards?: number): Step[] {
  const family = `ocrl-units-\${{ github.job }}-${shards ? "${{ matrix.shard }}-" : ""}`;
  return [
    {
      name: "Keep what the model has already read",
      uses: "actions/cache@v4",
      with: {
        path: "~/.cache/ocrl",
        key: `${family}\${{ github.run_id }}-\${{ github.run_attempt }}`,
        "restore-keys": family,
      },
    },
    { name: "Review", run: `${analyzeLine(REVIEWS, shards ? { index: "$OCRL_SHARD", count: shards } : undefined)}\n` },
  ];
}

/** An option is off when absent, on when true, and otherwise a condition that the runner decides. */
export function reportSteps({ sarif, comments }: Record<"sarif" | "comments", boolean | string | undefined>): Step[] {
  const when = (option: typeof sarif, steps: Step[], also?: string): Step[] => {
    const condition = [option, also].filter((part) => typeof part === "string").join(" && ");
    return option ? steps.map(({ name, ...step }) => ({ name, if: condition || undefined, ...step })) : [];
  };
  return [
    { name: "Write the summary", run: `${reportLine(REVIEWS, "markdown")} >> "$GITHUB_STEP_SUMMARY"` },
    ...when(sarif, SARIF_STEPS),
    ...when(comments, [COMMENT_STEP], CAN_WRITE),
    { name: "Annotate and decide", run: reportLine(REVIEWS, "github", '"$OCRL_FAIL_ON"') },
  ];
}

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
