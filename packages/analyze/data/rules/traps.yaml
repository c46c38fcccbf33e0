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
        require:
          BODY: ['$LIST(?:\[$I\]|\.(?:get|charAt)\($I\))', '$OTHER\[$I\]']
          match: '<=|\.\.=|\+ 1'
        unless: { BODY: '\b$I (?:==|<|!=|>=)' }
      - languages: [c]
        node: loop
        regex: '^for \((?:\w+ )*(?<I>\w+) = 0; \w+ <= (?<N>(?:[\w>.-]*(?:len|count|size|LEN|COUNT|SIZE|num|MAX_)\w*|n|sizeof ?\([^;]*|ARRAY_SIZE\(\w+\)));'
        require: { BODY: '\[$I\]' }
        unless: { function: '$N \+ 1|$N = strlen|\b$I (?:==|!=) ' }
      - regex:
          - '\b(?<LIST>[\w.]+)\[(?<SAME>[\w.]+)\.(?:length|len\(\))\](?:[^ ]| [^=])'
          - '\b(?<LIST>[\w.]+)\[len\((?<SAME>[\w.]+)\)\](?:[^ ]| [^=])'
          - '\b(?<LIST>[\w.]+)\.(?:get|charAt)\((?<SAME>[\w.]+)\.(?:size|length)\(\)\)'
          - '\b(?<LIST>[\w>.-]+)\[sizeof ?\((?<SAME>[\w>.-]+)\)\] ='
        require: { SAME: "^$LIST$" }
      - node: if
        regex: '^if\b[^\n{]*?\b(?<I>\w+) (?:>|<=) (?:len\((?<LIST>[\w.]+)\)|(?<OTHER>[\w.]+)\.(?:length\b|size\(\)|len\(\)))\s*[):{|o]'
        require: { after: ['$LIST\[$I\]', '$OTHER(?:\[$I\]|\.(?:get|charAt)\($I\))'] }
        unless:
          match: '\bor \w+ =='
          function: '\b$I(?: -= 1|--| (?:==|>=|<) (?:len\(|[\w.]+\.(?:len|size)))'
      - regex: '\bfor \(?(?:\w+ )?(?<I>\w+) :?= (?:len\((?<LIST>[\w.]+)\)|(?<OTHER>[\w.]+)\.(?:length|size\(\))); \w+ >= 0'
        require: { after: ['$LIST\[$I\]', '$OTHER(?:\[$I\]|\.get\($I\))'] }
      - languages: [c]
        regex: '\b(?<NAME>[\w>.-]+) = (?:\([^()]*\) ?)?malloc\(strlen\(\w+\)\)'
        message:
          en: "The buffer has no room for the closing NUL."
          zh: "缓冲区没有为结尾的 NUL 留出空间。"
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
      en: "Equal values held in two objects compare as different."
      zh: "值相同的两个不同对象会被判定为不相等。"
    suggestion: { en: "Compare the values.", zh: "改为比较它们的值。" }
    node: binary
    cases:
      - languages: [java, c]
        regex: '^(?:[^"=&|]+ [!=]= "[^"]*"|"[^"]*" [!=]= [^"=&|]+)$'
      - languages: [java]
        regex: '^(?<A>[\w.]+) [!=]= (?<B>[\w.]+(?:\(\))?)$'
        require:
          A.declaration: '^(?:@\S+ |private |final |static )*(?:String|Long|Integer|Double|BigDecimal|UUID) '
        unless:
          B: '^(?:null|-?\d.*|[\w.]*[A-Z_]{3,})$|size\(|length'
          B.declaration: '\b(?:int|long|double) '
          statement: "equals"
          next: "equals|compareTo|== null"
      - languages: [java]
        regex: '^[\w.()]+ [!=]= (?<NAME>[A-Z_]+)$'
        require: { NAME.declaration: ' String $NAME = "' }
      - languages: [java]
        regex: '^(?<B>[\w.]+\(\)) [!=]= (?<A>\w+)$'
        require:
          A.declaration: '^(?:@\S+ |private |final |static )*(?:String|Long|Integer|BigDecimal|UUID) '
        unless: { B: 'size\(|length', statement: "equals" }
      - languages: [python]
        regex: '^[^\n]+ is (?:not )?(?:-?\d+|b?"[^"]*"|b?''[^'']*''|\[\]|\{\})$'
      - languages: *js
        regex: '^[^&|]+ [!=]==? (?:\[\]|\{\}|new Date\([^()]*\))$'
    examples:
      match:
        - java: 'boolean f() { return status == "PAID"; }'
        - java: "boolean f(Long a, Long b) { return a == b; }"
        - java: 'class A { static final String TEAM = "team"; boolean f() { return plan() == TEAM; } }'
        - java: "boolean f(Long id) { return order.getOwnerId() != id; }"
        - py: "if code is 200:\n    pass"
        - js: "if (items === []) stop();"
      no_match:
        - java: "boolean f(String a, long n, long m) { return a == null || n == m; }"
        - py: "if code is None:\n    pass"

  - id: constant-condition
    confidence: 0.85
    message: { en: "This comparison always gives the same answer.", zh: "这个比较的结果永远相同。" }
    reason: { en: "One of its branches can never run.", zh: "其中一个分支永远不会被执行。" }
    node: binary
    cases:
      - regex: '^(?<A>[a-z][\w>-]*[.>][\w.()]+) (?:===?|!==?|<=?|>=?|&&|\|\||and|or) (?<B>[\w.()>-]+)$'
        require: { B: "^$A$" }
        unless: { A: "(?i)next|pop|read|rand|now|poll" }
      - regex: '^(?<A>[\w.]+) !==? (?:["''][^"'']*["'']|\d+|[\w.]*[A-Z_]{3,}) (?:\|\||or) (?<B>[\w.]+) !==? (?:["''][^"'']*["'']|\d+|[\w.]*[A-Z_]{3,})$'
        require: { B: "^$A$" }
      - regex: '^(?<A>[\w.]+) ===? (?:["''][^"'']*["'']|\d+) (?:&&|and) (?<B>[\w.]+) ===? (?:["''][^"'']*["'']|\d+)$'
        require: { B: "^$A$" }
      - languages: [typescript, javascript, python]
        regex: '^[\w.]+ ===? ["''][^"'']*["''] (?:\|\||or) ["''][^"'']+["'']$'
      - regex: '^(?:[\w.]+\.(?:length|size\(\)|len\(\))|len\([\w.]+\)) (?:< 0|>= 0)$|^[^&|]+ [!=]==? (?:NaN|Double\.NaN|math\.nan|np\.nan|float\(.nan.\))$'
      - languages: [c]
        regex: '^(?<A>\w+) (?:< 0|>= 0)$'
        require: { A.declaration: '(?m)^(?:size_t|unsigned|uint\d+_t)\b' }
      - regex: '^(?:(?<A>[\w.]+) (?:===? (?:null|nil|NULL|undefined)|is None)|(?:!|not )(?<B>\w+)) (?:&&|and) !?(?<C>[\w.]+?)(?:\.|->)\w[^&|]*$|^(?<D>[\w.]+) (?:!==? (?:null|nil|NULL|undefined)|is not None) (?:\|\||or) !?(?<E>\w+)(?:\.|->)\w[^&|]*$'
        require:
          match:
            - '^$A \S+ \w+ \S+ !?$A(?:\.|->)'
            - '^!$B && !?$B(?:\.|->)'
            - '^$D [^|]+ (?:\|\||or) !?$D(?:\.|->)'
        message:
          en: "This reads the value exactly when it is missing."
          zh: "这里恰好在该值为空时去读取它。"
      - regex: '^(?<A>[\w.()]+) <=? [01] (?:&&|and) (?<B>[\w.()]+) >=? (?:\d\d+|[\w.]*(?:MAX|[mM]ax|len|size)[\w.()]*)$'
        require: { B: "^$A$" }
      - languages: *js
        regex: '^[\w.?]+ \|\| true$'
        suggestion: { en: "Use `??`, which lets `false` through.", zh: "改用 `??`，它会保留 `false`。" }
    examples:
      match:
        - go: "func f() bool { return a.ID == a.ID }"
        - js: 'if (role !== "admin" || role !== "owner") deny();'
        - py: "if kind == 'a' and kind == 'b':\n    pass"
        - py: "if kind == 'a' or 'b':\n    pass"
        - go: "func f() bool { return port < 1 && port > 65535 }"
        - js: "if (value === NaN) stop();"
        - c: "void f(size_t n) { if (n < 0) return; }"
        - java: "boolean f() { return name == null && name.isEmpty(); }"
        - js: "const retry = options.retry || true;"
      no_match:
        - js: 'if (role !== "admin" && role !== "owner" || x !== x) deny();'
        - java: "boolean f() { return name == null || name.isEmpty(); }"

  - id: assignment-as-condition
    confidence: 0.9
    languages: [typescript, javascript, java, c]
    node: code
    regex: '\bif ?\((?:[^()\n]*(?:&&|\|\|) )?[\w.>\[\]-]+ = (?:[\w.>-]+|"[^"\n]*"|''[^''\n]*'')\)'
    message: { en: "This condition assigns; it does not compare.", zh: "这个条件是赋值，而不是比较。" }
    reason:
      en: "The variable is overwritten, and the branch depends only on the new value."
      zh: "变量会被覆盖，分支只取决于新赋的值。"
    suggestion: { en: "Compare with `==`.", zh: "请使用 `==` 进行比较。" }
    examples:
      match: ['if (user.role = "admin") allow();']
      no_match: ["if ((line = next())) use(line);"]

  - id: index-as-condition
    confidence: 0.8
    node: code
    message:
      en: "A position is tested as if it said whether there is a match."
      zh: "把位置当作“是否找到”来判断。"
    reason:
      en: "A match at the start gives 0, and no match gives -1."
      zh: "在开头匹配时返回 0，没有匹配时返回 -1。"
    suggestion: { en: "Compare it with -1.", zh: "请与 -1 比较。" }
    cases:
      - languages: *js
        regex: '\bif \(!?[\w.]+\.(?:indexOf|findIndex)\((?:[^()\n]|\([^()\n]*\))*\)\)'
      - languages: [python]
        regex: '\bif (?:not )?[\w.]+\.find\(["''][^()\n]*\):'
        unless: { file: "soup|etree|Element" }
      - languages: [typescript, javascript, java]
        node: binding
        regex: '^(?<NAME>\w+) = [\w.]+\.(?:findIndex\(|indexOf\([^"''])'
        require: { NAME.next_use: '\bif \((?:!?$NAME|$NAME (?:<=|>) 0)\)' }
        unless: { after: '$NAME - 1|\(0, $NAME\)' }
        report: NAME.next_use
    examples:
      match:
        - js: "if (roles.indexOf(role)) allow();"
        - js: "const at = list.indexOf(x);\nif (at > 0) drop(at);"
        - py: "if text.find('x'):\n    pass"
      no_match:
        - js: "if (roles.indexOf(role) >= 0) allow();"

  - id: discarded-result
    confidence: 0.85
    message:
      en: "This makes a new value, which is then dropped."
      zh: "这里产生了一个新值，却随即被丢弃。"
    reason:
      en: "The original is not changed, so the statement does nothing."
      zh: "原值并未改变，所以这条语句没有任何效果。"
    suggestion: { en: "Assign, return or throw the result.", zh: "请赋值、返回或抛出该结果。" }
    node: statement
    cases:
      - languages: [typescript, javascript, java, python]
        regex: '^[\w.]+\.(?:trim|toLowerCase|toUpperCase|concat|substring|padStart|strip|lower|upper|plus[A-Z]\w+|minus[A-Z]\w+|toSorted)\([^()]*\);?$|^sorted\('
      - languages: [typescript, javascript, java, python]
        regex: '^\w+\.replace(?:All)?\([/"''][^\n]*, ["''][^\n]*\);?$'
        unless: { match: 'inplace|^(?:os|router|history|location|classList)\.' }
      - languages: [java]
        regex: '^(?<NAME>\w+)\.(?:add|subtract|multiply|divide|setScale)\(.*\);$'
        require: { NAME.declaration: "^(?:private |final )*Big(?:Decimal|Integer) " }
      - languages: [typescript, javascript, java, python]
        regex: '^(?:new )?[A-Z]\w*(?:Error|Exception)\((?:[^()]|\([^()]*\))*\);?$'
      - languages: [go]
        regex: '^(?:strings\.(?:Trim\w*|To\w+|Replace\w*)|errors\.New|fmt\.(?:Errorf|Sprintf))\('
      - languages: *js
        regex: '^[\w.]+\.(?:slice\([^()]*\)|filter\((?:\(\w+\)|\w+) => [^{\n]*\));?$'
      - languages: [python]
        regex: '^\w+\.(?:dropna|fillna|drop_duplicates|sort_values|reset_index|set_index|astype)\([^\n]*\)$'
        unless: { match: 'inplace|\)\.' }
    examples:
      match:
        - py: "name.strip()"
        - js: 'text.replace(/a/g, "b");'
        - java: "void f(BigDecimal total) { total.add(price); }"
        - py: "if bad:\n    ValueError('no')"
        - go: 'func f() { fmt.Errorf("no") }'
        - js: "tasks.filter((t) => !t.done);"
        - py: "table.fillna(0)"
      no_match:
        - py: "name = name.strip()"
        - py: "table.fillna(0, inplace=True)"

  - id: changed-while-iterating
    confidence: 0.8
    message:
      en: "`$LIST` is changed while the loop walks it."
      zh: "在遍历 `$LIST` 的过程中修改了它。"
    reason: { en: "The loop then skips items, or throws.", zh: "这会导致循环漏掉元素或抛出异常。" }
    suggestion: { en: "Walk a copy, or build a new collection.", zh: "请遍历副本，或构建新的集合。" }
    node: code
    unless: { next: '\b(?:break|return)\b' }
    cases:
      - languages: [python]
        regex: ['\b(?<LIST>[\w.]+)\.(?:remove|pop|discard)\(', '\bdel (?<LIST>[\w.]+)\[']
        require:
          enclosing: '(?m)^for [\w, ()]+ in (?:enumerate\($LIST\)|$LIST(?:\.(?:items|keys|values)\(\))?):'
      - languages: [java]
        regex: '\b(?<LIST>\w+)\.(?:remove|add)\('
        require: { enclosing: '(?m)^for \(.* : $LIST(?:\.(?:keySet|entrySet|values)\(\))?\)' }
        unless: { LIST.declaration: "Concurrent|CopyOnWrite" }
      - languages: *js
        regex: '\b(?<LIST>[\w.]+)\.splice\('
        require: { enclosing: '(?m) of $LIST\)|^$LIST\.forEach\(|< $LIST\.length; \w+\+\+\)' }
        unless: { loop: '\w--|--\w|-= 1' }
    examples:
      match:
        - py: "for key, value in cache.items():\n    del cache[key]"
        - java: "void f() { for (Item i : items) { items.remove(i); } }"
        - js: "for (let i = 0; i < items.length; i++) { items.splice(i, 1); }"
      no_match:
        - py: "for key in list(cache):\n    del cache[key]"

  - id: mutable-default
    languages: [python]
    confidence: 0.85
    node: parameters
    message:
      en: "The default of `$NAME` is made once, and shared by every call."
      zh: "`$NAME` 的默认值只会创建一次，并被所有调用共享。"
    reason:
      en: "What one call leaves in it, the next one sees."
      zh: "一次调用留下的内容会被下一次调用看到。"
    suggestion:
      en: "Default to `None`, and make the value inside."
      zh: "把默认值设为 `None`，并在函数内部创建该值。"
    cases:
      - regex: '\b(?<NAME>\w+)(?::[^=\n]{1,40}?)?\s*=\s*(?:\[\]|\{\}|(?:set|list|dict)\(\))'
        require:
          after: '\b$NAME(?:\.(?:append|extend|add|update|setdefault|insert|pop)\(|\[[^\n]*\] [+]?= | \+= )|(?:= |return )$NAME\b[^.]'
      - regex: '\b(?<NAME>\w+)(?::[^=\n]{1,40}?)?\s*=\s*[\w.]*\b(?:now|utcnow|today|time|uuid4)\((?:timezone\.utc|UTC)?\)'
      - node: class_definition
        regex: '(?m)^    (?<NAME>[a-z]\w*)(?::[^=\n]{1,40}?)? = (?:\[\]|\{\}|(?:set|list|dict)\(\))$'
        require: { BODY: '\bself\.$NAME(?:\.(?:append|extend|add|update|setdefault)\(|\[[^\n]*\] = )' }
        unless:
          BODY: '\bself\.$NAME(?::[^=\n]*)? = |ClassVar'
          statement: '^[^\n]*(?:Model|Settings|Schema)'
          NAME: "cache|registry|instances"
        message:
          en: "`$NAME` is made once for the class, and shared by every instance."
          zh: "`$NAME` 只为该类创建一次，并被所有实例共享。"
        suggestion: { en: "Make it in `__init__`.", zh: "请在 `__init__` 中创建它。" }
    examples:
      match:
        - "def f(item, seen=[]):\n    seen.append(item)"
        - "def f(at=datetime.now()):\n    pass"
        - "class Cart:\n    items = []\n    def add(self, x):\n        self.items.append(x)"
      no_match:
        - "def f(item, seen=None):\n    seen = seen or []"
        - "class Cart:\n    items = []\n    def add(self, x):\n        self.items = [x]\n        self.items.append(x)"

  - id: loop-variable-capture
    message:
      en: "Every closure made in this loop sees the last value of `$NAME`."
      zh: "循环中创建的每个闭包看到的都是 `$NAME` 的最后一个值。"
    reason:
      en: "They share one variable, and run after the loop has moved on."
      zh: "它们共享同一个变量，并且在循环继续之后才运行。"
    suggestion: { en: "Bind the value for each turn of the loop.", zh: "请为每次迭代单独绑定该值。" }
    node: loop
    cases:
      - languages: *js
        regex: '^for \(var (?<NAME>\w+)'
        require:
          BODY: '(?:setTimeout|addEventListener|\.then|\.on|\.push|onclick =)[^;]{0,60}(?:function ?\w*\([^()]*\) ?\{|=>)[^}]{0,300}\b$NAME\b'
        unless: { BODY: '\}\)\($NAME|\($NAME\) (?:=>|\{)' }
      - languages: [python]
        regex: '^for (?<NAME>\w+)'
        require:
          BODY: '(?:\.(?:append|submit|connect|add_\w+|call_\w+)\(|\] = |command=|target=)lambda[\w, ]*:.*\b$NAME\b'
        unless: { BODY: 'lambda[\w, ]*\b$NAME\b[\w, ]*:' }
    examples:
      match:
        - js: "for (var i = 0; i < 3; i++) { setTimeout(() => log(i)); }"
        - py: "for n in names:\n    jobs.append(lambda: run(n))"
      no_match:
        - py: "for n in names:\n    jobs.append(lambda n=n: run(n))"

  - id: sort-as-text
    languages: *js
    call: '\.(?:sort|toSorted)$'
    require:
      ARGS: '^\(\)$'
      CALLEE: '(?i)(?:number|nums|score|price|amount|\bage|count|latenc|duration|total|timestamp|sample|values\b|times)'
    unless: { CALLEE: '(?i)keys\(|account|countr|name' }
    message:
      en: "`sort` with no comparator orders numbers as text."
      zh: "不带比较函数的 `sort` 会按文本顺序排列数字。"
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
    message:
      en: "`map` passes the index to `parseInt` as its radix."
      zh: "`map` 会把下标作为进制传给 `parseInt`。"
    reason:
      en: "Every item after the first is read in the wrong base."
      zh: "第一个之后的每个元素都会按错误的进制解析。"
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
    message:
      en: "This method works in place and returns `None`."
      zh: "该方法原地修改，返回的是 `None`。"
    reason: { en: "The result is lost.", zh: "结果因此丢失。" }
    suggestion: { en: "Use `sorted` or `reversed`.", zh: "改用 `sorted` 或 `reversed`。" }
    examples:
      match: ["rows = rows.sort(key=len)"]
      no_match: ["rows = sorted(rows)"]

  - id: nil-map-write
    languages: [go]
    confidence: 0.95
    node: code
    message: { en: "`$NAME` is a nil map when it is written to.", zh: "写入时 `$NAME` 仍是 nil map。" }
    reason: { en: "The write panics.", zh: "该写入会引发 panic。" }
    suggestion: { en: "Create it with `make`.", zh: "请用 `make` 创建它。" }
    cases:
      - regex: '(?m)\bvar (?<NAME>\w+) map\[[^=\n]*$'
        require: { header: ".", NAME.next_use: '^\s*$NAME\[[^\n]*\](?: [+]?= |\+\+)' }
        report: NAME.next_use
      # The file builds the type, and nowhere gives this field a value.
      - regex: '(?m)^[ \t]*\w+\.(?<NAME>[a-z]\w*)\[[^\n]*\](?: [+]?= |\+\+)'
        with: { header: '^func \(\w+ \*(?<TYPE>\w+)\)' }
        require: { file: '(?s)\n\t$NAME +map\[.*\breturn &$TYPE\{\s*(?:\}|\w+:)' }
        unless: { file: '\b$NAME(?::| = |, )' }
    examples:
      match:
        - "func f() {\n\tvar m map[string]int\n\tm[k] = 1\n}"
        - "type S struct {\n\tm map[int]int\n}\nfunc New() *S { return &S{} }\nfunc (s *S) Put() {\n\ts.m[1] = 1\n}"
      no_match:
        - "func f() {\n\tvar m map[string]int\n\tm = make(map[string]int)\n\tm[k] = 1\n}"
        - "type S struct {\n\tm map[int]int\n}\nfunc New() *S { return &S{m: made} }\nfunc (s *S) Put() {\n\ts.m[1] = 1\n}"

  - id: defer-in-loop
    languages: [go]
    node: defer_statement
    require: { loop: ".", match: "Close|Unlock" }
    unless: { next: '(?m)^(?:return|break)\b' }
    message:
      en: "This `defer` runs when the function ends, not the loop's turn."
      zh: "这个 `defer` 在函数结束时才执行，而不是在每次迭代结束时。"
    reason:
      en: "Handles pile up, and a lock is still held on the next turn."
      zh: "句柄会不断累积，锁在下一次迭代时仍被持有。"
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
      en: "`Add` is called inside the goroutine that it counts."
      zh: "`Add` 是在它所计数的 goroutine 内部调用的。"
    reason:
      en: "`Wait` may return before the goroutine has started."
      zh: "`Wait` 可能在 goroutine 启动之前就返回。"
    suggestion: { en: "Call `Add` before `go`.", zh: "请在 `go` 之前调用 `Add`。" }
    examples:
      match: ["func f() {\n\tgo func() {\n\t\twg.Add(1)\n\t\tdefer wg.Done()\n\t}()\n}"]
      no_match: ["func f() {\n\twg.Add(1)\n\tgo func() { defer wg.Done() }()\n}"]

  - id: write-to-copy
    languages: [go]
    confidence: 0.85
    node: code
    regex: '(?m)^[ \t]*(?<NAME>\w+)\.\w+(?: [-+*]?= [^\n]*|\+\+)$'
    message: { en: "`$NAME` is a copy, so this change is lost.", zh: "`$NAME` 是副本，这次修改会丢失。" }
    reason:
      { en: "A value receiver, like the item of a `range`, is copied.", zh: "值接收者和 `range` 的元素都是副本。" }
    suggestion: { en: "Write through a pointer or an index.", zh: "请通过指针或下标写入。" }
    cases:
      - require: { header: '^func \($NAME [A-Z]\w*\) \w+\([^()]*\) *$' }
        unless: { after: '\b$NAME\b[^.]' }
      - with: { loop: '^for \w+, (?<ITEM>\w+) := range (?:\w+\.)*(?<LIST>\w+) \{' }
        require: { ITEM: "^$NAME$", file: '\b$LIST +\[\][A-Z]' }
        unless: { rest: '[(,=:] ?&?$NAME\b[^.]|\b$NAME\.\w+\(|<- $NAME\b|return &?$NAME\b' }
    examples:
      match:
        - "func (c Counter) Inc() {\n\tc.n++\n}"
        - "func f(xs []Item) {\n\tfor _, x := range xs {\n\t\tx.Done = true\n\t}\n}"
      no_match:
        - "func (c *Counter) Inc() {\n\tc.n++\n}"
        - "func f(xs []*Item) {\n\tfor _, x := range xs {\n\t\tx.Done = true\n\t}\n}"
        - "func f(xs []Item) {\n\tfor i, x := range xs {\n\t\tx.Done = true\n\t\txs[i] = x\n\t}\n}"

  - id: bare-duration
    languages: [go]
    confidence: 0.9
    node: code
    regex: '\btime\.(?:Sleep|After|NewTicker|NewTimer)\([1-9]\d{0,4}\)|\bWithTimeout\([\w.()]+, [1-9]\d{0,4}\)|\bClient\{\s*Timeout: +[1-9]\d{0,4}[,}]'
    message: { en: "A bare number is a duration in nanoseconds.", zh: "不带单位的数字表示的是纳秒。" }
    reason: { en: "The wait ends at once.", zh: "等待会立即结束。" }
    suggestion:
      en: "Multiply it by a unit, such as `time.Second`."
      zh: "请乘以单位，例如 `time.Second`。"
    examples:
      match: ["func f() { time.Sleep(5) }"]
      no_match: ["func f() { time.Sleep(5 * time.Second) }"]

  - id: inexact-decimal
    languages: [java, python]
    confidence: 0.9
    node: code
    regex: '\b(?:new Big)?Decimal\(\d+\.\d*[1-46-9]\)'
    message:
      en: "This decimal is made from a binary fraction."
      zh: "这个十进制数是由二进制浮点数构造的。"
    reason: { en: "It holds the fraction's rounding error.", zh: "它会带上浮点数的舍入误差。" }
    suggestion: { en: "Make it from a string.", zh: "请用字符串来构造。" }
    examples:
      match: ["BigDecimal rate = new BigDecimal(0.1);"]
      no_match: ['BigDecimal rate = new BigDecimal("0.1");']

  - id: integer-division
    languages: [java, c]
    confidence: 0.85
    node: code
    regex: '(?:\b(?:double|float) \w+ =|\breturn) \(?(?<A>\w+) / (?<B>\w+)(?:\.size\(\)|\.length)?\)?(?: \* [\d.]+)?;'
    require:
      function: ['\b(?:double|float) \w+ = \(?$A / ', '^[^(]*\b(?:double|float) \w+\(', '\b$A / [^;]*\d\.\d']
      file: '\b(?:int|long|size_t) $A\b'
    unless: { file: '(?i)\b(?:double|float) (?:$A|$B)\b', B: "^[A-Z_]+$" }
    message:
      en: "Two integers are divided before the result becomes a fraction."
      zh: "两个整数先做了整除，结果才被转换为浮点数。"
    reason: { en: "The part after the point is already lost.", zh: "小数部分已经丢失。" }
    suggestion: { en: "Convert one operand first.", zh: "请先转换其中一个操作数。" }
    examples:
      match:
        - "void f(int done, int all) { double share = done / all; }"
        - "double f(int done, int all) { return done / all; }"
      no_match:
        - "void f(int done, int all) { double share = (double) done / all; }"
        - "int f(int done, int all) { return done / all; }"

  - id: date-pattern
    languages: [java, go, python]
    confidence: 0.9
    node: code
    regex: '(?:ofPattern|SimpleDateFormat)\("(?:[^"]*YYYY[^"w]*"|yyyy.mm.dd|yyyy.MM.DD|[^"]*HH:MM)|\.(?:Format|Parse)\("(?:2006-02-01|[yY]{4}-)|time\([\w., ]*["''](?:%Y-%M-%d|[^"''\n]*%H:%m)'
    message:
      en: "A field of this date pattern is not the one it seems to be."
      zh: "日期格式中有一个字段并不是它看上去的含义。"
    reason:
      en: "Minutes stand for months, or the week's year for the year, and most dates still look right."
      zh: "分钟与月份、周年份与年份被混用，而多数日期看起来仍然正常。"
    suggestion:
      en: "Check each field against the library's table."
      zh: "请对照该库的格式表逐个核对字段。"
    examples:
      match: ['Object f = DateTimeFormatter.ofPattern("YYYY-MM-dd");']
      no_match:
        - 'Object f = new SimpleDateFormat("yyyy-MM-dd HH:mm");'
        - 'Object f = DateTimeFormatter.ofPattern("yyyy-MM-dd");'

  - id: size-of-pointer
    languages: [c]
    confidence: 0.9
    call: "^(?:memset|memcpy|malloc|calloc|strncpy|snprintf|fgets|read|recv)$"
    with: { ARGS: '\bsizeof ?\((?<NAME>\w+)\)' }
    require: { NAME.declaration: '^[\w ]+\* ?$NAME(?:$|[ ;])', statement: '[(,] ?$NAME,|\b$NAME = ' }
    message:
      en: "`sizeof($NAME)` is the size of a pointer."
      zh: "`sizeof($NAME)` 得到的是指针的大小。"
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
    require:
      header: '^[^(]*\*'
      before: '(?m)^[ \t]+(?:const )?(?:char|int|uint8_t|unsigned char) $NAME\['
    unless: { NAME.declaration: "static" }
    message:
      en: "`$NAME` lives on the stack, and is gone when the function returns."
      zh: "`$NAME` 位于栈上，函数返回后就不复存在。"
    reason:
      en: "The caller reads memory that the next call overwrites."
      zh: "调用方读到的内存会被下一次调用覆盖。"
    suggestion:
      en: "Allocate it, or let the caller pass a buffer."
      zh: "请动态分配，或由调用方传入缓冲区。"
    examples:
      match: ["char *f() {\n  char b[9];\n  return b;\n}"]
      no_match: ["char *f() {\n  static char b[9];\n  return b;\n}"]

  - id: lost-realloc
    languages: [c]
    node: code
    regex: '(?m)^[ \t]*(?<NAME>[\w>.-]+) = (?:\([^()]*\) ?)?realloc\((?<OLD>[\w>.-]+),'
    require: { OLD: "^$NAME$" }
    unless: { next: '^[^;]*\b(?:abort|exit|assert|die)\(' }
    message:
      en: "If `realloc` fails, the only pointer to `$NAME` is overwritten."
      zh: "如果 `realloc` 失败，指向 `$NAME` 的唯一指针会被覆盖。"
    reason:
      en: "The old block leaks, and its content is lost."
      zh: "原内存块会泄漏，其内容也会丢失。"
    suggestion:
      en: "Keep the result in a temporary until it is checked."
      zh: "先用临时变量保存结果，检查之后再赋值。"
    examples:
      match: ["void f() {\n  p = realloc(p, n);\n}"]
      no_match: ["void f() {\n  q = realloc(p, n);\n}"]

  - id: empty-body
    languages: [c, java, typescript, javascript]
    confidence: 0.95
    node: code
    regex: '\b(?:if|for) \((?:[^()\n]|\([^()\n]*\))*\);\s*\{'
    message:
      en: "The semicolon ends this statement before its block."
      zh: "分号使这条语句在代码块之前就结束了。"
    reason:
      en: "The block runs once, whatever the condition."
      zh: "无论条件如何，代码块都会执行一次。"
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
    message:
      en: "The guard `$NAME` is still held at an `.await`."
      zh: "在 `.await` 处仍持有锁守卫 `$NAME`。"
    reason:
      en: "Another task that wants the lock blocks its thread, and may deadlock."
      zh: "其他需要该锁的任务会阻塞线程，甚至造成死锁。"
    suggestion:
      en: "Drop the guard first, or use an async mutex."
      zh: "请先释放守卫，或改用异步互斥锁。"
    examples:
      match: ["async fn f() { let g = m.lock().unwrap(); send(&g).await; }"]
      no_match: ["async fn f() { { let g = m.lock().unwrap(); } send().await; }"]

  - id: guard-dropped-at-once
    languages: [rust]
    confidence: 0.9
    node: code
    regex: '\blet _ = [\w.]+\.(?:lock|acquire)\(\)(?:\.unwrap\(\)|\.await|\?)*;'
    message: { en: "`let _` drops the guard at once.", zh: "`let _` 会立即释放守卫。" }
    reason:
      en: "The code after it runs without the lock."
      zh: "后面的代码是在未持锁的情况下运行的。"
    suggestion:
      en: "Bind it to a name, such as `_guard`."
      zh: "请把它绑定到一个名字，例如 `_guard`。"
    examples:
      match: ["fn f() { let _ = m.lock().unwrap(); }"]
      no_match: ["fn f() { let _guard = m.lock().unwrap(); }"]

  - id: mask-precedence
    languages: [c, typescript, javascript]
    confidence: 0.95
    node: code
    regex: '\b(?:if|while|return) \(?[\w>.-]+ [&|^] \w+ [!=]==? \w'
    message:
      en: "The comparison binds tighter than the bit operator."
      zh: "比较运算的优先级高于位运算。"
    reason: { en: "The mask is applied to the comparison's result.", zh: "掩码被应用到了比较的结果上。" }
    suggestion: { en: "Put the bit operation in parentheses.", zh: "请给位运算加上括号。" }
    examples:
      match: ["void f() { if (flags & BUSY == 0) go(); }"]
      no_match: ["void f() { if ((flags & BUSY) == 0) go(); }"]

  - id: wrong-loop-counter
    languages: [c, java, go, typescript, javascript]
    confidence: 0.9
    node: loop
    regex: '^for \(?(?:\w+ )*(?<NAME>\w+) :?= [^;\n]+; (?<TESTED>\w+) [<>]=? [^;\n]+; (?:\+\+|--)?(?<STEPPED>\w+)(?:\+\+|--)?(?:\)| \{)'
    require:
      enclosing: '(?m)^for \(?(?:\w+ )*(?:$TESTED|$STEPPED) :?='
      match: '; (?:\+\+|--)?$NAME\b'
    unless:
      match: '; $NAME [^;]+; (?:\+\+|--)?$NAME\b'
      BODY: '\b$NAME(?:\+\+|--| [-+]?= )|(?:\+\+|--)$NAME\b'
    message:
      en: "This loop starts `$NAME`, but tests `$TESTED` and steps `$STEPPED`."
      zh: "该循环初始化的是 `$NAME`，判断的却是 `$TESTED`，递增的是 `$STEPPED`。"
    reason: { en: "It runs for ever, or out of bounds.", zh: "它会无限循环或越界。" }
    suggestion: { en: "Use one counter in all three places.", zh: "请在这三处使用同一个计数器。" }
    examples:
      match: ["void f() { for (int i = 0; i < n; i++) { for (int j = 0; j < m; i++) { go(); } } }"]
      no_match: ["void f() { for (int i = 0; i < n; i++) { for (int j = 0; j < m; j++) { go(); } } }"]

  - id: self-assignment
    languages: [java, c, go, typescript, javascript, python]
    confidence: 0.9
    node: binding
    regex: '^(?<NAME>[\w.]+) = (?<SAME>[\w.]+)$'
    require: { SAME: "^$NAME$", statement: "^$NAME = ", header: "." }
    unless: { NAME: '\.(?:href|src|width|innerHTML)$' }
    message: { en: "`$NAME` is assigned to itself.", zh: "`$NAME` 被赋值给了它自己。" }
    reason:
      en: "The field or variable that was meant keeps its old value."
      zh: "真正想赋值的字段或变量仍保持旧值。"
    suggestion: { en: "Name the intended target.", zh: "请写出真正的赋值目标。" }
    examples:
      match: ["void setName(String name) { name = name; }"]
      no_match: ["void setName(String name) { this.name = name; }"]

  - id: inverted-error-check
    languages: [go]
    confidence: 0.85
    node: if
    regex: '^if (?:[^\n]*; )?err == nil \{\s*(?:return|log\.\w+|panic|http\.Error)\b[^\n]*[ (]err(?:\.Error\(\)|\)|\s*\})'
    unless: { match: '\berr\.\w+\b[^(]' }
    message: { en: "The error is reported when it is nil.", zh: "在 err 为 nil 时却把它当作错误处理。" }
    reason:
      en: "Success is treated as failure, and failure goes on."
      zh: "成功被当作失败，而失败却继续执行。"
    suggestion: { en: "Test `err != nil`.", zh: "请判断 `err != nil`。" }
    examples:
      match: ["func f() error {\n\tif err == nil {\n\t\treturn fmt.Errorf(\"x: %w\", err)\n\t}\n}"]
      no_match: ["func f() error {\n\tif err == nil {\n\t\treturn nil\n\t}\n}"]

  - id: case-falls-through
    languages: [java, c, typescript, javascript]
    confidence: 0.8
    node: code
    regex: '(?m)^[ \t]*case [^\n:]+:[ \t]*\n(?:[^\n{}:]*;\n){0,5}?[ \t]*(?<LAST>[\w.>\[\]-]+(?: [-+|]?= |\(|\+\+)[^\n{}]*;)\n+[ \t]*(?:case [^\n:]+|default):'
    unless:
      LAST: '(?i)^[\w.]*(?:return|throw|exit|abort|die|fatal|usage|panic|error|fail|unreachable|longjmp|assert|fall|terminate)|; (?:break|return|continue|goto)\b'
    report: LAST
    message: { en: "This case runs on into the next.", zh: "这个 case 会继续执行到下一个 case。" }
    reason: { en: "The next one's code runs for this value too.", zh: "下一个 case 的代码对这个值也会执行。" }
    suggestion:
      en: "End the case with `break`, or say in a comment that it falls through."
      zh: "请用 `break` 结束该 case，或用注释说明这是有意的。"
    examples:
      match:
        - "void f() { switch (k) {\ncase A:\n  n = 1;\ndefault:\n  n = 2;\n} }"
        - js: "switch (k) {\ncase A:\n  open();\n  show();\ncase B:\n  hide();\n}"
      no_match:
        - "void f() { switch (k) {\ncase A:\n  n = 1;\n  break;\ndefault:\n  n = 2;\n} }"
        - "void f() { switch (k) {\ncase A:\n  n = 1;\n  // Falls through.\ndefault:\n  g();\n} }"

  - id: loop-runs-once
    languages: [python, typescript, javascript, java, go, c]
    confidence: 0.85
    node: return
    require: { enclosing: '^for\b', previous: '\bif\b' }
    unless: { previous: '\b(?:continue|goto|try)\b' }
    message:
      en: "This `return` ends the loop on its first turn."
      zh: "这个 `return` 会在第一次迭代时就结束循环。"
    reason: { en: "No item after the first is looked at.", zh: "第一个之后的元素都不会被检查。" }
    suggestion: { en: "Move it after the loop.", zh: "请把它移到循环之后。" }
    examples:
      match:
        - "def f(xs):\n    for x in xs:\n        if x < 0:\n            return False\n        return True"
      no_match:
        - "def f(xs):\n    for x in xs:\n        if x < 0:\n            return False\n    return True"

  - id: state-mutated-in-place
    languages: *js
    confidence: 0.9
    node: code
    regex: '\b(?<NAME>\w+)(?:\.(?:push|splice|sort|pop|unshift|add|delete)\(|\.\w+ = |\[\w+\] = )'
    require: { next: '\bset[A-Z]\w*\($NAME\)', NAME.declaration: "useState" }
    message:
      en: "The state `$NAME` is changed in place and set again."
      zh: "状态 `$NAME` 被原地修改后又被重新设置。"
    reason:
      en: "React sees the same object, and does not render."
      zh: "React 看到的是同一个对象，因此不会重新渲染。"
    suggestion: { en: "Set a changed copy.", zh: "请设置一个修改后的副本。" }
    examples:
      match:
        - "function C() { const [xs, setXs] = useState([]); const add = (x) => { xs.push(x); setXs(xs); }; }"
      no_match:
        - "function C() { const [xs, setXs] = useState([]); const add = (x) => setXs([...xs, x]); }"

  - id: abandoned-sender
    languages: [go]
    confidence: 0.85
    node: binding
    regex: '^(?<NAME>\w+) := make\(chan [^,()]+\)$'
    require:
      after: '(?s)go func\(.*\b$NAME <- .*select \{\s*(?:case <-(?:ctx\.Done|time\.After)\(.*<-$NAME\b|case [^\n]*<-$NAME\b.*case <-(?:ctx\.Done|time\.After)\()'
    unless: { after: "case $NAME <- " }
    message:
      en: "After a timeout nobody receives from `$NAME`."
      zh: "超时之后就没有人再从 `$NAME` 接收。"
    reason:
      en: "The goroutine that sends on it blocks for ever."
      zh: "向它发送数据的 goroutine 会永久阻塞。"
    suggestion: { en: "Give the channel a buffer of one.", zh: "请给该 channel 设置容量为 1 的缓冲。" }
    examples:
      match:
        - "func f() {\n\tc := make(chan int)\n\tgo func() { c <- g() }()\n\tselect {\n\tcase <-c:\n\tcase <-ctx.Done():\n\t}\n}"
      no_match:
        - "func f() {\n\tc := make(chan int, 1)\n\tgo func() { c <- g() }()\n\tselect {\n\tcase <-c:\n\tcase <-ctx.Done():\n\t}\n}"

  - id: byte-offset-slice
    languages: [rust]
    node: code
    regex: '\b(?<NAME>\w+)\[0?\.\.(?:\d\d+|[A-Z_]{3,}|max\w*|limit)\]'
    require:
      function: '\b$NAME: &?(?:str|String)\b|\b$NAME\.chars\(\)|\blet $NAME = [^;]*(?:\.trim\(\)|\.to_string\(\)|\.text\(\)[\w.?]*);'
    unless: { function: "char_boundary|is_ascii|char_indices", NAME: "(?i)hash|hex|sha|id$" }
    message: { en: "`$NAME` is cut at a fixed byte offset.", zh: "`$NAME` 在固定的字节偏移处被截断。" }
    reason:
      en: "That panics inside a multi-byte character."
      zh: "如果该位置落在多字节字符中间就会 panic。"
    suggestion: { en: "Cut at a character boundary.", zh: "请在字符边界处截断。" }
    examples:
      match: ["fn f(s: &str) -> &str { &s[..80] }"]
      no_match: ["fn f(s: &[u8]) -> &[u8] { &s[..80] }"]

  - id: keys-as-items
    languages: *js
    confidence: 0.9
    node: loop
    regex: '^for \((?:const|let|var) (?<NAME>\w+) in '
    require: { BODY: '\b$NAME\.[a-z]\w*(?:[^\w(]|$)' }
    unless: { BODY: '\b$NAME\.length\b|\[$NAME\]' }
    message:
      en: "`for … in` gives `$NAME` the keys, not the items."
      zh: "`for … in` 赋给 `$NAME` 的是键，而不是元素。"
    reason:
      en: "A key is a string, so its fields are undefined."
      zh: "键是字符串，读取它的字段只会得到 undefined。"
    suggestion: { en: "Use `for … of`.", zh: "改用 `for … of`。" }
    examples:
      match: ["for (const item in items) { total += item.price; }"]
      no_match: ["for (const key in prices) { total += prices[key]; }"]

  - id: value-in-array
    languages: *js
    confidence: 0.9
    node: binary
    message: { en: "`in` looks at an array's indexes, not its items.", zh: "`in` 检查的是数组的下标，而不是元素。" }
    reason: { en: "An item that is there is not found.", zh: "即使元素存在也找不到。" }
    suggestion: { en: "Use `includes`.", zh: "改用 `includes`。" }
    cases:
      - regex: '^[\w.]+ in \['
      - regex: '^[\w.]{2,} in (?<LIST>\w+)$'
        require: { LIST.declaration: '\b$LIST(?::[^=]*)? = \[\s*["'']' }
    examples:
      match: ['if (role in ["admin"]) allow();', "const ROLES = ['admin'];\nif (role in ROLES) allow();"]
      no_match: ["const ROLES = { admin: 1 };\nif (role in ROLES) allow();"]

  - id: unbound-method
    languages: *js
    confidence: 0.85
    call: '(?:^|\.)(?:setTimeout|setInterval|requestAnimationFrame|addEventListener|on|once|then|catch|map|forEach|filter)$'
    with: { ARGS: '(?:^\(|, )(?<METHOD>this\.(?<NAME>\w+))(?:\)|, [^t])' }
    require: { METHOD.definition: '^(?:private |public |protected |async )*$NAME\([\s\S]*\bthis\.', file: '\bclass\b' }
    unless: { file: '(?i)\b$NAME\.bind\(|\bauto_?bind|bindAll|@bound' }
    message: { en: "`$METHOD` is passed without its object.", zh: "传递 `$METHOD` 时丢失了它所属的对象。" }
    reason: { en: "When it is called, `this` is something else.", zh: "被调用时，`this` 已不再是该对象。" }
    suggestion: { en: "Wrap it in an arrow function.", zh: "请用箭头函数包装它。" }
    examples:
      match: ['class A { start() { bus.on("tick", this.count); } count() { this.n++; } }']
      no_match: ['class A { start() { bus.on("tick", this.count); } count = () => { this.n++; }; }']

  - id: text-as-boolean
    languages: [typescript, javascript, python]
    call: "^(?:Boolean|bool)$"
    require:
      ARG1: '^(?:(?:process\.)?env\.|req\.query\.|os\.(?:getenv|environ)\b|request\.(?:args|GET)\b)'
      line: '(?i)enable|disable|debug|allow|verbose|dry|\buse_|true|false'
    unless: { ARG1: '[!=]=|\bin\b|\.includes\(' }
    message:
      en: 'Any text but the empty one is true here, "false" and "0" too.'
      zh: '这里除空串以外的文本都为真，包括 "false" 和 "0"。'
    reason: { en: "The setting cannot be switched off by its value.", zh: "无法通过取值来关闭该设置。" }
    suggestion: { en: "Compare the text.", zh: "请直接比较文本。" }
    examples:
      match: [py: 'DEBUG = bool(os.getenv("DEBUG"))']
      no_match: [py: 'has_key = bool(os.getenv("KEY"))']

  - id: naive-datetime
    languages: [python]
    node: binary
    regex: '^(?:datetime\.)+(?:utc)?now\(\) (?:[<>]=?|-) [\w.]*(?:_at|expir\w*)\b|^[\w.]*(?:_at|expir\w*)\b[^<>\n]* (?:[<>]=?|-) (?:datetime\.)+(?:utc)?now\(\)'
    require: { file: 'now\((?:tz=)?(?:datetime\.)?(?:timezone\.utc|UTC)\)|timezone\.now\b|timezone=True' }
    message:
      en: "This time has no zone, and the others in this file have one."
      zh: "这个时间不带时区，而该文件中的其他时间带有时区。"
    reason: { en: "Comparing the two kinds raises `TypeError`.", zh: "比较这两种时间会抛出 `TypeError`。" }
    suggestion: { en: "Use `datetime.now(timezone.utc)`.", zh: "改用 `datetime.now(timezone.utc)`。" }
    examples:
      match: ["made = timezone.now()\nold = key.expires < datetime.utcnow()"]
      no_match: ["made = datetime.utcnow()\nold = key.expires < datetime.utcnow()"]

  - id: strip-as-affix
    languages: [python, go]
    confidence: 0.9
    node: code
    regex: '(?:\.[lr]strip\(|\bstrings\.Trim(?:Left|Right)\((?:[^(),\n]|\([^()\n]*\))+, )["''](?:\.[a-z]{2,}|[A-Za-z]{3,}(?:[ _.:/-]+))["'']\)'
    message:
      en: "This strips any of these characters, not the text as a whole."
      zh: "这里去掉的是其中任意字符，而不是整段文本。"
    reason: { en: "Neighbouring letters of the value go too.", zh: "值中相邻的字母也会被一并去掉。" }
    suggestion: { en: "Remove it as a prefix or suffix.", zh: "请按前缀或后缀来去除。" }
    examples:
      match: ['token = header.lstrip("Bearer ")']
      no_match: ['line = text.rstrip("\r\n")']

  - id: append-after-length
    languages: [go]
    confidence: 0.85
    node: binding
    regex: '^(?<NAME>\w+) := make\(\[\][\w.*]+, len\([\w.]+\)\)$'
    require: { NAME.next_use: '^\s*$NAME = append\($NAME, ' }
    message:
      { en: "`$NAME` is made with a length, and then appended to.", zh: "`$NAME` 创建时指定了长度，随后又被追加。" }
    reason: { en: "It starts with that many zero values.", zh: "它的开头会有同样多的零值。" }
    suggestion: { en: "Give it a length of 0 and that capacity.", zh: "请把长度设为 0，并把该值用作容量。" }
    examples:
      match: ["func f() {\n\tout := make([]int, len(xs))\n\tout = append(out, 1)\n}"]
      no_match: ["func f() {\n\tout := make([]int, 0, len(xs))\n\tout = append(out, 1)\n}"]

  - id: shadowed-global
    languages: [go]
    node: binding
    regex: '^(?<NAME>\w+), err := '
    require: { file: '(?m)^var $NAME [\w.*]+$', header: "(?i)^func (?:init|setup|connect|open|load|main)" }
    unless: { file: '\b$NAME(?:, \w+)? = |&$NAME\b' }
    message:
      { en: "`:=` makes a new `$NAME`, which hides the package's.", zh: "`:=` 创建了新的 `$NAME`，遮蔽了包级变量。" }
    reason: { en: "The package's variable is never set.", zh: "包级变量因此从未被赋值。" }
    suggestion: { en: "Declare `err` first, and assign with `=`.", zh: "请先声明 `err`，再用 `=` 赋值。" }
    examples:
      match: ["var db *sql.DB\nfunc Connect() {\n\tdb, err := sql.Open(a, b)\n}"]
      no_match: ["var db *sql.DB\nfunc Connect() (err error) {\n\tdb, err = sql.Open(a, b)\n}"]

  - id: unwrapped-sentinel
    languages: [go]
    call: '^fmt\.Errorf$'
    with: { ARGS: ', (?<NAME>(?:\w+\.)?Err[A-Z]\w*)[,)]' }
    unless: { ARG1: "%w" }
    message: { en: "`$NAME` is turned into text, not wrapped.", zh: "`$NAME` 被转换成了文本，而没有被包装。" }
    reason: { en: "`errors.Is` no longer recognises it.", zh: "`errors.Is` 将无法再识别它。" }
    suggestion: { en: "Format it with `%w`.", zh: "请使用 `%w` 来格式化。" }
    examples:
      match: ['func f() error { return fmt.Errorf("%s: %s", name, fs.ErrNotExist) }']
      no_match: ['func f() error { return fmt.Errorf("%s: %w", name, fs.ErrNotExist) }']
