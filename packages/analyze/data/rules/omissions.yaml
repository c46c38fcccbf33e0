# A step that the code around it calls for, and that is not there.
shared:
  - &js [typescript, javascript]
  - &when-full '^if \(?(?:len\()?(?<NAME>\w+)(?:\)|\.length|\.size\(\)|\.len\(\)) (?:>=|===?) [\w.]+\)?\s*[:{]'
  - &fills '\b$NAME(?:\.(?:append|push|add)\(| = append\()'
  - &empties '\b$NAME(?:\.(?:clear|splice|drain|truncate)\(|\.length = 0| = )|(?:\btake\(&mut |\bdel )$NAME\b'

rules:
  - id: uncommitted-transaction
    confidence: 0.85
    message: { en: "This transaction is never committed.", zh: "这个事务从未提交。" }
    reason:
      en: "Its writes are rolled back, while the caller sees a success."
      zh: "其中的写入会被回滚，而调用方看到的却是成功。"
    suggestion: { en: "Commit it after the last write.", zh: "请在最后一次写入之后提交。" }
    require: { after: '(?i)["''`]\s*(?:insert|update|delete)\s|\.(?:Create|Save|Updates?|Delete|executeUpdate)\(' }
    unless: { after: "(?i)commit" }
    with: { after: '\n[ \t]*(?<END>(?:return|Ok)\b[^\n]{0,200})\s*\}?\s*$|$' }
    report: END
    cases:
      - languages: [go, rust, typescript, javascript, python]
        node: binding
        regex: '^(?:let (?:mut )?)?(?<NAME>\w+)(?:, \w+)? :?= (?:await )?[\w.]+\.(?:[bB]egin(?:x|Txx?)?\([^()]*\)|transaction\(\))'
        unless: { after: '(?i)commit|\breturn (?:Ok\()?$NAME\b[^.]|\w: $NAME\b|\w = $NAME\b[^.]|\bwith $NAME\b' }
      - languages: [typescript, javascript, java]
        node: code
        regex: '\.(?:query\(["''`]BEGIN;?["''`]\)|setAutoCommit\(false\)|(?:begin|start)Transaction\(\))'
    examples:
      match:
        - go: "func f() error {\n\ttx, err := db.Begin()\n\ttx.Exec(\"DELETE FROM t\")\n\treturn err\n}"
        - rs: 'fn f() { let tx = conn.transaction()?; tx.execute("UPDATE t SET a = 1", [])?; }'
        - java: "void f() { c.setAutoCommit(false); s.executeUpdate(); }"
      no_match:
        - go: "func f() error {\n\ttx, err := db.Begin()\n\ttx.Exec(\"DELETE FROM t\")\n\treturn tx.Commit()\n}"
        - go: "func f() error {\n\ttx, err := db.Begin()\n\ttx.Query(\"SELECT 1\")\n\treturn err\n}"

  - id: unsent-remainder
    confidence: 0.85
    message:
      en: "What is left in the batch when the loop ends is never used."
      zh: "循环结束时，批次中剩余的元素从未被处理。"
    reason:
      en: "The last items are lost, unless they happen to fill a batch."
      zh: "除非恰好凑满一批，否则最后几个元素会丢失。"
    suggestion: { en: "Send the remainder after the loop.", zh: "请在循环之后处理剩余的元素。" }
    node: if
    regex: *when-full
    require: { loop: ".", BODY: *empties, previous: *fills }
    unless:
      rest: '\b$NAME\b|[fF]lush'
      loop: '^(?:while \(?[tT]rue|for \{|loop\b)'
    examples:
      match:
        - py: "def f(rows):\n    for row in rows:\n        chunk.append(row)\n        if len(chunk) == N:\n            yield chunk\n            chunk = []"
        - js: "function f() { for (const r of rows) { part.push(r); if (part.length >= 9) { send(part); part = []; } } }"
      no_match:
        - js: "function f() { for (const r of rows) { part.push(r); if (part.length >= 9) { send(part); part = []; } } send(part); }"

  - id: uncleared-buffer
    confidence: 0.85
    message: { en: "This buffer is not emptied before the loop goes on.", zh: "循环继续之前没有清空这个缓冲区。" }
    reason: { en: "What it holds is handled again on later turns.", zh: "其中的内容会在之后的迭代中被重复处理。" }
    suggestion: { en: "Empty it once it has been used.", zh: "请在使用之后清空它。" }
    cases:
      - node: if
        regex: *when-full
        require:
          loop: "."
          previous: *fills
          BODY: '(?:[(,] ?&?|yield )$NAME\b[^.\[]'
          CONDITION: "(?i)batch|chunk|buf|pending"
        unless:
          BODY: [*empties, '\b(?:break|return|throw|raise|pop\w*|shift|remove\w*)\b|[fF]lush']
      - languages: [rust]
        call: '\.read_(?:line|until)$'
        with: { ARGS: '&mut (?<NAME>\w+)\)$' }
        require: { line: '^\s*while\b' }
        unless: { after: '\b$NAME(?:\.(?:clear|drain|truncate)\(| = )|take\(&mut $NAME|\{\s*\}' }
    examples:
      match:
        - go: "func f() {\n\tfor _, r := range rows {\n\t\tbatch = append(batch, r)\n\t\tif len(batch) >= n {\n\t\t\tsend(batch)\n\t\t}\n\t}\n}"
        - rs: "fn f() {\n    while input.read_line(&mut text)? != 0 {\n        show(&text);\n    }\n}"
      no_match:
        - go: "func f() {\n\tfor _, r := range rows {\n\t\tbatch = append(batch, r)\n\t\tif len(batch) >= n {\n\t\t\tsend(batch)\n\t\t\tbatch = nil\n\t\t}\n\t}\n}"
        - rs: "fn f() {\n    while input.read_line(&mut text)? != 0 {\n        text.clear();\n    }\n}"

  - id: unchecked-status
    confidence: 0.6
    message:
      en: "This can fail with a status, and the code goes on without reading it."
      zh: "这里可能以状态码的形式失败，而代码没有检查就继续执行。"
    reason:
      en: "An HTTP error or a program's exit code raises nothing by itself."
      zh: "HTTP 错误和程序的退出码本身不会引发异常。"
    suggestion: { en: "Check the status first.", zh: "请先检查状态。" }
    require: { header: ".", next: '\w\(' }
    cases:
      - languages: [python]
        call: '^subprocess\.(?:run|call)$'
        require: { statement: '^$CALLEE\(' }
        unless: { ARGS: 'check\s*=|\*\*' }
      - languages: [rust]
        node: statement
        regex: '(?s)^[\w:]*Command::new\(.*\.(?:status|output)\(\)(?:\s*\.(?:await|unwrap\(\)|(?:expect|context)\([^()]*\))|\?)+;$'
      - languages: *js
        call: "^fetch$"
        require: { statement: '^await fetch\(', ARGS: '\bmethod:' }
        unless: { after: '^\s*\.' }
      - languages: *js
        node: binding
        regex: '(?s)^(?<NAME>\w+) = await fetch\(.*\)$'
        require: { next: '\b$NAME\.(?:text|blob|arrayBuffer)\(' }
        unless: { after: '\b$NAME\.(?:ok|status)|[(,] ?$NAME[,)]' }
      - languages: [python]
        node: binding
        regex: '(?s)^(?<NAME>\w+) = (?:requests|httpx)\.get\(.*\)$'
        require: { next: '\.write\w*\($NAME\.(?:content|text)\)' }
        unless: { after: '\b$NAME\.(?:ok|status_code|raise_for_status|is_\w+)|[(,] ?$NAME[,)]|\bif (?:not )?$NAME:' }
    examples:
      match:
        - py: "def f():\n    subprocess.run(['make'])\n    publish()"
        - rs: 'fn f() { Command::new("make").status()?; publish(); }'
        - js: 'async function f() { await fetch(u, { method: "DELETE" }); hide(row); }'
        - js: "async function f() { const r = await fetch(u); save(await r.blob()); }"
        - py: "def f():\n    r = requests.get(u, timeout=5)\n    out.write(r.content)"
      no_match:
        - py: "def f():\n    subprocess.run(['make'], check=False)\n    publish()"
        - js: "async function f() { const r = await fetch(u); if (r.ok) save(await r.blob()); }"

  - id: cleanup-only-on-success
    confidence: 0.8
    languages: [typescript, javascript, java, python]
    message: { en: "`$STEP` is skipped when the code before it fails.", zh: "前面的代码失败时，`$STEP` 会被跳过。" }
    reason:
      en: "The connection, lock or busy state is then never given up."
      zh: "连接、锁或忙碌状态因此永远不会被释放。"
    suggestion: { en: "Move it to a `finally` block.", zh: "请把它移到 `finally` 块中。" }
    node: try_statement
    unless: { match: '\bfinally\b|$STEP[\s\S]*$STEP', rest: "$STEP" }
    report: STEP
    cases:
      - with: { BODY: '\)[^\n]*\n\s*(?:await )?(?<STEP>(?<NAME>[\w.]+)\.(?:release|unlock)\()\)' }
        require: { previous: '\b$NAME(?: = [^\n]*(?:connect|getConnection|acquire)|\.(?:lock|acquire))\(' }
        message:
          en: "`$NAME` is not released when the code before this fails."
          zh: "前面的代码失败时，`$NAME` 不会被释放。"
      - with: { BODY: '\bawait [\s\S]*\b(?<STEP>(?<NAME>set(?:\w+ing|(?:Is)?Busy))\(false\))' }
        require: { previous: '\b$NAME\(true\)' }
    examples:
      match:
        - js: "async function f() {\n  setLoading(true);\n  try {\n    await load();\n    setLoading(false);\n  } catch (e) {\n    show(e);\n  }\n}"
        - java: "void f() {\n  lock.lock();\n  try {\n    save();\n    lock.unlock();\n  } catch (E e) {\n    log(e);\n  }\n}"
      no_match:
        - java: "void f() {\n  lock.lock();\n  try {\n    save();\n  } finally {\n    log();\n    lock.unlock();\n  }\n}"
        - js: "async function f() {\n  setLoading(true);\n  try {\n    await load();\n    setLoading(false);\n  } catch (e) {\n    setLoading(false);\n  }\n}"

  - id: callback-returns-nothing
    languages: *js
    confidence: 0.85
    call: '\.(?:map|flatMap|filter|find|findIndex|some|every|reduce|sort)$'
    require: { ARG1: '^(?:\([^()]*\)|\w+) => \{\s*\S[^}]' }
    unless:
      ARG1: '\b(?:return|throw)\b'
      statement: '^(?:await )?[\w.?!\[\]]+(?:\([^()]*\))?\s*\.map\('
    message:
      { en: "This callback returns nothing, and its result is used.", zh: "这个回调没有返回值，而它的结果却被使用。" }
    reason: { en: "Every item gives `undefined`.", zh: "每个元素得到的都是 `undefined`。" }
    suggestion: { en: "Return the value from the braces.", zh: "请在花括号内返回该值。" }
    examples:
      match:
        [
          "const open = tasks.filter((t) => { t.done === false; });",
          "function f() { return xs.map((x) => { g(x); }); }",
        ]
      no_match: ["const ids = tasks.map((t) => { return t.id; });", "tasks.map((t) => { show(t); });"]

  - id: stale-effect
    languages: *js
    call: '^(?:React\.)?use(?:Effect|Memo|Callback)$'
    with: { header: '[({,]\s*(?<NAME>\w*(?:Id|Url|Query)|id|url|query|slug|page)\b' }
    require: { ARG2: '^\[[\w, ]*\]$', ARG1: '[^\w."''/]$NAME\b[^:=]' }
    unless:
      ARG2: '\b$NAME\b'
      comments: "exhaustive"
      ARG1: '\b(?:const|let) $NAME\b|\b$NAME\)? =>|^(?:async )?\([^()]*\b$NAME\b'
    report: ARG2
    message:
      { en: "`$NAME` is used here, and is not among the dependencies.", zh: "这里用到了 `$NAME`，但依赖列表中没有它。" }
    reason: { en: "When it changes, the hook keeps the old value.", zh: "它变化之后，该 hook 仍在使用旧值。" }
    suggestion: { en: "Add it to the list.", zh: "请把它加入依赖列表。" }
    examples:
      match: ["function Page({ userId }) { useEffect(() => { load(userId); }, []); }"]
      no_match: ["function Page({ userId }) { useEffect(() => { load(userId); }, [userId]); }"]

  - id: unterminated-string
    languages: [c]
    call: "^strncpy$"
    require: { before: '\bchar $ARG1\[\w+\];', ARG3: 'sizeof|^[A-Z_]+\b' }
    unless:
      function: ['\b$ARG1\[(?:[^\]\n]* - ?1|\d+|[A-Z_]+)\] = (?:0|''\\0'')', 'memset\($ARG1\b']
      ARG2: '^"'
      before: 'strn?len\('
    message:
      { en: "`strncpy` may leave `$ARG1` without its closing NUL.", zh: "`strncpy` 可能使 `$ARG1` 缺少结尾的 NUL。" }
    reason: { en: "A later read of a long value runs past the buffer.", zh: "之后读取较长的值时会越过缓冲区。" }
    suggestion: { en: "Set the last byte to 0, or use `snprintf`.", zh: "请把最后一个字节置 0，或改用 `snprintf`。" }
    examples:
      match: ["void f() {\n  char b[9];\n  strncpy(b, s, sizeof b);\n  puts(b);\n}"]
      no_match: ["void f() {\n  char b[9];\n  strncpy(b, s, sizeof b);\n  b[sizeof b - 1] = 0;\n}"]

  - id: untruncated-file
    languages: [rust, go, c]
    node: code
    regex: '\b(?:OpenOptions::new|File::options)\(\)[^;]{0,200}\.create\(true\)[^;]{0,200}|\b(?:os\.OpenFile|open)\([^\n]*O_CREAT[^\n]*'
    require: { match: 'write\(true|O_WRONLY', after: "(?i)write|encode|copy|print" }
    unless: { function: "(?i)trunc|append|O_EXCL|set_len|seek|lock|pwrite|write_?at" }
    message: { en: "This file is opened for writing without being truncated.", zh: "以写方式打开该文件时没有截断它。" }
    reason:
      en: "The end of a longer old content stays behind the new."
      zh: "如果旧内容更长，它的末尾会残留在新内容之后。"
    suggestion: { en: "Truncate it, or append.", zh: "请截断它，或改为追加。" }
    examples:
      match:
        - go: "func f() {\n\th, err := os.OpenFile(p, os.O_CREATE|os.O_WRONLY, 0o600)\n\th.Write(b)\n}"
        - rs: "fn f() { let h = File::options().create(true).write(true).open(p)?; h.write_all(b)?; }"
      no_match:
        - go: "func f() {\n\th, err := os.OpenFile(p, os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o600)\n\th.Write(b)\n}"

  - id: unsorted-dedup
    languages: [rust, go]
    confidence: 0.85
    node: code
    regex: ['\b(?<NAME>\w+)\.dedup\(\)', '\bslices\.Compact\((?<NAME>\w+)\)']
    require: { next: '\b$NAME\.sort|(?:slices|sort)\.\w+\($NAME\b' }
    unless: { before: "(?i)sort" }
    message: { en: "Duplicates are removed from `$NAME` before it is sorted.", zh: "在排序之前就对 `$NAME` 去重。" }
    reason: { en: "Only those that stand side by side go.", zh: "只有相邻的重复元素会被去掉。" }
    suggestion: { en: "Sort first.", zh: "请先排序。" }
    examples:
      match: ["fn f() { ids.dedup(); ids.sort_unstable(); }"]
      no_match: ["fn f() { ids.sort_unstable(); ids.dedup(); }"]
