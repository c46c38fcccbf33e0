# Generated from packages/init/src/ci/github.ts; `npm run vitest -- --update` writes it anew.
name: ocrl review
description: Reviews a pull request with a model on the runner. Needs Node 20.19 and a checkout of full depth.
inputs:
  source:
    description: A git URL or tarball URL to install ocrl from; by default, the copy that holds this Action
    default: ""
  model:
    description: A file or URL of the pinned model, when the hub is not to be asked
    default: ""
  budget:
    description: How long the model may read; the rest is listed as unread
    default: 10m
  fail-on:
    description: "The severity that fails the step: error, warning, info or never"
    default: never
  config-ref:
    description: The revision that settings and rules come from
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.sha }}
  sarif:
    description: "Upload to code scanning; needs the permission security-events: write"
    default: "false"
  comments:
    description: "Post review comments; needs the permission pull-requests: write"
    default: "false"
runs:
  using: composite
  steps:
    - name: Install ocrl
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_SOURCE: ${{ inputs.source || format('{0}/../../..', github.action_path) }}
      run: |
        if [ -n "$OCRL_SOURCE" ]; then (
          mkdir -p "$RUNNER_TEMP/ocrl" && cd "$RUNNER_TEMP/ocrl"
          echo '{
            "overrides": {
              "@node-llama-cpp/linux-x64-cuda": "<0.0.0",
              "@node-llama-cpp/linux-x64-cuda-ext": "<0.0.0",
              "@node-llama-cpp/linux-x64-vulkan": "<0.0.0",
              "@node-llama-cpp/win-x64-cuda": "<0.0.0",
              "@node-llama-cpp/win-x64-cuda-ext": "<0.0.0",
              "@node-llama-cpp/win-x64-vulkan": "<0.0.0"
            }
          }' > package.json
          npm pack --loglevel=error -- "$OCRL_SOURCE"
          npm install --ignore-scripts --no-audit --no-fund ./*.tgz
        ) elif ! command -v ocrl > /dev/null; then
          echo "Set the input `source` to the git URL or tarball URL of ocrl." >&2
          exit 2
        fi
        echo "$RUNNER_TEMP/ocrl/node_modules/.bin" >> "$GITHUB_PATH"
    - name: Read the base revision's model pin
      id: pin
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
      run: |
        pin=$(git grep -h model "$OCRL_CONFIG_REF" -- :/.ocrl.yaml || true)
        echo "hash=$(echo "$pin" | git hash-object --stdin)" >> "$GITHUB_OUTPUT"
    - name: Restore the model
      id: model
      uses: actions/cache/restore@v4
      with:
        path: ~/.local/share/ocrl
        key: ocrl-model-${{ runner.os }}-${{ steps.pin.outputs.hash }}
    - name: Get and verify the model
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_MODEL: ${{ inputs.model }}
      run: ocrl init ${OCRL_MODEL:+--model "$OCRL_MODEL"}
    - name: Save the model
      if: steps.model.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.local/share/ocrl
        key: ocrl-model-${{ runner.os }}-${{ steps.pin.outputs.hash }}
    - name: Keep what the model has already read
      uses: actions/cache@v4
      with:
        path: ~/.cache/ocrl
        key: ocrl-units-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ocrl-units-${{ github.job }}-
    - name: Review
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_BUDGET: ${{ inputs.budget }}
      run: |
        mkdir -p "$RUNNER_TEMP/ocrl-reviews"
        ocrl diff | ocrl analyze --budget "$OCRL_BUDGET" > "$RUNNER_TEMP/ocrl-reviews/all.json"
    - name: Write the summary
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
      run: ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on never --format markdown >> "$GITHUB_STEP_SUMMARY"
    - name: Write SARIF
      if: inputs.sarif == 'true'
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
      run: ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on never --format sarif > "$RUNNER_TEMP/ocrl.sarif"
    - name: Upload SARIF
      if: inputs.sarif == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ runner.temp }}/ocrl.sarif
        category: ocrl
    - name: Post new review comments
      if: inputs.comments == 'true' && github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]'
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        GH_TOKEN: ${{ github.token }}
        PULL: repos/${{ github.repository }}/pulls/${{ github.event.pull_request.number }}
      run: |
        posted="$RUNNER_TEMP/ocrl-posted.json" request="$RUNNER_TEMP/ocrl-request.json"
        gh api --paginate "$PULL/comments" > "$posted"
        gh api --paginate "$PULL/reviews" >> "$posted"
        ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on never --format github-review --posted "$posted" > "$request"
        # Whatever is new bears a marker.
        if grep -q 'ocrl:id' "$request"; then gh api "$PULL/reviews" --input "$request" --silent; fi
    - name: Annotate and decide
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_FAIL_ON: ${{ inputs.fail-on }}
      run: ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on "$OCRL_FAIL_ON" --format github
