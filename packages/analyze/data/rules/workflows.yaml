rules:
  - id: workflow-injection
    message:
      en: "`$FIELD` is pasted into a script, so whoever writes it can run commands in this job."
      zh: "`$FIELD` 被直接拼入脚本，能填写它的人就能在此作业中执行命令。"
    reason:
      en: The expression is replaced before the shell reads the script, so quotes do not contain it.
      zh: 表达式在 shell 读取脚本之前就被替换，引号无法限制它。
    suggestion:
      en: Put the value in an environment variable, and quote that in the script.
      zh: 把该值放入环境变量，并在脚本中加引号引用。
    paths: ["**/.{github,gitea,forgejo}/**/*.{yml,yaml}", "action.{yml,yaml}"]
    needs: [github.event, github.head_ref]
    regex: '\$\{\{ *(?:toJSON\()?(?P<FIELD>github\.(?:head_ref|event\.(?:(?:issue|pull_request|discussion|comment|review|review_comment)\.(?:title|body)|pull_request\.head\.(?:ref|label)|(?:workflow_run\.)?(?:head_commit|commits[^ .]*)\.(?:message|author\.(?:name|email))|workflow_run\.(?:head_branch|display_title)|pages[^ .]*\.page_name)))\)? *(?:\}\}|\|\|)'
    unless: { line: '^\s*#' }
    cases:
      - require: { line: "^[ -]*(?:run|script):" }
      - require: { enclosing: "(?m)^[ -]*(?:run|script): *[|>]" }
    examples:
      match:
        - .github/workflows/a.yml: "steps:\n- name: Greet\n  run: echo \"${{ github.event.issue.title }}\" <--"
        - .github/workflows/a.yml: "steps:\n- run: |\n    if true; then\n      git push origin ${{ github.head_ref }} <--\n    fi"
      no_match:
        - .github/workflows/a.yml: "steps:\n- name: Greet\n  run: echo \"$TITLE\"\n  env:\n    TITLE: ${{ github.event.issue.title }}"
        - .github/workflows/a.yml: "steps:\n- run: |\n    # ${{ github.head_ref }}"
        - .github/workflows/a.yml: "steps:\n- run: echo ${{ github.event.issue.number }} ${{ github.head_ref == 'a' }}"

  - id: untrusted-checkout
    message:
      en: This workflow has the repository's secrets, and checks out the code of a pull request.
      zh: 此工作流持有仓库的密钥，却检出了拉取请求的代码。
    reason:
      en: Under `pull_request_target`, any build step then runs a stranger's code with those secrets.
      zh: 在 `pull_request_target` 下，任何构建步骤都会带着这些密钥运行陌生人的代码。
    suggestion: { en: Run it on `pull_request`., zh: 改用 `pull_request` 触发。 }
    paths: ["**/.{github,gitea,forgejo}/workflows/*.{yml,yaml}"]
    needs: pull_request_target
    # An environment can make the job wait for a maintainer's approval.
    unless: { file: "(?m)^ +environment:" }
    cases:
      - regex: &checkout '(?m)^[^#\n]*(?:\bref:|git checkout).*(?:pull_request\.(?:head\.|merge_commit)|github\.head_ref|refs/pull/)|^[^#\n]*gh pr checkout'
        require: { file: &trigger '(?m)^(?:on:[^#\n]*|[ -]+)pull_request_target\b' }
      - regex: *trigger
        require: { file: *checkout }
        unless: { added: *checkout }
    examples:
      match:
        - .github/workflows/a.yml: "on: pull_request_target\njobs:\n  test:\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          ref: ${{ github.event.pull_request.head.sha }} <--\n      - run: npm test"
        - .github/workflows/a.yml: "-on: pull_request\n+on: pull_request_target <--\n ref: ${{ github.head_ref }}"
      no_match:
        - .github/workflows/a.yml: "on: pull_request\njobs:\n  test:\n    steps:\n      - uses: actions/checkout@v5\n      - run: npm test"
        - .github/workflows/a.yml: "on: pull_request_target\nsteps:\n  - uses: actions/checkout@v5"
        - .github/workflows/a.yml: "on: pull_request_target\ntest:\n  environment: approved\n  ref: ${{ github.head_ref }}"

  - id: ignored-check
    message: { en: "`$CHECK` can no longer fail the job.", zh: "`$CHECK` 不再能使作业失败。" }
    reason: { en: The job is green whatever the check finds., zh: 无论检查发现什么，作业都会显示通过。 }
    suggestion: { en: "Let it fail, and mend what it finds.", zh: 让它正常失败，并修复它发现的问题。 }
    paths:
      [
        "**/.{github,gitea,forgejo,circleci}/**/*.{yml,yaml}",
        "{.gitlab-ci,.travis,azure-pipelines,bitbucket-pipelines}.yml",
      ]
    needs: "||"
    regex: '(?:^[ -]*|: +|[;&] *)(?:npx |(?:uv|poetry) run |bundle exec |python3? -m |[\w./]*/)?(?P<CHECK>(?:(?:npm|pnpm|yarn|bun)(?: run)?|make|go|cargo|dotnet|mvnw?|gradlew?) (?:test|lint|check|type-?check|vet|clippy|verify)\b|(?:pytest|tox|jest|vitest|eslint|tsc|mypy|flake8|pylint|ruff check|rspec|rubocop|phpunit|phpstan|golangci-lint run)\b)[^;&#]*(?:2>&1 *)?\|\| *(?:true|:|exit 0) *(?:#.*)?$'
    # These mend the code, or write a report for a later step to judge.
    unless: { line: '^\s*#|--fix|--output|--format|[^2]> ?[\w$]' }
    examples:
      match:
        - .github/workflows/a.yml: "run: npm test || true"
        - .gitlab-ci.yml: "script:\n  - python -m pytest -q || true <--"
      no_match:
        - .github/workflows/a.yml: "run: npm test"
        - .github/workflows/a.yml: "run: rm -r .pytest_cache || true"
        - .github/workflows/a.yml: "run: npx eslint --fix . || true"
