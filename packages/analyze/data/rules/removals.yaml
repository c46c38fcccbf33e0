# A removal counts only while its function lives on (`counterpart`), and nothing takes its place.
shared:
  - &js [typescript, javascript]
  - &leaves '^[{:]?\s*(?:[^\n]*\n){0,4}?\s*(?:return|throw|raise|continue|break|goto|panic|abort|exit|(?:anyhow::)?bail|sys\.exit)\b'
  # So many lines that the check may live on in a form that no pattern knows.
  - &rewrite '^(?:[^\n]*\n){12}'
  - &protective
    - '(?i)\b(?:null|nil|none|undefined|nan|err\w*|ok)\b|empty|blank|\blen\b|length|size|count|is_?(?:none|some|err)|instanceof|isinstance|typeof'
    - '(?i)auth|permi|owner|admin|role|allow|valid|verif|expire|exist|\bcan[A-Z_]|user_?id|tenant|starts_?with|has_?prefix|contains|includes|closed'
    - '^\(?(?:!|not )|[<>]|[!=]==? -?[01]\b| not in '

rules:
  - id: removed-guard
    confidence: 0.6
    on: removed
    message:
      en: "The check `$CONDITION` is gone, and nothing takes its place."
      zh: "检查 `$CONDITION` 被删除，且没有替代。"
    reason:
      en: "The code after it now runs in the case that it kept out."
      zh: "原本被它拦下的情况现在会继续执行后面的代码。"
    suggestion:
      en: "Restore it, unless that case can no longer occur."
      zh: "请恢复该检查，除非这种情况已不可能发生。"
    node: if
    require: { counterpart: "." }
    unless: { added: "$CONDITION", CONDITION: '\b$SUBJECT\(' }
    cases:
      # An early exit, deleted outright, whose subject is still in use.
      - with: { CONDITION: &subject '(?:^|[^\w."''>])(?<SUBJECT>(?:self\.|this\.)?[a-z_]\w*)' }
        require:
          BODY: *leaves
          replacement: '^\s*$'
          counterpart: '\b$SUBJECT\b'
          rest: '\w'
        unless:
          SUBJECT: &no-subject "^(?:not|and|or|is|in|null|nil|undefined|typeof|instanceof|let|self|this|true|false)$"
          added: '\b(?:if|match|switch|assert\w*|require\w*|check\w*|valid\w*|ensure\w*)\b.*\b$SUBJECT\b|\b$SUBJECT\?|$CONDITION'
      # Its body stays, and now runs always.
      - with: { BODY: '^[{:]?\s*(?<FIRST>[^\n]{6,})' }
        require:
          CONDITION: *protective
          replacement: '^\s*$FIRST'
        unless: { replacement: '\b(?:if|match|switch|try)\b', match: '\belse\b' }
      # A test of a value's state, in a small edit that tests nothing new.
      - with: { CONDITION: *subject }
        require:
          CONDITION: *protective
          counterpart: '\b$SUBJECT\b'
        unless:
          SUBJECT: *no-subject
          removed: *rewrite
          replacement: '\b(?:if|match|switch|try|or|assert\w*)\b| \?[ ?]|\?\.|\|\||(?:get|unwrap|orElse)\w*\(.*,|(?:[mM]in|[mM]ax|MIN|MAX|clamp)\(.*\b$SUBJECT\b'
          added:
            - '\b(?:if|match|switch|assert\w*|require\w*|check\w*|valid\w*|ensure\w*)\b.*\b$SUBJECT\b'
            - "$CONDITION"
            - *rewrite
    examples:
      match:
        - js: " function f(user) {\n-  if (!user) return null;\n   return user.name;\n }"
        - go: " func f() error {\n \tv, err := load()\n-\tif err != nil {\n-\t\treturn err\n-\t}\n \treturn use(v)\n }"
        - py: " def f(page):\n-    if page < 1:\n-        page = 1\n     return rows(page)"
        - c: " void f(struct s *p) {\n-  if (p != NULL) {\n-    p->count = 0;\n-  }\n+  p->count = 0;\n }"
      no_match:
        - js: " function f(user) {\n-  if (!user) return null;\n+  assertUser(user);\n   return user.name;\n }"
        - js: "-function f(user) {\n-  if (!user) return null;\n-  return user.name;\n-}\n function g() {}"
        - py: " def f(user):\n+    if not user:\n+        return\n     log()\n-    if not user:\n-        return\n     use(user)"

  - id: weakened-guard
    confidence: 0.6
    on: removed
    message: { en: "The condition no longer tests `$DROPPED`.", zh: "条件中不再检查 `$DROPPED`。" }
    reason:
      en: "The case that this part kept apart is now treated like any other."
      zh: "这一部分原本区分出来的情况，现在与其他情况被同等对待。"
    suggestion:
      en: "Restore it, unless that case can no longer occur."
      zh: "请恢复该条件，除非这种情况已不可能发生。"
    require: { counterpart: "." }
    unless: { added: ["$DROPPED", *rewrite] }
    cases:
      - node: binary
        regex: '(?s)^(?<DROPPED>.{1,200}?)\s+(?:&&|\|\||and|or)\s+(?<KEPT>.{1,300})$'
        require:
          replacement: &kept '(?m)(?:\b(?:if|while|elif|return)\b|[=;]|\w\||&&|\|\||\band|\bor|^)\s*\(?\s*$KEPT\s*(?:[);:{?]|$)'
          statement: '^(?:\} else )?(?:if|while|elif|for|return)\b|\|\||&&'
      - node: binary
        regex: '(?s)^(?<KEPT>.{1,300})\s+(?:&&|\|\||and|or)\s+(?<DROPPED>.{1,200})$'
        require:
          DROPPED: *protective
          replacement: *kept
          statement: '^(?:if|while|elif|for)\b'
      - node: code
        regex:
          - '\b(?<KEPT>[a-z][\w.]*)(?<DROPPED>\.(?:max|min|clamp|saturating_sub)\([\w., ]+\))'
          - '\b(?<DROPPED>(?:Math\.)?(?:max|min|MAX|MIN)\((?:[01], ?(?<KEPT>[^(),\n]+)|(?<ALSO>[^(),\n]+), ?(?:[01]|[A-Z_]{3,}))\))'
        require: { replacement: ['\b$KEPT(?:[^\w.]|$)', '\b$ALSO(?:[^\w.]|$)'] }
        unless: { replacement: '(?i)\b(?:max|min|clamp|if)\b|saturating|checked' }
        message: { en: "`$DROPPED` no longer bounds this value.", zh: "该值不再受 `$DROPPED` 的限制。" }
      - languages: [typescript, javascript, python]
        node: binary
        regex: '^(?<KEPT>[\w.]+(?:\[[^\]\n]+\]|\([^()\n]*\))?) (?<DROPPED>(?:\|\||\?\?|or) (?:\[\]|\{\}|""|''''|0))$'
        require: { replacement: '$KEPT(?:[;,)\n]|\.\w)' }
        message:
          en: "`$KEPT` has lost its fallback, `$DROPPED`."
          zh: "`$KEPT` 失去了它的后备值 `$DROPPED`。"
      - languages: *js
        node: member
        regex: '^(?<DROPPED>(?<OBJECT>[\w.]+)\?\.)(?<KEY>\w+)$'
        require: { replacement: '\b$OBJECT\.$KEY\b' }
        unless:
          counterpart: '(?:\bif \(|&& |!)!?$OBJECT\b[^.]|\b$OBJECT (?:&&|\?|[!=]=)'
          added: '\b$OBJECT\b *[=:]'
      - node: code
        regex: '\b(?<DROPPED>(?:tenant|owner|org|organi[sz]ation|account|user)_?[iI]d|deleted_?[aA]t)\b(?:,|: | ?= ?)'
        require: { statement: '(?i)\bwhere\b|\.filter(?:_by)?\(|\.find\w*\(' }
        unless:
          { added: "(?i)$DROPPED|scope", replacement: "(?i)tenant|owner|org|account|user|deleted", removed: *rewrite }
    examples:
      match:
        - java: " boolean f(String s) {\n-  if (s != null && s.isEmpty()) { return true; }\n+  if (s.isEmpty()) { return true; }\n }"
        - py: " def f(user, doc):\n-    if doc.draft and user.is_admin:\n+    if doc.draft:\n         show(doc)"
        - py: " def f(n):\n-    return max(0, n - 1)\n+    return n - 1"
        - js: " function f(o) {\n-  return (o.tags || []).length;\n+  return o.tags.length;\n }"
        - ts: " function f(a) {\n-  return a?.name;\n+  return a.name;\n }"
        - py: " def f(org):\n-    return Doc.objects.filter(org_id=org, draft=False)\n+    return Doc.objects.filter(draft=False)"
      no_match:
        - py: " def f(a):\n-    if a is not None and a.ok:\n+    if a.ok and a is not None:\n         go()"

  - id: removed-protection
    on: removed
    message: { en: "`$CALLEE` is no longer called here.", zh: "这里不再调用 `$CALLEE`。" }
    reason:
      en: "It locked, released, checked or escaped something that this function still uses."
      zh: "它负责加锁、释放、校验或转义，而该函数仍在使用相关对象。"
    suggestion:
      en: "Restore the call, unless something else now does its work."
      zh: "请恢复该调用，除非已有其他代码承担了它的职责。"
    require: { counterpart: "." }
    cases:
      - call: '(?:\.|^|_)(?:R?[lL]ock|R?[uU]nlock|acquire)$'
        require: { statement: '^(?:defer |await |let _\w* = )?$CALLEE\(', replacement: '^\s*$' }
        unless:
          added: '(?i)lock|synchronized|atomic|concurrent|sync\.'
          removed: '(?i)mutex\b|Lock\(\);?\n[^\n]*=[^\n]*Lock'
      - call: '\.(?:[cC]lose|release|[rR]ollback|[cC]ommit|dispose|destroy|disconnect|Stop|Done|unsubscribe|[fF]lush)$'
        with: { CALLEE: '^(?<SUBJECT>(?:self\.|this\.)?\w+)' }
        require: { statement: '^(?:defer |await )?$CALLEE\(', counterpart: '\b$SUBJECT\b' }
        unless:
          added: '\btry \(|\bwith \w|\busing \w|$CALLEE|(?:[cC]los|[rR]eleas|[cC]leanup|[tT]ransaction)\w*\('
          replacement: '\b$SUBJECT\b'
      - call: '^(?:\w*free|\w*close|closedir|clearTimeout|clearInterval|\w+_(?:destroy|unref|release))$'
        require:
          statement: '^(?:defer )?$CALLEE\('
          ARG1: '^[\w&>.-]+$'
          counterpart: "$ARG1"
          replacement: '^\s*$'
        unless: { added: '$ARG1\b' }
      - languages: [go]
        call: "^cancel$"
        require: { counterpart: 'context\.With' }
        unless: { added: 'cancel\(' }
      - call: '(?i)(?:^|\.)_?(?:(?:check|validate|verify|ensure|require|authori[sz]e|authenticate)\w*|assert[a-z_]*(?:owner|admin|auth|access|can|valid)\w*)$'
        require: { statement: '^(?:await )?$CALLEE\(', replacement: '^\s*$' }
        unless:
          added: "(?i)check|valid|verif|ensure|require|auth|assert"
          CALLEE: "^require$|checkout"
      - call: '(?i)(?:^|\.)(?:\w*escape\w*|sanitiz\w+|quote|encodeURIComponent|secure_filename|basename)$'
        require: { ARG1: '^[\w.&]+$', replacement: '\b$ARG1\b' }
        unless:
          added: "(?i)escape|sanitiz|quote|encode|secure|basename|textContent|params|template"
          CALLEE: "(?i)unescape"
          replacement: '\w\($ARG1\)'
      - languages: [python]
        node: with_statement
        regex: '^(?:async )?with (?<CALLEE>[\w.]*(?:lock|LOCK|mutex|atomic|begin)\w*)'
        unless: { added: "(?i)lock|mutex|atomic|begin" }
        with: { BODY: '^(?<FIRST>[^\n]+)' }
        require: { replacement: "$FIRST" }
      - languages: [java]
        node: code
        regex: '\b(?<CALLEE>synchronized)\b'
        unless: { added: "(?i)synchronized|lock|atomic|concurrent|volatile" }
        message:
          en: "This code is no longer `synchronized`."
          zh: "这段代码不再是 `synchronized` 的。"
      - call: '\.(?:raise_for_status|error_for_status|preventDefault)$'
        with: { CALLEE: '\.(?<STEP>\w+)$' }
        unless: { added: '$STEP|status|\.ok\b|\bpass\b', removed: *rewrite }
        report: STEP
        message: { en: "`$STEP` is no longer called here.", zh: "这里不再调用 `$STEP`。" }
    examples:
      match:
        - go: " func f() {\n-\tmu.Lock()\n-\tdefer mu.Unlock()\n \tn++\n }"
        - go: " func f() {\n \trows := q()\n-\tdefer rows.Close()\n \tuse(rows)\n }"
        - c: " void f() {\n   use(buf);\n-  free(buf);\n }"
        - go: " func f() {\n \tc, cancel := context.WithCancel(p)\n-\tdefer cancel()\n }"
        - py: " def f(user, doc):\n-    check_owner(user, doc)\n     doc.delete()"
        - js: " function f(name) {\n-  return `<b>${escapeHtml(name)}</b>`;\n+  return `<b>${name}</b>`;\n }"
        - py: " def f(self):\n-    with self._lock:\n-        self.n += 1\n+    self.n += 1"
        - java: " class A {\n-  synchronized void f() {\n+  void f() {\n     n++;\n   }\n }"
        - py: " def f():\n     r = get(u)\n-    r.raise_for_status()\n     return r.text"
      no_match:
        - py: " def f(p):\n-    h = open(p)\n-    use(h)\n-    h.close()\n+    with open(p) as h:\n+        use(h)"

  - id: removed-await
    on: removed
    confidence: 0.8
    languages: [typescript, javascript, python]
    node: code
    regex: '\bawait (?<CALLEE>[\w.#]+)\('
    require: { replacement: '(?m)(?:^\s*|= |\bif \(?!?|\bnot )$CALLEE\(' }
    unless:
      replacement: 'await $CALLEE\(|\.(?:then|catch)\('
      added: 'Promise\.(?:all|race)|gather\(|create_task|\bawait \w+\b[^.(]'
      removed: '\basync\b'
    message: { en: "`$CALLEE` is no longer awaited.", zh: "不再等待 `$CALLEE` 的结果。" }
    reason:
      en: "The code goes on before the work is done, and sees no failure."
      zh: "代码会在任务完成前继续执行，也看不到失败。"
    suggestion: { en: "Await the call.", zh: "为该调用加上 await。" }
    examples:
      match: [" async function f() {\n-  await save(a);\n+  save(a, b);\n }"]
      no_match:
        - " async function f() {\n-  await save(a);\n+  await Promise.all([\n+    save(a),\n+  ]);\n }"

  - id: removed-annotation
    on: removed
    confidence: 0.8
    message: { en: "`$NAME` no longer applies here.", zh: "这里不再应用 `$NAME`。" }
    reason:
      en: "What it authorised, validated, cached or made atomic now runs without that."
      zh: "原本由它完成的鉴权、校验、缓存或事务处理都不再生效。"
    suggestion:
      en: "Restore it, unless something else now does its work."
      zh: "请恢复它，除非已有其他机制承担了它的职责。"
    cases:
      - node: annotation
        regex: '(?i)^@(?<NAME>[\w.]*(?:authori[sz]|secured|roles|permission|_required|requires?_(?:auth|login|admin|role|perm|scope|user|staff|api|token)|guards|csrf_protect|authenticat|passes_test|transactional|atomic|cache|rate_?limit|throttle)\w*|valid|validated)\b'
        require: { counterpart: "." }
        unless:
          added: '(?i)@[\w.]*(?:auth|secured|roles|permi|required|guards|transaction|atomic|cache|limit|valid)|Mixin|\.atomic\(|transactionTemplate'
      - languages: [typescript, javascript, go]
        node: code
        regex: '\.(?:get|post|put|patch|delete|use|GET|POST|PUT|PATCH|DELETE|Handle|HandleFunc|Group)\(\s*(?<ROUTE>["''`][^"''`\n]+["''`]),[^\n{]{0,80}?\b(?<NAME>(?:(?:require|ensure|is|check|verify|with|Require)(?:Auth|Admin|Role|Log|User|Token|Owner|Perm)|auth|Auth|admin[OA]|csrf|protect)\w*)[,(]'
        require: { replacement: "$ROUTE" }
        unless: { added: '(?i)auth|admin[^/"'']|role|$NAME' }
      - languages: [python]
        node: code
        regex: '\b(?<NAME>Depends\(\w*(?:current_user|admin|auth)\w*\)|\w+RequiredMixin|IsAuthenticated|IsAdminUser)'
        require: { replacement: '\b(?:def|class|permission_classes)\b' }
        unless: { added: '(?i)Depends\(\w*(?:user|admin|auth)|required|\bIs[A-Z]' }
      - languages: [typescript, javascript, go, rust]
        node: code
        regex: '\.(?:[uU]se|route_layer|layer|wrap)\([^\n"''`]{0,80}?\b(?<NAME>\w*(?:[aA]uth|[aA]dmin|[cC]srf|CSRF|[jJ]wt|JWT|[rR]ate_?[lL]imit|helmet)\w*)(?:\([^\n]*)?\)'
        unless: { added: "(?i)$NAME|auth", NAME: "(?i)route|controller", removed: *rewrite }
    examples:
      match:
        - py: "-@login_required\n def view(request):\n     return 1"
        - java: " class A {\n-  @PreAuthorize(\"hasRole('ADMIN')\")\n   void remove() {}\n }"
        - ts: " class A {\n-  @UseGuards(AuthGuard)\n   @Delete()\n   remove() {}\n }"
        - js: "-router.delete('/users/:id', requireAdmin, remove);\n+router.delete('/users/:id', remove);"
        - go: " func routes() {\n-\tr.Use(s.requireAdmin)\n \tr.Get(p, h)\n }"
        - py: "-class Edit(LoginRequiredMixin, View):\n+class Edit(View):\n     pass"
      no_match:
        - py: "-@login_required\n-def view(request):\n-    return 1\n def other():\n     pass"
        - py: "-@login_required\n+@permission_required('edit')\n def view(request):\n     return 1"

  - id: removed-error-path
    on: removed
    confidence: 0.6
    message:
      en: "A failure here is no longer passed on or handled."
      zh: "这里的失败不再被传递或处理。"
    reason:
      en: "What used to stop or recover now goes on, or escapes."
      zh: "原本会中止或恢复的情况，现在会继续执行或直接向外抛出。"
    suggestion: { en: "Restore the error path.", zh: "请恢复该错误处理路径。" }
    require: { counterpart: "." }
    cases:
      # The branch stays, and no longer leaves.
      - node: code
        regex: '(?m)\b(?:throw\b|raise\b|return\b(?:;|$|[^\n]*\b(?:err|Err|-1|false|False)\b))'
        with: { previous: '(?<LAST>\S[^\n]{8,})\n\s*$' }
        require:
          enclosing: '^(?:\} )?(?:if|catch|except)\b'
          replacement: '^\s*$'
          counterpart: "$LAST"
        unless: { removed: "$LAST", added: '\b(?:throw|raise|else)\b' }
      - node: catch
        with: { statement: '^try\s*[{:]\s*(?<FIRST>[^\n]{8,})' }
        require: { replacement: '^\s*$FIRST' }
        unless:
          added: '\b(?:try|catch|except|suppress)\b'
          BODY: '^\{?\s*(?:throw \w+;|raise)\s*\}?$'
      - node: code
        regex: '\bfinally\s*[{:]\s*(?<LAST>[^\n]{6,})'
        with: { statement: '^try\s*[{:]\s*(?<FIRST>[^\n]{8,})' }
        require: { added: '(?m)^\s*$FIRST' }
        unless: { added: '\b(?:try|finally|with|using)\b' }
        message:
          en: "`$LAST` no longer runs whatever happens."
          zh: "`$LAST` 不再保证在任何情况下都会执行。"
    examples:
      match:
        - py: " def f():\n     try:\n         save()\n     except OSError:\n         log.exception('save')\n-        raise"
        - py: " def f(s):\n-    try:\n-        return int(s.text)\n-    except ValueError:\n-        return 0\n+    return int(s.text)"
        - py: " def f():\n-    try:\n-        work(conn)\n-    finally:\n-        conn.reset()\n+    work(conn)\n+    conn.reset()"
      no_match:
        - py: " def f():\n     try:\n         save()\n     except OSError as e:\n         log.exception('save')\n-        raise\n+        raise Failed() from e"
