import { DEFAULT_BUDGET, NODE_VERSION, type WorkflowOptions } from "./options.ts";
import { analyzeLines, GET_MODEL, indented, installLines, reportLine } from "./shell.ts";

export const GITLAB_PIPELINE = ".gitlab-ci.yml";

/** Top-level jobs to append to a pipeline that has the stage `stage`. */
export function gitlabJobs({ source, shards, comments, runner }: WorkflowOptions, stage: string): string {
  const analyze = [GET_MODEL, analyzeLines(REVIEWS, shards ? { index: "$CI_NODE_INDEX", count: shards } : undefined)];
  const report = [
    `${reportLine(REVIEWS, "gitlab")} > "${WORK}/code-quality.json"`,
    ...(comments ? [POST_DISCUSSIONS] : []),
    reportLine(REVIEWS, "markdown", '"$OCRL_FAIL_ON"'),
  ];
  const jobs = shards
    ? `ocrl-shard:
  extends: .ocrl
  parallel: ${shards}
${CACHE}
  script:
${script(analyze)}
  artifacts:
    paths: [${REVIEWS}]
    expire_in: 1 day

ocrl:
  extends: .ocrl
  needs: [ocrl-shard]
  script:
${script(report)}`
    : `ocrl:
  extends: .ocrl
${CACHE}
  script:
${script([...analyze, ...report])}`;

  const place = `  stage: ${JSON.stringify(stage)}
  image: node:${NODE_VERSION}${runner ? `\n  tags: ${JSON.stringify(runner)}` : ""}
  needs: []
  inherit:
    default: [tags]`;

  return `# Reviews each merge request with ocrl. Written by \`ocrl init --ci gitlab\`, and yours to edit.
.ocrl:
${place}
  interruptible: true
  rules:
    # With a server there is no model to restore.
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" && $OCRL_SERVER
      variables: { OCRL_MODEL_CACHE: ocrl-no-model }
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # Where npm gets ocrl: a git URL with a commit, or a tarball's URL. A CI/CD variable overrides this.
    OCRL_SOURCE: ${JSON.stringify(source ?? "")}
    # What the model does not reach in this time is listed as unread.
    OCRL_BUDGET: ${DEFAULT_BUDGET}
    # The review is advice. Set error or warning to have findings fail the job.
    OCRL_FAIL_ON: never
    # Settings and rules come from the base, so a change cannot loosen its own review.
    OCRL_CONFIG_REF: $CI_MERGE_REQUEST_DIFF_BASE_SHA
    # A server to send the change to, in place of a model on the runner. Set it here or as a CI/CD variable, like
    # OCRL_SERVER_MODEL and the masked OCRL_SERVER_KEY. This line keeps other pipeline files from naming one.
    OCRL_SERVER: ""
    OCRL_MODEL_CACHE: ocrl-model
    # A model does not compress.
    FF_USE_FASTZIP: "true"
    CACHE_COMPRESSION_LEVEL: fastest
    GIT_DEPTH: 0
    # GitLab caches only what lies inside the checkout.
    XDG_DATA_HOME: $CI_PROJECT_DIR/${WORK}/data
    XDG_CACHE_HOME: $CI_PROJECT_DIR/${WORK}/cache
  before_script:
${script([REFUSE_PLANTED_FILES, INSTALL])}

${jobs}
  artifacts:
    when: always
    reports:
      codequality: ${WORK}/code-quality.json

# A merge request shows Code Quality only against a report of its target branch. All that ocrl reports is new, so this
# one is empty.
ocrl-baseline:
${place}
  rules:
    - if: $CI_COMMIT_BRANCH && ($CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH || $CI_COMMIT_REF_PROTECTED == "true")
  variables:
    GIT_STRATEGY: none
  script:
    - echo '[]' > ocrl-baseline.json
  artifacts:
    expire_in: never
    reports:
      codequality: ocrl-baseline.json
`;
}

const WORK = ".ocrl-ci";
const REVIEWS = `${WORK}/reviews`;

const REFUSE_PLANTED_FILES = `if [ -n "$(git ls-files ${WORK})" ]; then echo "Do not commit ${WORK}: ocrl keeps its cache there." >&2; exit 2; fi`;

const INSTALL = `tools=$(mktemp -d)
${installLines("$tools", "the CI/CD variable OCRL_SOURCE")}
export PATH="$tools/node_modules/.bin:$PATH"`;

/** Only the model's own file: the runner packs a cache anew when anything in it has changed. */
const CACHE = `  cache:
    - key: { prefix: $OCRL_MODEL_CACHE, files: [.ocrl.yaml] }
      paths: [${WORK}/data/ocrl/*.gguf]
      when: always
    - key: ocrl-units-$CI_JOB_NAME_SLUG-$CI_COMMIT_REF_SLUG
      paths: [${WORK}/cache/ocrl]
      when: always`;

const POST_DISCUSSIONS = `# The job's own token cannot post, and a fork's pipeline has no other.
if [ -n "$OCRL_GITLAB_TOKEN" ]; then
  discussions="$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/discussions"
  api() { curl --fail --silent --show-error --header "PRIVATE-TOKEN: $OCRL_GITLAB_TOKEN" "$@"; }
  : > "$tools/posted.json"
  for page in $(seq 100); do
    list=$(api "$discussions?per_page=100&page=$page")
    if [ "$list" = "[]" ]; then break; fi
    printf '%s\\n' "$list" >> "$tools/posted.json"
  done
  ${reportLine(REVIEWS, "gitlab-discussions")} --posted "$tools/posted.json" > "$tools/requests.jsonl"
  while read -r request; do
    printf '%s' "$request" | api --header "Content-Type: application/json" --data-binary @- "$discussions" > /dev/null
  done < "$tools/requests.jsonl"
else
  echo "No comments were posted: the CI/CD variable OCRL_GITLAB_TOKEN is not set."
fi`;

function script(commands: string[]): string {
  return commands.map((command) => `    - |\n${indented(command, 6)}`).join("\n");
}
