# Generated from packages/init/src/ci/github.ts; `npm run vitest -- --update` writes it anew.
name: ocrl review
description: Reviews a pull request with a model on the runner or on your server. Needs Node 20.19 and a checkout of full depth.
inputs:
  source:
    description: A git URL or tarball URL to install ocrl from; by default, the copy that holds this Action
    default: ""
  model:
    description: A file or URL of the pinned model, when the hub is not to be asked
    default: ""
  server:
    description: The URL, ending in /v1, of a server to send the change to; no model is downloaded then
    default: ""
  server-model:
    description: The model's name on that server, if it has several
    default: ""
  server-key:
    description: That server's key; pass it from a secret
    default: ""
  budget:
    description: How long the model may read; the rest is listed as unread
    default: 20m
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
          if command -v nvidia-smi > /dev/null || command -v vulkaninfo > /dev/null; then echo '{}'; else
            echo '{
              "overrides": {
                "@node-llama-cpp/linux-x64-cuda": "<0.0.0",
                "@node-llama-cpp/linux-x64-cuda-ext": "<0.0.0",
                "@node-llama-cpp/linux-x64-vulkan": "<0.0.0",
                "@node-llama-cpp/win-x64-cuda": "<0.0.0",
                "@node-llama-cpp/win-x64-cuda-ext": "<0.0.0",
                "@node-llama-cpp/win-x64-vulkan": "<0.0.0"
              }
            }'
          fi > package.json
          npm pack --loglevel=error --allow-git=all --allow-remote=all -- "$OCRL_SOURCE"
          npm install --ignore-scripts --no-audit --no-fund ./*.tgz
        ) elif ! command -v ocrl > /dev/null; then
          echo "Set the input 'source' to the git URL or tarball URL of ocrl." >&2
          exit 2
        fi
        echo "$RUNNER_TEMP/ocrl/node_modules/.bin" >> "$GITHUB_PATH"
    - name: Read the base revision's model pin
      id: pin
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_SERVER: ${{ inputs.server || env.OCRL_SERVER }}
      run: |
        if [ -n "$OCRL_SERVER" ] || HF_HUB_OFFLINE=1 ocrl init 2> /dev/null; then exit 0; fi
        pin=$(git grep -h model "$OCRL_CONFIG_REF" -- :/.ocrl.yaml || true)
        echo "hash=$(echo "$pin" | git hash-object --stdin)" >> "$GITHUB_OUTPUT"
    - name: Restore the model
      id: model
      if: steps.pin.outputs.hash
      uses: actions/cache/restore@v5
      with:
        path: ~/.local/share/ocrl
        key: ocrl-model-${{ runner.os }}-${{ steps.pin.outputs.hash }}
    - name: Get and verify the model
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_MODEL: ${{ inputs.model }}
        OCRL_SERVER: ${{ inputs.server || env.OCRL_SERVER }}
      run: if [ -z "$OCRL_SERVER" ]; then ocrl init ${OCRL_MODEL:+--model "$OCRL_MODEL"}; fi
    - name: Save the model
      if: steps.pin.outputs.hash && steps.model.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ~/.local/share/ocrl
        key: ocrl-model-${{ runner.os }}-${{ steps.pin.outputs.hash }}
    - name: Keep what the model has already read
      uses: actions/cache@v5
      with:
        path: ~/.cache/ocrl
        key: ocrl-units-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ocrl-units-${{ github.job }}-
    - name: Review
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_SERVER: ${{ inputs.server || env.OCRL_SERVER }}
        OCRL_BUDGET: ${{ inputs.budget }}
        OCRL_SERVER_MODEL: ${{ inputs.server-model || env.OCRL_SERVER_MODEL }}
        OCRL_SERVER_KEY: ${{ inputs.server-key || env.OCRL_SERVER_KEY }}
      run: |
        mkdir -p "$RUNNER_TEMP/ocrl-reviews"
        if [ -n "$OCRL_SERVER" ]; then
          ocrl review --budget "$OCRL_BUDGET" --allow-incomplete --fail-on never --format json
        else
          ocrl diff | ocrl analyze --budget "$OCRL_BUDGET"
        fi > "$RUNNER_TEMP/ocrl-reviews/all.json"
    - name: Write the summary
      id: summary
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
      run: ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on never --format markdown >> "$GITHUB_STEP_SUMMARY"
    - name: Annotate and decide
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
        OCRL_FAIL_ON: ${{ inputs.fail-on }}
      run: ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on "$OCRL_FAIL_ON" --format github
    - name: Post new review comments
      if: ${{ !cancelled() && steps.summary.outcome == 'success' && inputs.comments == 'true' && github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]' }}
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
    - name: Write SARIF
      if: ${{ !cancelled() && steps.summary.outcome == 'success' && inputs.sarif == 'true' }}
      shell: bash
      env:
        OCRL_CONFIG_REF: ${{ inputs.config-ref }}
      run: ocrl report "$RUNNER_TEMP/ocrl-reviews"/*.json --allow-incomplete --fail-on never --format sarif > "$RUNNER_TEMP/ocrl.sarif"
    - name: Upload SARIF
      if: ${{ !cancelled() && steps.summary.outcome == 'success' && inputs.sarif == 'true' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ runner.temp }}/ocrl.sarif
        category: ocrl
