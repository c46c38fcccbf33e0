# Installs the packed product as a user would, and has it find a known defect with the test model loaded.
name: smoke

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/cache@v5
        with:
          path: ~/.local/share/ocrl
          key: smoke-${{ runner.os }}-${{ hashFiles('packages/model/src/store/catalogue.ts') }}
      - name: Install
        shell: pwsh
        run: npm install --global --install-links .
      - name: Review a change, in the pipe and in the hook
        run: |
          git init "$RUNNER_TEMP/project"
          cd "$RUNNER_TEMP/project"
          git config user.name Smoke
          git config user.email smoke@example.com
          ocrl init --model smollm2-135m --hook pre-commit
          ocrl init --check
          # Otherwise ocrl would take the range and the settings of this repository's pull request.
          unset CI GITHUB_ACTIONS GITHUB_EVENT_PATH GITHUB_BASE_REF
          echo 'rules: [{ id: smoke, regex: FORBIDDEN, message: Found it., severity: error }]' >> .ocrl.yaml
          printf 'def last(items):\n    return items[len(items) - 1]  # FORBIDDEN\n' > last.py
          git add last.py
          ocrl diff | ocrl analyze --passes rules,proofread > review.json
          ocrl report review.json --fail-on never --jq '.provenance.passes' | grep proofread
          if git commit --message Smoke 2> hook.log; then exit 1; fi
          grep 'Found it' hook.log
