shared:
  - &js [typescript, javascript]
  - &in-loop '(?m)^(?:for\b|.*\.(?:forEach|map|for_each)\(|(?:async )?for )'

rules:
  - id: unclosed-resource
    message: { en: "`$NAME` is opened here and never closed.", zh: "`$NAME` 在这里被打开，却从未关闭。" }
    reason:
      en: "Each call leaks a handle, a connection or memory, until none is left."
      zh: "每次调用都会泄漏句柄、连接或内存，直至耗尽。"
    suggestion:
      en: "Close it on every path, with the language's own construct for that."
      zh: "使用语言提供的机制，确保每条路径上都会关闭它。"
    node: binding
    require: { header: "." }
    unless:
      after:
        - '\b$NAME(?:\.Body)?\??\.(?:[cC]lose|release|end|destroy|Stop|disconnect|dispose|quit|shutdown\w*)\b|(?:[cC]lose|[fF]ree|[rR]elease|[cC]leanup|[dD]estroy|putconn|closing|enter_context|[dD]rain|finalize)\w*\((?:[^()]*, )?&?$NAME\b'
        - '(?m)\b(?:return|yield|with|try \() ?(?:[\w&*]+, )*\(?$NAME\b(?:[^.\[-]|$)|[\w\])] [:]?= &?$NAME\b(?:[^.\[-]|$)|\w: +$NAME\b[,}]|\breturn (?:new \w+|&?[\w.]+\{|[A-Z][\w.]+|\w+\.New\w+).*\b$NAME\b(?:[^.)]|\)[^.])|\.(?:append|add|put|push|set)\((?:\w+, )?$NAME\)'
    cases:
      - languages: [python]
        regex: '^(?<NAME>\w+) = (?:open|(?:io|gzip|codecs)\.open|(?:sqlite3|psycopg2?|pymysql)\.connect|socket\.(?:socket|create_connection)|\w*pool\.getconn|smtplib\.SMTP\w*|aiohttp\.ClientSession|zipfile\.ZipFile)\((?:[^()]|\([^()]*\))*\)$'
        unless: { function: '\bglobal\b' }
      - languages: *js
        regex: '^(?<NAME>\w+) = (?:await (?:[\w.]*[pP]ool\.(?:connect|getConnection|acquire)|(?:fs\w*\.)?(?:promises\.)?open|\w+\.launch)|fs\.openSync)\('
      - languages: [go]
        regex: '^(?<NAME>[a-z]\w*), \w+ :?= (?:os\.(?:Open|OpenFile|Create)|http\.(?:Get|Post\w*|Head)|[\w.]*(?:[cC]lient|HTTP|http)\.(?:Do|Post)|[\w.]*(?:[dD][bB]|tx|conn|[pP]ool|stmt)\.Query(?:Context|x)?|net\.Dial\w*)\('
      - languages: [go]
        regex: '^(?<NAME>resp?|response), \w+ :?= [\w.]+\.(?:Get|Head|Do)\('
        require: { after: '$NAME\.(?:Body|StatusCode)' }
      - languages: *js
        node: code
        regex: '\b(?<NAME>setInterval|(?:window|document)\.addEventListener)\('
        require: { header: 'useEffect\(' }
        unless: { after: '\breturn\b|once: true' }
        message: { en: "The effect never undoes its `$NAME`.", zh: "该 effect 从未撤销它的 `$NAME`。" }
      - languages: [go]
        regex: '^(?<NAME>\w+) := time\.NewTicker\('
      - languages: [go]
        regex: '^(?<NAME>\w+), _ :?= context\.With(?:Timeout|Cancel|Deadline)\('
        unless: { after: [] }
      - languages: [java]
        regex: '^(?<NAME>\w+)\s*=\s*(?:(?:new \w+\(\s*)*new (?:File(?:Input|Output)Stream|FileReader|FileWriter|RandomAccessFile|Socket|ZipFile)|Files\.(?:new\w+(?:Stream|Reader|Writer)|lines|list|walk)|(?:DriverManager|\w*[dD]ataSource|ds|pool)\.getConnection)\((?:[^()]|\([^()]*\))*\)+$'
        unless: { after: '\.close\(\)|closeQuietly|\btry \(|\breturn (?:new .*)?\b$NAME\b[^.]|= $NAME;' }
      - languages: [c]
        regex: '^[*\s]*(?<NAME>\w+)\s*=\s*(?:fopen|opendir|popen|open|socket)\('
        unless:
          NAME.declaration: "^static"
          function: 'fdopen\(|dup2\(|\w_(?:init|open|add|new)\w*\(.*\b$NAME\b'
      - languages: [c]
        regex: '^\*\s*(?<NAME>\w+)\s*=\s*(?:\([^()]*\)\s*)?(?:malloc|calloc|strdup)\('
        unless:
          function: '\b(?:[a-eg-ln-qt-z]\w*|\w+_\w+)\((?:[^()]*, )?(?:\([\w *]+\) ?)?$NAME[,)](?:[^ ]| [^{r])|= \([\w *]+\) ?$NAME\b'
        message:
          en: "`$NAME` is allocated here and never freed."
          zh: "`$NAME` 在这里分配，却从未释放。"
      - languages: [python]
        node: code
        regex:
          - '\b(?:json|yaml|pickle|toml)\.\w*(?:load|dump)\((?:\w+, )?(?<NAME>open\([^()]*\))'
          - '(?m)(?:^[ \t]*|= |return )(?<NAME>open\([^()]*\))\.(?:read|write)'
    examples:
      match:
        - py: "def f(p):\n    h = open(p)\n    return json.load(h)"
        - js: "async function f() { const c = await pool.connect(); return c.query(q); }"
        - go: "func f() {\n\tresp, err := client.Do(req)\n\tio.ReadAll(resp.Body)\n}"
        - go: "func f() { resp, err := api.Get(u); use(resp.StatusCode) }"
        - js: "useEffect(() => { setInterval(tick, 1000); }, []);"
        - go: "func f() { t := time.NewTicker(d); <-t.C }"
        - go: "func f() { ctx, _ := context.WithTimeout(p, d) }"
        - java: "String f() { BufferedReader r = new BufferedReader(new FileReader(p)); return r.readLine(); }"
        - c: 'int f() { FILE *h = fopen(p, "r"); return fgetc(h); }'
        - c: "int f() { char *b = malloc(9); memset(b, 0, 9); return b[0]; }"
        - py: "def f(p):\n    return json.load(open(p))"
      no_match:
        - py: "def f(p):\n    with open(p) as h:\n        return json.load(h)"
        - go: "func f() {\n\tresp, err := client.Do(req)\n\tdefer resp.Body.Close()\n}"
        - java: "String f() { try (Reader r = new FileReader(p)) { return r.read(); } }"
        - c: 'FILE *f() { FILE *h = fopen(p, "r"); return h; }'

  - id: early-return-leak
    message:
      en: "This path leaves without releasing `$NAME`."
      zh: "这条路径在退出前没有释放 `$NAME`。"
    reason:
      en: "The release further down is skipped, so the resource leaks or the lock stays held."
      zh: "后面的释放语句被跳过，导致资源泄漏或锁一直被占用。"
    suggestion: { en: "Release it on this path too.", zh: "在这条路径上同样释放它。" }
    node: return
    require:
      file: '(?:[uU]nlock|release|close|closedir|free)\('
      enclosing: '^(?:\} )?(?:if|else|elif|case)\b'
    cases:
      - languages: [go, java, python]
        with: { before: '\b(?<NAME>[\w.]+)\.(?:R?Lock|lock|acquire)\(\)(?<HELD>[\s\S]*)' }
        require: { rest: '$NAME\.(?:R?Unlock|unlock|release)\(\)' }
        unless:
          previous: '(?i)unlock|release\('
          HELD: &let-go '\b(?:try|defer)\b|(?:[uU]nlock|release)\([^\n]*\n\s*(?:[^r\s]|r[^e]|$)'
      - languages: [c]
        with: { before: 'mutex_lock\(&?(?<NAME>[\w>.-]+)\);(?<HELD>[\s\S]*)' }
        require: { rest: 'mutex_unlock\(&?$NAME\)' }
        unless:
          previous: unlock
          HELD: *let-go
      - languages: [c]
        with:
          before: '\b(?<NAME>\w+) = (?:\([^()]*\) ?)?(?:fopen|opendir|open|socket|malloc|calloc|strdup)\('
        require: { rest: '(?:fclose|closedir|close|free)\($NAME\)' }
        unless:
          previous: '\((?:[^()]*, )?$NAME\)|= $NAME;'
          enclosing: '(?m)^(?:\} else )?if \((?:[^\n]*(?:\|\||&&) )?\(?(?:!$NAME\b[^-]|$NAME (?:==|<|=) |(?:NULL|-1) == $NAME\b)'
          match: '\b$NAME\b'
      - languages: [typescript, javascript, python]
        with:
          before: '\b(?<NAME>\w+) = (?:await [\w.]*[pP]ool\.(?:connect|getConnection|acquire)|open|\w*pool\.getconn|(?:sqlite3|psycopg2)\.connect)\('
        require: { rest: '\b$NAME\.(?:release|close)\(' }
        unless: { previous: '\b$NAME\.(?:release|close)\(', after: '\bfinally\b' }
      - languages: [go]
        with: { after: '\bdefer (?<NAME>\w+)(?:\.Body)?\.Close\(\)' }
        require: { before: '\b$NAME, err :?= ', rest: '\bdefer $NAME\b', file: 'Close\(', match: "[eE]rr" }
        unless: { enclosing: '(?m)^if (?:err\b|errors\.|os\.Is|$NAME == nil)', previous: 'Close\(' }
    examples:
      match:
        - go: "func f() {\n\ts.mu.Lock()\n\tif s.done {\n\t\treturn\n\t}\n\ts.mu.Unlock()\n}"
        - c: "int f() {\n  pthread_mutex_lock(&m);\n  if (n == 0)\n    return -1;\n  pthread_mutex_unlock(&m);\n}"
        - c: "int f() {\n  FILE *h = fopen(p, m);\n  if (!h) return -1;\n  if (bad(h)) {\n    return -1;\n  }\n  fclose(h);\n}"
        - js: "async function f() {\n  const c = await pool.connect();\n  if (!(await c.query(q))) {\n    return null;\n  }\n  c.release();\n}"
        - go: "func f() {\n\tr, err := get()\n\tif r.StatusCode > 299 {\n\t\treturn errBad\n\t}\n\tdefer r.Body.Close()\n}"
      no_match:
        - go: "func f() {\n\ts.mu.Lock()\n\tif s.done {\n\t\ts.mu.Unlock()\n\t\treturn\n\t}\n\ts.mu.Unlock()\n}"
        - c: "int f() {\n  FILE *h = fopen(p, m);\n  if (!h) return -1;\n  if (bad(h)) {\n    fclose(h);\n    return -1;\n  }\n  fclose(h);\n}"
        - go: "func f() {\n\tr, err := get()\n\tif err != nil {\n\t\treturn err\n\t}\n\tdefer r.Body.Close()\n}"

  - id: use-after-free
    languages: [c]
    confidence: 0.85
    message: { en: "`$ARG1` is used after it is freed.", zh: "`$ARG1` 在释放之后又被使用。" }
    reason: { en: "The memory may already hold something else.", zh: "这块内存可能已被挪作他用。" }
    call: "^(?:free|fclose)$"
    require: { ARG1: '^[\w>.-]+$', statement: '^$CALLEE\(' }
    cases:
      - require:
          ARG1.next_use: '\b$ARG1(?:->|\[)|[(,] ?\*?$ARG1[,)]|return $ARG1;'
          next: '\b$ARG1\b'
        unless:
          ARG1.next_use: '\b$ARG1 = |&$ARG1\b|%p'
          next: '^(?:return|goto|break|continue)\b[^;]*;[\s\S]'
        report: ARG1.next_use
      - require: { enclosing: '^for \(.*; *$ARG1 = $ARG1->' }
        unless: { next: '\b(?:return|break|goto)\b' }
      - require: { next: '^\s*$ARG1 = $ARG1->' }
    examples:
      match:
        - "void f() {\n  free(n);\n  log(n->id);\n}"
        - "void f() {\n  for (n = head; n; n = n->next) {\n    free(n);\n  }\n}"
        - "void f() {\n  free(n);\n  n = n->next;\n}"
      no_match: ["void f() {\n  free(n);\n  n = next;\n}"]

  - id: unguarded-shared-state
    message:
      en: "`$NAME` is shared, and is changed here without a lock."
      zh: "`$NAME` 是共享状态，此处未加锁就被修改。"
    reason:
      en: "Two threads can interleave, and lose an update or corrupt the value."
      zh: "两个线程交错执行时会丢失更新或破坏数据。"
    suggestion:
      en: "Hold the lock that guards it, or use an atomic or concurrent type."
      zh: "持有保护它的锁，或改用原子类型、并发容器。"
    node: code
    unless:
      function: '(?i)lock|synchronized|mutex|\bonce\b|atomic'
      header: '(?i)\b(?:new|init|__init__|setup|reset_for)|PostConstruct|Option\b'
      doc: "(?i)lock|held|hold"
    cases:
      # Elsewhere in the file the same state is touched right after a lock is taken.
      - languages: [go]
        regex: '(?:\bdelete\()?\b(?<OWNER>[a-z]\w*)\.(?<NAME>\w+)(?:\[[^\]\n]+\] ?(?:=[^=]|\+\+|[-+]=)|\+\+|--| [-+]= | = append\(|, \w+\)\n)'
        require:
          header: '^func \($OWNER \*\w+\) [A-Z]'
          match: "^delete|[=+-] ?.?$|append"
          file: '\.R?Lock\(\)\n(?:[^}\n][^\n]*\n){0,8}?[^\n]*\b$OWNER\.$NAME\b'
      - languages: [go]
        regex: '(?m)^[ \t]+(?<NAME>\w+)(?:\[[^\]\n]+\] ?(?:=[^=]|\+\+|\+=)|\+\+| \+= | = append\()'
        require: { header: '^\s*(?:go |\w+\.Go\()func', enclosing: '(?m)^for\b', NAME.declaration: "." }
        unless:
          function: '(?i)lock|\b$NAME(?:, \w+)? :=|var $NAME\b|, $NAME :='
          NAME.declaration: 'make\(\[\][\w.*]+, (?:len|n)'
      - languages: [go]
        regex: '(?m)^[ \t]+(?<NAME>\w+)(?:\[[^\]\n]+\] ?(?:=[^=]|\+\+|\+=)|\+\+)'
        require: { header: 'http\.ResponseWriter|gin\.Context', file: '(?m)^var $NAME\b' }
      - languages: [python]
        regex: '\bself\.(?<NAME>\w+)(?:\[[^\]\n]+\] [-+]?= | [-+]= |\.(?:append|pop|add|remove|clear)\()'
        require:
          header: "def [a-z]"
          file: 'with self\.\w*(?:lock|mutex)\w*:\n(?:[ \t]{9}[^\n]*\n){0,6}?[ \t]{9}[^\n]*\bself\.$NAME\b'
      - languages: [java]
        regex: '\b(?:this\.)?(?<NAME>\w+)(?:\+\+|--| [-+]= |\.(?:put|add|remove|clear)\()'
        require:
          header: '\bpublic\b'
          NAME.declaration: "^private"
          file: '(?:synchronized[^\n]*\{|\.lock\(\);)\n(?:[ \t]{5}[^\n]*\n){0,6}?[ \t]{5}[^\n]*\b$NAME\b'
        unless: { NAME.declaration: "Concurrent|Atomic|CopyOnWrite|synchronized|Blocking|Adder" }
      - languages: [java]
        regex: '\b(?:this\.)?(?<NAME>\w+)(?:\+\+| \+= |\.(?:put|add|merge|computeIfAbsent)\()'
        require:
          header: '\bpublic\b'
          NAME.declaration: '^private (?:static |final |volatile )*(?:int|long|\w+<.*= new (?:Hash|LinkedHash|Tree|Array)\w+)\b'
          file: '@(?:RestController|Controller|Service|Component)\b|extends HttpServlet'
      - languages: [java]
        regex: '\bstatic (?:final )?(?:SimpleDateFormat|DateFormat) (?<NAME>\w+) = new'
        unless: { function: [], file: "synchronized" }
      - languages: [c]
        regex: '(?m)^[ \t]+(?<NAME>[a-z_][\w>.-]*\w)(?:\+\+|--| [-+]= )'
        require:
          file: 'mutex_lock\([^\n]*\n(?:[^}\n][^\n]*\n){0,4}?[^\n]*\b$NAME(?:\+\+|--| [-+]?= )'
          header: "^(?:void|int|long|size_t|bool|unsigned)"
        unless: { function: 'lock|\b(?:int|size_t|long|unsigned|char\*?) \*?$NAME\b' }
      - languages: [rust]
        regex: '\bstatic mut (?<NAME>\w+)'
        unless: { function: [] }
      # The type has a mutex, and this method of it writes to a map or counter of its own.
      - languages: [go]
        regex: '\b(?<OWNER>[a-z]\w*)\.(?<NAME>\w+)(?:\[[^\]\n]+\] ?(?:=[^=]|\+\+|\+=)|\+\+)'
        require:
          header: '^func \($OWNER \*\w+\) [A-Z]'
          file: 'sync\.(?:RW)?Mutex\n(?:\t[^\n]+\n){0,3}?\t$NAME\s'
      - languages: [python]
        regex: '(?m)^[ \t]+(?<NAME>\w+) [-+]= '
        require:
          file: 'Thread\(|ThreadPoolExecutor|threading\.R?Lock'
          function: '\bglobal [\w, ]*\b$NAME\b'
      - languages: [java]
        regex: '\b(?:this\.)?(?<NAME>\w+)(?:\+\+|--| [-+]= )'
        require: { NAME.declaration: '\bvolatile (?:int|long)\b', header: '\bpublic\b' }
    examples:
      match:
        - go: "func (c *C) Get() {\n\tc.mu.Lock()\n\tuse(c.items)\n}\nfunc (c *C) Put() {\n\tc.items[k] = v\n}"
        - go: "func f() {\n\tvar out []int\n\tfor _, u := range us {\n\t\tgo func() {\n\t\t\tout = append(out, u)\n\t\t}()\n\t}\n}"
        - go: "var hits = map[string]int{}\nfunc h(w http.ResponseWriter) {\n\thits[k]++\n}"
        - py: "class C:\n    def get(self):\n        with self._lock:\n            return self.n\n    def add(self):\n        self.n += 1"
        - java: "class C {\n    private int n;\n    public synchronized int get() {\n        return n;\n    }\n    public void add() {\n        n++;\n    }\n}"
        - java: "@Service class C { private final Map<K, V> m = new HashMap<>(); public void f() { m.put(k, v); } }"
        - java: "class C { static final SimpleDateFormat F = new SimpleDateFormat(P); }"
        - c: "void a() {\n  pthread_mutex_lock(&m);\n  count++;\n}\nvoid b() {\n  count--;\n}"
        - rs: "static mut COUNT: u32 = 0;"
        - go: "type C struct {\n\tmu sync.Mutex\n\tn map[string]int\n}\nfunc (c *C) Inc() {\n\tc.n[k]++\n}"
        - py: "def work():\n    global n\n    n += 1\nThread(target=work).start()"
        - java: "class C { private volatile int n; public void f() { n++; } }"
      no_match:
        - go: "func (c *C) Put() {\n\tc.mu.Lock()\n\tc.items[k] = v\n}"
        - java: "@Service class C { private final Map<K, V> m = new ConcurrentHashMap<>(); public void f() { m.put(k, v); } }"

  - id: no-timeout
    confidence: 0.6
    message: { en: "This request has no timeout.", zh: "这个请求没有设置超时。" }
    reason:
      en: "A server that never answers blocks the caller for ever."
      zh: "服务器一直不响应时，调用方会被永久阻塞。"
    suggestion: { en: "Give it a timeout.", zh: "为它设置超时。" }
    cases:
      - languages: [python]
        call: '^(?:requests\.(?:get|post|put|patch|delete|head|request)|(?:urllib\.request\.)?urlopen)$'
        unless: { ARGS: 'timeout|\*\*' }
      - languages: [go]
        call: '^http\.(?:Get|Post|PostForm|Head|DefaultClient\.Do)$'
        unless: { function: "WithContext|WithTimeout" }
      - languages: [go]
        node: code
        regex: '\bhttp\.Client\{\}'
        unless: { file: "WithContext|Timeout" }
      - languages: [java]
        call: '\.openConnection$'
        unless: { function: 'Timeout|return [\w.]+openConnection' }
      - languages: [java]
        call: '^HttpRequest\.newBuilder$|^new RestTemplate$'
        unless: { file: "[tT]imeout" }
      - languages: [rust]
        call: "^reqwest::(?:get|Client::new)$"
        unless: { file: "timeout" }
      - languages: [c]
        call: "^curl_easy_perform$"
        require: { function: "curl_easy_init" }
        unless: { file: "CURLOPT_(?:TIMEOUT|LOW_SPEED)" }
      - languages: *js
        call: '^axios\.create$'
        require: { ARGS: "baseURL" }
        unless: { file: "(?i)timeout", ARGS: '\.\.\.|baseURL: ["'']/' }
      # A browser gives up by itself, so only a server's call to another host counts, or one that departs from its file's habit.
      - languages: *js
        call: "^fetch$"
        require: { ARG1: '^["''`]https://|^`\$\{[\w.]*(?:URL|Url|BASE|API)\w*\}|^[\w.]+(?:URL|Url)$' }
        unless:
          function: '(?i)timeout|signal|\.\.\.|options|init\b'
          file: '\b(?:document|window|localStorage)\.|from ["''](?:react|vue)|import\.meta\.env'
          path: '\.[jt]sx$|(?:^|/)(?:scripts?|extra|tools|bin)/'
      - languages: *js
        call: '^(?:fetch|axios(?:\.(?:get|post|put|patch|delete))?)$'
        require: { CALLEE.calls: '\n', file: 'AbortSignal\.timeout\(|\btimeout: ' }
        unless: { function: '(?i)timeout|signal|\.\.\.|config|options', file: 'defaults\.timeout' }
    examples:
      match:
        - py: "requests.post(url, json=body)"
        - go: "func f() { http.Get(url) }"
        - go: "var client = &http.Client{}"
        - java: "void f() { URLConnection c = url.openConnection(); c.connect(); }"
        - java: "void f() { HttpRequest.newBuilder(uri).build(); }"
        - rs: "async fn f() { reqwest::get(url).await; }"
        - c: "void f() { CURL *c = curl_easy_init(); curl_easy_perform(c); }"
        - js: "const http = axios.create({ baseURL });"
        - js: "async function f() { return fetch(`${BILLING_URL}/invoices`); }"
        - js: "function a() { fetch(u, { signal: AbortSignal.timeout(9) }); }\nfunction b() { fetch(u); }"
      no_match:
        - py: "requests.post(url, json=body, timeout=5)"

  - id: query-in-loop
    confidence: 0.6
    message: { en: "This query runs once for each item.", zh: "这条查询会对每个元素各执行一次。" }
    reason: { en: "A thousand items make a thousand round trips.", zh: "一千个元素就意味着一千次往返。" }
    suggestion:
      en: "Fetch them all in one query before the loop."
      zh: "在循环之前用一条查询一次取回。"
    require: { enclosing: *in-loop }
    unless:
      enclosing: '(?i)batch|chunk|page|attempt|retr|tries|(?:^|\n)for \{|for \(;;'
      path: "(?i)migrat|seed|scripts?/|management/"
      ARGS: '(?i)\bin\b ?[(:]|__in\b|\$in\b|ANY\(|(?:batch|chunk)'
    cases:
      - call: '(?i)(?:\.|::)(?:query\w*|execute|get|prepare|fetch\w*)$'
        require: { ARGS: '(?is)^\((?:ctx,)?\s*(?:[rf]?["''`#])+\s*select\s.*\bwhere\b' }
      - call: '\.objects\.get$|\.objects\.filter\(.*\)\.(?:count|first|exists)$|\.query\.(?:get|filter\w*)$|session\.(?:query|get)$|\.(?:findOne|findOneBy|findById|findByPk|findUnique|findFirst|find_one|selectById|selectByPrimaryKey|selectOne)$|(?:[rR]epo(?:sitory)?|[dD]ao)\.(?:find|get|count)\w*By\w+$|\bdb\.(?:First|Where\(.*\)\.(?:First|Find))$'
        unless: { ARGS: '^\(["'']?http|url|In\b|__in\b|\$in\b' }
      - languages: [python]
        call: '\.objects\.filter$'
        with: { loop: '^for (?<ITEM>\w+) in ' }
        require: { ARGS: '^\(\w+=$ITEM(?:\.id|\.pk)?\)$' }
        unless: { after: '^\.(?:update|delete)' }
    examples:
      match:
        - js: 'for (const o of orders) { await db.query("SELECT * FROM items WHERE order_id = $1", [o.id]); }'
        - py: "for o in orders:\n    user = User.objects.get(id=o.user_id)"
        - py: "for o in orders:\n    items = Item.objects.filter(order=o)"
      no_match:
        - py: "for row in cur.execute('SELECT a FROM t WHERE b = 1'):\n    use(row)"

  - id: remote-call-in-transaction
    confidence: 0.6
    message:
      en: "A remote call runs inside a database transaction."
      zh: "在数据库事务中发起了远程调用。"
    reason:
      en: "Locks and a connection are held while it waits, and a rollback cannot undo it."
      zh: "等待期间会一直占用锁和连接，而且回滚无法撤销该调用。"
    suggestion:
      en: "Make the call before the transaction, or after it commits."
      zh: "把调用移到事务开始之前或提交之后。"
    call: '^(?:this\.|self\.)?(?:fetch|axios\.\w+|(?:requests|httpx)\.(?:get|post|put|patch|delete)|send_mail|stripe\.[\w.]+|(?:restTemplate|webClient|restClient|\w*(?:[hH]ttp|[fF]eign|[rR]pc|[aA]pi|[pP]ayment)Client|\w*[gG]ateway|mailSender)\.\w+)$'
    unless: { enclosing: "afterCommit|on_commit", line: "on_commit" }
    cases:
      - languages: [java, python]
        require: { header: '@Transactional|@transaction\.atomic' }
        unless: { header: "NOT_SUPPORTED|NEVER" }
      - languages: [java]
        call: '^\w+Client\.\w+$'
        require: { header: "@Transactional" }
        unless: { CALLEE: "(?i)jdbc|db|redis|cache" }
      - require:
          enclosing: 'transaction\.atomic\(|\.begin\(\):|\.\$?[tT]ransaction\(|transactionTemplate\.execute'
    examples:
      match:
        - java: "class A { @Transactional void f() { repo.save(o); restTemplate.postForObject(u, o, R.class); } }"
        - java: "class A { @Transactional void f() { stockClient.reserve(o); } }"
        - py: "with transaction.atomic():\n    requests.post(url, timeout=5)"
      no_match:
        - py: "with transaction.atomic():\n    order.save()\nrequests.post(url, timeout=5)"

  - id: blocking-in-async
    message:
      en: "`$CALLEE` blocks the thread inside an async function."
      zh: "`$CALLEE` 在异步函数中阻塞了线程。"
    reason:
      en: "Every other task on the event loop waits with it."
      zh: "事件循环上的其他任务都会随之等待。"
    suggestion: { en: "Use the asynchronous form.", zh: "改用对应的异步写法。" }
    languages: [python, rust]
    call: '^(?:time\.sleep|requests\.(?:get|post|put|patch|delete)|(?:std::)?thread::sleep|reqwest::blocking::get)$'
    require: { header: '\basync (?:def|fn)\b' }
    examples:
      match: ["async def f():\n    time.sleep(1)"]
      no_match: ["def f():\n    time.sleep(1)"]
