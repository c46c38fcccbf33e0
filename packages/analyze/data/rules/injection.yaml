# Each language's library.yaml holds the lists in angle brackets: its frameworks' sources, sinks and sanitisers.
shared:
  - &js [typescript, javascript]
  - &request
    any:
      - refers: <request>
      - { is: parameter identifier, it: routed }
      - { is: subscript, name: <request-variables> }
      - { calls: getenv, argument1: { name: <request-variables> } }
  - &harmless
    any:
      - it: scalar
      - calls: <sanitizer>
      - &cleaned { is: call, named: <sanitizer-words> }
      - { is: member call, name: <measures> }
  - &from-request
    sources: *request
    through: { calls: <reshaping> }
    sanitizers: *harmless
    checks: { it: validated }
  - &shell-flag { has: { is: string, text: "-c* /c* /C*" } }
  - &shell-name { has: { is: string, text: "sh bash zsh */sh */bash cmd cmd.exe powershell* pwsh" } }

rules:
  - id: sql-injection
    message: { en: "This SQL is built from input.", zh: "这条 SQL 由外部输入拼接而成。" }
    reason:
      en: "Whoever controls the value can rewrite the query."
      zh: "能控制该值的人可以改写整条查询。"
    suggestion: { en: "Pass the value as a bound parameter.", zh: "改用绑定参数传值。" }
    flow:
      <<: *from-request
      severity: error
      local: { refers: <input> }
      keys: text sql query
      sanitizers: { any: [*harmless, { calls: sqlite3_*printf, arguments: { is: string, text: "*%q* *%Q*" } }] }
    cases:
      # A parameter that stands where a value does could have been bound. Elsewhere it is mostly a name or a clause.
      - calls: <sql> <sql-like>
        flow:
          contains: '(?is)\b(?:where|and|set|values)\b.*(?:''%*(?:%[sv]|"$|[{$#])|(?:[=<>]|like)\s*(?:[$#]?\{|\$[a-z]|["'']$))'
          parameters: {}
          trusted: &names-of-sql
            named: >
              table* column* col cols field* schema sql stmt statement clause* where condition* placeholder* migration*
              prefix suffix db conn* model meta config opts options knex
      - calls: <sql-fragment>
        flow: { spliced: true, contains: '(?i)(?:=|like)\s*(?:''|[$#]\{|"$)', parameters: {}, trusted: *names-of-sql }
      - calls: <sql> <sql-like>
        severity: info
        flow:
          contains: '(?is)\b(?:select\s.+\sfrom|insert\s.*into|update\s.+\sset|delete\s+from|where\s|order\s+by|drop\s+table|like\s|from\s+\w+\s)'
          parameters: {}
          trusted: *names-of-sql
      - calls: <sql>
      - calls: <sql-fragment>
        severity: info
        flow: { spliced: true, parameters: {}, trusted: *names-of-sql }
      - languages: [csharp]
        is: binding pair
        where: { name: CommandText, value: $SINK }
    examples:
      match:
        - js: |
            app.get("/users", (req, res) => {
              db.query(`SELECT * FROM users WHERE name = '${req.query.name}'`); <--
            });
        - js: 'app.get("/", (rq, rs) => { const { name } = rq.query; db.query(`SELECT * FROM t WHERE n = ${name}`); });'
        - js: "function f(req) { pool.query(req.body.sql); } <-- error"
        - js: "function f(id) { db.query(`SELECT a FROM t WHERE id = ${id}`); } <-- warning"
        - js: "function f(kind) { db.query(`SELECT a FROM ${kind} WHERE id = $1`); } <-- info"
        - js: "function f(kind) { repo.where(`${kind}.id > 1`); } <-- info"
        - ts: "function f(name: string) { return repo.where(`name = '${name}'`); }"
        - ts: "async function f(req) { await prisma.$queryRawUnsafe<Row[]>(`SELECT a FROM t WHERE n = ${req.query.n}`); }"
        - py: |
            def clause(name):
                return "WHERE n = '%s'" % name
            def find(cur, name):
                sql = "SELECT * FROM t "
                sql += clause(name)
                cur.execute(sql) <--
        - go: 'func f(name string) { db.QueryContext(ctx, fmt.Sprintf("SELECT a FROM t WHERE n = %s", name)) }'
        - java: 'void f(String n) { var b = new StringBuilder("SELECT a FROM t"); b.append(" WHERE n = ").append(n); s.executeQuery(b.toString()); }'
        - rs: 'fn f(name: &str) { let q = format!("SELECT a FROM t WHERE n = {name}"); conn.execute(&q, []); }'
        - c: 'void f(const char *n) { char q[99]; snprintf(q, sizeof q, "DELETE FROM t WHERE n = %s", n); sqlite3_exec(db, q, 0, 0, 0); }'
        - cs: 'class A { void F([FromQuery] string n) { cmd.CommandText = $"SELECT a FROM t WHERE n = {n}"; } }'
        - rb: 'User.where("name = ''#{params[:name]}''")'
      no_match:
        - js: |
            app.get("/users", (req, res) => {
              db.query("SELECT * FROM users WHERE name = $1", [req.query.name]);
            });
        - js: 'function f(req) { db.query("SELECT * FROM t WHERE n = ?", [req.query.name]); }'
        - js: 'function f(req) { db.query({ text: "SELECT * FROM t WHERE n = $1", values: [req.query.name] }); }'
        - js: "function f(req) { db.query(`SELECT * FROM t ORDER BY ${COLUMNS[req.query.sort]}`); }"
        - js: 'function f(ids) { db.query(`SELECT * FROM t WHERE id IN (${ids.map(() => "?").join(",")})`, ids); }'
        - js: "function f(table) { db.query(`SELECT * FROM ${table} `); repo.where(`${table}.a = 1`); }"
        - ts: "function f(req) { return prisma.$queryRaw<Row>`SELECT * FROM t WHERE n = ${req.query.n}`; }"
        - py: "def f(sort):\n    if sort not in SORTS:\n        raise ValueError(sort)\n    cur.execute(f'SELECT * FROM t ORDER BY {sort}')"
        - go: 'func f(q *Find) { db.Query(fmt.Sprintf("SELECT a FROM t LIMIT %d", q.Limit)) }'
        - go: 'func (s *Store) f() { db.Query("SELECT a FROM " + s.name + " WHERE b") }'
        - py: "cur.execute('SELECT a FROM t LIMIT %d' % request.json['n'])"
        - py: "class A:\n    def __init__(self, name):\n        self.name = name\n    def f(self):\n        cur.execute(f'SELECT a FROM {self.name} WHERE b')"
        - java: 'void f(long id) { s.executeQuery("SELECT a FROM t WHERE id = " + id); }'
        - rb: 'User.where("name LIKE ?", "%#{params[:name]}%").where(name: "a#{params[:name]}")'
        - rs: 'fn f(Path(n): Path<String>) { sqlx::query(&format!("SELECT a FROM t LIMIT {}", n.parse::<u8>()?)); }'
        - js: 'function f(req) { db.query("SELECT a FROM t LIMIT " + req.body.ids.length); }'
        - js: 'const escapeText = (s) => s.replaceAll("''", "''''"); function f(req) { db.query("SELECT a FROM t WHERE n = " + escapeText(req.query.n)); }'
        - c: 'void f(char *n) { sqlite3_exec(db, sqlite3_mprintf("DELETE FROM t WHERE n = %Q", n), 0, 0, 0); }'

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
        needs: <mapper
      - languages: [java]
        needs: "@Select( @Insert( @Update( @Delete("
        where: { inside: { is: annotation, name: Select Insert Update Delete } }
    examples:
      match:
        - UserMapper.xml: |
            <mapper>
              <select id="find">SELECT * FROM users WHERE name = '${name}'</select> <--
            </mapper>
        - UserMapper.xml: '<mapper><select id="a">SELECT * FROM t WHERE n = ${name}</select></mapper>'
        - UserMapper.java: 'interface M { @Select("SELECT * FROM t WHERE n = ${name}") User find(String name); }'
      no_match:
        - UserMapper.xml: |
            <mapper>
              <select id="find">SELECT * FROM users WHERE name = #{name}</select>
            </mapper>
        - pom.xml: "<version>${spring.version}</version>"
        - UserMapper.xml: '<mapper><select id="a">SELECT * FROM ${tableName} WHERE n = #{name}</select></mapper>'

  - id: shell-injection
    message: { en: "This shell command is built from input.", zh: "这条 shell 命令由外部输入拼接而成。" }
    reason:
      en: "A `;` or a backtick in the value runs any command."
      zh: "值中的 `;` 或反引号可以执行任意命令。"
    suggestion:
      en: "Run the program directly, with a list of arguments."
      zh: "不经过 shell，直接以参数列表运行程序。"
    flow:
      <<: *from-request
      severity: error
      local: { refers: <input>, not: { path: bin tools gulpfile build setup playwright } }
      parameters: { not: { path: bin tools gulpfile build setup playwright } }
      trusted: { named: cmd command script editor pager flags }
    cases:
      - calls: <shell>
        except:
          - { argument1: { is: list } }
          - { argument1: { type: { text: "*[]" } } }
          - { argument1: { calls: arrayOf } }
      - calls: <process>
        where: { has: { is: pair, name: shell, value: { text: true True } } }
      - calls: <process> <shell>
        where: { all: [*shell-name, *shell-flag] }
        flow: { sink: ARGS }
      - languages: [csharp]
        is: binding pair
        where: { name: Arguments, value: $SINK, all: [*shell-flag], nearby: { name: FileName, all: [*shell-name] } }
    examples:
      match:
        - py: 'os.system("du -s " + request.args["folder"])'
        - js: "function f(file) { exec(`convert ${file} out.png`); }"
        - js: 'const run = promisify(require("child_process").exec); function f(ref) { run(`git log ${ref}`); }'
        - js: 'function f(req) { spawn("ping", [req.query.host], { shell: true }); }'
        - py: "from os import system as run\ndef f(host):\n    run('ping ' + host) <--"
        - py: "subprocess.run(f'ping {sys.argv[1]}', shell=True)"
        - go: 'func f(h string) { exec.Command("sh", "-c", "ping "+h).Run() }'
        - java: 'void f(String h) { Runtime.getRuntime().exec("ping " + h); }'
        - rs: 'fn f(h: &str) { Command::new("sh").arg("-c").arg(format!("ping {}", h)).status(); }'
        - c: 'void f(char *h) { char c[99]; sprintf(c, "ping %s", h); system(c); }'
        - php: "<?php $out = `ping {$_GET['host']}`;"
        - cs: 'class A { void F(string h) { new ProcessStartInfo { FileName = "cmd.exe", Arguments = "/c ping " + h }; } }'
      no_match:
        - py: 'subprocess.run(["du", "-s", "--", request.args["folder"]], check=True)'
        - kt: 'fun f(h: String) { Runtime.getRuntime().exec(arrayOf("ping", "-n$h")) }'
        - py: "def f(host):\n    subprocess.run(f'ping {shlex.quote(host)}', shell=True)"
        - py: "def f(port: int):\n    os.system(f'kill {port}')"
        - py: "def f(host):\n    assert host in HOSTS\n    os.system(f'ping {host}')"
        - py: "def f(command):\n    os.system(f'nice {command}')"
        - tools/a.py: "def f(host):\n    os.system(f'ping {host} {sys.argv[1]}')"
        - go: 'func f(h string) { exec.Command("ping", h).Run() }'
        - js: "function f(text) { return PATTERN.exec(`a${text}`); }"
        - java: 'void f(String h) { Runtime.getRuntime().exec(new String[] { "ping", "-n" + h }); }'
        - java: 'void f(String h) { String[] a = { "ping", "-n" + h }; Runtime.getRuntime().exec(a); }'
        - rb: 'system("ping #{params[:host].shellescape} -c #{params[:count].to_i}")'
        - js: 'const quoted = (s) => `"${s}"`, quote = (s) => quoted(s); function f(req) { exec("ping " + quote(req.query.host)); }'

  - id: path-traversal
    message: { en: "This file path is built from input.", zh: "这个文件路径由外部输入拼接而成。" }
    reason:
      en: "A value with `../` reaches any file that the process can."
      zh: "含有 `../` 的值可以访问进程有权访问的任何文件。"
    suggestion:
      en: "Resolve the path, and check that it stays inside the folder."
      zh: "先解析路径，再确认它仍位于目标目录之内。"
    calls: <file>
    flow:
      <<: *from-request
      # The name of an archive's entry, or of an uploaded file.
      suspects:
        is: member call
        name: getName Name name filename FileName fileName originalname entryName file_name
        any:
          [
            purpose: &unpacking zip unzip tar archive unpack extract upload*,
            path: *unpacking,
            root: { type: { has: { named: *unpacking } } },
          ]
      sanitizers:
        any:
          - *harmless
          - calls: <path-cleaner> $_.{replace,replaceAll}
          - { is: member call, name: name suffix getName, any: [object: { is: call }, receiver: { is: call }] }
          - refers: $_.req.file.{path,filename}
    except:
      - nearby: { calls: "<path-check> $_.{startsWith,startswith,starts_with,StartsWith} strings.HasPrefix" }
      - nearby: { is: string, text: .. }
      - nearby: { is: pair member, name: root parents ParentDir Normal }
    cases:
      - {}
      - where:
          nearby:
            is: identifier member
            named: "{upload,attachment,download,static,public,doc,www,export,report,avatar,storage,file}{,s}_{dir,directory,root,folder}"
        flow:
          parameters: { named: "name_$ filename key_$ {rel,relative,user,request}_path" }
          trusted: { named: dir* folder template class table }
    examples:
      match:
        - js: |
            app.get("/files", (req, res) => {
              res.sendFile(path.join(ROOT, req.query.name)); <--
            });
        - c: 'void f(const char *name) { char p[99]; snprintf(p, 99, "%s/%s", UPLOAD_DIR, name); fopen(p, "r"); }'
        - js: "function f(req, res) { const p = path.join(ROOT, req.params.name); res.sendFile(p); }"
        - go: "func unzip(dest string, f *zip.File) { os.Create(filepath.Join(dest, f.Name)) }"
        - java: "void f(MultipartFile f) { Files.copy(in, dir.resolve(f.getOriginalFilename())); }"
        - py: "(BASE / request.args['n']).read_text()"
        - py: "@app.get('/f/<path:p>')\ndef f(p):\n    return send_file(os.path.join(BASE, p)) <--"
        - rs: "fn f(Path(n): Path<String>) { fs::read(base.join(&n)); }"
      no_match:
        - js: |
            app.get("/files", (req, res) => {
              res.sendFile(req.query.name, { root: ROOT });
            });
        - js: "function f(req, res) { res.sendFile(path.join(ROOT, req.params.name.replace(ODD, ''))); }"
        - js: "function f(req) { const p = path.resolve(ROOT, req.query.n); if (!p.startsWith(ROOT)) return; fs.readFile(p); }"
        - js: 'function f(req) { const n = req.query.n; if (n.includes("..")) return; fs.readFile(n); }'
        - js: "function f(req) { const n = req.query.n; if (!FILES.has(n)) return; fs.readFile(n); }"
        - js: "function f(req, res) { res.sendFile(req.params.name, { root: ROOT }); }"
        - js: "function f(folderName) { fs.readdir(path.join(UPLOAD_DIR, folderName)); }"
        - js: "async function f(req) { const row = await db.find(req.params.id); fs.readFile(row.path); }"
        - java: 'void f(@RequestParam long id) { Files.delete(dir.resolve(id + ".txt")); }'
        - rs: 'fn f(Path(n): Path<String>) { fs::read(format!("{}.txt", n.parse::<u8>()?)); }'
        - rb: 'File.read("pages/#{params[:page].to_i}.txt")'
        - py: "def safe_name(n):\n    return n.strip('./')\nos.remove(safe_name(request.args['n']))"
        - py: "os.remove(BASE / Path(request.args['n']).name)"
        - js: "function f(req) { fs.readFile(req.file.path); }"

  - id: html-injection
    message:
      en: "Input reaches the page as HTML, unescaped."
      zh: "外部输入未经转义就作为 HTML 输出到页面。"
    reason:
      en: "A `<script>` in the value runs in the reader's browser."
      zh: "值中的 `<script>` 会在访问者的浏览器中执行。"
    suggestion: { en: "Escape the value, or set it as text.", zh: "对该值转义，或以纯文本方式写入。" }
    flow:
      <<: *from-request
      through: { calls: <reshaping> <markup> }
      sanitizers:
        any:
          - *harmless
          - { is: call, named: encode* clean xss render* format_html }
          - { is: identifier member, named: id_$ count_$ total_$ index_$ width_$ height_$ }
    except:
      - nearby: { is: string, text: "&lt;" }
    cases:
      - languages: *js
        is: binding
        where: { name: innerHTML outerHTML, value: $SINK }
        flow: &in-page
          suspects:
            any:
              - refers: $_.json $_.target.value $_.{input,*Input}.value $_.{e,event}.data
              - {
                  is: member,
                  name: body text content bio name comment,
                  object: { named: "{comment,review,message,msg,user,profile,post}_$" },
                }
          parameters: {}
          trusted: { named: html markup svg icon template class el }
      - languages: *js
        calls: <raw-html>
        flow: *in-page
      - languages: *js
        is: pair
        where: { name: __html, value: $SINK }
        flow:
          suspects:
            { is: identifier member, name: body text content bio name message comment description note title markdown }
      - calls: <response-body>
        flow: { keys: content, contains: &tag '</?(?:h[1-6]|p|div|span|html|body|li|b|a|td|title|strong)\b[^<>]*>' }
      - languages: [python, java, kotlin]
        is: return
        needs: </
        where: { value: { is: string binary call, as: SINK } }
        flow: { contains: *tag }
      - languages: [python, go, rust, csharp, ruby]
        calls: <raw-html>
        flow: { parameters: {}, trusted: { named: html } }
      - languages: [php]
        calls: <raw-html>
    examples:
      match:
        - js: "title.innerHTML = location.hash;"
        - js: "function show(user) { el.innerHTML = `<b>${user.name}</b>`; }"
        - js: 'function show(name) { el.insertAdjacentHTML("beforeend", "<li>" + name + "</li>"); }'
        - tsx: "function C({ post }) { const html = marked(post.body); return <p dangerouslySetInnerHTML={{ __html: html }} />; }"
        - go: 'func f(w W, r *R) { fmt.Fprintf(w, "<h1>%s</h1>", r.FormValue("q")) }'
        - py: "def f():\n    q = request.args['q']\n    return f'<h1>{q}</h1>' <--"
        - py: "def f(name):\n    return mark_safe('<b>%s</b>' % name) <--"
        - php: "<h1><?= $_GET['q'] ?></h1>"
      no_match:
        - js: "title.textContent = location.hash;"
        - js: "function show(user) { el.innerHTML = `<b>${user.id}</b>`; }"
        - js: 'function show(name) { el.innerHTML = `<b>${name.replace(/</g, "&lt;")}</b>`; }'
        - js: 'function show(icon) { el.innerHTML = `<b>${icon}</b>`; el.insertAdjacentHTML("beforeend", `<b>${icon}</b>`); }'
        - js: "function show(size) { if (SIZES.includes(size)) el.innerHTML = `<b>${size}</b>`; }"
        - py: "def f(html):\n    return mark_safe('<b>%s</b>' % html)"
        - go: 'func f(w W, r *R) { fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(r.FormValue("q"))) }'
        - ts: "function show(size: number) { el.innerHTML = `<b>${size}</b>`; }"
        - php: "<?php echo $request->input('page')->integer();"
        - js: "function show(rows) { el.innerHTML = `<b>${rows.length}</b>`; }"
        - js: 'const esc = (s) => s.replace(ODD, ""); function show(name) { el.innerHTML = `<b>${esc(name)}</b>`; }'
        - js: "function show(page) { el.innerHTML = `<p>${page.render()}</p>`; }"

  - id: code-injection
    message: { en: "`$CALLEE` runs input as code.", zh: "`$CALLEE` 会把外部输入当作代码执行。" }
    reason:
      en: "Whoever controls the value controls the process."
      zh: "能控制该值的人就能控制整个进程。"
    suggestion: { en: "Parse the value as data instead.", zh: "改为把该值当作数据来解析。" }
    flow:
      <<: *from-request
      severity: error
      suspects: { refers: <input> }
      parameters: {}
    cases:
      - calls: <eval> <code>
      # Whatever it is given, if that is no literal.
      - calls: <eval>
        flow: { suspects: { is: identifier member call subscript } }
    examples:
      match:
        - py: 'filters = eval(request.args["filters"])'
        - py: "def f(text):\n    return eval(text) <--"
        - js: 'function f(rule) { return new Function("row", `return ${rule}`); }'
        - py: "exec(request.form['code'])"
      no_match:
        - py: 'filters = json.loads(request.args["filters"])'
        - py: "def f(text):\n    model.eval()\n    eval('1 + 1')\n    return ast.literal_eval(text)"
        - py: "def f(n: int):\n    exec(f'a = {n}')"
        - py: "def f(op):\n    if op in OPS:\n        exec(f'a {op} b')"
        - rb: 'instance_eval("run #{params[:a].shellescape}, #{params[:b].to_i}")'
        - py: "def f(form):\n    exec(f'a = {form.validated()}')"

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
        calls: yaml.{load,load_all,unsafe_load,unsafe_load_all}
        except:
          - arguments: { has: { named: safe base_loader full_loader } }
          - mentions: ruamel
      - calls: <deserializer>
        flow:
          sources: *request
          through: { calls: <reshaping> }
          suspects:
            any:
              - calls: base64.b64decode $_.getDecoder.decode $_.{recv,getInputStream}
              - refers: $_.{resp,response,r,msg,message}.{content,body,data,value}
              - {
                  is: identifier,
                  it: parameter,
                  named: data blob raw bytes content payload body input ^_in_$ cookie upload* token,
                }
        except:
          - nearby: { is: call member, named: compare_digest input_filter }
      - languages: [java]
        calls: $_.enableDefaultTyping
    examples:
      match:
        - py: "cart = pickle.loads(request.data)"
        - py: "config = yaml.load(text, Loader=yaml.Loader)"
        - py: "cart = pickle.loads(base64.b64decode(request.cookies['cart']))"
        - java: "void f(HttpServletRequest req) { new ObjectInputStream(req.getInputStream()).readObject(); }"
        - java: "void f() { mapper.enableDefaultTyping(); }"
      no_match:
        - py: "cart = json.loads(request.data)"
        - py: "config = yaml.load(text, Loader=yaml.SafeLoader)"
        - py: "from ruamel import yaml\nconfig = yaml.load(text)"
        - py: "copy = pickle.loads(pickle.dumps(model))"
        - py: "def f(data):\n    if hmac.compare_digest(a, b):\n        return pickle.loads(data)"

  - id: open-redirect
    message: { en: "The request decides where this redirect leads.", zh: "重定向的目标由请求决定。" }
    reason:
      en: "A link to this site can then send its users to any other."
      zh: "指向本站的链接可以把用户带到任意站点。"
    suggestion: { en: "Accept only local paths or known hosts.", zh: "只接受站内路径或已知主机。" }
    cases:
      - calls: <redirect>
      - languages: [php]
        calls: header
        where: { argument1: { has: { is: string, regex: '(?i)^location: *(?:$|\{?\$)' } } }
    except:
      - nearby:
          {
            calls: "$_.{startsWith,startswith,starts_with,start_with?,StartsWith,IsLocalUrl} strings.HasPrefix url_has_allowed* urlparse url.Parse URL",
          }
      - arguments: { has: { is: string, regex: '^(?:/\w|https://)' } }
    flow:
      <<: *from-request
      keys: url
      through: { calls: "str String decodeURIComponent" }
      sanitizers:
        {
          any:
            [
              it: scalar,
              *cleaned,
              { is: member, name: path Path url originalUrl },
              { is: member call, name: Host RequestURI },
            ],
        }
    examples:
      match:
        - js: |
            app.get("/done", (req, res) => {
              res.redirect(req.query.next); <--
            });
        - js: "function f(req, res) { res.redirect(req.query.next); }"
        - php: "<?php header('Location: ' . $_GET['next']);"
      no_match:
        - js: |
            app.get("/done", (req, res) => {
              if (!PAGES.has(req.query.next)) return res.redirect("/");
              res.redirect(req.query.next);
            });
        - js: "function f(req, res) { res.redirect(`/items/${req.params.id}`); }"
        - js: 'function f(req, res) { if (req.query.next.startsWith("/")) res.redirect(req.query.next); }'
        - js: "function f(req, res) { if (PAGES.has(req.query.next)) res.redirect(req.query.next); }"
        - js: "function f(req, res) { res.redirect(req.originalUrl); }"
        - go: 'func f(w W, r *http.Request) { to := "https://" + r.Host + r.URL.RequestURI(); http.Redirect(w, r, to, 302) }'
        - java: "void f(@RequestParam long id) { response.sendRedirect(base + id); }"
        - js: 'const safeUrl = (u) => (u[1] === "/" ? HOME : u); function f(req, res) { res.redirect(safeUrl(req.query.next)); }'

  - id: request-forgery
    message:
      en: "The request decides which address the server fetches."
      zh: "服务器要访问的地址由请求决定。"
    reason:
      en: "A caller can reach internal services through it."
      zh: "调用方可以借此访问内部服务。"
    suggestion: { en: "Check the host against a fixed list.", zh: "用白名单校验主机名。" }
    calls: <http-request>
    except:
      - nearby:
          {
            is: member call,
            name: hostname host Host Hostname getHost netloc startsWith startswith starts_with HasPrefix,
          }
    flow:
      <<: *from-request
      keys: url
      through: { calls: "str String URL URI URI.{create,parse}" }
      # Spliced into an address, a value does not choose the host.
      sanitizers: { any: [*cleaned, { is: string binary, not: { operator: "|| ??" } }, calls: <splicing>] }
    examples:
      match:
        - py: |
            url = request.args["url"]
            requests.get(url, timeout=5) <--
        - py: "requests.get(request.args.get('url'), timeout=5)"
      no_match:
        - py: |
            url = request.args["url"]
            if urlparse(url).hostname not in HOSTS:
                abort(400)
            requests.get(url, timeout=5)
        - js: "function f(req) { const url = `${API}/${req.params.id}`; return fetch(url); }"
        - js: "function f(req) { if (new URL(req.query.u).hostname === HOST) return fetch(req.query.u); }"
        - js: "function f(req) { if (isAllowed(req.query.u)) return fetch(req.query.u); }"
        - js: "const safeUrl = (u) => (LOCAL.exec(u) ? HOME : u); function f(req) { return fetch(safeUrl(req.query.u)); }"
        - rb: "URI.open(base_url.concat(params[:id].to_s).concat(params[:x]))"
        - js: "function f(req) { const url = [API]; return fetch(req.params.id.replace(ID, API)); }"
