shared:
  - &js [typescript, javascript]
  - &c [c, cpp]
  - &held { as: NAME, it: local }
  - &exported { regex: '^func \([^)]*\) [A-Z]' }
  - &of-self { is: member, object: { it: self } }

rules:
  - id: unclosed-resource
    message: { en: "`$NAME` is opened here and never closed.", zh: "`$NAME` 在这里被打开，却从未关闭。" }
    reason:
      en: "Each call leaks a handle, a connection or memory, until none is left."
      zh: "每次调用都会泄漏句柄、连接或内存，直至耗尽。"
    suggestion:
      en: "Close it on every path, with the language's own construct for that."
      zh: "使用语言提供的机制，确保每条路径上都会关闭它。"
    cases:
      - is: binding
        where:
          value: { any: [calls: <resource>, { it: constructing, has: { calls: <resource> } }] }
          target: { all: [*held], not: { it: error } }
        except: &given-back
          - NAME: { it: released }
          - NAME: { it: escapes }
          # A ticker that is ranged over is used for ever.
          - NAME: { later: { parent: { name: C, parent: { parent: { is: loop } }, not: { parent: { is: unary } } } } }
      - languages: [go]
        is: binding
        where:
          {
            value: { calls: "$_.{Get,Head,Do}" },
            target:
              {
                all: [*held],
                later:
                  {
                    parent:
                      { any: [name: StatusCode, { name: Body, parent: { is: call, named: read* decoder copy } }] },
                  },
              },
          }
        except: *given-back
      - languages: *c
        is: binding
        where: { value: { calls: <allocation> }, target: *held }
        except:
          - NAME: { it: released }
          - NAME: { it: escapes }
          - NAME: { later: { parent: { is: call, not: { calls: <borrowing> } } } }
        message:
          en: "`$NAME` is allocated here and never freed."
          zh: "`$NAME` 在这里分配，却从未释放。"
      - languages: [go]
        pattern: $NAME, _ := $CALL
        needs: WithTimeout WithCancel WithDeadline
        where: { CALL: { calls: "context.With{Timeout,Cancel,Deadline}" } }
      - languages: *js
        calls: global.setInterval {window,document}.addEventListener
        where: { callee: $NAME, function: { as: EFFECT, parent: { name: useEffect } } }
        except:
          - EFFECT: { has: { any: [is: return, name: once signal] } }
        message: { en: "The effect never undoes its `$NAME`.", zh: "该 effect 从未撤销它的 `$NAME`。" }
      - languages: [python]
        calls: global.open
        where:
          {
            as: NAME,
            parent: { any: [calls: "{json,yaml,pickle,toml}.{*load,*dump}", { is: member, name: read* write* }] },
          }
    examples:
      match:
        - py: "def f(p):\n    h = open(p) <--\n    return json.load(h)"
        - js: "async function f() { const c = await pool.connect(); return c.query(q); }"
        - go: "func f() { resp, err := client.Do(req); io.ReadAll(resp.Body) }"
        - go: "func f() { resp, err := api.Get(u); use(resp.StatusCode) }"
        - go: "func f() { t := time.NewTicker(d); <-t.C }"
        - go: "func f() { ctx, _ := context.WithTimeout(p, d) }"
        - js: "useEffect(() => { setInterval(tick, 1000); }, []);"
        - java: "String f() { BufferedReader r = new BufferedReader(new FileReader(p)); return r.readLine(); }"
        - c: 'int f() { FILE *h = fopen(p, "r"); return fgetc(h); }'
        - c: "int f() { char *b = malloc(9); memset(b, 0, 9); return b[0]; }"
        - py: "data = json.load(open(p))"
      no_match:
        - py: "def f(p):\n    with open(p) as h:\n        return json.load(h)"
        - go: "func f() { resp, err := api.Do(req); defer resp.Body.Close() }"
        - go: "func f() *R { resp, err := api.Do(req); log(resp.StatusCode); return resp }"
        - go: "func f() { h, err := os.Open(p); defer h.Close() }"
        - go: "func f() { t := time.NewTicker(d); for range t.C { poll() } }"
        - java: "String f() { try (Reader r = new FileReader(p)) { return r.read(); } }"
        - js: "useEffect(() => { const t = setInterval(tick, 1000); return () => clearInterval(t); }, []);"
        - c: 'FILE *f() { FILE *h = fopen(p, "r"); return h; }'
        - c: "char *f() { char *a = malloc(9); if (!a) return 0; return a; }"
        - c: "void f() { char *a = malloc(9); list_add(l, a); }"
        - cpp: "void f() { char *a = strdup(s); delete a; }"

  - id: early-return-leak
    message:
      en: "This path leaves without releasing `$NAME`."
      zh: "这条路径在退出前没有释放 `$NAME`。"
    reason:
      en: "The release further down is skipped, so the resource leaks or the lock stays held."
      zh: "后面的释放语句被跳过，导致资源泄漏或锁一直被占用。"
    suggestion: { en: "Release it on this path too.", zh: "在这条路径上同样释放它。" }
    is: return
    where: { branch: { is: if case }, held: $NAME }
    examples:
      match:
        - go: "func f() {\n\ts.mu.Lock()\n\tif s.done {\n\t\treturn <--\n\t}\n\ts.mu.Unlock()\n}"
        - c: "int f() {\n  pthread_mutex_lock(&m);\n  if (n == 0)\n    return -1; <--\n  pthread_mutex_unlock(&m);\n}"
        - c: "int f() {\n  FILE *h = fopen(p, m);\n  if (!h) return -1;\n  if (bad(h)) {\n    return -1; <--\n  }\n  fclose(h);\n}"
        - js: "async function f() { const c = await pool.connect(); if (!(await c.query(q))) return null; c.release(); }"
        - go: "func f() {\n\tr, err := get()\n\tif r.StatusCode > 299 {\n\t\treturn errBad <--\n\t}\n\tdefer r.Body.Close()\n}"
      no_match:
        - go: "func f() {\n\ts.mu.Lock()\n\tif s.done {\n\t\ts.mu.Unlock()\n\t\treturn\n\t}\n\ts.mu.Unlock()\n}"
        - go: "func f() {\n\tr, err := get()\n\tif err != nil {\n\t\treturn err\n\t}\n\tdefer r.Body.Close()\n}"
        - go: "func f() {\n\tr, err := get()\n\tswitch {\n\tcase err != nil:\n\t\treturn\n\t}\n\tdefer r.Close()\n}"
        - c: "int f() { FILE *h = fopen(p, m); if (!h) return -1; if (bad(h)) { fclose(h); return -1; } fclose(h); }"
        - go: "func f() {\n\tctx, cancel := context.WithCancel(p)\n\tif bad() {\n\t\treturn\n\t}\n\ts.Shutdown(ctx)\n}"
        - java: "void f() { l.lock(); try { if (done) return; } finally { l.unlock(); } }"

  - id: use-after-free
    message: { en: "`$ARG1` is used after it is freed.", zh: "`$ARG1` 在释放之后又被使用。" }
    reason: { en: "The memory may already hold something else.", zh: "这块内存可能已被挪作他用。" }
    suggestion: { en: "Free it after its last use.", zh: "请在最后一次使用之后再释放。" }
    languages: *c
    calls: free fclose
    where: { it: discarded }
    cases:
      - where:
          argument1: { as: FREED, next_use: { as: USE, any: [it: dereferenced, parent: { is: call return }] } }
          following: { is: identifier member, as: FREED }
        except:
          - USE: { parent: { arguments: { text: "*%p*" } } }
          - next: { it: leaves, not: { has: $FREED } }
        report: USE
      - where: { argument1: $FREED, loop: { step: { target: $FREED, value: { object: $FREED } } } }
        except:
          - following: { it: leaves }
      - where: { argument1: $FREED, next: { target: $FREED, value: { object: $FREED } } }
    examples:
      match:
        - c: |
            void drop(struct node *node) {
              free(node);
              log_id(node->id); <--
            }
        - "void f() {\n  free(n);\n  log(n->id); <--\n}"
        - "void f() { for (n = head; n; n = n->next) { free(n); } }"
        - "void f() { free(n); n = n->next; }"
      no_match:
        - c: |
            void drop(struct node *node) {
              log_id(node->id);
              free(node);
            }
        - "void f() { free(n); n = next; }"
        - 'void f() { free(n); log("%p", n); }'
        - "void f() { free(n); goto out; again: log(n); }"
        - "void f() { for (n = head; n; n = n->next) { free(n); break; } }"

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
    is: identifier member
    where: { as: NAME }
    except:
      - it: locked
      - function:
          { any: [named: new init setup reset_for locked unlocked unsafe, annotations: { name: PostConstruct }] }
      - function: { comment: '(?i)\block|held|hold' }
    cases:
      # Elsewhere in the file the same field is used under a lock.
      - languages: [go]
        needs: Lock()
        where: { all: [*of-self], it: mutated, function: *exported, uses: { it: locked } }
      - languages: [python]
        needs: lock Lock mutex
        where: { all: [*of-self], it: mutated, function: { regex: "^(?:async )?def [a-z]" }, uses: { it: locked } }
      - languages: [java, csharp]
        needs: synchronized lock
        where:
          {
            it: field mutated,
            function: { marked: public },
            declaration: { marked: private, as: FIELD },
            uses: { it: locked },
          }
        except:
          - FIELD: { has: &thread-safe { named: concurrent atomic copy_on_write synchronized* blocking adder } }
      - languages: *c
        needs: mutex_lock
        where:
          {
            as: NAME,
            any: [it: global, is: member],
            it: mutated,
            function: { not: { marked: static } },
            file: { is: identifier member, as: NAME, it: locked },
          }
      # The type has a mutex, and this method of it writes to a field that is declared below that.
      - languages: [go]
        needs: Mutex
        where:
          {
            as: NAME,
            all: [*of-self],
            it: mutated,
            function: *exported,
            declaration: { before: { is: binding, type: { refers: <mutex> }, parent: { has: { name: $NAME } } } },
          }
      - languages: [go]
        needs: func(
        where: { it: captured mutated, function: { parent: { any: [parent: { is: spawn }, calls: $_.Go], loop: {} } } }
        except:
          - holds: { calls: make, count: 2, argument1: { text: "[]*" }, not: { argument2: { text: "0" } } }
      - languages: [go]
        needs: ResponseWriter gin.Context
        where: { it: global mutated, function: { parameters: { type: { text: http.ResponseWriter *gin.Context } } } }
      - languages: [python]
        severity: info
        needs: Thread Lock
        where: { it: global mutated, parent: { is: binding }, function: { has: { is: outer } } }
      # One object of these serves every request.
      - languages: [java]
        needs: Controller Service Component HttpServlet
        where:
          it: field mutated
          function: { marked: public }
          class:
            { any: [annotations: { name: RestController Controller Service Component }, bases: { name: HttpServlet }] }
          declaration:
            { marked: private, any: [type: { text: int long }, value: { name: Hash* LinkedHash* Tree* Array* }] }
      - languages: [java]
        needs: volatile
        where:
          {
            it: field mutated,
            function: { marked: public },
            declaration: { marked: volatile, type: { text: int long } },
          }
      - languages: [java]
        needs: DateFormat
        where: { parent: { is: binding, marked: static, target: $NAME, value: { calls: SimpleDateFormat } } }
        except:
          - mentions: synchronized
      - languages: [rust]
        needs: static
        where: { parent: { is: binding, all: [marked: static, marked: mut], target: $NAME } }
    examples:
      match:
        - go: |
            type Counter struct {
              mu   sync.Mutex
              hits map[string]int
            }
            func (c *Counter) Add(page string) {
              c.hits[page]++ <--
            }
        - go: "type C struct { items M }\nfunc (c *C) Get() { c.mu.Lock(); use(c.items) }\nfunc (s *C) Put() { s.items[k] = v } <--"
        - py: "class C:\n  def get(self):\n    with self._lock:\n      return self.n\n  def add(self):\n    self.n += 1 <--"
        - java: "class C { private int n; public synchronized int get() { return n; } public void add() { n++; } }"
        - c: "int count;\nvoid a() { pthread_mutex_lock(&m); count++; }\nvoid b() { count--; } <--"
        - go: "type C struct {\n\tmu sync.Mutex\n\tn map[string]int\n}\nfunc (c *C) Inc() { c.n[k]++ } <--"
        - go: "func f() { var out []int; for _, u := range us { go func() { out = append(out, u) }() } }"
        - go: "var hits = map[string]int{}\nfunc h(w http.ResponseWriter) { hits[k]++ } <--"
        - py: "n = 0\ndef work():\n    global n\n    n += 1 <--\nThread(target=work).start()"
        - java: "@Service class C { private final Map<K, V> m = new HashMap<>(); public void f() { m.put(k, v); } }"
        - java: "class C { private volatile int n; public void f() { n++; } }"
        - java: "class C { static final SimpleDateFormat F = new SimpleDateFormat(P); }"
        - rs: "static mut COUNT: u32 = 0;"
      no_match:
        - go: |
            type Counter struct {
              mu   sync.Mutex
              hits map[string]int
            }
            func (c *Counter) Add(page string) {
              c.mu.Lock()
              defer c.mu.Unlock()
              c.hits[page]++
            }
        - go: "var hits = map[string]int{}\nfunc h(w http.ResponseWriter) { mu.Lock(); hits[k]++ }"
        - go: "func f() { out := make([]int, n); for i := range us { go func() { out[i] = 1 }() } }"
        - go: "func f() { out := make([]int, n, m); for i := range us { out[i] = 1 } }"
        - py: "class C:\n  def get(self):\n    with self.clock:\n      return self.n\n  def add(self):\n    self.n += 1\n    lock()"
        - java: "class C { private volatile int n; public void init() { n++; } }"
        - java: "class C { private volatile int n;\n// The caller holds the lock.\npublic void f() { n++; } }"
        - java: "class C { private Map<K, V> m = new ConcurrentHashMap<>(); synchronized void g() { m.clear(); } public void f() { m.put(k, v); } }"
        - java: "class C { static final DateFormat F = new SimpleDateFormat(P); synchronized void f() {} }"
        - c: "int count;\nvoid a() { pthread_mutex_lock(&m); count++; }\nstatic void b() { count--; }"

  - id: no-timeout
    severity: info
    message: { en: "This request has no timeout.", zh: "这个请求没有设置超时。" }
    reason:
      en: "A server that never answers blocks the caller for ever."
      zh: "服务器一直不响应时，调用方会被永久阻塞。"
    suggestion: { en: "Give it a timeout.", zh: "为它设置超时。" }
    cases:
      - languages: [python]
        calls: requests.{get,post,put,patch,delete,head,request} urllib.request.urlopen global.urlopen
        severity: warning
        where: { callee: $CALLED }
        except:
          - &limited { arguments: { any: [named: timeout, is: spread] } }
          - replacement: { callee: $CALLED, not: *limited }
      - languages: [go]
        calls: http.{Get,Post,PostForm,Head} http.DefaultClient.Do
        except:
          - nearby: { is: call, named: with_context with_timeout }
      - languages: [go]
        is: object
        where: { type: { refers: http.Client }, count: 0 }
        except:
          - mentions: WithContext Timeout
      - languages: [java, rust]
        calls: $_.openConnection HttpRequest.newBuilder RestTemplate reqwest.{get,Client.new}
        except:
          - mentions: timeout Timeout
          - { name: openConnection, parent: { is: return } }
      - languages: *c
        calls: curl_easy_perform
        where: { before: { calls: curl_easy_init } }
        except:
          - mentions: CURLOPT_TIMEOUT CURLOPT_LOW_SPEED
      - languages: *js
        calls: axios.create
        where: { argument1: { item: { name: baseURL, not: { value: { text: /* } } } } }
        except:
          - any: [mentions: timeout Timeout, has: { is: spread }]
      # A browser gives up by itself, so only a server's call to another host counts, or one that departs from its file's habit.
      - languages: *js
        calls: global.fetch
        where:
          argument1:
            any:
              [
                { is: string, text: "https://*" },
                { text: "${*", has: { named: url base api } },
                { is: identifier member, named: "*_url_$", not: { named: ^_url_$ } },
              ]
        except:
          - nearby: &configurable { any: [is: spread, named: timeout signal options init config] }
          - mentions: document. window. localStorage. "react" 'react' "vue" 'vue' import.meta.env
          - path: jsx tsx vue svelte html script scripts tools bin
      - languages: *js
        calls: global.fetch axios axios.{get,post,put,patch,delete}
        where: { callee: $CALLED, siblings: { callee: $CALLED, arguments: { has: { name: timeout } } } }
        except:
          - nearby: *configurable
    examples:
      match:
        - py: "requests.post(url, json=body)"
        - py: "-requests.get(url, timeout=5)\n+requests.get(url) <--"
        - go: "func f() { http.Get(url) }"
        - go: "var client = &http.Client{}"
        - java: "void f() { URLConnection c = url.openConnection(); c.connect(); }"
        - rs: "async fn f() { reqwest::get(url).await; }"
        - c: "void f() { CURL *c = curl_easy_init(); curl_easy_perform(c); }"
        - js: "const http = axios.create({ baseURL });"
        - js: "async function f() { return fetch(`${BILLING_URL}/invoices`); }"
        - js: "function a() { fetch(u, { signal: AbortSignal.timeout(9) }); }\nfunction b() { fetch(u); } <--"
      no_match:
        - py: "requests.post(url, json=body, timeout=5)"
        - py: "-requests.get(url)\n+requests.get(BASE + '/status')"
        - py: "def f(key):\n    requests = {}\n    return requests.get(key)"
        - go: "func f() { r = r.WithContext(ctx); http.DefaultClient.Do(r) }"
        - go: "func f() { c := &http.Client{}; c.Timeout = d }"
        - java: "void f() { url.openConnection().setReadTimeout(9); }"
        - java: "Object f() { return url.openConnection(); }"
        - c: "void f() { CURL *c = curl_easy_init(); set(c, CURLOPT_TIMEOUT); curl_easy_perform(c); }"
        - js: "axios.create({ baseURL, timeout: 9 });"
        - js: 'axios.create({ baseURL: "/api" });'
        - js: "function f() { return fetch(API_URL, { signal }); }\nfunction g() { return fetch(base_url); }\n// document.title"
        - js: "function f() { return fetch(API_URL, { signal }); }\nfunction g() { return fetch(url); }"
        - tsx: "fetch(API_URL);"
        - js: "function a() { fetch(u, { signal: AbortSignal.timeout(9) }); }\nfunction b(options) { fetch(u, options); }"
        - js: "axios.create({ baseURL, ...shared });"

  - id: query-in-loop
    severity: info
    message: { en: "This query runs once for each item.", zh: "这条查询会对每个元素各执行一次。" }
    reason: { en: "A thousand items make a thousand round trips.", zh: "一千个元素就意味着一千次往返。" }
    suggestion:
      en: "Fetch them all in one query before the loop."
      zh: "在循环之前用一条查询一次取回。"
    where:
      {
        inside:
          {
            as: LOOP,
            any: [is: loop, { is: function, parent: { name: forEach map for_each each } }],
            body: { has: { as: QUERY, calls: $_.* } },
          },
        as: QUERY,
      }
    except:
      - LOOP:
          {
            any:
              [
                not: { any: [value: {}, initializer: {}, is: function] },
                target: &batched { has: { named: batch* chunk* page* attempt* retr* tries } },
                value: *batched,
                initializer: *batched,
              ],
          }
      - path: migrat* seed* script scripts management
      - arguments:
          { has: { any: [named: batch* chunk* in_$ url, { is: string, regex: '(?i)\bin ?[(:]|any\(|^http' }] } }
    cases:
      - calls: $_.{query*,Query*,execute,get,Get,prepare*,fetch*}
        where: { arguments: { is: string, regex: '(?is)^\s*select\s.*\bwhere\b' } }
      - calls: >
          $_.objects.get $_.objects.filter.{count,first,exists} $_.query.{get,filter*} $_.session.{query,get}
          $_.{findOne,findOneBy,findById,findByPk,findUnique,findFirst,find_one,selectById,selectByPrimaryKey,selectOne}
          $_.{repo,*Repo,repository,*Repository,dao,*Dao}.{find,get,count}*By* $_.db.{First,Where.First,Where.Find}
      - languages: [python]
        calls: $_.objects.filter
        where: { count: 1, loop: { target: $ITEM }, arguments: { value: { root: $ITEM } } }
        except:
          - parent: { name: update delete }
    examples:
      match:
        - py: |
            for order in orders:
                notify(User.objects.get(id=order.user_id)) <--
        - js: 'for (const o of orders) { await db.query("SELECT * FROM items WHERE order_id = $1", [o.id]); }'
        - py: "for o in orders:\n    user = User.objects.get(id=o.user_id) <--"
        - py: "for o in orders:\n    items = Item.objects.filter(order=o) <--"
      no_match:
        - py: |
            users = User.objects.in_bulk([order.user_id for order in orders])
            for order in orders:
                notify(users[order.user_id])
        - py: "for row in cur.execute('SELECT a FROM t WHERE b = 1'):\n    use(row)"
        - py: "for attempt in range(3):\n    User.objects.get(id=1)"
        - py: "while busy():\n    User.objects.get(id=1)"
        - py: "for ids in groups:\n    cur.execute('SELECT a FROM t WHERE b IN (?)', ids)"
        - py: "for o in orders:\n    Item.objects.filter(order=o).delete()"
        - app/migrations/a.py: "for o in orders:\n    User.objects.get(id=o.user_id)"

  - id: remote-call-in-transaction
    message:
      en: "A remote call runs inside a database transaction."
      zh: "在数据库事务中发起了远程调用。"
    reason:
      en: "Locks and a connection are held while it waits, and a rollback cannot undo it."
      zh: "等待期间会一直占用锁和连接，而且回滚无法撤销该调用。"
    suggestion:
      en: "Make the call before the transaction, or after it commits."
      zh: "把调用移到事务开始之前或提交之后。"
    calls: <remote-call>
    needs: ransaction atomic begin
    where:
      inside:
        any:
          - { is: function, annotations: { name: Transactional atomic, as: ANNOTATION } }
          - { is: with, value: { has: { name: atomic begin } } }
          - {
              is: function,
              parent: { calls: "$_.{transaction,$transaction,Transaction} $_.transactionTemplate.execute*" },
            }
    except:
      - inside: { name: afterCommit on_commit }
      - ANNOTATION: { has: { name: NOT_SUPPORTED NEVER } }
      - receiver: { named: jdbc db redis cache }
    examples:
      match:
        - py: |
            with transaction.atomic():
                order.save()
                requests.post(HOOK, timeout=5) <--
        - java: "class A { @Transactional void f() { repo.save(o); stockClient.reserve(o); } }"
        - py: "with transaction.atomic():\n    requests.post(url, timeout=5) <--"
      no_match:
        - py: |
            with transaction.atomic():
                order.save()
            requests.post(HOOK, timeout=5)
        - py: "with transaction.atomic():\n    order.save()\nrequests.post(url, timeout=5)"
        - py: "with transaction.atomic():\n    transaction.on_commit(lambda: requests.post(url))"
        - java: "class A { @Transactional(propagation = NEVER) void f() { stockClient.reserve(o); } }"
        - java: "class A { @Transactional void f() { jdbcClient.sql(q); } }"

  - id: blocking-in-async
    message:
      en: "`$CALLEE` blocks the thread inside an async function."
      zh: "`$CALLEE` 在异步函数中阻塞了线程。"
    reason:
      en: "Every other task on the event loop waits with it."
      zh: "事件循环上的其他任务都会随之等待。"
    suggestion: { en: "Use the asynchronous form.", zh: "改用对应的异步写法。" }
    calls: <blocking>
    where: { function: { marked: async } }
    examples:
      match:
        - py: |
            async def poll():
                time.sleep(1) <--
        - py: "from time import sleep\nasync def f():\n    sleep(1) <--"
      no_match:
        - py: |
            async def poll():
                await asyncio.sleep(1)
        - py: "def f():\n    time.sleep(1)"
