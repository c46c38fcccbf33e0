- id: ocrl
  name: ocrl
  description: Reviews the staged change with a model on your own machine. The hook ocrl-init installs the model.
  entry: ocrl review --budget 10s --allow-incomplete
  language: node
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"
  # ocrl reads the whole change from the index, deletions too.
  pass_filenames: false
  always_run: true
  require_serial: true
  # A review that passes may still name warnings, and what the model did not read.
  verbose: true

# pre-commit keeps its copy of ocrl off the PATH, so this is the way to run `ocrl init` with it.
- id: ocrl-init
  name: ocrl init
  description: Installs the model. Run it once, as `pre-commit run ocrl-init --hook-stage manual`.
  entry: ocrl init
  language: node
  stages: [manual]
  minimum_pre_commit_version: "3.2.0"
  pass_filenames: false
  always_run: true
  verbose: true
