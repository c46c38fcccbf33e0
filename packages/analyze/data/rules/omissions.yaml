# A step that the code around it calls for, and that is not there.
shared:
  - &js [typescript, javascript]
  - &c [c, cpp]
  - &when-full
    loop: $LOOP
    condition:
      operator: ">= =="
      left:
        { any: [{ calls: len, argument1: $NAME }, { name: length size len, any: [object: $NAME, receiver: $NAME] }] }
    preceding: { is: identifier, as: NAME, it: mutated }
  - &empties
    has:
      any:
        - { is: call, name: clear splice drain truncate take, has: $NAME }
        - { is: binding delete, any: [target: { root: $NAME }, { is: delete, has: $NAME }] }

rules:
  - id: uncommitted-transaction
    message: { en: "This transaction is never committed.", zh: "这个事务从未提交。" }
    reason:
      en: "Its writes are rolled back, while the caller sees a success."
      zh: "其中的写入会被回滚，而调用方看到的却是成功。"
    suggestion: { en: "Commit it after the last write.", zh: "请在最后一次写入之后提交。" }
    where:
      after:
        {
          any:
            [
              { is: string, regex: '(?i)^\s*(?:insert|update|delete)\s' },
              calls: "$_.{Create,Save,Update,Updates,Delete,executeUpdate}",
            ],
        }
      any: [function: { last: { is: return call, as: END } }, {}]
    except:
      - after: { any: [named: commit*, { is: string, text: COMMIT* }] }
    report: END
    cases:
      - calls: $_.{Begin,Beginx,BeginTx,BeginTxx,begin,transaction}
        where:
          { parent: { is: binding, target: { as: NAME, not: { it: error } } }, not: { arguments: { is: function } } }
        except:
          - NAME: { it: escapes }
          - parent: { parent: { is: with } }
          - NAME: { later: { parent: { is: with } } }
      - calls: $_.{beginTransaction,startTransaction,setAutoCommit,query}
        where: { any: [named: transaction, argument1: { text: "BEGIN BEGIN; false" }] }
    examples:
      match:
        - go: |
            func purge(db *sql.DB) error {
              tx, err := db.Begin()
              if err != nil {
                return err
              }
              defer tx.Rollback()
              if _, err := tx.Exec("DELETE FROM sessions"); err != nil {
                return err
              }
              return nil <--
            }
        - go: "func f() error {\n\ttx, err := db.Begin()\n\ttx.Exec(\"DELETE FROM t\")\n\treturn err <--\n}"
        - rs: 'fn f() { let tx = conn.transaction()?; tx.execute("UPDATE t SET a = 1", [])?; }'
        - java: "void f() { c.setAutoCommit(false); s.executeUpdate(); }"
      no_match:
        - go: |
            func purge(db *sql.DB) error {
              tx, err := db.Begin()
              if err != nil {
                return err
              }
              defer tx.Rollback()
              if _, err := tx.Exec("DELETE FROM sessions"); err != nil {
                return err
              }
              return tx.Commit()
            }
        - go: 'func f() error { tx, err := db.Begin(); tx.Exec("DELETE FROM t"); return tx.Commit() }'
        - go: 'func f() error { tx, err := db.Begin(); tx.Query("SELECT 1"); return err }'
        - go: 'func f() (*Tx, error) { tx, err := db.Begin(); tx.Exec("DELETE FROM t"); return tx, nil }'
        - js: 'function f() { const done = db.transaction(() => 1); run("DELETE FROM t"); }'
        - py: "def f():\n    with db.begin() as tx:\n        tx.execute('DELETE FROM t')"
        - py: "def f():\n    tx = db.begin()\n    with tx:\n        db.execute('DELETE FROM t')"

  - id: unsent-remainder
    message:
      en: "What is left in the batch when the loop ends is never used."
      zh: "循环结束时，批次中剩余的元素从未被处理。"
    reason:
      en: "The last items are lost, unless they happen to fill a batch."
      zh: "除非恰好凑满一批，否则最后几个元素会丢失。"
    suggestion: { en: "Send the remainder after the loop.", zh: "请在循环之后处理剩余的元素。" }
    is: if
    where: { all: [*when-full], body: *empties }
    except:
      - LOOP: { rest: { any: [{ is: identifier, as: NAME }, named: flush] } }
      - LOOP: { not: { any: [value: {}, initializer: {}, condition: { not: { is: boolean } }] } }
    examples:
      match:
        - py: |
            def send_all(rows):
                batch = []
                for row in rows:
                    batch.append(row)
                    if len(batch) == 100: <--
                        send(batch)
                        batch = []
        - py: "def f(rows):\n    for row in rows:\n        chunk.append(row)\n        if len(chunk) == N: <--\n            yield chunk\n            chunk = []"
        - js: "function f() { for (const r of rows) { part.push(r); if (part.length >= 9) { send(part); part = []; } } }"
      no_match:
        - py: |
            def send_all(rows):
                batch = []
                for row in rows:
                    batch.append(row)
                    if len(batch) == 100:
                        send(batch)
                        batch = []
                if batch:
                    send(batch)
        - js: "function f() { for (const r of rows) { part.push(r); if (part.length >= 9) { send(part); part = []; } } send(part); }"
        - js: "function f() { while (true) { part.push(read()); if (part.length >= 9) { send(part); part = []; } } }"

  - id: uncleared-buffer
    message: { en: "This buffer is not emptied before the loop goes on.", zh: "循环继续之前没有清空这个缓冲区。" }
    reason: { en: "What it holds is handled again on later turns.", zh: "其中的内容会在之后的迭代中被重复处理。" }
    suggestion: { en: "Empty it once it has been used.", zh: "请在使用之后清空它。" }
    cases:
      - is: if
        where:
          all: [*when-full]
          NAME: { named: batch chunk buf buffer pending }
          body: { has: { is: identifier, as: NAME, parent: { is: call yield } } }
        except:
          - body: *empties
          - body: { has: { any: [it: leaves, named: pop* shift remove* flush] } }
      - languages: [rust]
        calls: $_.{read_line,read_until}
        where: { arguments: { is: identifier, as: NAME }, it: in-condition, within: { is: loop, body: $BODY } }
        except:
          - BODY: { any: [*empties, it: empty] }
    examples:
      match:
        - py: |
            for row in rows:
                batch.append(row)
                if len(batch) >= 100: <--
                    send(batch)
        - go: "func f() { for _, r := range rows { batch = append(batch, r); if len(batch) >= n { send(batch) } } }"
        - rs: "fn f() { while input.read_line(&mut text)? != 0 { show(&text); } }"
      no_match:
        - py: |
            for row in rows:
                batch.append(row)
                if len(batch) >= 100:
                    send(batch)
                    batch = []
        - go: "func f() { for _, r := range rows { batch = append(batch, r); if len(batch) >= n { send(batch); batch = nil } } }"
        - go: "func f() { for _, r := range rows { batch = append(batch, r); if len(batch) >= n { send(batch); break } } }"
        - rs: "fn f() { while input.read_line(&mut text)? != 0 { text.clear(); } }"

  - id: unchecked-status
    severity: info
    message:
      en: "This can fail with a status, and the code goes on without reading it."
      zh: "这里可能以状态码的形式失败，而代码没有检查就继续执行。"
    reason:
      en: "An HTTP error or a program's exit code raises nothing by itself."
      zh: "HTTP 错误和程序的退出码本身不会引发异常。"
    suggestion: { en: "Check the status first.", zh: "请先检查状态。" }
    where: { function: {}, following: { is: call } }
    cases:
      - languages: [python]
        calls: subprocess.{run,call}
        where: { it: discarded }
        except:
          - arguments: { any: [name: check, is: spread] }
      - languages: [rust]
        is: statement
        where:
          {
            value: { name: status output unwrap expect context, has: { calls: Command.new } },
            has: { calls: "$_.{status,output}" },
            text: "*? *unwrap() *expect* *context*",
          }
      - languages: *js
        calls: global.fetch
        where: { it: discarded awaited, argument2: { item: { name: method } } }
      - languages: [typescript, javascript, python]
        calls: global.fetch {requests,httpx}.get
        where:
          parent: { is: binding, target: $NAME }
          NAME:
            {
              later:
                {
                  parent:
                    {
                      any:
                        [
                          parent: { calls: "$_.{text,blob,arrayBuffer}" },
                          { name: content text, parent: { named: write } },
                        ],
                    },
                },
            }
        except:
          - NAME: { later: { any: [parent: { name: ok status* raise_for_status is_* }, not: { it: dereferenced }] } }
    examples:
      match:
        - py: |
            def release():
                subprocess.run(["make"]) <--
                publish()
        - py: "def f():\n    subprocess.run(['make']) <--\n    publish()"
        - rs: 'fn f() { Command::new("make").status()?; publish(); }'
        - js: 'async function f() { await fetch(u, { method: "DELETE" }); hide(row); }'
        - js: "async function f() { const r = await fetch(u); save(await r.blob()); }"
        - py: "def f():\n    r = requests.get(u, timeout=5) <--\n    out.write(r.content)"
      no_match:
        - py: |
            def release():
                subprocess.run(["make"], check=True)
                publish()
        - py: "def f():\n    subprocess.run(['make'], check=False)\n    publish()"
        - js: "async function f() { const r = await fetch(u); if (r.ok) save(await r.blob()); }"
        - js: "async function f() { const r = await fetch(u); ensure(r); save(await r.blob()); }"

  - id: cleanup-only-on-success
    message: { en: "`$STEP` is skipped when the code before it fails.", zh: "前面的代码失败时，`$STEP` 会被跳过。" }
    reason:
      en: "The connection, lock or busy state is then never given up."
      zh: "连接、锁或忙碌状态因此永远不会被释放。"
    suggestion: { en: "Move it to a `finally` block.", zh: "请把它移到 `finally` 块中。" }
    languages: [typescript, javascript, java, python]
    is: try
    except:
      - finalizer: {}
      - any: [handlers: { has: $STEP }, rest: $STEP]
    report: STEP
    cases:
      - where:
          statements: { as: STEP, calls: <unlock>, receiver: $NAME, preceding: { is: call } }
          preceding:
            {
              any:
                [
                  { calls: <lock>, receiver: $NAME },
                  { is: binding, target: $NAME, value: { named: connect connection acquire } },
                ],
            }
        message:
          en: "`$NAME` is not released when the code before this fails."
          zh: "前面的代码失败时，`$NAME` 不会被释放。"
      - where:
          body:
            {
              has:
                {
                  as: STEP,
                  is: call,
                  name: set*ing setBusy setIsBusy,
                  callee: $SETTER,
                  argument1: { text: "false" },
                  before: { it: awaited },
                },
            }
          preceding: { is: call, callee: $SETTER, argument1: { text: "true" } }
    examples:
      match:
        - js: |
            async function refresh() {
              setLoading(true);
              try {
                await load();
                setLoading(false); <--
              } catch (error) {
                show(error);
              }
            }
        - js: "async function f() {\n  setLoading(true);\n  try {\n    await load();\n    setLoading(false); <--\n  } catch (e) {\n    show(e);\n  }\n}"
        - java: "void f() { lock.lock(); try { save(); lock.unlock(); } catch (E e) { log(e); } }"
      no_match:
        - js: |
            async function refresh() {
              setLoading(true);
              try {
                await load();
              } catch (error) {
                show(error);
              } finally {
                setLoading(false);
              }
            }
        - java: "void f() { lock.lock(); try { save(); lock.unlock(); } finally { tidy(); } }"
        - js: "async function f() { setLoading(true); try { await load(); setLoading(false); } catch (e) { setLoading(false); } }"
        - js: "async function f() { setLoading(true); try { await load(); setLoading(false); } catch (e) { show(e); } setLoading(false); }"

  - id: callback-returns-nothing
    message:
      { en: "This callback returns nothing, and its result is used.", zh: "这个回调没有返回值，而它的结果却被使用。" }
    reason: { en: "Every item gives `undefined`.", zh: "每个元素得到的都是 `undefined`。" }
    suggestion: { en: "Return the value from the braces.", zh: "请在花括号内返回该值。" }
    languages: *js
    calls: $_.{map,flatMap,filter,find,findIndex,some,every,reduce,sort}
    where: { argument1: { is: function, as: CALLBACK, body: { is: block }, first: {} } }
    except:
      - CALLBACK: { has: { is: return throw } }
      - { name: map, any: [it: discarded, CALLBACK: { marked: async }] }
    examples:
      match:
        - js: "const open = tasks.filter((task) => { !task.done; });"
        - "const open = tasks.filter((t) => { t.done === false; });"
        - "function f() { return xs.map((x) => { g(x); }); }"
      no_match:
        - js: "const open = tasks.filter((task) => !task.done);"
        - "const ids = tasks.map((t) => { return t.id; });"
        - "tasks.map((t) => { show(t); });"

  - id: stale-effect
    message:
      { en: "`$NAME` is used here, and is not among the dependencies.", zh: "这里用到了 `$NAME`，但依赖列表中没有它。" }
    reason: { en: "When it changes, the hook keeps the old value.", zh: "它变化之后，该 hook 仍在使用旧值。" }
    suggestion: { en: "Add it to the list.", zh: "请把它加入依赖列表。" }
    languages: *js
    calls: "{,React.,react.}use{Effect,Memo,Callback}"
    where:
      argument2: { is: list, as: DEPENDENCIES }
      function: { parameters: { has: { is: identifier, as: NAME, named: id_$ url_$ query_$ ^_slug_$ ^_page_$ } } }
      argument1: { has: { is: identifier, as: NAME } }
    except:
      - DEPENDENCIES: { has: $NAME }
      - comment: exhaustive
    report: DEPENDENCIES
    examples:
      match: ["function Page({ userId }) { useEffect(() => { load(userId); }, []); }"]
      no_match:
        - "function Page({ userId }) { useEffect(() => { load(userId); }, [userId]); }"
        - "function Page({ id }) { useEffect(() => { ids.map((id) => load(id)); }, []); }"
        - "function Page({ id }) {\n  // eslint-disable-next-line react-hooks/exhaustive-deps\n  useEffect(() => load(id), []);\n}"

  - id: unterminated-string
    message:
      { en: "`strncpy` may leave `$ARG1` without its closing NUL.", zh: "`strncpy` 可能使 `$ARG1` 缺少结尾的 NUL。" }
    reason: { en: "A later read of a long value runs past the buffer.", zh: "之后读取较长的值时会越过缓冲区。" }
    suggestion: { en: "Set the last byte to 0, or use `snprintf`.", zh: "请把最后一个字节置 0，或改用 `snprintf`。" }
    languages: *c
    calls: strncpy
    where:
      argument1: { as: BUFFER, it: local, declaration: { text: "char*]" } }
      argument3: { any: [has: { name: sizeof }, regex: '^[A-Z_]+\b'] }
    except:
      - nearby:
          {
            any:
              [
                { is: binding, target: { object: $BUFFER, index: { not: { is: call } } } },
                { calls: memset, argument1: $BUFFER },
              ],
          }
      - argument2: { it: literal }
      - before: { calls: strlen strnlen }
    examples:
      match:
        - c: |
            void greet(const char *name) {
              char copy[32];
              strncpy(copy, name, sizeof copy); <--
              puts(copy);
            }
        - "void f() { char b[9]; strncpy(b, s, sizeof b); b[strlen(b)] = 0; }"
      no_match:
        - c: |
            void greet(const char *name) {
              char copy[32];
              snprintf(copy, sizeof copy, "%s", name);
              puts(copy);
            }
        - "void f() { char b[9]; strncpy(b, s, sizeof b); b[sizeof b - 1] = 0; }"
        - 'void f() { char b[9]; strncpy(b, "a", sizeof b); }'
        - "void f() { char b[9]; if (strlen(s) < 9) strncpy(b, s, sizeof b); }"

  - id: untruncated-file
    message: { en: "This file is opened for writing without being truncated.", zh: "以写方式打开该文件时没有截断它。" }
    reason:
      en: "The end of a longer old content stays behind the new."
      zh: "如果旧内容更长，它的末尾会残留在新内容之后。"
    suggestion: { en: "Truncate it, or append.", zh: "请截断它，或改为追加。" }
    where: { after: { is: call, named: write* encode copy *print* } }
    except:
      - nearby: { named: trunc* append excl set_len seek lseek lock flock pwrite write_at }
    cases:
      - languages: [go, c, cpp]
        calls: os.OpenFile global.open
        where: { all: [has: { name: O_CREAT O_CREATE }, has: { name: O_WRONLY }] }
      - languages: [rust]
        calls: $_.open
        where: { all: [has: $_.create(true), has: $_.write(true)] }
    examples:
      match:
        - go: "func f() { h, err := os.OpenFile(p, os.O_CREATE|os.O_WRONLY, 0o600); h.Write(b) }"
        - rs: "fn f() { let h = File::options().create(true).write(true).open(p)?; h.write_all(b)?; }"
      no_match:
        - go: "func f() { h, err := os.OpenFile(p, os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o600); h.Write(b) }"

  - id: unsorted-dedup
    message: { en: "Duplicates are removed from `$NAME` before it is sorted.", zh: "在排序之前就对 `$NAME` 去重。" }
    reason: { en: "Only those that stand side by side go.", zh: "只有相邻的重复元素会被去掉。" }
    suggestion: { en: "Sort first.", zh: "请先排序。" }
    languages: [rust, go]
    calls: $_.dedup slices.Compact
    where:
      {
        any: [argument1: $NAME, { count: 0, receiver: $NAME }],
        following: { is: call, has: { named: sort* }, any: [receiver: $NAME, argument1: $NAME] },
      }
    except:
      - before: { named: sort* }
    examples:
      match:
        - rs: |
            fn tidy(ids: &mut Vec<u32>) {
              ids.dedup(); <--
              ids.sort();
            }
        - "fn f() { ids.dedup(); ids.sort_unstable(); }"
      no_match:
        - rs: |
            fn tidy(ids: &mut Vec<u32>) {
              ids.sort();
              ids.dedup();
            }
        - "fn f() { ids.sort(); ids.dedup(); ids.sort_by_key(age); }"
