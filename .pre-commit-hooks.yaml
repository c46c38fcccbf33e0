- id: ocrl
  name: ocrl
  description: Reviews the staged change with a model on your own machine. `ocrl init` installs the model.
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
