shared:
  - &js [typescript, javascript]
  - &request
    - '^(?:self\.|this\.)?(?:req|request|ctx|ctx\.request|event)\.(?:query|params|body|headers|cookies|url|path|originalUrl|files?|args|form|values|json|data|GET|POST|FILES|COOKIES|META|query_params|path_params|query_string|match_info|rel_url|get_json|get_data|queryStringParameters|pathParameters|formData|nextUrl|param|header|get)\b'
    - '^c\.req\.|^[\w.]*[sS]earchParams\.get\(|^(?:window\.|document\.)?location\.(?:hash|search|href)|^use(?:Search)?Params\(|^self\.get_argument\('
    - '^(?:r|req|request|c\.Request)\.(?:URL\.(?:Query|Path|RawQuery)|(?:Post)?Form|PathValue|Body|Header\.Get|Cookie)|^(?:c|ctx)\.(?:(?:Default)?Query|Param|PostForm|Form(?:Value|File)|GetHeader|(?:Should)?Bind|BodyParser)|^mux\.Vars\(|^chi\.URLParam\('
    - '^\w*[rR]eq(?:uest)?\.get(?:Parameter|Header|PathInfo|QueryString|RequestURI|InputStream|Reader|Cookies)|^\w+\.getOriginalFilename\('
    - '^@(?:RequestParam|PathVariable|RequestBody|RequestHeader|CookieValue|ModelAttribute|QueryParam|PathParam|FormParam|Body|Query|Param|Headers)\b'
    - ':\s*(?:\w+::)*(?:Query|Path|Json|Form)<|: UploadFile\b|= (?:Query|Form|Body|Header|Cookie)\('
  - &input
    - *request
    - '^(?:(?:sys\.|process\.)?argv\b|os\.Args\b|(?:raw_)?input\(|fgets\(|(?:std::)?env::args\()'
  # Calls whose result is their argument in another form. Any other function is trusted to return something of its own.
  - &reshaping '(?i)(?:^|\.|::|new )(?:str|string|string_?builder|string_?buffer|valueof|bytes?|list|[a-z]*printf|format|formatted|write|concat|append|join|resolve|normalize|normpath|abspath|realpath|clean|path|paths\.get|path\.of|pathbuf::from|path::new|string::from|buffer\.from|file|url|uri|uri\.create|urlsearchparams|replace(?:all)?|trim\w*|to_?(?:lower|upper)\w*|split|\w*decode\w*|unquote\w*|\w*unescape|atob|parse|loads|readall|newdecoder|\w*reader|\w*stream|bytesio|dedent|text|strdup|str[nl]?(?:cpy|cat)|[a-z]+_(?:get|param|value)\w*|sqlite3_mprintf|some|ok|unwrap_or|orelse)!?\($'
  # Values of these types, and the results of these calls, cannot carry syntax.
  - &harmless
    - '(?:^|[\s(])(?:final )?(?:unsigned |const )?(?:int|long|short|double|float|bool|boolean|size_t|u?int\d+_t|pid_t|Integer|Long|Double|Boolean|BigDecimal|UUID|Local\w+|Instant) \w+\s*=?\s*$'
    - '^(?:@\w+\([^)]*\) )?[\w(), ]+\??(?::\s*| )(?:\w+::)*(?:(?:Path|Query|Option)<|Optional\[)?(?:number|boolean|bool|float\d*|u?int\d*|[uif](?:\d+|size)|Uuid|(?:uuid\.)?UUID|[dD]ate(?:time)?|time\.\w+)\b'
    - '\.(?:length|size|count)$|\.(?:len|size|count|parse|toFixed|toISOString|isoformat|strftime|hexdigest|\w*(?:Int|Uuid|UUID)\w*)\($'
    - '(?i)(?:escape|sanitiz|sanitis|quote|validat|allowed|whitelist|slugify|safe)\w*\($'
  - &validated
    - '\b$VALUE\)?(?:\.\w+\(\))? (?:not )?in [\w({\[]'
    - '(?:\.(?:includes|has|contains|contains_key|containsKey|Contains|test|match|fullmatch|matches|matcher|MatchString|is_match|indexOf)|strspn|inet_pton|ip_address|ParseIP|isIP(?:v[46])?|[a-zA-Z_]*(?:[vV]alid|[aA]llow|[sS]afe|[cC]heck|[aA]ssert|[eE]nsure|[vV]erify|[rR]equire)\w*)\((?:[^()\n]{0,80}, ?)?&?$VALUE\b'
    - '\b$VALUE\.(?:matches|match|isalnum|isdigit|isidentifier|chars\(\)\.a|bytes\(\)\.a)'
    - '(?:switch|match) \(?$VALUE\b|if .{0,40}\w\[$VALUE\]|, ok :?= \w+\[$VALUE\]|(?:\(|&& |if )$VALUE !==? ["''][\w-]+["'']'
  - &sql-words '(?is)\b(?:select\s.{1,400}\sfrom|insert\s+(?:or \w+ )?into|update\s.{1,80}\sset|delete\s+from|where\s|order\s+by|drop\s+table|like\s|from\s+\w+\s)'
  - &route '@\w+\.(?:route|get|post|put|patch|delete)\(|\(request\b|\(self, request\b'

