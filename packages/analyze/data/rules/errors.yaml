shared:
  - &js [typescript, javascript]
  - &c [c, cpp]
  - &regex { any: [&literal-regex { is: string, text: /* }, holds: *literal-regex, named: re regex pattern] }
  - &search { calls: $_.find, argument1: { is: function } }
  - &map-lookup { name: get, count: 1, receiver: { as: MAP, any: [refers: <map>, holds: { is: object }] } }
  - &key-known
    nearby:
      any:
        - { is: call, name: has containsKey keySet keys set put putIfAbsent computeIfAbsent, receiver: $MAP }
        - { is: binary, operator: in not_in, right: $MAP }
  - &dropped { any: [it: discarded, it: tested] }
  - &predicate-result { parent: { is: function, parent: { is: call, name: filter some every find findIndex } } }
  - &in-async { function: { it: async } }
  # Kept in a variable, then used as if it were its value.
  - &kept
    parent:
      is: binding
      target:
        is: identifier
        next_use:
          any:
            - { it: dereferenced, not: { parent: { name: then catch finally cancel add_done_callback } } }
            - it: tested
            - parent: { operand: { is: "null" } }
            - parent: { is: loop }
            - within: { calls: "$_.{json,send} json* JSON.parse" }
        not: { any: [later: { it: awaited }, named: promise task pending future coro] }
  - &unawaited { not: { it: awaited }, any: [*dropped, *kept] }
  - &error-status {
      any:
        [
          { is: number, text: 4* 5* },
          named: bad unauthorized forbidden not_found conflict internal not_allowed too_many unprocessable,
        ],
    }
  - &ok-status { any: [{ is: number, text: 200 201 }, name: StatusOK OK] }

rules:
  - id: unchecked-null
    message:
      en: "`$NAME` may be missing here, and is used without a check."
      zh: "`$NAME` 此处可能为空，却未经检查就被使用。"
    reason:
      en: "The call that gives it returns nothing when it finds nothing, or fails."
      zh: "产生它的调用在没有结果或失败时会返回空值。"
    suggestion: { en: "Handle the missing case first.", zh: "先处理为空的情况。" }
    is: binding
    where: { target: { as: NAME, next_use: { as: USE, it: dereferenced } } }
    report: USE
    except:
      - USE: { it: checked }
      - it: in-condition
    cases:
      - languages: [typescript, javascript, python, java, c, cpp]
        where: { value: { any: [calls: <nullable>, { calls: <nullable-lookup>, count: 1 }, *search] } }
        except:
          - value: { has: { name: rejectOnEmpty } }
      - languages: *js
        where:
          value:
            any:
              - { calls: $_.exec, count: 1, receiver: *regex }
              - { is: member subscript, object: { refers: $_.req.headers } }
      - languages: [python]
        where:
          {
            value:
              {
                any:
                  [calls: $_.fetchone, { calls: $_.session.get, argument2: {}, argument1: { regex: "^[A-Z][a-z]" } }],
              },
          }
        except:
          - before: { is: string, regex: '(?i)count\(|sum\(|max\(|exists|returning' }
      - languages: [java]
        where: { value: $OPTIONAL.orElse(null) }
      - languages: [typescript, javascript, java, python]
        severity: info
        where: { value: *map-lookup }
        except: [*key-known]
      - languages: [typescript, javascript, python, java]
        where:
          value:
            it: direct
            definition:
              any:
                - last: { is: return, value: { is: "null" } }
                - type: { text: "*|null *|undefined *|null> *|undefined> *|None Optional[*" }
                - annotations: { name: Nullable }
    examples:
      match:
        - ts: |
            const user = await User.findById(id);
            send(user.email); <--
        - ts: "async function f(id) {\n  const user = await User.findById(id);\n  return user.email; <--\n}"
        - js: "function f(req) {\n  const header = req.headers.authorization;\n  return header.split(' '); <--\n}"
        - py: "def f(s):\n    m = re.match(P, s)\n    return m.group(1) <--"
        - py: "def f(cur):\n    row = cur.fetchone()\n    return row[0] <--"
        - java: "String f() { User u = repo.findById(id).orElse(null); return u.getName(); }"
        - java: "String f(Map<String, User> users) { User u = users.get(id); return u.getName(); }"
        - py: "def find(k):\n    return None\ndef f():\n    u = find(1)\n    return u.name <--"
        - c: "void f() { struct n *p = malloc(sizeof(*p)); p->next = 0; }"
      no_match:
        - ts: |
            const user = await User.findById(id);
            if (!user) throw new NotFound(id);
            send(user.email);
        - ts: "async function f(id) { const user = await User.findById(id); if (!user) return; return user.email; }"
        - js: "async function f(id) { const user = await User.findByPk(id, { rejectOnEmpty: true }); return user.email; }"
        - ts: "function page(): { next: string | null } {} function f() { const p = page(); return p.next; }"
        - py: "def f(s):\n    m = re.match(P, s)\n    return m.group(1) if m else None"
        - py: "def f(s):\n    if m := re.match(P, s):\n        return m.group(1)"
        - py: "def f(cur):\n    cur.execute('SELECT count(*) FROM t')\n    row = cur.fetchone()\n    return row[0]"
        - py: "def f(users: dict):\n    if key in users:\n        u = users.get(key)\n        return u.name"
        - c: "void f() { struct n *p = malloc(sizeof(*p)); if (p == NULL) return; p->next = 0; }"

  - id: unchecked-result
    severity: info
    message: { en: "A result that may be missing is used at once.", zh: "可能为空的结果被直接使用。" }
    reason:
      en: "When there is none, this throws or panics."
      zh: "没有结果时，这里会抛出异常或崩溃。"
    suggestion: { en: "Handle the missing case.", zh: "处理没有结果的情况。" }
    cases:
      - languages: *js
        calls: $_.{find,match}
        where: { it: dereferenced, any: [*search, { name: match, argument1: *regex }] }
        except:
          - before: { calls: "$_.{test,match,includes,startsWith,some}" }
      - languages: [python]
        calls: re.{match,search,fullmatch}
        where: { it: dereferenced }
      - languages: [python]
        calls: <nullable-lookup>
        where: { count: 1, it: dereferenced }
      - languages: [java]
        pattern: $OPTIONAL.get()
        where: { OPTIONAL: { any: [calls: "$_.{find*,max,min}", refers: Optional, holds: { calls: $_.find* }] } }
        except:
          - inside: { is: function, has: { is: call, name: isPresent isEmpty orElseThrow exists* } }
      - languages: [rust]
        calls: $_.unwrap
        where:
          receiver: { calls: <fallible>, as: CALL }
          function:
            {
              any:
                [
                  it: async,
                  type: { text: "*Result* *Option* *Response* *StatusCode*" },
                  named: "^_{load,parse,read,handle,fetch}",
                ],
            }
        except:
          - CALL: { any: [receiver: { it: literal }, { argument1: { it: literal }, not: { name: get } }] }
          - any: [function: { name: main }, path: build examples]
      - languages: [rust]
        pattern: ["$MAP.get($KEY).unwrap()", "$MAP.get_mut($KEY).unwrap()"]
        where: { KEY: { is: identifier }, function: { marked: pub } }
        except:
          - nearby: { calls: "$_.{contains_key,insert,len}" }
      - languages: [go]
        pattern: $NAME := $VALUE.($TYPE)
        needs: .(
        where: { NAME: { is: identifier }, VALUE: { any: [calls: $_.Value, index: { is: string }] } }
      - languages: [typescript, javascript, java]
        calls: $_.get
        where:
          all: [*map-lookup]
          any:
            - { it: dereferenced, not: { parent: { text: "*!.*" } } }
            - parent: { is: binding, type: { text: int long double boolean } }
            - { parent: { operator: + - }, within: { calls: $_.put } }
        except:
          - before: { is: call, name: has containsKey keySet keys set put putIfAbsent computeIfAbsent, receiver: $MAP }
          - before: { is: binary, operator: == !=, has: $MAP }
    examples:
      match:
        - js: "const name = users.find((user) => user.id === id).name;"
        - js: "const name = users.find((u) => u.id === id).name;"
        - js: "const id = url.match(/items.(\\d+)/)[1];"
        - py: "year = re.search(P, text).group(1)"
        - py: "home = os.getenv('HOME').strip()"
        - java: "User f() { return repo.findById(id).get(); }"
        - java: "User f() { Optional<User> u = repo.lookup(id); return u.get(); }"
        - rs: "fn f(s: &str) -> Result<u16> { Ok(s.parse::<u16>().unwrap()) }"
        - rs: "pub fn f(k: &str) -> u32 { *m.get(k).unwrap() }"
        - go: 'func f() { id := claims["sub"].(string) }'
        - java: "String f(Map<Long, User> users) { return users.get(id).getName(); }"
        - java: "void f(Map<String, Integer> seen) { seen.put(k, seen.get(k) + 1); }"
      no_match:
        - js: "const name = users.find((user) => user.id === id)?.name;"
        - js: "const name = users.find((u) => u.id === id)?.name;"
        - js: "if (/a/.test(url)) use(url.match(/a/)[0]);"
        - java: "User f(Optional<User> u) { return u.isPresent() ? u.get() : null; }"
        - rs: 'fn f() -> Result<Addr> { Ok("127.0.0.1:80".parse().unwrap()) }'
        - rs: "async fn main() { s.parse().unwrap() }"
        - rs: "pub fn f(k: &str) -> u32 { m.insert(k, 1); *m.get(k).unwrap() }"
        - go: 'func f() { id, ok := claims["sub"].(string) }'
        - ts: "function f(m: Map<K, V>) { return m.get(k)!.name; }"
        - java: "void f(Map<String, Integer> seen) { if (seen.containsKey(k)) seen.put(k, seen.get(k) + 1); }"
        - java: "void f(Map<String, User> users) { if (users.get(k) != null) users.get(k).save(); }"
        - examples/a.rs: "fn load(s: &str) -> Result<u16> { Ok(s.parse().unwrap()) }"

  - id: ignored-error
    message: { en: "The error of this call is not checked.", zh: "没有检查这个调用的错误。" }
    reason:
      en: "After a failure the code goes on as if it had worked."
      zh: "失败之后，代码会像成功了一样继续执行。"
    suggestion: { en: "Check the error, and return or handle it.", zh: "检查该错误，并返回或处理它。" }
    cases:
      # To write `_` is to decide that the error does not matter, so it is only noted.
      - languages: [go]
        severity: info
        pattern: ["$NAME, _ := $CALL", "$NAME, _ = $CALL"]
        where:
          count: 2
          CALL:
            any:
              - calls: <fallible>
              - definition: { type: { text: "*,error" } }
              - calls: $_.{repo,*Repo,store,*Store,db,DB,service,*Service,svc,client,*Client}.*
        except:
          - CALL: { count: 1, argument1: { it: literal } }
          - CALL: { has: { name: DefaultQuery } }
          - NAME: { next_use: { parent: { operand: { is: "null" } } } }
      - languages: [go, rust, c, cpp]
        calls: <must-check>
        where: { it: discarded, not: { parent: { is: binding } } }
        except: &need-not-check
          - has: { named: stderr stdout }
          - function: { name: drop }
          - definition: { not: { type: {} } }
      - languages: [go, rust]
        severity: info
        calls: <must-check>
        where: { any: [it: discarded, parent: { name: ok, parent: { it: discarded } }] }
        except: *need-not-check
      - languages: [go]
        severity: info
        pattern: _ = $CALL
        where: { count: 1, CALL: { calls: "$_.{Save,Insert,Update,Create,Commit,Publish,Charge}*" } }
        except:
          - comment: .
      - languages: [go]
        is: binding
        where:
          value: { is: call }
          target: { it: error, as: ERR, next_use: { it: assigned, as: AGAIN } }
          following: { is: binding, target: $AGAIN }
        except:
          - AGAIN: { parent: { value: { has: $ERR } } }
          - value: { calls: errors.New fmt.Errorf }
      - languages: [go]
        is: binding
        where:
          next: { is: defer, value: { name: Close }, next: { is: if, condition: { operand: $ERR } } }
          target: { it: error, as: ERR }
      - languages: *js
        severity: info
        is: function
        where:
          {
            parameters: { name: err error, as: ERR, not: { later: {} } },
            parent: { is: call, argument2: {} },
            regex: '^[^(]*\(err\w*,',
          }
        except:
          - parent: { name: use onError setErrorHandler on }
      - languages: [rust]
        calls: $_.write
        needs: Write
        where:
          count: 1
          receiver: { named: stream file socket sock conn writer stdout stdin ^_f_$ ^_w_$ out }
          any: [parent: { is: statement }, parent: { name: unwrap, parent: { it: discarded } }]
        message:
          en: "`write` may write only a part, and its count is not checked."
          zh: "`write` 可能只写入一部分，而其返回的字节数没有被检查。"
        suggestion: { en: "Use `write_all`.", zh: "改用 `write_all`。" }
    examples:
      match:
        - go: |
            func save(data []byte) error {
              os.WriteFile("state.json", data, 0o600) <--
              return nil
            }
        - go: "func f() { n, _ := strconv.Atoi(s) }"
        - go: "func load() (int, error) { return 0, nil }\nfunc f() { n, _ := load() } <--"
        - go: "func f() { json.Unmarshal(data, &v) } <-- warning"
        - go: "func f() { _ = json.Unmarshal(data, &v) } <-- info"
        - go: "func f() { _ = s.store.Save(order) }"
        - go: "func f() {\n\ta, err := one() <--\n\tb, err := two(a)\n\treturn err\n}"
        - go: "func f() {\n\tr, err := http.Get(u) <--\n\tdefer r.Body.Close()\n\tif err != nil {\n\t\treturn\n\t}\n}"
        - rs: "fn f() { let _ = file.write_all(data); }"
        - js: "fs.readFile(p, (err, text) => done(text.trim()));"
        - rs: "use std::io::Write; fn f() { stream.write(&frame)?; }"
        - c: "void f() { setuid(uid); }"
      no_match:
        - go: |
            func save(data []byte) error {
              return os.WriteFile("state.json", data, 0o600)
            }
        - go: "func f() {\n\tif err := json.Unmarshal(data, &v); err != nil {\n\t\treturn\n\t}\n\tv, _ := cache[k]\n}"
        - go: 'func f() { u, _ := url.Parse("/a") }'
        - go: 'func f() { a, b := one(), ""; a, b = two(), three() }'
        - go: 'func f() { n, _ := strconv.Atoi(c.DefaultQuery("page", "1")) }'
        - go: "func f() { user, _ := s.repo.Find(id); if user == nil { return } }"
        - go: "func f() {\n\t// Best effort.\n\t_ = s.store.Save(order)\n}"
        - go: "func f() {\n\terr := errors.New(why)\n\tif ok {\n\t\terr = two()\n\t}\n}"
        - go: "func f() {\n\terr := one()\n\terr = wrap(err)\n}"
        - rs: "fn f() { let _ = stderr().write_all(data); file.write_all(data)?; }"
        - rs: "fn drop(&mut self) { let _ = self.file.sync_all(); }"
        - js: 'app.on("error", (err, context) => done());'
        - js: "fs.readFile(p, (err, text) => done(err, text));"
        - go: "func f() error { _, err = s.store.Save(o); n, _, err := s.store.Find(id); return err }"
        - rs: "impl A { fn save(&self) {} fn f(&self) { self.save(); } }"

  - id: swallowed-error
    message: { en: "This error is dropped without a trace.", zh: "这个错误被悄悄丢弃了。" }
    reason:
      en: "The caller takes a failure for a success, and nothing records it."
      zh: "调用方会把失败当作成功，而且没有任何记录。"
    suggestion:
      en: "Handle it, pass it on, or say in a comment why it does not matter."
      zh: "处理或继续抛出它，或用注释说明为何可以忽略。"
    except:
      - comment: '(?i)ignor|best.effort|intention|expected|optional|harmless|safe|not? (?:fatal|critical|care|need)|fall|already|may |fine|\bok|no-?op|noth|skip|\w+ \w+ \w+ \w+'
    cases:
      # Whatever its type, the failure of a write matters.
      - languages: [python]
        is: catch
        where:
          {
            it: empty,
            parent: { first: { has: { is: call, named: "^_{save,write,commit,charge,insert,send,publish,upload}" } } },
          }
        except:
          - type:
              {
                has:
                  { named: not_found exists integrity duplicate broken_pipe cancel* keyboard exit attribute unicode },
              }
      # Most of the others are meant.
      - languages: [typescript, javascript, java, csharp, php]
        severity: info
        is: catch
        where: { it: empty }
        except:
          - target: { name: ignore ignored expected unused _* }
          - type: { text: "*NumberFormat* *NoSuch* *ClassNotFound* *Cancel*" }
          - parent:
              &tidies {
                count: 1,
                first:
                  {
                    has:
                      {
                        named: close destroy unlink rm remove abort cancel disconnect kill release parse require local_storage session_storage dispose,
                      },
                  },
              }
      - languages: [python]
        severity: info
        is: catch
        where:
          {
            any: [not: { type: {} }, type: { name: Exception BaseException }],
            count: 1,
            first: { text: pass continue ... },
          }
        except:
          - function: { name: __del__ }
          - parent: *tidies
      - languages: *js
        calls: $_.catch
        where:
          argument1: { is: function, it: empty }
          receiver: { has: { is: call, named: save insert update write commit charge create send publish } }
      - languages: [go]
        is: if
        where:
          condition: { operator: "!=", left: { it: error, as: ERR }, right: { is: "null" } }
          any: [it: empty, { count: 1, first: { is: return, text: "*nil", not: { has: $ERR } } }]
          function: { type: { text: "*error" } }
          not: { alternative: {} }
        except:
          - function: { parameters: { type: { name: DirEntry FileInfo } } }
      - languages: [rust]
        is: case
        where: { condition: { text: Err_* }, body: { text: "{} () Ok() returnOk()" } }
      - languages: [java]
        is: catch
        where:
          type: { text: SQLException IOException DataAccessException }
          count: 1
          first: ["return null;", "return true;", "return List.of();", "return Collections.emptyList();"]
        except:
          - function: { named: "^_{try,is,has,can} or_null quiet*" }
    examples:
      match:
        - py: |
            try:
                gateway.charge(order)
            except Exception: <--
                pass
        - java: "void f() { try { save(); } catch (IOException e) { } }"
        - py: "try:\n    load()\nexcept Exception: <--\n    pass"
        - py: "try:\n    gateway.charge(order)\nexcept PaymentError: <--\n    pass"
        - js: "await order.save().catch(() => {});"
        - go: "func f() error {\n\tif err := save(); err != nil { <--\n\t\treturn nil\n\t}\n\treturn nil\n}"
        - rs: "fn f() { match save() { Ok(n) => log(n), Err(_) => {} } }"
        - java: "String f() { try { return read(); } catch (IOException e) { return null; } }"
      no_match:
        - py: |
            try:
                gateway.charge(order)
            except Exception:
                log.exception("charge failed")
                raise
        - js: "try { warm(); } catch {\n  // Best effort: the cache is optional.\n}"
        - js: "try { warm(); } catch (ignored) {}"
        - js: "try { socket.close(); } catch {}"
        - java: "void f() { try { n = read(s); } catch (NumberFormatException e) { } }"
        - java: "String tryRead() { try { return read(); } catch (IOException e) { return null; } }"
        - py: "try:\n    write(p)\nexcept FileNotFoundError:\n    pass"
        - py: "try:\n    os.remove(p)\nexcept Exception:\n    pass"
        - py: "def __del__(self):\n    try:\n        self.flush()\n    except Exception:\n        pass"
        - go: "func f(d fs.DirEntry, err error) error {\n\tif err != nil {\n\t\treturn nil\n\t}\n\treturn g()\n}"
        - go: "func f() error {\n\tif err != nil {\n\t} else {\n\t\tg()\n\t}\n\treturn err\n}"
        - go: "func f() (error, error) {\n\tif err != nil {\n\t\treturn err, nil\n\t}\n\treturn g()\n}"

  - id: missing-await
    message:
      en: "`$CALLEE` is asynchronous, and its result is not awaited."
      zh: "`$CALLEE` 是异步的，但没有等待其结果。"
    reason:
      en: "The code goes on before the work is done, sees no failure, and holds a promise instead of the value."
      zh: "代码会在任务完成前继续执行，看不到失败，拿到的也只是 promise 而不是值。"
    suggestion: { en: "Await the call.", zh: "为该调用加上 await。" }
    needs: async
    cases:
      # Here a call runs though nobody waits for it, and one that nothing later waits behind is often meant to.
      - languages: *js
        severity: info
        is: call
        where:
          all: [it: discarded, *in-async, *unawaited]
          any: [it: async, { callee: $CALLED, siblings: { callee: $CALLED, it: awaited } }]
          not: { any: [after: { it: awaited }, calls: <promise> <store-write>] }
      - languages: [typescript, javascript, python, csharp]
        is: call
        where: { all: [*unawaited], any: [*in-async, *kept], it: async }
      # A promise is always true, so a test of one is wrong in any function.
      - languages: [typescript, javascript, python]
        needs: "("
        is: call
        where: { not: { it: awaited }, any: [it: tested, *predicate-result], it: async }
      # The file awaits this very call elsewhere.
      - languages: [typescript, javascript, python]
        is: call
        where: { all: [*unawaited, *in-async], callee: $CALLED, siblings: { callee: $CALLED, it: awaited } }
      - languages: [typescript, javascript, python, rust]
        calls: <promise>
        where: { all: [*unawaited, *in-async] }
      - languages: *js
        calls: $_.{res,resp,response,fetch}.{json,text} axios.{get,post,put,patch,delete} $_.find{One*,ById,ByPk,Unique*,First*,Many}
        where: { not: { it: awaited }, all: [*kept, *in-async] }
      - languages: *js
        calls: <store-write>
        where: { not: { it: awaited }, all: [*dropped, *in-async] }
        except:
          - arguments: { is: function }
          - root: { name: ctx context }
          - mentions: better-sqlite3 .prepare(
      - languages: [python]
        calls: $_.{session,db,conn}.{commit,execute,flush,rollback}
        where:
          { it: discarded, not: { it: awaited }, receiver: $OWNER, nearby: { is: call, it: awaited, receiver: $OWNER } }
      - languages: [rust]
        is: call
        where: { not: { it: awaited }, it: discarded async }
      - languages: *js
        calls: $_.{forEach,filter,some,every}
        where: { argument1: { is: function, marked: async } }
        message:
          en: "`$CALLEE` does not wait for an async callback."
          zh: "`$CALLEE` 不会等待异步回调。"
        suggestion:
          en: "Use `for … of`, or `Promise.all` over `map`."
          zh: "改用 `for … of`，或对 `map` 的结果使用 `Promise.all`。"
      # Nothing else in the `try` is awaited, so the `catch` was meant for this call.
      - languages: *js
        is: call
        where:
          {
            parent:
              {
                is: return,
                parent: { parent: { is: try, handlers: {}, body: { as: BODY, last: { value: { as: RESULT } } } } },
              },
            as: RESULT,
            all: [*in-async],
          }
        except:
          - BODY: { has: { it: awaited } }
          - any:
              [
                named: parse* sync_$ decode verify require,
                root: { name: JSON jwt Promise res Response NextResponse c },
                it: constructing,
              ]
          - definition: { not: { it: async } }
    examples:
      match:
        - js: |
            async function logIn(user, password) {
              if (!bcrypt.compare(password, user.hash)) throw new Denied(); <--
            }
        - js: "async function save() {}\nasync function f() {\n  save(); <-- info\n}"
        - js: "async function save() {}\nasync function f() {\n  save(); <-- warning\n  await publish();\n}"
        - js: "async function f() {\n  await repo.save(a);\n  repo.save(b); <-- warning\n}"
        - py: "async def load():\n    return 1\nasync def f():\n    user = load() <--\n    return user.name"
        - py: "async def f():\n    await api.ping()\n    api.ping() <--"
        - js: "async function isAdmin() {}\nfunction f() {\n  if (!isAdmin()) return; <--\n}"
        - js: "async function isDue() {}\nconst due = rows.filter((row) => isDue(row)); <--"
        - js: "async function f() { if (!bcrypt.compare(a, b)) return; }"
        - py: "async def f():\n    asyncio.sleep(1) <--"
        - rs: "async fn f() { tokio::time::sleep(d); }"
        - ts: "async function f() { const data = response.json(); return data.items; }"
        - ts: "async function f(o) { this.repo.save(o); return o.id; }"
        - py: "async def f():\n    session.commit() <--\n    await session.refresh(x)"
        - rs: "async fn save() {}\nasync fn f() { save(); } <--"
        - js: "items.forEach(async (item) => { await save(item); });"
        - js: "async function f() { try { return load(); } catch (e) { return null; } }"
      no_match:
        - js: |
            async function logIn(user, password) {
              if (!(await bcrypt.compare(password, user.hash))) throw new Denied();
            }
        - js: "async function save() {}\nasync function f() { void save(); save().catch(log); await save(); await Promise.all([save()]); }"
        - js: "async function load() {}\nasync function f() { const p = load(); if (p) return (await p).name; }"
        - js: "async function load() {}\nasync function f() { const p = load(); p.then(show); }"
        - js: "async function f() { const data = await response.json(); await repo.save(data.items); }"
        - js: "async function f() { db.query(q, (rows) => show(rows)); }"
        - js: "async function f() { ctx.save(); }"
        - js: 'import "better-sqlite3"; async function f() { db.execute(q); }'
        - py: "async def f():\n    await session.commit()\n    await session.refresh(x)"
        - rs: "async fn save() {}\nasync fn f() { save().await; }"
        - js: "async function f(s) { try { return JSON.parse(s); } catch (e) { return null; } }"
        - js: "async function f() { try { await a(); return load(); } catch (e) { return null; } }"
        - js: "function load() {}\nasync function f() { try { return load(); } catch (e) { return null; } }"
        - js: "async function load() {}\nfunction f() { const pending = load(); if (pending) show(); }"
        - js: "async function f() { try { return parseRow(a); } catch (e) { show(e); } }"
        - js: "async function f() { try { return JSON.stringify(a); } catch (e) { show(e); } }"
        - js: "async function f() { try { return new URL(a); } catch (e) { show(e); } }"

  - id: continues-after-error
    message:
      en: "The handler goes on after it has sent an error."
      zh: "处理函数发送错误响应之后仍继续执行。"
    reason:
      en: "The refused request is carried out all the same, and answered twice."
      zh: "被拒绝的请求仍会被执行，而且会响应两次。"
    suggestion: { en: "Return after sending the error.", zh: "发送错误之后立即返回。" }
    languages: [typescript, javascript, go, java]
    where: { it: discarded, branch: { is: if catch }, rest: { is: call } }
    except:
      - following: { it: leaves }
    cases:
      - calls: <error-response>
        except:
          - { name: sendStatus, not: { argument1: *error-status } }
      - calls: $_.{res,reply,response}.{status,code}.{json,send,end,render}
        where: { receiver: { argument1: *error-status } }
      - calls: $_.c.{JSON,String} $_.WriteHeader writeJSON
        where:
          arguments: *error-status
          rest:
            { any: [name: JSON Next next StatusOK Encode ServeHTTP, { is: call, named: save create delete update }] }
      - languages: *js
        calls: next $_.next
        where: { argument1: { named: err error }, rest: { is: call, any: [name: next, root: { refers: $_.res res }] } }
    examples:
      match:
        - js: |
            app.delete("/posts/:id", (req, res) => {
              if (!req.user) res.sendStatus(401); <--
              remove(req.params.id);
            });
        - js: "function f(req, res) { if (!req.user) { res.status(401).json({}); } remove(req.params.id); }"
        - go: "func f() { if err != nil { http.Error(w, m, 400) }; save() }"
        - go: "func f() {\n\tif err != nil {\n\t\tc.JSON(http.StatusBadRequest, e) <--\n\t}\n\tc.JSON(http.StatusOK, v)\n}"
        - js: "function f(err) { if (err) { next(err); } res.json(1); }"
      no_match:
        - js: |
            app.delete("/posts/:id", (req, res) => {
              if (!req.user) return res.sendStatus(401);
              remove(req.params.id);
            });
        - go: "func f() {\n\tif err != nil {\n\t\thttp.Error(w, m, 400)\n\t\treturn fail()\n\t}\n\tsave()\n}"
        - js: "function f(req, res) { if (!req.user) { res.status(401).end(); } else { res.json(1); } }"
        - js: "function f(req, res) { if (req.user) { res.sendStatus(204); } log(); }"

  - id: wrong-status
    message:
      en: "An error is sent with a status that means success."
      zh: "错误响应使用了表示成功的状态码。"
    reason:
      en: "Clients, retries and monitors go by the status."
      zh: "客户端、重试机制和监控都依据状态码判断结果。"
    suggestion:
      en: "Send a 4xx or 5xx status, before the body."
      zh: "在写入响应体之前设置 4xx 或 5xx 状态码。"
    cases:
      - languages: *js
        calls: $_.res{,.status}.{json,send}
        where:
          argument1:
            { is: object, item: { name: error, value: { any: [is: string, has: { named: err error ^_e_$ }] } } }
          receiver: { any: [is: identifier, argument1: *ok-status] }
        except:
          - preceding: { name: status statusCode }
      - languages: *js
        calls: $_.res.{json,send}.status
      - languages: [python]
        is: return
        where:
          any:
            - value:
                &error-body {
                  calls: jsonify JsonResponse JSONResponse,
                  arguments: { any: [&failure { name: error, not: { value: { is: "null" } } }, item: *failure] },
                  not: { arguments: { named: status } },
                }
            - value:
                {
                  is: list,
                  item: { any: [*error-body, { is: object, item: { name: error } }] },
                  has: { is: number, text: 200 201 },
                }
      - languages: [go]
        calls: http.Error $_.c.JSON
        where: { arguments: *ok-status, any: [name: Error, argument2: { arguments: { name: error } }] }
      - languages: [go]
        calls: $_.w.Write json.NewEncoder.Encode fmt.Fprint*
        where: { next: { calls: $_.WriteHeader } }
      - is: call member
        needs: status ResponseEntity HttpResponse StatusOK ::OK
        where:
          any:
            - calls: ResponseEntity.ok HttpResponse.Ok
            - { is: member, name: StatusOK OK, not: { parent: { is: binary } } }
            - { calls: $_.res.status, argument1: *ok-status }
          statement:
            any:
              - has: &refusal { is: string, regex: "(?i)not found|unauthori[sz]ed|forbidden|invalid|is required" }
              - branch:
                  {
                    any:
                      [
                        is: catch,
                        { is: case, condition: { text: Err* } },
                        condition: { operator: "!=", left: { it: error } },
                      ],
                  }
                has: { named: err error fail* get_message unavailable denied }
      - languages: [python]
        is: return
        where:
          {
            has: { is: number, text: 200 201, parent: { any: [is: list, { is: pair, named: status }] } },
            value: { has: *refusal },
          }
    examples:
      match:
        - js: 'if (!user) res.json({ error: "not found" });'
        - js: 'function f() { if (!u) return res.json({ error: "not found" }); }'
        - js: "res.json(body).status(404);"
        - py: "def f():\n    return jsonify({'error': 'no'}) <--"
        - go: 'func f() { http.Error(w, "no", 200) }'
        - go: "func f() {\n\tjson.NewEncoder(w).Encode(v) <--\n\tw.WriteHeader(201)\n}"
        - js: "try { a(); } catch (e) { res.status(200).json({ message: 'failed' }); }"
        - java: "R f() { try { a(); } catch (E e) { return ResponseEntity.ok(e.getMessage()); } }"
        - js: 'res.status(200).json({ message: "User not found" });'
        - py: "def f():\n    return {'message': 'not found'}, 200 <--"
      no_match:
        - js: 'if (!user) res.status(404).json({ error: "not found" });'
        - py: "def f():\n    return jsonify({'error': 'not found'}), 404"
        - py: "def f():\n    return jsonify({'rows': rows, 'error': None})"
        - py: "def f():\n    return JsonResponse({'error': 'no'}, status=404)"
        - js: 'res.status(404).json({ error: "no" });'
        - js: 'res.status(404); res.json({ error: "no" });'
        - go: 'func f() { check(code != http.StatusOK, "invalid") }'
