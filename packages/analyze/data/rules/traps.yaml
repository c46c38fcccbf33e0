shared:
  - &js [typescript, javascript]

rules:
  - id: off-by-one
    confidence: 0.85
    message: { en: "This reaches one past the last element.", zh: "这里越过了最后一个元素。" }
    reason: { en: "Valid indexes end at the length less one.", zh: "有效下标的最大值是长度减一。" }
    suggestion: { en: "Stop before the length.", zh: "在到达长度之前停止。" }
    node: code
    cases:
      - node: loop
        regex: '^(?:for|while)\b[^\n{]*?\b(?<I>\w+) (?:<= |in (?:0\.\.=|range\((?:0, )?))(?:(?<LIST>[\w.]+)\.(?:length\b(?:\(\))?|size\(\)|len\(\))|len\((?<OTHER>[\w.]+)\)(?: \+ 1\))?)\s*[;):{]'
        require: { BODY: ['$LIST(?:\[$I\]|\.(?:get|charAt)\($I\))', '$OTHER\[$I\]'], match: '<=|\.\.=|\+ 1' }
        unless: { BODY: '\b$I (?:==|<|!=|>=)' }
      - languages: [c]
        node: loop
        regex: '^for \((?:\w+ )*(?<I>\w+) = 0; \w+ <= (?<N>(?:[\w>.-]*(?:len|count|size|LEN|COUNT|SIZE|num|MAX_)\w*|n|sizeof ?\([^;]*|ARRAY_SIZE\(\w+\)));'
        require: { BODY: '\[$I\]' }
        unless: { function: '$N \+ 1|$N = strlen|\b$I (?:==|!=) ' }
      - regex:
          [
            '\b(?<LIST>[\w.]+)\[(?<SAME>[\w.]+)\.(?:length|len\(\))\](?:[^ ]| [^=])',
            '\b(?<LIST>[\w.]+)\[len\((?<SAME>[\w.]+)\)\](?:[^ ]| [^=])',
            '\b(?<LIST>[\w.]+)\.(?:get|charAt)\((?<SAME>[\w.]+)\.(?:size|length)\(\)\)',
            '\b(?<LIST>[\w>.-]+)\[sizeof ?\((?<SAME>[\w>.-]+)\)\] =',
          ]
        require: { SAME: "^$LIST$" }
      - node: if
        regex: '^if\b[^\n{]*?\b(?<I>\w+) (?:>|<=) (?:len\((?<LIST>[\w.]+)\)|(?<OTHER>[\w.]+)\.(?:length\b|size\(\)|len\(\)))\s*[):{|o]'
        require: { after: ['$LIST\[$I\]', '$OTHER(?:\[$I\]|\.(?:get|charAt)\($I\))'] }
        unless: { match: '\bor \w+ ==', function: '\b$I(?: -= 1|--| (?:==|>=|<) (?:len\(|[\w.]+\.(?:len|size)))' }
      - regex: '\bfor \(?(?:\w+ )?(?<I>\w+) :?= (?:len\((?<LIST>[\w.]+)\)|(?<OTHER>[\w.]+)\.(?:length|size\(\))); \w+ >= 0'
        require: { after: ['$LIST\[$I\]', '$OTHER(?:\[$I\]|\.get\($I\))'] }
      - languages: [c]
        regex: '\b(?<NAME>[\w>.-]+) = (?:\([^()]*\) ?)?malloc\(strlen\(\w+\)\)'
        message: { en: "The buffer has no room for the closing NUL.", zh: "缓冲区没有为结尾的 NUL 留出空间。" }
        suggestion: { en: "Allocate one byte more.", zh: "多分配一个字节。" }
      - languages: [c]
        regex: '\b(?<N>\w+) = (?:read|recv)\(\w+, (?<BUF>\w+), sizeof ?\(?\w+\)?[,)]'
        require: { after: '$BUF\[$N\] = ' }
        unless: { line: 'sizeof ?\(?\w+\)? - ' }
    examples:
      match:
        - js: "for (let i = 0; i <= items.length; i++) { use(items[i]); }"
        - py: "for i in range(len(rows) + 1):\n    use(rows[i])"
        - rs: "fn f() { for i in 0..=v.len() { take(v[i]); } }"
        - c: "void f() { for (int i = 0; i <= count; i++) a[i] = 0; }"
        - go: "func f() { last := xs[len(xs)]\n}"
        - java: "T f(int i) { if (i > list.size()) { return null; } return list.get(i); }"
        - js: "for (let i = a.length; i >= 0; i--) use(a[i]);"
        - c: "void f() { p = malloc(strlen(s)); }"
        - c: "void f() { n = read(fd, buf, sizeof(buf)); buf[n] = 0; }"
      no_match:
        - js: "for (let i = 1; i <= items.length; i++) { use(items[i - 1]); }\nitems[items.length] = 1;"
        - py: "for i in range(len(rows)):\n    use(rows[i])"

  - id: identity-comparison
    confidence: 0.85
    message: { en: "This compares identity, not value.", zh: "这里比较的是对象身份，而不是值。" }
    reason:
      { en: "Equal values held in two objects compare as different.", zh: "值相同的两个不同对象会被判定为不相等。" }
    suggestion: { en: "Compare the values.", zh: "改为比较它们的值。" }
    node: binary
    cases:
      - { languages: [java, c], regex: '^(?:[^"=&|]+ [!=]= "[^"]*"|"[^"]*" [!=]= [^"=&|]+)$' }
      - languages: [java]
        regex: '^(?<A>[\w.]+) [!=]= (?<B>[\w.]+(?:\(\))?)$'
        require: { A.declaration: '^(?:@\S+ |private |final |static )*(?:String|Long|Integer|Double|BigDecimal|UUID) ' }
        unless:
          {
            B: '^(?:null|-?\d.*|[\w.]*[A-Z_]{3,})$|size\(|length',
            B.declaration: '\b(?:int|long|double) ',
            statement: "equals",
            next: "equals|compareTo|== null",
          }
      - languages: [java]
        regex: '^(?<B>[\w.]+\(\)) [!=]= (?<A>\w+)$'
        require: { A.declaration: '^(?:@\S+ |private |final |static )*(?:String|Long|Integer|BigDecimal|UUID) ' }
        unless: { B: 'size\(|length', statement: "equals" }
      - { languages: [python], regex: '^[^\n]+ is (?:not )?(?:-?\d+|b?"[^"]*"|b?''[^'']*''|\[\]|\{\})$' }
      - { languages: *js, regex: '^[^&|]+ [!=]==? (?:\[\]|\{\}|new Date\([^()]*\))$' }
    examples:
      match:
        - java: 'boolean f() { return status == "PAID"; }'
        - java: "boolean f(Long a, Long b) { return a == b; }"
        - java: "boolean f(Long id) { return order.getOwnerId() != id; }"
        - py: "if code is 200:\n    pass"
        - js: "if (items === []) stop();"
      no_match:
        [java: "boolean f(String a, long n, long m) { return a == null || n == m; }", py: "if code is None:\n    pass"]

  - id: constant-condition
    confidence: 0.85
    message: { en: "This comparison always gives the same answer.", zh: "这个比较的结果永远相同。" }
    reason: { en: "One of its branches can never run.", zh: "其中一个分支永远不会被执行。" }
    node: binary
    cases:
      - {
          regex: '^(?<A>[a-z][\w>-]*[.>][\w.()]+) (?:===?|!==?|<=?|>=?|&&|\|\||and|or) (?<B>[\w.()>-]+)$',
          require: { B: "^$A$" },
          unless: { A: "(?i)next|pop|read|rand|now|poll" },
        }
      - {
          regex: '^(?<A>[\w.]+) !==? (?:["''][^"'']*["'']|\d+|[\w.]*[A-Z_]{3,}) (?:\|\||or) (?<B>[\w.]+) !==? (?:["''][^"'']*["'']|\d+|[\w.]*[A-Z_]{3,})$',
          require: { B: "^$A$" },
        }
      - {
          regex: '^(?<A>[\w.]+) ===? (?:["''][^"'']*["'']|\d+) (?:&&|and) (?<B>[\w.]+) ===? (?:["''][^"'']*["'']|\d+)$',
          require: { B: "^$A$" },
        }
      - {
          languages: [typescript, javascript, python],
          regex: '^[\w.]+ ===? ["''][^"'']*["''] (?:\|\||or) ["''][^"'']+["'']$',
        }
      - {
          regex: '^(?:[\w.]+\.(?:length|size\(\)|len\(\))|len\([\w.]+\)) (?:< 0|>= 0)$|^[^&|]+ [!=]==? (?:NaN|Double\.NaN|math\.nan|np\.nan|float\(.nan.\))$',
        }
      - {
          languages: [c],
          regex: '^(?<A>\w+) (?:< 0|>= 0)$',
          require: { A.declaration: '(?m)^(?:size_t|unsigned|uint\d+_t)\b' },
        }
      - regex: '^(?:(?<A>[\w.]+) (?:===? (?:null|nil|NULL|undefined)|is None)|(?:!|not )(?<B>\w+)) (?:&&|and) !?(?<C>[\w.]+?)(?:\.|->)\w[^&|]*$|^(?<D>[\w.]+) (?:!==? (?:null|nil|NULL|undefined)|is not None) (?:\|\||or) !?(?<E>\w+)(?:\.|->)\w[^&|]*$'
        require:
          { match: ['^$A \S+ \w+ \S+ !?$A(?:\.|->)', '^!$B && !?$B(?:\.|->)', '^$D [^|]+ (?:\|\||or) !?$D(?:\.|->)'] }
        message: { en: "This reads the value exactly when it is missing.", zh: "这里恰好在该值为空时去读取它。" }
    examples:
      match:
        - go: "func f() bool { return a.ID == a.ID }"
        - js: 'if (role !== "admin" || role !== "owner") deny();'
        - py: "if kind == 'a' and kind == 'b':\n    pass"
        - py: "if kind == 'a' or 'b':\n    pass"
        - js: "if (value === NaN) stop();"
        - c: "void f(size_t n) { if (n < 0) return; }"
        - java: "boolean f() { return name == null && name.isEmpty(); }"
      no_match:
        [
          js: 'if (role !== "admin" && role !== "owner" || x !== x) deny();',
          java: "boolean f() { return name == null || name.isEmpty(); }",
        ]

  - id: assignment-as-condition
    confidence: 0.9
    languages: [typescript, javascript, java, c]
    node: code
    regex: '\bif ?\((?:[^()\n]*(?:&&|\|\|) )?[\w.>\[\]-]+ = (?:[\w.>-]+|"[^"\n]*"|''[^''\n]*'')\)'
    message: { en: "This condition assigns; it does not compare.", zh: "这个条件是赋值，而不是比较。" }
    reason:
      {
        en: "The variable is overwritten, and the branch depends only on the new value.",
        zh: "变量会被覆盖，分支只取决于新赋的值。",
      }
    suggestion: { en: "Compare with `==`.", zh: "请使用 `==` 进行比较。" }
    examples:
      match: ['if (user.role = "admin") allow();']
      no_match: ["if ((line = next())) use(line);"]

  - id: index-as-condition
    confidence: 0.8
    node: code
    message: { en: "A position is tested as if it said whether there is a match.", zh: "把位置当作“是否找到”来判断。" }
    reason:
      { en: "A match at the start gives 0, and no match gives -1.", zh: "在开头匹配时返回 0，没有匹配时返回 -1。" }
    suggestion: { en: "Compare it with -1.", zh: "请与 -1 比较。" }
    cases:
      - { languages: *js, regex: '\bif \(!?[\w.]+\.(?:indexOf|findIndex)\((?:[^()\n]|\([^()\n]*\))*\)\)' }
      - {
          languages: [python],
          regex: '\bif (?:not )?[\w.]+\.find\(["''][^()\n]*\):',
          unless: { file: "soup|etree|Element" },
        }
    examples:
      match: [js: "if (roles.indexOf(role)) allow();", py: "if text.find('x'):\n    pass"]
      no_match: [js: "if (roles.indexOf(role) >= 0) allow();"]

  - id: discarded-result
    confidence: 0.85
    message: { en: "This makes a new value, which is then dropped.", zh: "这里产生了一个新值，却随即被丢弃。" }
    reason:
      {
        en: "The original is not changed, so the statement does nothing.",
        zh: "原值并未改变，所以这条语句没有任何效果。",
      }
    suggestion: { en: "Assign, return or throw the result.", zh: "请赋值、返回或抛出该结果。" }
    node: statement
    cases:
      - {
          languages: [typescript, javascript, java, python],
          regex: '^[\w.]+\.(?:trim|toLowerCase|toUpperCase|concat|substring|padStart|strip|lower|upper|plus[A-Z]\w+|minus[A-Z]\w+|toSorted)\([^()]*\);?$|^sorted\(',
        }
      - {
          languages: [typescript, javascript, java, python],
          regex: '^\w+\.replace(?:All)?\([/"''][^\n]*, ["''][^\n]*\);?$',
          unless: { match: 'inplace|^(?:os|router|history|location|classList)\.' },
        }
      - {
          languages: [java],
          regex: '^(?<NAME>\w+)\.(?:add|subtract|multiply|divide|setScale)\(.*\);$',
          require: { NAME.declaration: "^(?:private |final )*Big(?:Decimal|Integer) " },
        }
      - {
          languages: [typescript, javascript, java, python],
          regex: '^(?:new )?[A-Z]\w*(?:Error|Exception)\((?:[^()]|\([^()]*\))*\);?$',
        }
      - { languages: [go], regex: '^(?:strings\.(?:Trim\w*|To\w+|Replace\w*)|errors\.New|fmt\.(?:Errorf|Sprintf))\(' }
    examples:
      match:
        - py: "name.strip()"
        - js: 'text.replace(/a/g, "b");'
        - java: "void f(BigDecimal total) { total.add(price); }"
        - py: "if bad:\n    ValueError('no')"
        - go: 'func f() { fmt.Errorf("no") }'
      no_match: [py: "name = name.strip()"]

  - id: changed-while-iterating
    confidence: 0.8
    message: { en: "`$LIST` is changed while the loop walks it.", zh: "在遍历 `$LIST` 的过程中修改了它。" }
    reason: { en: "The loop then skips items, or throws.", zh: "这会导致循环漏掉元素或抛出异常。" }
    suggestion: { en: "Walk a copy, or build a new collection.", zh: "请遍历副本，或构建新的集合。" }
    node: code
    unless: { next: '\b(?:break|return)\b' }
    cases:
      - {
          languages: [python],
          regex: ['\b(?<LIST>[\w.]+)\.(?:remove|pop|discard)\(', '\bdel (?<LIST>[\w.]+)\['],
          require: { enclosing: '(?m)^for [\w, ()]+ in (?:enumerate\($LIST\)|$LIST(?:\.(?:items|keys|values)\(\))?):' },
        }
      - {
          languages: [java],
          regex: '\b(?<LIST>\w+)\.(?:remove|add)\(',
          require: { enclosing: '(?m)^for \(.* : $LIST(?:\.(?:keySet|entrySet|values)\(\))?\)' },
          unless: { LIST.declaration: "Concurrent|CopyOnWrite" },
        }
      - {
          languages: *js,
          regex: '\b(?<LIST>[\w.]+)\.splice\(',
          require: { enclosing: '(?m) of $LIST\)|^$LIST\.forEach\(|< $LIST\.length; \w+\+\+\)' },
          unless: { loop: '\w--|--\w|-= 1' },
        }
    examples:
      match:
        - py: "for key, value in cache.items():\n    del cache[key]"
        - java: "void f() { for (Item i : items) { items.remove(i); } }"
        - js: "for (let i = 0; i < items.length; i++) { items.splice(i, 1); }"
      no_match: [py: "for key in list(cache):\n    del cache[key]"]

  - id: mutable-default
    languages: [python]
    confidence: 0.85
    node: parameters
    message:
      {
        en: "The default of `$NAME` is made once, and shared by every call.",
        zh: "`$NAME` 的默认值只会创建一次，并被所有调用共享。",
      }
    reason: { en: "What one call leaves in it, the next one sees.", zh: "一次调用留下的内容会被下一次调用看到。" }
    suggestion:
      { en: "Default to `None`, and make the value inside.", zh: "把默认值设为 `None`，并在函数内部创建该值。" }
    cases:
      - regex: '\b(?<NAME>\w+)(?::[^=\n]{1,40}?)?\s*=\s*(?:\[\]|\{\}|(?:set|list|dict)\(\))'
        require:
          {
            after: '\b$NAME(?:\.(?:append|extend|add|update|setdefault|insert|pop)\(|\[[^\n]*\] [+]?= | \+= )|(?:= |return )$NAME\b[^.]',
          }
      - regex: '\b(?<NAME>\w+)(?::[^=\n]{1,40}?)?\s*=\s*[\w.]*\b(?:now|utcnow|today|time|uuid4)\((?:timezone\.utc|UTC)?\)'
    examples:
      match: ["def f(item, seen=[]):\n    seen.append(item)", "def f(at=datetime.now()):\n    pass"]
      no_match: ["def f(item, seen=None):\n    seen = seen or []"]

  - id: loop-variable-capture
    message:
      {
        en: "Every closure made in this loop sees the last value of `$NAME`.",
        zh: "循环中创建的每个闭包看到的都是 `$NAME` 的最后一个值。",
      }
    reason:
      {
        en: "They share one variable, and run after the loop has moved on.",
        zh: "它们共享同一个变量，并且在循环继续之后才运行。",
      }
    suggestion: { en: "Bind the value for each turn of the loop.", zh: "请为每次迭代单独绑定该值。" }
    node: loop
    cases:
      - {
          languages: *js,
          regex: '^for \(var (?<NAME>\w+)',
          require:
            {
              BODY: '(?:setTimeout|addEventListener|\.then|\.on|\.push|onclick =)[^;]{0,60}(?:function ?\w*\([^()]*\) ?\{|=>)[^}]{0,300}\b$NAME\b',
            },
          unless: { BODY: '\}\)\($NAME|\($NAME\) (?:=>|\{)' },
        }
      - {
          languages: [python],
          regex: '^for (?<NAME>\w+)',
          require:
            {
              BODY: '(?:\.(?:append|submit|connect|add_\w+|call_\w+)\(|\] = |command=|target=)lambda[\w, ]*:.*\b$NAME\b',
            },
          unless: { BODY: 'lambda[\w, ]*\b$NAME\b[\w, ]*:' },
        }
    examples:
      match:
        [
          js: "for (var i = 0; i < 3; i++) { setTimeout(() => log(i)); }",
          py: "for n in names:\n    jobs.append(lambda: run(n))",
        ]
      no_match: [py: "for n in names:\n    jobs.append(lambda n=n: run(n))"]

  - id: sort-as-text
    languages: *js
    call: '\.(?:sort|toSorted)$'
    require:
      {
        ARGS: '^\(\)$',
        CALLEE: '(?i)(?:number|nums|score|price|amount|\bage|count|latenc|duration|total|timestamp|sample|values\b|times)',
      }
    unless: { CALLEE: '(?i)keys\(|account|countr|name' }
    message:
      { en: "`sort` with no comparator orders numbers as text.", zh: "不带比较函数的 `sort` 会按文本顺序排列数字。" }
    reason: { en: "10 then comes before 9.", zh: "这样 10 会排在 9 的前面。" }
    suggestion: { en: "Pass `(a, b) => a - b`.", zh: "请传入 `(a, b) => a - b`。" }
    examples:
      match: ["const top = [...scores].sort();"]
      no_match: ["names.sort(); scores.sort((a, b) => a - b);"]

  - id: map-parse-int
    languages: *js
    confidence: 0.95
    node: code
    regex: '\.map\(parseInt\)'
    fix: .map(Number)
    message: { en: "`map` passes the index to `parseInt` as its radix.", zh: "`map` 会把下标作为进制传给 `parseInt`。" }
    reason:
      { en: "Every item after the first is read in the wrong base.", zh: "第一个之后的每个元素都会按错误的进制解析。" }
    suggestion: { en: "Use `Number`.", zh: "改用 `Number`。" }
    examples:
      match: ["parts.map(parseInt);"]
      no_match: ["parts.map(Number);"]

  - id: shared-element
    languages: [python, typescript, javascript]
    node: code
    regex: '\[(?:\[[^\[\]\n]*\](?: \* \w+)?|\{\})\] \* \w|\bfromkeys\([^()\n]+, (?:\[\]|\{\})\)|\.fill\((?:\[\]|\{\}|(?:new )?Array\()'
    message: { en: "Every slot holds the same object.", zh: "每个位置保存的都是同一个对象。" }
    reason: { en: "A change to one shows in all.", zh: "修改其中一个，其他位置也会跟着变。" }
    suggestion: { en: "Make a new object for each slot.", zh: "请为每个位置创建新的对象。" }
    examples:
      match: ["grid = [[0] * w] * h"]
      no_match: ["grid = [[0] * w for _ in range(h)]"]

  - id: in-place-result
    languages: [python]
    confidence: 0.85
    node: code
    regex: '(?m)(?:= |\breturn )[\w.]+\.(?:sort\((?:key=[^\n]*|reverse=\w+)?\)|reverse\(\))$'
    message: { en: "This method works in place and returns `None`.", zh: "该方法原地修改，返回的是 `None`。" }
    reason: { en: "The result is lost.", zh: "结果因此丢失。" }
    suggestion: { en: "Use `sorted` or `reversed`.", zh: "改用 `sorted` 或 `reversed`。" }
    examples:
      match: ["rows = rows.sort(key=len)"]
      no_match: ["rows = sorted(rows)"]

  - id: nil-map-write
    languages: [go]
    confidence: 0.95
    node: code
    regex: '(?m)\bvar (?<NAME>\w+) map\[[^=\n]*$'
    require: { header: ".", NAME.next_use: '^\s*$NAME\[[^\n]*\](?: [+]?= |\+\+)' }
    report: NAME.next_use
    message: { en: "`$NAME` is a nil map when it is written to.", zh: "写入时 `$NAME` 仍是 nil map。" }
    reason: { en: "The write panics.", zh: "该写入会引发 panic。" }
    suggestion: { en: "Create it with `make`.", zh: "请用 `make` 创建它。" }
    examples:
      match: ["func f() {\n\tvar m map[string]int\n\tm[k] = 1\n}"]
      no_match: ["func f() {\n\tvar m map[string]int\n\tm = make(map[string]int)\n\tm[k] = 1\n}"]

  - id: defer-in-loop
    languages: [go]
    node: defer_statement
    require: { loop: ".", match: "Close|Unlock" }
    unless: { next: '(?m)^(?:return|break)\b' }
    message:
      {
        en: "This `defer` runs when the function ends, not the loop's turn.",
        zh: "这个 `defer` 在函数结束时才执行，而不是在每次迭代结束时。",
      }
    reason:
      {
        en: "Handles pile up, and a lock is still held on the next turn.",
        zh: "句柄会不断累积，锁在下一次迭代时仍被持有。",
      }
    suggestion: { en: "Move the loop's body into a function.", zh: "请把循环体提取为函数。" }
    examples:
      match: ["func f() { for _, p := range ps { h := open(p); defer h.Close() } }"]
      no_match: ["func f() { for _, p := range ps { func() { defer h.Close() }() } }"]

  - id: wait-group-race
    languages: [go]
    confidence: 0.9
    call: '(?:wg|WG|[wW]aitGroup)\.Add$'
    require: { header: '^\s*go func', function: '\.Done\(' }
    unless: { after: '\bgo ' }
    message:
      { en: "`Add` is called inside the goroutine that it counts.", zh: "`Add` 是在它所计数的 goroutine 内部调用的。" }
    reason:
      { en: "`Wait` may return before the goroutine has started.", zh: "`Wait` 可能在 goroutine 启动之前就返回。" }
    suggestion: { en: "Call `Add` before `go`.", zh: "请在 `go` 之前调用 `Add`。" }
    examples:
      match: ["func f() {\n\tgo func() {\n\t\twg.Add(1)\n\t\tdefer wg.Done()\n\t}()\n}"]
      no_match: ["func f() {\n\twg.Add(1)\n\tgo func() { defer wg.Done() }()\n}"]

  - id: write-to-copy
    languages: [go]
    confidence: 0.85
    node: code
    regex: '(?m)^\s*(?<NAME>\w+)\.\w+(?: [-+*]?= [^\n]*|\+\+)$'
    require: { header: '^func \($NAME [A-Z]\w*\) \w+\([^()]*\) *$' }
    unless: { after: '\b$NAME\b[^.]' }
    message: { en: "`$NAME` is a copy, so this change is lost.", zh: "`$NAME` 是副本，这次修改会丢失。" }
    reason: { en: "A value receiver is copied on every call.", zh: "值接收者在每次调用时都会被复制。" }
    suggestion: { en: "Use a pointer receiver.", zh: "改用指针接收者。" }
    examples:
      match: ["func (c Counter) Inc() {\n\tc.n++\n}"]
      no_match: ["func (c *Counter) Inc() {\n\tc.n++\n}"]

  - id: bare-duration
    languages: [go]
    confidence: 0.9
    node: code
    regex: '\btime\.(?:Sleep|After|NewTicker|NewTimer)\([1-9]\d{0,4}\)|\bWithTimeout\([\w.()]+, [1-9]\d{0,4}\)|\bClient\{\s*Timeout: +[1-9]\d{0,4}[,}]'
    message: { en: "A bare number is a duration in nanoseconds.", zh: "不带单位的数字表示的是纳秒。" }
    reason: { en: "The wait ends at once.", zh: "等待会立即结束。" }
    suggestion: { en: "Multiply it by a unit, such as `time.Second`.", zh: "请乘以单位，例如 `time.Second`。" }
    examples:
      match: ["func f() { time.Sleep(5) }"]
      no_match: ["func f() { time.Sleep(5 * time.Second) }"]

  - id: inexact-decimal
    languages: [java, python]
    confidence: 0.9
    node: code
    regex: '\b(?:new Big)?Decimal\(\d+\.\d*[1-46-9]\)'
    message: { en: "This decimal is made from a binary fraction.", zh: "这个十进制数是由二进制浮点数构造的。" }
    reason: { en: "It holds the fraction's rounding error.", zh: "它会带上浮点数的舍入误差。" }
    suggestion: { en: "Make it from a string.", zh: "请用字符串来构造。" }
    examples:
      match: ["BigDecimal rate = new BigDecimal(0.1);"]
      no_match: ['BigDecimal rate = new BigDecimal("0.1");']

  - id: integer-division
    languages: [java, c]
    confidence: 0.85
    node: code
    regex: '\b(?:double|float) \w+ = \(?(?<A>\w+) / (?<B>\w+)(?:\.size\(\)|\.length)?\)?(?: \* [\d.]+)?;'
    require: { A.declaration: "(?m)^(?:final |private |unsigned )*(?:int|long|size_t) " }
    unless: { B.declaration: "double|float|Double", B: "^[A-Z_]+$" }
    message:
      {
        en: "Two integers are divided before the result becomes a fraction.",
        zh: "两个整数先做了整除，结果才被转换为浮点数。",
      }
    reason: { en: "The part after the point is already lost.", zh: "小数部分已经丢失。" }
    suggestion: { en: "Convert one operand first.", zh: "请先转换其中一个操作数。" }
    examples:
      match: ["void f(int done, int all) { double share = done / all; }"]
      no_match: ["void f(int done, int all) { double share = (double) done / all; }"]

  - id: week-year-format
    languages: [java]
    confidence: 0.9
    node: code
    regex: '(?:ofPattern|SimpleDateFormat)\("(?:[^"]*YYYY[^"w]*"|yyyy.mm.dd|yyyy.MM.DD|[^"]*HH:MM)'
    message: { en: "A letter of this date pattern has the wrong case.", zh: "日期格式中有字母的大小写写错了。" }
    reason:
      {
        en: "`YYYY` is the week's year, `DD` the day of the year, `mm` minutes and `MM` months.",
        zh: "`YYYY` 是周所在的年份，`DD` 是一年中的第几天，`mm` 是分钟，`MM` 是月份。",
      }
    suggestion: { en: "Write `yyyy-MM-dd HH:mm`.", zh: "请写成 `yyyy-MM-dd HH:mm`。" }
    examples:
      match: ['Object f = DateTimeFormatter.ofPattern("YYYY-MM-dd");']
      no_match: ['Object f = DateTimeFormatter.ofPattern("yyyy-MM-dd");']

  - id: size-of-pointer
    languages: [c]
    confidence: 0.9
    call: "^(?:memset|memcpy|malloc|calloc|strncpy|snprintf|fgets|read|recv)$"
    with: { ARGS: '\bsizeof ?\((?<NAME>\w+)\)' }
    require: { NAME.declaration: '^[\w ]+\* ?$NAME(?:$|[ ;])', statement: '[(,] ?$NAME,|\b$NAME = ' }
    message: { en: "`sizeof($NAME)` is the size of a pointer.", zh: "`sizeof($NAME)` 得到的是指针的大小。" }
    reason: { en: "It is 4 or 8, whatever the buffer holds.", zh: "无论缓冲区多大，它都只是 4 或 8。" }
    suggestion: { en: "Use the size of what it points to.", zh: "请使用它所指向对象的大小。" }
    examples:
      match: ["void f(struct s *p) { memset(p, 0, sizeof(p)); }"]
      no_match: ["void f(struct s *p) { memset(p, 0, sizeof(*p)); }"]

  - id: dangling-local
    languages: [c]
    confidence: 0.95
    node: return
    regex: '^return (?<TAKEN>&?)(?<NAME>\w+);'
    require: { header: '^[^(]*\*', before: '(?m)^\s+(?:const )?(?:char|int|uint8_t|unsigned char) $NAME\[' }
    unless: { NAME.declaration: "static" }
    message:
      {
        en: "`$NAME` lives on the stack, and is gone when the function returns.",
        zh: "`$NAME` 位于栈上，函数返回后就不复存在。",
      }
    reason: { en: "The caller reads memory that the next call overwrites.", zh: "调用方读到的内存会被下一次调用覆盖。" }
    suggestion: { en: "Allocate it, or let the caller pass a buffer.", zh: "请动态分配，或由调用方传入缓冲区。" }
    examples:
      match: ["char *f() {\n  char b[9];\n  return b;\n}"]
      no_match: ["char *f() {\n  static char b[9];\n  return b;\n}"]

  - id: lost-realloc
    languages: [c]
    node: code
    regex: '(?m)^\s*(?<NAME>[\w>.-]+) = (?:\([^()]*\) ?)?realloc\((?<OLD>[\w>.-]+),'
    require: { OLD: "^$NAME$" }
    unless: { next: '^[^;]*\b(?:abort|exit|assert|die)\(' }
    message:
      {
        en: "If `realloc` fails, the only pointer to `$NAME` is overwritten.",
        zh: "如果 `realloc` 失败，指向 `$NAME` 的唯一指针会被覆盖。",
      }
    reason: { en: "The old block leaks, and its content is lost.", zh: "原内存块会泄漏，其内容也会丢失。" }
    suggestion:
      { en: "Keep the result in a temporary until it is checked.", zh: "先用临时变量保存结果，检查之后再赋值。" }
    examples:
      match: ["void f() {\n  p = realloc(p, n);\n}"]
      no_match: ["void f() {\n  q = realloc(p, n);\n}"]

  - id: empty-body
    languages: [c, java, typescript, javascript]
    confidence: 0.95
    node: code
    regex: '\b(?:if|for) \((?:[^()\n]|\([^()\n]*\))*\);\s*\{'
    message: { en: "The semicolon ends this statement before its block.", zh: "分号使这条语句在代码块之前就结束了。" }
    reason: { en: "The block runs once, whatever the condition.", zh: "无论条件如何，代码块都会执行一次。" }
    suggestion: { en: "Remove the semicolon.", zh: "请删除该分号。" }
    examples:
      match: ["void f() { if (ready); { go(); } }"]
      no_match: ["void f() { if (ready) { go(); } }"]

  - id: lock-across-await
    languages: [rust]
    confidence: 0.85
    node: binding
    regex: '^let (?:mut )?(?<NAME>\w+) = [^;]*\.(?:lock|write|read)\(\)\.(?:unwrap\(\)|expect\([^()]*\));'
    require: { next: '\.await' }
    unless: { next: 'drop\($NAME\)' }
    message: { en: "The guard `$NAME` is still held at an `.await`.", zh: "在 `.await` 处仍持有锁守卫 `$NAME`。" }
    reason:
      {
        en: "Another task that wants the lock blocks its thread, and may deadlock.",
        zh: "其他需要该锁的任务会阻塞线程，甚至造成死锁。",
      }
    suggestion: { en: "Drop the guard first, or use an async mutex.", zh: "请先释放守卫，或改用异步互斥锁。" }
    examples:
      match: ["async fn f() { let g = m.lock().unwrap(); send(&g).await; }"]
      no_match: ["async fn f() { { let g = m.lock().unwrap(); } send().await; }"]

  - id: guard-dropped-at-once
    languages: [rust]
    confidence: 0.9
    node: code
    regex: '\blet _ = [\w.]+\.(?:lock|acquire)\(\)(?:\.unwrap\(\)|\.await|\?)*;'
    message: { en: "`let _` drops the guard at once.", zh: "`let _` 会立即释放守卫。" }
    reason: { en: "The code after it runs without the lock.", zh: "后面的代码是在未持锁的情况下运行的。" }
    suggestion: { en: "Bind it to a name, such as `_guard`.", zh: "请把它绑定到一个名字，例如 `_guard`。" }
    examples:
      match: ["fn f() { let _ = m.lock().unwrap(); }"]
      no_match: ["fn f() { let _guard = m.lock().unwrap(); }"]