rules:
  - id: sql-injection
    confidence: 0.85
    message: { en: "This SQL is built from input.", zh: "这条 SQL 由外部输入拼接而成。" }
    reason:
      en: "Whoever controls the value can rewrite the query."
      zh: "能控制该值的人可以改写整条查询。"
    suggestion: { en: "Pass the value as a bound parameter.", zh: "改用绑定参数传值。" }
    flow:
      sink: ARG1
      sources: *input
      through: *reshaping
      sanitizers:
        - *harmless
        - '(?:^|\.)(?:sql|SQL|Identifier|literal|\w*[pP]laceholders?|repeat|fill|keys|map)\($'
      checks: *validated
      parameters: "."
      contains: *sql-words
      trusted: '(?i)^(?:final |const |&)?(?:(?:string|char) \*?)?\*{0,2}\w*(?:table|column|cols?\b|field|schema|sql|stmt|statement|clause|where|condition|placeholder|migration|prefix|suffix|db|conn|model|meta|config|opts|options|knex)\w*\b'
    cases:
      - languages: *js
        call: '(?:\.(?:query|execute|exec|raw|\w+Raw|\w+RawUnsafe|prepare|unsafe|run|all|get|each|one|oneOrNone|any|many|none)|^query)$'
        require:
          ARGS: '^\('
        unless:
          CALLEE: '^(?:app|router|axios|cache|redis|Promise|req|res|map)\.'
          ARG1: '^(?:sql|SQL|Prisma\.sql)`'
      - languages: [python]
        call: '(?:\.(?:execute|executemany|executescript|exec_driver_sql|raw|fetch|fetchrow|fetchval|fetch_all|fetch_one|query|read_sql\w*)|^RawSQL)$'
      - languages: [go]
        call: '\.(?:Query|QueryRow|Exec|Prepare|Raw|Queryx|QueryRowx|MustExec)$'
        unless: { ARG1: '^ctx$|Context\(\)$', CALLEE: '^(?:c|ctx)\.' }
      - languages: [go]
        call: '\.(?:(?:Query|QueryRow|Exec|Prepare)(?:Context)?|Select|Get)$'
        require:
          ARG1: '^ctx$|^&|Context\(\)$'
        flow: { sink: ARG2 }
      - call: '\.(?:[wW]here|andWhere|orWhere|Order|Having|whereRaw|orderByRaw|havingRaw)$'
        languages: [typescript, javascript, go]
        require: { ARG1: '^(?:`[^`]*\$\{|fmt\.Sprintf|["''][^"'']*["'']+\s*\+)' }
        flow: { contains: "." }
      - languages: [java]
        call: '\.(?:execute(?:Query|Update)?|addBatch|prepare(?:Statement|Call)|create(?:Native|SQL)?Query|query(?:For\w+)?|update|batchUpdate)$'
      - languages: [rust]
        call: '(?:^|::|\.)(?:query\w*|execute\w*|prepare\w*|sql_query|batch_execute|raw_sql)$'
      - languages: [c]
        call: '^(?:sqlite3_(?:exec|prepare\w*)|PQexec|mysql_(?:real_)?query)$'
        unless: { function: "%[qQ]|escape" }
        flow: { sink: ARG2 }
    examples:
      match:
        - js: 'app.get("/", (req, res) => { const { name } = req.query; db.query(`SELECT * FROM t WHERE n = ''${name}''`); });'
        - ts: "function f(name: string) { return repo.where(`name = '${name}'`); }"
        - py: |
            def clause(name):
                return "WHERE n = '%s'" % name
            def find(cur, name):
                sql = "SELECT * FROM t "
                sql += clause(name)
                cur.execute(sql)
        - go: 'func f(name string) { q := fmt.Sprintf("SELECT a FROM t WHERE n = ''%s''", name); db.Query(q) }'
        - go: 'func f(name string) { db.QueryContext(ctx, "SELECT a FROM t WHERE n = " + name) }'
        - java: 'void f(String n) { StringBuilder b = new StringBuilder("SELECT a FROM t"); b.append(" WHERE n = ").append(n); s.executeQuery(b.toString()); }'
        - rs: 'fn f(name: &str) { let q = format!("SELECT a FROM t WHERE n = ''{name}''"); conn.execute(&q, []); }'
        - c: 'void f(const char *n) { char q[99]; snprintf(q, sizeof q, "DELETE FROM t WHERE n = ''%s''", n); sqlite3_exec(db, q, 0, 0, 0); }'
      no_match:
        - js: 'function f(req) { db.query("SELECT * FROM t WHERE n = ?", [req.query.name]); }'
        - js: "function f(req) { db.query(`SELECT * FROM t ORDER BY ${COLUMNS[req.query.sort]}`); }"
        - js: 'function f(ids) { db.query(`SELECT * FROM t WHERE id IN (${ids.map(() => "?").join(",")})`, ids); }'
        - py: |
            def find(cur, sort, limit: int):
                if sort not in SORTS:
                    raise ValueError(sort)
                cur.execute(f"SELECT * FROM t ORDER BY {sort} LIMIT {limit}")
        - java: 'void f(long id) { s.executeQuery("SELECT a FROM t WHERE id = " + id); }'

  - id: mybatis-substitution
    message:
      en: "MyBatis pastes `$NAME` into the SQL as text."
      zh: "MyBatis 会把 `$NAME` 作为文本直接拼入 SQL。"
    reason: { en: "Only the `#{}` form binds a parameter.", zh: "只有 `#{}` 写法才会绑定参数。" }
    suggestion:
      en: "Write `#{$NAME}`, or check the value against a fixed list."
      zh: "改写为 `#{$NAME}`，或用白名单校验该值。"
    regex: '\$\{(?<NAME>[\w.]+)\}'
    unless: { NAME: '(?i)^(?:criterion\.|ew\.|orderByClause$|params\.dataScope|alias$|prefix$)|table' }
    cases:
      - paths: ["*.xml"]
        require: { file: '<mapper\b' }
      - languages: [java]
        require: { statement: '@(?:Select|Insert|Update|Delete)\(' }
    examples:
      match:
        - UserMapper.xml: '<mapper><select id="a">SELECT * FROM t WHERE n = ${name}</select></mapper>'
        - UserMapper.java: 'interface M { @Select("SELECT * FROM t WHERE n = ${name}") User find(String name); }'
      no_match:
        - pom.xml: "<version>${spring.version}</version>"
        - UserMapper.xml: '<mapper><select id="a">SELECT * FROM t WHERE n = #{name}</select></mapper>'

  - id: shell-injection
    confidence: 0.85
    paths: ["!bin", "!tools", "!gulpfile.*", "!build.rs", "!setup.py"]
    message: { en: "This shell command is built from input.", zh: "这条 shell 命令由外部输入拼接而成。" }
    reason:
      en: "A `;` or a backtick in the value runs any command."
      zh: "值中的 `;` 或反引号可以执行任意命令。"
    suggestion:
      en: "Run the program directly, with a list of arguments."
      zh: "不经过 shell，直接以参数列表运行程序。"
    flow:
      sink: ARG1
      sources: *input
      through: *reshaping
      sanitizers:
        - *harmless
        - '^shlex\.'
      checks: *validated
      parameters: "."
      trusted: '(?i)\b(?:cmd|command|script|editor|pager|flags)\b'
    cases:
      - languages: *js
        call: '^(?:(?:child_?[pP]rocess|cp|shell(?:js)?)\.)?exec(?:Sync|Async|Promise|P)?$'
        unless: { CALLEE.definition: "." }
      - languages: *js
        call: '^\w+$'
        require: { file: 'promisify\(', CALLEE.declaration: 'promisify\((?:\w+\.)?exec\)' }
      - languages: *js
        call: "(?:spawn|execFile|execa)(?:Sync)?$"
        require: { ARGS: "shell: true" }
        flow: { sink: ARGS }
      - languages: [python]
        call: '^(?:os\.(?:system|popen)|subprocess\.get(?:status)?output|asyncio\.create_subprocess_shell)$'
      - languages: [python]
        call: '(?:^|\.)(?:run|call|check_call|check_output|Popen)$'
        require: { ARGS: 'shell\s*=\s*True' }
      - languages: [typescript, javascript, python, go, java]
        call: '(?:exec\.Command(?:Context)?|ProcessBuilder|\.exec|\.command|spawn(?:Sync)?|execFile(?:Sync)?|subprocess\.\w+)$'
        require: { ARGS: '(?:sh|cmd|cmd\.exe)["''],\s*\[?["''][-/][cC]["'']' }
        flow: { sink: ARGS }
      - languages: [java]
        call: '(?:getRuntime\(\)|[rR]untime|rt)\.exec$'
        unless: { ARG1: '^new String\[', ARG1.declaration: 'String\[\]' }
      - languages: [rust]
        call: '\.args?$'
        require: { match: '(?s)Command::new\("[\w/]*(?:sh|cmd)"\).*"[-/][cC]"' }
        flow: { sink: ARGS }
      - languages: [c]
        call: "^(?:system|popen)$"
    examples:
      match:
        - js: "function f(file) { exec(`convert ${file} out.png`); }"
        - js: "const run = promisify(exec); function f(ref) { run(`git log ${ref}`); }"
        - js: 'function f(req) { spawn("ping", [req.query.host], { shell: true }); }'
        - py: "def f(host):\n    os.system('ping ' + host)"
        - py: "def f(host):\n    cmd = f'ping {host}'\n    subprocess.run(cmd, shell=True)"
        - go: 'func f(h string) { exec.Command("sh", "-c", "ping "+h).Run() }'
        - java: 'void f(String h) { Runtime.getRuntime().exec("ping " + h); }'
        - rs: 'fn f(h: &str) { Command::new("sh").arg("-c").arg(format!("ping {}", h)).status(); }'
        - c: 'void f(char *h) { char c[99]; sprintf(c, "ping %s", h); system(c); }'
      no_match:
        - py: "def f(host):\n    subprocess.run(f'ping {shlex.quote(host)}', shell=True)"
        - go: 'func f(h string) { exec.Command("ping", h).Run() }'
        - js: "function f(text) { return PATTERN.exec(`a${text}`); }"
        - rs: 'fn f(h: &str) { Command::new("sh").arg("-c").arg(format!("ping {}", shell_escape(h))).status(); }'

  - id: path-traversal
    message: { en: "This file path is built from input.", zh: "这个文件路径由外部输入拼接而成。" }
    reason:
      en: "A value with `../` reaches any file that the process can."
      zh: "含有 `../` 的值可以访问进程有权访问的任何文件。"
    suggestion:
      en: "Resolve the path, and check that it stays inside the folder."
      zh: "先解析路径，再确认它仍位于目标目录之内。"
    call:
      - '^(?:(?:fs\w*|promises)\.)*(?:(?:read|write|append|copy)File|create(?:Read|Write)Stream|unlink|readdir|rm)(?:Sync)?$|^res\.(?:sendFile|download)$'
      - '^(?:open|aiofiles\.open|send_file|FileResponse|os\.(?:remove|unlink|listdir)|shutil\.(?:rmtree|copy\w*|move))$|^(?:\w*file|upload\w*|f)\.save$'
      - '^(?:(?:os|ioutil)\.(?:Open|OpenFile|Create|ReadFile|WriteFile|Remove|RemoveAll|ReadDir)|http\.ServeFile|c\.(?:File|FileAttachment|SaveUploadedFile))$'
      - '^(?:new (?:File(?:Input|Output)Stream|FileReader|FileWriter|FileSystemResource|UrlResource)|Files\.(?:read\w+|write\w*|copy|delete\w*|new\w+|lines))$|\.transferTo$'
      - '(?:^|::)(?:fs::(?:read\w*|write|remove_\w+)|(?:Named)?File::(?:open|create)\w*)$|^fopen$'
    flow:
      sink: ARG1
      sources:
        - *request
        - '^(?:entry|zipEntry|ze)\.getName\('
      through: *reshaping
      sanitizers:
        - *harmless
        - '(?i)(?:basename|\.base|secure_filename|getfilename|\.file_name|utils\.getname|ext|extname|extension|splitext|\.replace(?:all)?|re\.sub)\($|\)\.(?:name|suffix|getName\()$|^req\.file\.(?:path|filename)$'
      checks: *validated
    unless:
      function: '(?i)starts_?with\(|HasPrefix\(|is_?relative_?to\(|relative_to\(|commonpath\(|\.parents\b|filepath\.(?:Rel|IsLocal)\(|path\.relative\(|["'']\.\.["'']|\broot:|Component::|strncmp\('
    cases:
      - flow:
          parameters: '(?i)name\b|\b(?:rel|user|request)\w*path|\bkey\b'
          trusted: "(?i)dir|folder|template|class|table"
        require:
          function: "(?i)(?:upload|attachment|download|static|public|doc|www|export|report|avatar|storage|files?)s?_?(?:dir|root|folder)"
      - {}
      - require: { purpose: '(?i)zip|\btar\b|archive|unpack|extract|upload' }
        flow:
          sources: '^(?:e|f|entry|hdr|header|member|info|\w*[fF]ile|upload\w*|part)\.(?:Name|name|[fF]ile[nN]ame|originalname|entryName)$|^(?:field|entry|file)\.(?:file_)?name\($'
      - call: '^(?:Files\.copy|c\.SaveUploadedFile)$'
        flow: { sink: ARG2 }
      - call: '^http\.ServeFile$'
        flow: { sink: ARG3 }
      - languages: [python]
        call: '\.(?:read|write)_(?:text|bytes)$|\.unlink$'
        flow: { sink: RECEIVER }
      - languages: [python]
        require: { header: *route }
        flow: { parameters: ".", trusted: '^request\b|Depends|_id\b|^pk$' }
    examples:
      match:
        - c: 'void f(const char *name) { char p[99]; snprintf(p, 99, "%s/%s", UPLOAD_DIR, name); fopen(p, "r"); }'
        - js: "function f(req, res) { const p = path.join(ROOT, req.params.name); res.sendFile(p); }"
        - go: "func unzip(dest string, f *zip.File) { os.Create(filepath.Join(dest, f.Name)) }"
        - java: "void f(MultipartFile f) { Files.copy(in, dir.resolve(f.getOriginalFilename())); }"
        - go: 'func f(w W, r *R) { http.ServeFile(w, r, filepath.Join(dir, r.URL.Query().Get("f"))) }'
        - py: "def f():\n    return (BASE / request.args['n']).read_text()"
        - py: "@app.get('/f/<path:p>')\ndef f(p):\n    return send_file(os.path.join(BASE, p))"
        - rs: "fn f(Path(n): Path<String>) { fs::read(base.join(&n)); }"
      no_match:
        - js: "function f(req, res) { res.sendFile(path.join(ROOT, path.basename(req.params.name))); }"
        - js: "function f(req) { const p = path.resolve(ROOT, req.query.n); if (!p.startsWith(ROOT)) return; fs.readFile(p); }"
        - js: "async function f(req) { const row = await db.find(req.params.id); fs.readFile(row.path); }"

  - id: html-injection
    message:
      en: "Input reaches the page as HTML, unescaped."
      zh: "外部输入未经转义就作为 HTML 输出到页面。"
    reason:
      en: "A `<script>` in the value runs in the reader's browser."
      zh: "值中的 `<script>` 会在访问者的浏览器中执行。"
    suggestion: { en: "Escape the value, or set it as text.", zh: "对该值转义，或以纯文本方式写入。" }
    flow:
      sources: *request
      through:
        - *reshaping
        - '\.map\($|^(?:marked|markdown)(?:\.\w+)?\($'
      sanitizers:
        - *harmless
        - '(?i)(?:\besc|encode\w*|purify\w*|clean|xss|render\w*|format_html)\($|(?:\bid|_id|count|total|index|width|height)$'
      checks: *validated
    unless: { function: "&lt;" }
    cases:
      - languages: *js
        node: binding
        require: { TARGET: '\.(?:inner|outer)HTML$' }
        flow:
          sink: VALUE
          sources: &user-text
            - *request
            - '\.json\($|^(?:\w*[iI]nput|e\.target|event\.target)\.value$|^(?:e|event)\.data\b'
            - '(?i)(?:comment|review|message|msg|user|profile|post)\??\.(?:body|text|content|bio|name|comment)$'
          parameters: "."
          trusted: '(?i)html|markup|svg|icon|template|class|\bel\b'
      - languages: *js
        call: '\.insertAdjacentHTML$|^document\.write(?:ln)?$|\)\.html$'
        flow:
          sources: *user-text
          parameters: "."
          trusted: "(?i)html|markup|svg|icon|template"
      - languages: *js
        node: code
        regex: '__html:\s*(?<SINK>[^\n]{1,200}?)\s*\}\s*\}'
        unless:
          SINK: '(?i)html|svg|css|style|script\b|stringify'
          function: &cleaned "(?i)sanitiz|purify|escape|&lt;"
        flow:
          sources:
            - *request
            - '^(?:[a-z]\w*\??\.)*(?:body|text|content|bio|name|message|comment|description|note|title|markdown)$'
      - call: '^(?:res|reply|response|c)(?:\.\w+\([^()]*\))*\.(?:send|write|end|html)$|^(?:HttpResponse|HTMLResponse|make_response|Response|Html)$|^(?:fmt\.Fprint\w*|w\.Write|io\.WriteString)$|(?:getWriter\(\)|\bout|[wW]riter)\.(?:print\w*|write)$|\.body$'
        flow: { contains: '</?(?:h[1-6]|p|div|span|html|body|li|b|a|td|title|strong)\b[^<>]*>' }
        unless: { ARG1: '^\{' }
      - languages: [python, java]
        node: return
        regex: '^return (?<SINK>f?["''][^\n]*</?\w+>[^\n;]*)'
      - languages: [python, go]
        call: '^(?:mark_safe|Markup|render_template_string|template\.HTML)$'
        flow: { sink: ARG1, parameters: ".", trusted: "(?i)html" }
      - languages: *js
        node: code
        regex: '__html:\s*(?<SINK>\w+)\s*\}'
        require: { SINK.declaration: '= (?:marked|markdown)\b' }
        unless: { function: *cleaned }
        flow: { sources: *user-text, sanitizers: '(?i)\besc' }
    examples:
      match:
        - js: "function show(user) { el.innerHTML = `<b>${user.name}</b>`; }"
        - js: 'function show(name) { el.insertAdjacentHTML("beforeend", "<li>" + name + "</li>"); }'
        - tsx: "const C = ({ comment }) => <p dangerouslySetInnerHTML={{ __html: comment.body }} />;"
        - go: 'func f(w W, r *R) { fmt.Fprintf(w, "<h1>%s</h1>", r.FormValue("q")) }'
        - py: "def f():\n    q = request.args['q']\n    return f'<h1>{q}</h1>'"
        - py: "def f(name):\n    return mark_safe('<b>%s</b>' % name)"
        - tsx: "function C({ post }) { const html = marked(post.body); return <p dangerouslySetInnerHTML={{ __html: html }} />; }"
      no_match:
        - js: "function show(user) { el.innerHTML = `<b>${escapeHtml(user.name)}</b>`; }"
        - go: 'func f(w W, r *R) { fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(r.FormValue("q"))) }'

  - id: code-injection
    confidence: 0.85
    message: { en: "`$CALLEE` runs input as code.", zh: "`$CALLEE` 会把外部输入当作代码执行。" }
    reason:
      en: "Whoever controls the value controls the process."
      zh: "能控制该值的人就能控制整个进程。"
    suggestion: { en: "Parse the value as data instead.", zh: "改为把该值当作数据来解析。" }
    cases:
      - languages: [typescript, javascript, python]
        call: "^eval$"
        unless: { ARG1: '^(?:"[^"]*"|''[^'']*'')$', CALLEE.definition: "." }
      - languages: [typescript, javascript, python, java]
        call: '^(?:(?:new )?Function|vm\.runIn\w+)$|(?:[eE]ngine\.eval|\.parseExpression)$'
        flow:
          sources: *input
          through: *reshaping
          parameters: "."
      - languages: [python]
        call: "^exec$"
        flow:
          sink: ARG1
          sources: *input
          through: *reshaping
          parameters: "."
    examples:
      match:
        - py: "def f(text):\n    return eval(text)"
        - js: 'function f(rule) { return new Function("row", `return ${rule}`); }'
        - py: "exec(request.form['code'])"
      no_match:
        - py: "def f(text):\n    model.eval()\n    return ast.literal_eval(text)"

  - id: unsafe-deserialization
    message:
      en: "This deserialiser can build any object that its input names."
      zh: "该反序列化方式可以按输入构造任意对象。"
    reason: { en: "Crafted input runs code while it is read.", zh: "精心构造的输入会在读取时执行代码。" }
    suggestion:
      en: "Use JSON, or the library's safe loader."
      zh: "改用 JSON，或该库的安全加载方式。"
    cases:
      - languages: [python]
        call: '^yaml\.(?:unsafe_)?load(?:_all)?$'
        unless: { ARGS: "Safe|BaseLoader|FullLoader", file: "ruamel" }
      - call: '^(?:(?:c?[pP]ickle|marshal|dill)\.loads?|jsonpickle\.decode|(?:\w+\.)?unserialize|new (?:ObjectInputStream|XMLDecoder))$'
        languages: [typescript, javascript, python, java]
        unless: { function: "compare_digest|ObjectInputFilter|resolveClass" }
        flow:
          sources:
            - *request
            - '(?i)b64decode\($|Decoder\(\)\.decode\($|\.recv\($|\.getInputStream\($|^(?:resp|response|r|msg|message)\.(?:content|body|data|value)$|^(?:payload|body|cookie|upload\w*|token)$|^(?:final )?(?:byte\[\] |InputStream )?(?:data|blob|raw|bytes|content|payload|body|input|in)(?:: bytes)?$'
          through: *reshaping
      - languages: [java]
        call: '\.enableDefaultTyping$'
    examples:
      match:
        - py: "config = yaml.load(text, Loader=yaml.Loader)"
        - py: "cart = pickle.loads(base64.b64decode(request.cookies['cart']))"
        - java: "void f(HttpServletRequest req) { new ObjectInputStream(req.getInputStream()).readObject(); }"
        - java: "void f() { mapper.enableDefaultTyping(); }"
      no_match:
        - py: "config = yaml.load(text, Loader=yaml.SafeLoader)"
        - py: "copy = pickle.loads(pickle.dumps(model))"

  - id: open-redirect
    message: { en: "The request decides where this redirect leads.", zh: "重定向的目标由请求决定。" }
    reason:
      en: "A link to this site can then send its users to any other."
      zh: "指向本站的链接可以把用户带到任意站点。"
    suggestion: { en: "Accept only local paths or known hosts.", zh: "只接受站内路径或已知主机。" }
    unless:
      function: '(?i)starts_?with\(|HasPrefix\(|url_has_allowed|urlparse\(|url\.Parse\(|new URL\(|\.origin\b'
      ARGS: '["''`]/\w|["''`]https://'
    flow:
      sources: *request
      through: '^(?:str|String|decodeURIComponent)\($'
      sanitizers:
        - *harmless
        - '\.(?:path|Path|url|originalUrl)$'
      checks: *validated
    call: '^(?:res\.redirect|redirect|HttpResponseRedirect|RedirectResponse|http\.Redirect|c\.Redirect|\w+\.sendRedirect)$'
    examples:
      match:
        - js: "function f(req, res) { res.redirect(req.query.next); }"
      no_match:
        - js: "function f(req, res) { res.redirect(`/items/${req.params.id}`); }"

  - id: request-forgery
    message:
      en: "The request decides which address the server fetches."
      zh: "服务器要访问的地址由请求决定。"
    reason:
      en: "A caller can reach internal services through it."
      zh: "调用方可以借此访问内部服务。"
    suggestion: { en: "Check the host against a fixed list.", zh: "用白名单校验主机名。" }
    call: '^(?:fetch|axios(?:\.(?:get|post))?|got|(?:requests|httpx)\.(?:get|post)|(?:urllib\.request\.)?urlopen|http\.(?:Get|Post)|reqwest::get|restTemplate\.\w+)$'
    require: { ARG1: '^&?[\w.]+$' }
    unless:
      function: '(?i)hostname|\.host\b|getHost|netloc|starts_?with\(|HasPrefix\('
      ARG1.declaration: '\+|\$\{|f["'']|format|printf'
    flow:
      sink: ARG1
      sources: *request
      through: '^(?:str|String)\($'
      sanitizers: *harmless
      checks: *validated
    examples:
      match:
        - py: "def f():\n    url = request.args['url']\n    return requests.get(url, timeout=5)"
      no_match:
        - js: "function f(req) { const url = `${API}/${req.params.id}`; return fetch(url); }"
