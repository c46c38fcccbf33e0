shared:
  - &js [typescript, javascript]
  - &c [c, cpp]
  - &length-of-list
    any:
      - { is: member call, name: length size len Length Count, any: [object: $LIST, receiver: $LIST] }
      - { calls: len count, argument1: $LIST }
  - &item-at-index
    any:
      - { is: subscript, object: $LIST, index: $I, not: { text: "*:*" } }
      - { is: call, name: get charAt at, receiver: $LIST, argument1: $I }
  - &index-tested { is: binary, operator: "== != < >=", left: $I }
  - &fresh-container {
      any: [{ is: list object, it: empty, not: { text: "()" } }, { calls: "global.{set,list,dict}", count: 0 }],
    }
  - &constant { any: [it: literal, { is: identifier member, regex: "[A-Z_]{3,}$" }], not: { is: "null" } }
  - &boxed { type: { name: String Long Integer Double BigDecimal UUID } }
  - &integer { type: { text: int long size_t } }

rules:
  - id: off-by-one
    message: { en: "This reaches one past the last element.", zh: "这里越过了最后一个元素。" }
    reason: { en: "Valid indexes end at the length less one.", zh: "有效下标的最大值是长度减一。" }
    suggestion: { en: "Stop before the length.", zh: "在到达长度之前停止。" }
    cases:
      - is: loop
        where:
          any:
            - condition: { operator: <=, left: $I, right: *length-of-list }
            - { target: $I, value: { operator: ..=, right: *length-of-list } }
            - {
                target: $I,
                value: { calls: range, arguments: { operator: +, left: *length-of-list, right: { text: "1" } } },
              }
            - initializer: { has: { is: binding, target: $I, value: *length-of-list } }
              condition: { operator: ">=", left: $I, right: { text: "0" } }
          body: { as: BODY, has: *item-at-index }
        except:
          - BODY: { has: *index-tested }
      - languages: *c
        is: loop
        where:
          initializer: { has: { is: binding, target: $I, value: { text: "0" } } }
          condition: { operator: <=, left: $I, right: { as: N, named: len length count size num max ^_n_$ sizeof } }
          body: { has: { is: subscript, index: $I } }
        except:
          - nearby: { is: binary, any: [{ operator: +, left: $N }, { operator: == !=, left: $I }] }
          - N: { holds: { calls: strlen } }
      - is: subscript call
        needs: len size Length Count
        where:
          any:
            - {
                is: subscript,
                object: $LIST,
                index: *length-of-list,
                not: { any: [text: "*:*", parent: { is: binding, operator: "=", target: { index: $END } }] },
              }
            - { name: get charAt, receiver: $LIST, argument1: *length-of-list }
      - languages: *c
        pattern: $LIST[sizeof($LIST)] = $VALUE
      - is: if
        where:
          {
            condition: { as: CONDITION, has: { is: binary, operator: "> <=", left: $I, right: *length-of-list } },
            any: [body: { has: *item-at-index }, after: *item-at-index],
          }
        except:
          - nearby:
              {
                any:
                  [
                    { is: binary, operator: "== >= <", left: $I, right: *length-of-list },
                    { is: binding update, target: $I, operator: -= -- },
                  ],
              }
      - languages: *c
        calls: malloc
        where: { argument1: { calls: strlen } }
        message:
          en: "The buffer has no room for the closing NUL."
          zh: "缓冲区没有为结尾的 NUL 留出空间。"
        suggestion: { en: "Allocate one byte more.", zh: "多分配一个字节。" }
      - languages: *c
        calls: read recv
        where:
          argument2: $BUFFER
          argument3: { name: sizeof }
          parent: { is: binding, target: $N }
          after: { is: binding, target: { object: $BUFFER, index: $N } }
    examples:
      match:
        - js: "for (let i = 0; i <= items.length; i++) show(items[i]);"
        - js: "for (let i=0; i<=items.length; i++) { use(items[i]); }"
        - js: "for (let i = a.length; i >= 0; i--) use(a[i]);"
        - py: "for i in range(len(rows) + 1): <--\n    use(rows[i])"
        - rs: "fn f() { for i in 0..=v.len() { take(v[i]); } }"
        - c: "void f() { for (int i = 0; i <= count; i++) a[i] = 0; }"
        - go: "func f() { last := xs[len(xs)] }"
        - c: "void f() { b[sizeof(b)] = 0; }"
        - java: "T f(int i) { if (i > list.size()) { return null; } return list.get(i); }"
        - c: "void f() { p = malloc(strlen(s)); }"
        - c: "void f() { n = read(fd, buf, sizeof(buf)); buf[n] = 0; }"
      no_match:
        - js: "for (let i = 0; i < items.length; i++) show(items[i]);"
        - js: "for (let i = 1; i <= items.length; i++) { use(items[i - 1]); }\nitems[items.length] = 1;"
        - js: "for (let i = 0; i <= items.length; i++) { if (i < items.length) use(items[i]); }"
        - py: "for i in range(len(rows)):\n    use(rows[i], rows[len(rows):])"
        - go: "func f() { for i := 0; i <= len(s); i++ { use(s[i:]) } }"
        - c: "void f() { a = malloc(n + 1); for (int i = 0; i <= n; i++) a[i] = 0; }"
        - c: "void f() { int n = strlen(s); for (int i = 0; i <= n; i++) a[i] = s[i]; }"
        - py: "if i > len(rows) or i == len(rows):\n    stop()\nuse(rows[i])"
        - py: "tail = rows[len(rows):len(other)]\nfor i in range(len(s) + 1):\n    use(s[i:])"
        - go: "func f() { use(s[:len(s)], s[len(s):]) }"
        - py: "for i in range(len(s) + 1):\n    use(s[i, 1:])"

  - id: identity-comparison
    message: { en: "This compares identity, not value.", zh: "这里比较的是对象身份，而不是值。" }
    reason:
      en: "Equal values held in two objects compare as different."
      zh: "值相同的两个不同对象会被判定为不相等。"
    suggestion: { en: "Compare the values.", zh: "改为比较它们的值。" }
    is: binary
    cases:
      - languages: [java, c]
        where: { operator: == !=, operand: { is: string, not: { it: character } } }
      - languages: [java]
        where: { operator: == !=, operand: { all: [*boxed], as: BOXED }, left: $A, right: $B }
        except:
          - operand: { any: [is: null number unary, name: size length, type: { text: int long double }] }
          - any: [statement: { has: { name: equals } }, following: { name: equals compareTo }]
      - languages: [python]
        where: { operator: is is_not, right: { any: [is: number string, { is: list object, it: empty }] } }
      - languages: *js
        where:
          { operator: == !=, operand: { any: [{ is: list object, it: empty }, { calls: Date, it: constructing }] } }
    examples:
      match:
        - java: 'boolean isPaid() { return status == "PAID"; }'
        - java: 'boolean f() { return status == "PAID"; }'
        - java: "boolean f(Long a, Long b) { return a == b; }"
        - java: 'class A { static final String TEAM = "team"; boolean f() { return plan() == TEAM; } }'
        - java: "boolean f(Long id) { return order.getOwnerId() != id; }"
        - py: "ok = code is 200"
        - js: "if (items === []) stop();"
      no_match:
        - java: 'boolean isPaid() { return "PAID".equals(status); }'
        - java: "boolean f(String a, Long n, long m) { return a == null || n == m || c == 'x'; }"
        - java: "boolean f(String a, String b) { return a == b || a.equals(b); }"
        - py: "ok = code is None"
        - java: "boolean f(String a, String b) { if (a == b) { return true; } return a.equals(b); }"

  - id: constant-condition
    message: { en: "This comparison always gives the same answer.", zh: "这个比较的结果永远相同。" }
    reason: { en: "One of its branches can never run.", zh: "其中一个分支永远不会被执行。" }
    suggestion: { en: "Check its operator and both operands.", zh: "请检查运算符及其两侧的操作数。" }
    is: binary
    cases:
      - where: { operator: "== != < <= > >= && ||", left: { is: member call, as: A }, right: $A }
        except:
          - A: { any: [{ is: call, not: { receiver: {}, count: 0 } }, named: next pop read rand* now poll] }
      - where:
          {
            operator: "||",
            left: { operator: "!=", left: $A, right: *constant },
            right: { operator: "!=", left: $A, right: *constant },
          }
      - where:
          {
            operator: "&&",
            left: { operator: ==, left: $A, right: { it: literal } },
            right: { operator: ==, left: $A, right: { it: literal } },
          }
      - languages: [typescript, javascript, python]
        where: { operator: "||", left: { operator: ==, right: { is: string } }, right: { is: string, it: literal } }
      - where:
          {
            operator: < >=,
            right: { text: "0" },
            left:
              {
                any:
                  [
                    { is: member call, name: length size len, not: { it: typed } },
                    type: { text: size_t unsigned* uint*_t },
                  ],
              },
          }
      - where:
          {
            operator: == !=,
            operand: { any: [name: NaN nan, { calls: float, argument1: { text: nan } }], not: { is: string } },
          }
      - where:
          any:
            - operator: "&&"
              left:
                {
                  any:
                    [
                      { operator: == is, left: $A, right: { is: "null" } },
                      { operator: "!", value: { is: identifier, as: A } },
                    ],
                }
            - { operator: "||", left: { operator: "!= is_not", left: $A, right: { is: "null" } } }
          right: { has: { as: A, it: dereferenced } }
        message:
          en: "This reads the value exactly when it is missing."
          zh: "这里恰好在该值为空时去读取它。"
      - where:
          operator: "&&"
          left: { operator: < <=, left: $A, right: { text: 0 1 } }
          right: { operator: "> >=", left: $A, right: { any: [regex: '^\d\d', named: max len length size] } }
      - languages: *js
        where: { operator: "||", left: { is: identifier member }, right: { text: "true" } }
        suggestion: { en: "Use `??`, which lets `false` through.", zh: "改用 `??`，它会保留 `false`。" }
    examples:
      match:
        - js: 'if (role !== "admin" || role !== "owner") deny();'
        - go: "func f() bool { return a.ID == a.ID }"
        - js: 'if (role !== "admin" || role !== "owner") deny();'
        - py: "ok = kind == 'a' and kind == 'b'"
        - py: "ok = kind == 'a' or 'b'"
        - js: "if (items.length < 0) stop();"
        - c: "void f(size_t n) { if (n < 0) return; }"
        - js: "if (value === NaN) stop();"
        - java: "boolean f() { return name == null && name.isEmpty(); }"
        - go: "func f() bool { return port < 1 && port > 65535 }"
        - js: "const retry = options.retry || true;"
      no_match:
        - js: 'if (role !== "admin" && role !== "owner") deny();'
        - js: 'if (role !== "admin" && role !== "owner" || x !== x) deny();'
        - js: 'if (it.next() === it.next() || f(a) === f(a) || text === "NaN") stop();'
        - js: "if (a !== null || a !== undefined) go();"
        - java: "boolean f() { return name == null || name.isEmpty(); }"
        - c: "struct s { int size; }; int f(struct s *p) { return p->size < 0; }"

  - id: assignment-as-condition
    message: { en: "This condition assigns; it does not compare.", zh: "这个条件是赋值，而不是比较。" }
    reason:
      en: "The variable is overwritten, and the branch depends only on the new value."
      zh: "变量会被覆盖，分支只取决于新赋的值。"
    suggestion: { en: "Compare with `==`.", zh: "请使用 `==` 进行比较。" }
    languages: [typescript, javascript, java, c, cpp, csharp]
    is: binding
    where:
      { operator: "=", it: tested, value: { is: identifier member string number boolean null }, within: { is: if } }
    except:
      # Brackets of its own say that it is meant. Prettier adds them unasked, and nobody means to test a constant.
      - { it: bracketed, not: { value: { it: literal } } }
    examples:
      match:
        - js: 'if (user.role = "admin") allow();'
        - js: 'if ((user.role = "admin")) allow();'
      no_match:
        - js: 'if (user.role === "admin") allow();'
        - "if (line = next()) use(line);"
        - "if ((node = node.next)) use(node);"
        - cpp: "void f() { if (auto *p = next) use(p); }"
        - cpp: "void f() { if (int n = count) use(n); }"

  - id: index-as-condition
    message:
      en: "A position is tested as if it said whether there is a match."
      zh: "把位置当作“是否找到”来判断。"
    reason:
      en: "A match at the start gives 0, and no match gives -1."
      zh: "在开头匹配时返回 0，没有匹配时返回 -1。"
    suggestion: { en: "Compare it with -1.", zh: "请与 -1 比较。" }
    cases:
      - languages: *js
        calls: $_.{indexOf,findIndex}
        where: { it: tested }
      - languages: [python]
        calls: $_.find
        where: { it: tested, argument1: { is: string } }
        except:
          - mentions: soup etree Element
      - languages: [typescript, javascript, java]
        calls: $_.{indexOf,findIndex}
        where:
          parent:
            {
              is: binding,
              target:
                {
                  as: NAME,
                  next_use: { as: USE, any: [it: tested, parent: { operator: "<= >", right: { text: "0" } }] },
                },
            }
        except:
          - argument1: { is: string }
          - NAME: { later: { parent: { any: [operator: "-", argument1: { text: "0" }] } } }
        report: USE
    examples:
      match:
        - js: "if (roles.indexOf(role)) allow();"
        - js: "const at = list.indexOf(x);\nif (at > 0) drop(at); <--"
        - py: "if text.find('x'): <--\n    pass"
      no_match:
        - js: "if (roles.indexOf(role) >= 0) allow();"
        - js: 'const dot = name.indexOf("."); if (dot > 0) cut(dot);'
        - js: "const at = list.indexOf(x); if (at > 0) swap(at, at - 1);"
        - py: "if soup.find('a'):\n    pass"

  - id: discarded-result
    message:
      en: "This makes a new value, which is then dropped."
      zh: "这里产生了一个新值，却随即被丢弃。"
    reason:
      en: "The original is not changed, so the statement does nothing."
      zh: "原值并未改变，所以这条语句没有任何效果。"
    suggestion: { en: "Assign, return or throw the result.", zh: "请赋值、返回或抛出该结果。" }
    where: { it: discarded }
    cases:
      - languages: [typescript, javascript, java, python]
        calls: $_.{trim,toLowerCase,toUpperCase,concat,substring,padStart,strip,lower,upper,toSorted} $_.{plus,minus}*s global.sorted
        except:
          - definition: {}
      - languages: [typescript, javascript, java, python]
        calls: $_.{replace,replaceAll}
        where: { receiver: { is: identifier }, argument1: { is: string }, argument2: { is: string } }
        except:
          - any: [arguments: { name: inplace }, receiver: { name: os router history location classList }]
      - languages: [java]
        calls: Big{Decimal,Integer}.{add,subtract,multiply,divide,setScale}
      - languages: [typescript, javascript, java, python, csharp, php]
        calls: "*Error *Exception"
        where: { callee: { regex: "^[A-Z]" } }
      - languages: [go]
        calls: strings.{Trim*,To*,Replace*} errors.New fmt.{Errorf,Sprintf}
        where: { parent: { is: statement } }
      - languages: *js
        calls: $_.{slice,filter}
        where: { any: [name: slice, argument1: { is: function, body: { not: { is: block } } }] }
      - languages: [python]
        calls: $_.{dropna,fillna,drop_duplicates,sort_values,reset_index,set_index,astype}
        except:
          - any: [arguments: { name: inplace }, path: ipynb]
    examples:
      match:
        - py: "name.strip()"
        - js: 'text.replace(/a/g, "b");'
        - java: "void f(BigDecimal total) { total.add(price); }"
        - py: "ValueError('no')"
        - go: 'func f() { fmt.Errorf("no") }'
        - js: "tasks.filter((t) => !t.done);"
        - py: "table.fillna(0)"
      no_match:
        - py: "name = name.strip()"
        - py: "table.fillna(0, inplace=True)"
        - py: "os.replace('a', 'b')"
        - js: "class Cache { trim() {} add() { this.trim(); } }"
        - js: "tasks.filter((t) => { show(t); });"
        - a.ipynb: "{\"cells\": [{\"cell_type\": \"code\", \"source\": [\"table.fillna(0)\\n\", \"show()\"]}]}"

  - id: changed-while-iterating
    message:
      en: "`$LIST` is changed while the loop walks it."
      zh: "在遍历 `$LIST` 的过程中修改了它。"
    reason: { en: "The loop then skips items, or throws.", zh: "这会导致循环漏掉元素或抛出异常。" }
    suggestion: { en: "Walk a copy, or build a new collection.", zh: "请遍历副本，或构建新的集合。" }
    except:
      - following: { is: break return }
    cases:
      - languages: [python]
        is: call delete
        where:
          any: [{ name: remove pop discard, receiver: $LIST }, { is: delete, value: { object: $LIST } }]
          within: { is: loop, value: { any: [$LIST, { name: items keys values, receiver: $LIST }, enumerate($LIST)] } }
      - languages: [java, csharp]
        calls: $_.{remove,add,Remove,Add}
        where:
          {
            receiver: $LIST,
            within: { is: loop, value: { any: [$LIST, { name: keySet entrySet values, receiver: $LIST }] } },
          }
        except:
          - LIST: { declaration: { has: { named: concurrent copy_on_write } } }
      - languages: *js
        pattern: $LIST.splice($$$)
        where:
          inside:
            as: LOOP
            any:
              - { is: loop, value: $LIST }
              - { is: loop, condition: $I < $LIST.length, step: { operator: ++ } }
              - $LIST.forEach($$$)
        except:
          - LOOP: { has: { is: update binding, operator: -- -= } }
    examples:
      match:
        - py: |
            for key in cache:
                del cache[key] <--
        - py: "for key, value in cache.items():\n    del cache[key] <--"
        - java: "void f() { for (Item i : items) { items.remove(i); } }"
        - js: "for (let i = 0; i < items.length; i++) { items.splice(i, 1); }"
      no_match:
        - py: |
            for key in list(cache):
                del cache[key]
        - py: "for key in list(cache):\n    del cache[key]"
        - py: "for key in cache:\n    del cache[key]\n    break"
        - java: "void f(CopyOnWriteArrayList<Item> items) { for (Item i : items) { items.remove(i); } }"
        - js: "for (let i = 0; i < items.length; i++) { items.splice(i--, 1); }"

  - id: mutable-default
    message:
      en: "The default of `$NAME` is made once, and shared by every call."
      zh: "`$NAME` 的默认值只会创建一次，并被所有调用共享。"
    reason:
      en: "What one call leaves in it, the next one sees."
      zh: "一次调用留下的内容会被下一次调用看到。"
    suggestion:
      en: "Default to `None`, and make the value inside."
      zh: "把默认值设为 `None`，并在函数内部创建该值。"
    languages: [python]
    cases:
      - is: parameter
        where:
          {
            value: *fresh-container,
            target:
              {
                as: NAME,
                later: { any: [it: mutated, parent: { is: return }, parent: { is: binding, value: $NAME }] },
              },
          }
      - is: parameter
        where: { value: { calls: "$_.{now,utcnow,today,time,uuid4} {now,uuid4,time}" }, target: $NAME }
      - is: binding
        where:
          {
            target: { as: NAME, it: field, is: identifier, uses: { is: member, it: mutated } },
            value: *fresh-container,
          }
        except:
          - NAME: { uses: { is: member, parent: { is: binding, operator: "=", target: $NAME } } }
          - any: [type: { text: ClassVar* }, class: { bases: { named: model settings schema } }]
          - NAME: { any: [named: cache registry instances, regex: "^[A-Z_]"] }
        message:
          en: "`$NAME` is made once for the class, and shared by every instance."
          zh: "`$NAME` 只为该类创建一次，并被所有实例共享。"
        suggestion: { en: "Make it in `__init__`.", zh: "请在 `__init__` 中创建它。" }
    examples:
      match:
        - py: |
            def add(item, seen=[]): <--
                seen.append(item)
        - "def f(item, seen=[]): <--\n    seen.append(item)"
        - "def f(at=datetime.now()): pass"
        - "class Cart:\n  items = [] <--\n  def add(self, x):\n    self.items.append(x)"
      no_match:
        - py: |
            def add(item, seen=None):
                seen = [] if seen is None else seen
                seen.append(item)
        - "def f(item, seen=None, skip=()):\n    seen = seen or []\n    return skip"
        - "class Cart:\n    items = []\n    def add(self, x):\n        self.items = [x]\n        self.items.append(x)"
        - "class Cart(BaseModel):\n    items = []\n    def add(self, x):\n        self.items.append(x)"
        - "class Cart:\n    cache = []\n    def add(self, x):\n        self.cache.append(x)"
        - py: "class A:\n    seen: ClassVar[list] = []\n    def add(self):\n        self.seen.append(1)"

  - id: loop-variable-capture
    message:
      en: "Every closure made in this loop sees the last value of `$NAME`."
      zh: "循环中创建的每个闭包看到的都是 `$NAME` 的最后一个值。"
    reason:
      en: "They share one variable, and run after the loop has moved on."
      zh: "它们共享同一个变量，并且在循环继续之后才运行。"
    suggestion: { en: "Bind the value for each turn of the loop.", zh: "请为每次迭代单独绑定该值。" }
    is: loop
    where:
      body:
        has:
          is: function
          parent:
            {
              any:
                [
                  calls: "setTimeout $_.{addEventListener,then,on,push,append,submit,connect,add_*,call_*}",
                  is: binding,
                  name: command target,
                ],
            }
          body: { has: { is: identifier, as: NAME } }
    cases:
      - languages: *js
        where: { initializer: { has: { is: binding, marked: var, target: $NAME } } }
      - languages: [python]
        where: { target: { has: { is: identifier, as: NAME } }, has: { is: function, text: lambda* } }
    examples:
      match:
        - js: "for (var i = 0; i < 3; i++) { setTimeout(() => log(i)); }"
        - py: "for n in names: <--\n    jobs.append(lambda: run(n))"
      no_match:
        - js: "for (let i = 0; i < 3; i++) { setTimeout(() => log(i)); }"
        - py: "for n in names:\n    jobs.append(lambda n=n: run(n))"

  - id: sort-as-text
    message:
      en: "`sort` with no comparator orders numbers as text."
      zh: "不带比较函数的 `sort` 会按文本顺序排列数字。"
    reason: { en: "10 then comes before 9.", zh: "这样 10 会排在 9 的前面。" }
    suggestion: { en: "Pass `(a, b) => a - b`.", zh: "请传入 `(a, b) => a - b`。" }
    languages: *js
    pattern: ["$LIST.sort()", "$LIST.toSorted()"]
    where:
      LIST:
        any:
          - type: { text: ":number[] :readonlynumber[]" }
          - has:
              {
                named: number* nums score* price* amount* age ages count counts latenc* duration* total* timestamp* sample* values times,
              }
    except:
      - LIST: { has: { named: keys name names } }
    examples:
      match:
        - js: "const ranking = scores.sort();"
        - "const top = [...scores].sort();"
      no_match:
        - js: "const ranking = scores.sort((a, b) => a - b);"
        - "Object.keys(scores).sort(); scores.sort((a, b) => a - b);"

  - id: map-parse-int
    message:
      en: "`map` passes the index to `parseInt` as its radix."
      zh: "`map` 会把下标作为进制传给 `parseInt`。"
    reason:
      en: "Every item after the first is read in the wrong base."
      zh: "第一个之后的每个元素都会按错误的进制解析。"
    suggestion: { en: "Use `Number`.", zh: "改用 `Number`。" }
    languages: *js
    pattern: $LIST.map(parseInt)
    fix: $LIST.map(Number)
    examples:
      match: ["parts.map(parseInt);"]
      no_match: ["parts.map(Number);"]

  - id: shared-element
    message: { en: "Every slot holds the same object.", zh: "每个位置保存的都是同一个对象。" }
    reason: { en: "A change to one shows in all.", zh: "修改其中一个，其他位置也会跟着变。" }
    suggestion: { en: "Make a new object for each slot.", zh: "请为每个位置创建新的对象。" }
    cases:
      - languages: [python]
        pattern: "[$ITEM] * $COUNT"
        where: { ITEM: { any: [is: object, { is: list, text: "[*" }, { operator: "*", left: { is: list } }] } }
      - languages: [python]
        calls: $_.fromkeys
        where: { argument2: *fresh-container }
      - languages: *js
        calls: $_.fill
        where: { argument1: { any: [{ is: list object, it: empty }, calls: Array Array.fill] } }
    examples:
      match: ["grid = [[0] * w] * h", "groups = dict.fromkeys(names, [])", js: "Array(3).fill([]);"]
      no_match: ["grid = [[0] * w for _ in range(h)]", "groups = dict.fromkeys(names, ())"]

  - id: in-place-result
    message:
      en: "This method works in place and returns `None`."
      zh: "该方法原地修改，返回的是 `None`。"
    reason: { en: "The result is lost.", zh: "结果因此丢失。" }
    suggestion: { en: "Use `sorted` or `reversed`.", zh: "改用 `sorted` 或 `reversed`。" }
    languages: [python]
    calls: $_.{sort,reverse}
    where: { parent: { is: binding return }, not: { argument1: {} }, receiver: { is: identifier member } }
    examples:
      match: ["rows = rows.sort(key=len)"]
      no_match: ["rows = sorted(rows)", "rows = np.sort(rows)"]

  - id: nil-map-write
    message: { en: "`$NAME` is a nil map when it is written to.", zh: "写入时 `$NAME` 仍是 nil map。" }
    reason: { en: "The write panics.", zh: "该写入会引发 panic。" }
    suggestion: { en: "Create it with `make`.", zh: "请用 `make` 创建它。" }
    languages: [go]
    cases:
      - pattern: var $NAME map[$KEY]$VALUE
        where: { NAME: { it: local, next_use: { as: USE, it: mutated, parent: { is: subscript } } } }
        report: USE
      # The file builds the type, and nowhere gives this field a value.
      - is: member
        severity: info
        needs: map[
        where:
          as: NAME
          object: { it: self, type: { has: { is: identifier, as: TYPE } } }
          parent: { is: subscript }
          it: mutated
          type: { text: "map[*" }
          regex: '\.[a-z]\w*$'
          # The fields of an embedded type are set where that is declared.
          all: [file: { is: object, type: $TYPE }, file: { is: binding, name: $NAME }]
        except:
          - file: { is: pair binding, name: $NAME, value: {} }
    examples:
      match:
        - "func f() {\n\tvar m map[string]int\n\tm[k] = 1 <--\n}"
        - "type S struct { m map[int]int }\nfunc New() *S { return &S{} }\nfunc (s *S) Put() { s.m[1] = 1 } <--"
      no_match:
        - "func f() {\n\tvar m map[string]int\n\tm = make(map[string]int)\n\tm[k] = 1\n}"
        - "type S struct { m map[int]int }\nfunc New() *S { return &S{m: made} }\nfunc (s *S) Put() { s.m[1] = 1 }"

  - id: defer-in-loop
    message:
      en: "This `defer` runs when the function ends, not the loop's turn."
      zh: "这个 `defer` 在函数结束时才执行，而不是在每次迭代结束时。"
    reason:
      en: "Handles pile up, and a lock is still held on the next turn."
      zh: "句柄会不断累积，锁在下一次迭代时仍被持有。"
    suggestion: { en: "Move the loop's body into a function.", zh: "请把循环体提取为函数。" }
    languages: [go]
    is: defer
    where: { loop: {}, has: { named: close unlock } }
    except:
      - following: { is: return break, branch: { is: loop } }
    examples:
      match:
        - go: |
            func printAll(paths []string) {
              for _, path := range paths {
                file := mustOpen(path)
                defer file.Close() <--
                show(file)
              }
            }
        - "func f() { for _, p := range ps { h := open(p); defer h.Close() } }"
      no_match:
        - go: |
            func printAll(paths []string) {
              for _, path := range paths {
                func() {
                  file := mustOpen(path)
                  defer file.Close()
                  show(file)
                }()
              }
            }
        - "func f() { for _, p := range ps { func() { defer h.Close() }() } }"
        - "func f() { for _, p := range ps { defer h.Close(); return } }"

  - id: wait-group-race
    message:
      en: "`Add` is called inside the goroutine that it counts."
      zh: "`Add` 是在它所计数的 goroutine 内部调用的。"
    reason:
      en: "`Wait` may return before the goroutine has started."
      zh: "`Wait` 可能在 goroutine 启动之前就返回。"
    suggestion: { en: "Call `Add` before `go`.", zh: "请在 `go` 之前调用 `Add`。" }
    languages: [go]
    pattern: $GROUP.Add($N)
    where: { function: { parent: { parent: { is: spawn } } }, nearby: $GROUP.Done() }
    except:
      - after: { is: spawn }
    examples:
      match: ["func f() { go func() { wg.Add(1); defer wg.Done() }() }"]
      no_match:
        - "func f() { wg.Add(1); go func() { defer wg.Done() }() }"
        - "func f() { go func() { defer wg.Done(); wg.Add(1); go work() }() }"

  - id: write-to-copy
    message: { en: "`$NAME` is a copy, so this change is lost.", zh: "`$NAME` 是副本，这次修改会丢失。" }
    reason:
      { en: "A value receiver, like the item of a `range`, is copied.", zh: "值接收者和 `range` 的元素都是副本。" }
    suggestion: { en: "Write through a pointer or an index.", zh: "请通过指针或下标写入。" }
    languages: [go]
    is: binding update
    where: { target: { is: member, object: { is: identifier, as: NAME } } }
    except:
      - NAME: { later: { any: [not: { it: dereferenced }, parent: { parent: { is: call, receiver: $NAME } }] } }
    cases:
      - where: { function: { receiver: { target: $NAME, type: { is: identifier } }, not: { type: {} } } }
      - where: { loop: { initializer: { target: $NAME, value: { type: { regex: '^\[\][A-Z]' } } } } }
    examples:
      match:
        - "func (c Counter) Inc() { c.n++ }"
        - "func f(xs []Item) { for _, x := range xs { x.Done = true } }"
      no_match:
        - "func (c *Counter) Inc() { c.n++ }"
        - "func (c Counter) Next() int { c.n++; return c.n }"
        - "func f(xs []*Item) { for _, x := range xs { x.Done = true } }"
        - "func f(xs []Item) { for i, x := range xs { x.Done = true; xs[i] = x } }"

  - id: bare-duration
    message: { en: "A bare number is a duration in nanoseconds.", zh: "不带单位的数字表示的是纳秒。" }
    reason: { en: "The wait ends at once.", zh: "等待会立即结束。" }
    suggestion:
      en: "Multiply it by a unit, such as `time.Second`."
      zh: "请乘以单位，例如 `time.Second`。"
    languages: [go]
    cases:
      - calls: time.{Sleep,After,NewTicker,NewTimer} context.WithTimeout
        where: { arguments: &small { is: number, regex: '^[1-9]\d{0,4}$' } }
      - is: pair
        where: { name: Timeout, value: *small, parent: { type: { name: Client } } }
    examples:
      match: ["func f() { time.Sleep(5) }", "var c = http.Client{Timeout: 30}"]
      no_match: ["func f() { time.Sleep(5 * time.Second) }"]

  - id: inexact-decimal
    message:
      en: "This decimal is made from a binary fraction."
      zh: "这个十进制数是由二进制浮点数构造的。"
    reason: { en: "It holds the fraction's rounding error.", zh: "它会带上浮点数的舍入误差。" }
    suggestion: { en: "Make it from a string.", zh: "请用字符串来构造。" }
    languages: [java, kotlin, python]
    calls: BigDecimal Decimal decimal.Decimal
    where: { argument1: { is: number, regex: '\.\d*[1-46-9]$' } }
    examples:
      match: ["BigDecimal rate = new BigDecimal(0.1);"]
      no_match: ['BigDecimal rate = new BigDecimal("0.1");']

  - id: integer-division
    message:
      en: "Two integers are divided before the result becomes a fraction."
      zh: "两个整数先做了整除，结果才被转换为浮点数。"
    reason: { en: "The part after the point is already lost.", zh: "小数部分已经丢失。" }
    suggestion: { en: "Convert one operand first.", zh: "请先转换其中一个操作数。" }
    languages: [java, c, cpp, csharp]
    pattern: $A / $B
    needs: double float
    where:
      A: *integer
      B: { any: [*integer, name: size length Count Length] }
      any:
        - parent:
            &fractional {
              any:
                [
                  { is: binding, type: { text: double float } },
                  { is: return, function: { type: { text: double float } } },
                ],
            }
        - parent: { operator: "*", any: [parent: *fractional, right: { is: number, text: "*.*" }] }
    except:
      - B: { regex: "^[A-Z_]+$" }
    examples:
      match:
        - "void f(int done, int all) { double share = done / all; }"
        - "double f(int done, int all) { return done / all * 100; }"
      no_match:
        - "void f(int done, int all) { double share = (double) done / all; }"
        - "int f(int done, int all) { return done / all; }"
        - "class A { int PAGE; double f(int done) { return done / PAGE; } }"

  - id: date-pattern
    message:
      en: "A field of this date pattern is not the one it seems to be."
      zh: "日期格式中有一个字段并不是它看上去的含义。"
    reason:
      en: "Minutes stand for months, or the week's year for the year, and most dates still look right."
      zh: "分钟与月份、周年份与年份被混用，而多数日期看起来仍然正常。"
    suggestion:
      en: "Check each field against the library's table."
      zh: "请对照该库的格式表逐个核对字段。"
    cases:
      - languages: [java, kotlin]
        calls: $_.ofPattern SimpleDateFormat
        where: { argument1: { is: string, regex: "YYYY[^w]*$|yyyy.mm.dd|yyyy.MM.DD|HH:MM" } }
      - languages: [go]
        calls: $_.{Format,Parse}
        where: { argument1: { is: string, text: 2006-02-01* yyyy-* YYYY-* } }
      - languages: [python]
        calls: $_.{strftime,strptime}
        where: { arguments: { is: string, text: "%Y-%M-%d* *%H:%m*" } }
    examples:
      match:
        - py: 'label = now.strftime("%H:%m")'
        - 'Object f = DateTimeFormatter.ofPattern("YYYY-MM-dd");'
        - go: 'func f() { t.Format("YYYY-MM-DD") }'
        - py: 'now.strftime("%H:%m")'
      no_match:
        - py: 'label = now.strftime("%H:%M")'
        - 'Object f = new SimpleDateFormat("yyyy-MM-dd HH:mm");'

  - id: size-of-pointer
    message:
      en: "`sizeof($NAME)` is the size of a pointer."
      zh: "`sizeof($NAME)` 得到的是指针的大小。"
    reason: { en: "It is 4 or 8, whatever the buffer holds.", zh: "无论缓冲区多大，它都只是 4 或 8。" }
    suggestion: { en: "Use the size of what it points to.", zh: "请使用它所指向对象的大小。" }
    languages: *c
    calls: memset memcpy malloc calloc strncpy snprintf fgets read recv
    where:
      has: { name: sizeof, argument1: { is: identifier, as: NAME, it: pointer } }
      any: [arguments: $NAME, parent: { target: $NAME }]
    examples:
      match: ["void f(struct s *p) { memset(p, 0, sizeof(p)); }"]
      no_match: ["void f(struct s *p) { memset(p, 0, sizeof(*p)); }"]

  - id: dangling-local
    message:
      en: "`$NAME` lives on the stack, and is gone when the function returns."
      zh: "`$NAME` 位于栈上，函数返回后就不复存在。"
    reason:
      en: "The caller reads memory that the next call overwrites."
      zh: "调用方读到的内存会被下一次调用覆盖。"
    suggestion:
      en: "Allocate it, or let the caller pass a buffer."
      zh: "请动态分配，或由调用方传入缓冲区。"
    languages: *c
    is: return
    where:
      any:
        - value: { as: NAME, it: local array }
        - value: { operator: "&", value: { is: identifier, as: NAME, it: local } }
      function: { regex: '^[^(]*\*' }
    except:
      - NAME: { any: [it: parameter, declaration: { marked: static }, declaration: { text: "&*" }] }
    examples:
      match:
        - c: |
            char *label(int id) {
              char text[16];
              snprintf(text, sizeof text, "#%d", id);
              return text; <--
            }
        - "char *f() { char b[9]; return b; }"
      no_match:
        - c: |
            char *label(int id) {
              char text[16];
              snprintf(text, sizeof text, "#%d", id);
              return strdup(text);
            }
        - "char *f() { static char b[9]; return b; }"

  - id: lost-realloc
    message:
      en: "If `realloc` fails, the only pointer to `$NAME` is overwritten."
      zh: "如果 `realloc` 失败，指向 `$NAME` 的唯一指针会被覆盖。"
    reason:
      en: "The old block leaks, and its content is lost."
      zh: "原内存块会泄漏，其内容也会丢失。"
    suggestion:
      en: "Keep the result in a temporary until it is checked."
      zh: "先用临时变量保存结果，检查之后再赋值。"
    languages: *c
    calls: realloc
    where: { argument1: $NAME, parent: { is: binding, target: $NAME } }
    except:
      - next: { has: { calls: <exit> assert } }
    examples:
      match:
        - c: |
            int grow(struct list *list, size_t size) {
              list->items = realloc(list->items, size); <--
              return 0;
            }
        - "void f() { p = realloc(p, n); }"
      no_match:
        - c: |
            int grow(struct list *list, size_t size) {
              void *items = realloc(list->items, size);
              if (!items) return -1;
              list->items = items;
              return 0;
            }
        - "void f() { q = realloc(p, n); }"
        - "void f() { p = realloc(p, n); if (!p) abort(); }"

  - id: empty-body
    message:
      en: "The semicolon ends this statement before its block."
      zh: "分号使这条语句在代码块之前就结束了。"
    reason:
      en: "The block runs once, whatever the condition."
      zh: "无论条件如何，代码块都会执行一次。"
    suggestion: { en: "Remove the semicolon.", zh: "请删除该分号。" }
    languages: [c, cpp, java, csharp, typescript, javascript]
    is: if loop
    where: { next: { is: block }, text: if* for*, regex: '\)\s*;$', any: [not: { body: {} }, body: { regex: ^;$ }] }
    examples:
      match:
        - js: "if (isAdmin); { allow(); }"
        - "void f() { if (ready); { go(); } }"
        - java: "void f() { for (int i = 0; i < n; i++); { go(); } }"
      no_match:
        - js: "if (isAdmin) { allow(); }"
        - "void f() { if (ready) stop(); { go(); } }"

  - id: lock-across-await
    message:
      en: "`$NAME` still holds its lock at an `.await`."
      zh: "在 `.await` 处仍持有锁守卫 `$NAME`。"
    reason:
      en: "Another task that wants the lock blocks its thread, and may deadlock."
      zh: "其他需要该锁的任务会阻塞线程，甚至造成死锁。"
    suggestion:
      en: "Drop the guard first, or use an async mutex."
      zh: "请先释放守卫，或改用异步互斥锁。"
    languages: [rust]
    pattern:
      [
        "let $NAME = $GUARD.unwrap();",
        "let mut $NAME = $GUARD.unwrap();",
        "let $NAME = $GUARD.expect($WHY);",
        "let mut $NAME = $GUARD.expect($WHY);",
      ]
    where: { GUARD: { name: lock write read, count: 0, not: { it: awaited } }, following: { it: awaited } }
    except:
      - following: drop($NAME)
    examples:
      match:
        - rs: |
            async fn publish(state: &Mutex<State>) {
              let guard = state.lock().unwrap(); <--
              let count = guard.count;
              send(count).await;
            }
        - "async fn f() { let g = m.lock().unwrap(); send(&g).await; }"
      no_match:
        - rs: |
            async fn publish(state: &Mutex<State>) {
              let guard = state.lock().unwrap();
              let count = guard.count;
              drop(guard);
              send(count).await;
            }
        - "async fn f() { { let g = m.lock().unwrap(); } send().await; }"
        - "async fn f() { let g = m.lock().unwrap(); drop(g); send().await; }"
        - "async fn f() { let g = m.lock().await.unwrap(); send(&g).await; }"

  - id: guard-dropped-at-once
    message: { en: "`let _` drops the guard at once.", zh: "`let _` 会立即释放守卫。" }
    reason:
      en: "The code after it runs without the lock."
      zh: "后面的代码是在未持锁的情况下运行的。"
    suggestion:
      en: "Bind it to a name, such as `_guard`."
      zh: "请把它绑定到一个名字，例如 `_guard`。"
    languages: [rust]
    pattern: let _ = $GUARD;
    where: { GUARD: { any: [&taking { calls: "$_.{lock,acquire}", count: 0 }, { name: unwrap, receiver: *taking }] } }
    examples:
      match: ["fn f() { let _ = m.lock().unwrap(); }"]
      no_match: ["fn f() { let _guard = m.lock().unwrap(); }"]

  - id: mask-precedence
    message:
      en: "The comparison binds tighter than the bit operator."
      zh: "比较运算的优先级高于位运算。"
    reason: { en: "The mask is applied to the comparison's result.", zh: "掩码被应用到了比较的结果上。" }
    suggestion: { en: "Put the bit operation in parentheses.", zh: "请给位运算加上括号。" }
    languages: [c, cpp, typescript, javascript]
    is: binary
    where:
      {
        operator: "& | ^",
        left: { is: identifier member },
        right: { operator: == !=, left: { is: identifier number }, not: { it: bracketed } },
      }
    examples:
      match: ["void f() { if (flags & BUSY == 0) go(); }"]
      no_match: ["void f() { if ((flags & BUSY) == 0) go(); }", "void f() { ok = ok & (n == 0); }"]

  - id: wrong-loop-counter
    message:
      en: "This loop starts `$NAME`, but tests `$TESTED` and steps `$STEPPED`."
      zh: "该循环初始化的是 `$NAME`，判断的却是 `$TESTED`，递增的是 `$STEPPED`。"
    reason: { en: "It runs for ever, or out of bounds.", zh: "它会无限循环或越界。" }
    suggestion: { en: "Use one counter in all three places.", zh: "请在这三处使用同一个计数器。" }
    languages: [c, cpp, java, csharp, go, typescript, javascript]
    is: loop
    where:
      initializer: { has: { is: binding, target: $NAME } }
      condition: { operator: < <= > >=, left: { is: identifier, as: TESTED } }
      step: { is: update, target: $STEPPED }
      within: { is: loop, initializer: { has: { is: binding, target: $OUTER } } }
      any: [{ TESTED: $OUTER, STEPPED: $NAME }, { TESTED: $NAME, STEPPED: $OUTER }]
    except:
      - NAME: $OUTER
      - body: { has: { as: NAME, it: assigned } }
    examples:
      match: ["void f() { for (int i = 0; i < n; i++) { for (int j = 0; j < m; i++) { go(); } } }"]
      no_match:
        - "void f() { for (int i = 0; i < n; i++) { for (int j = 0; j < m; j++) { go(); } } }"
        - "void f() { for (i = 0; i < n; i++) { for (i = 0; i < m; i++) { go(); } } }"
        - "void f() { for (int i = 0; i < n; i++) { for (int j = 0; j < m; i++) { j += 2; } } }"

  - id: self-assignment
    message: { en: "`$NAME` is assigned to itself.", zh: "`$NAME` 被赋值给了它自己。" }
    reason:
      en: "The field or variable that was meant keeps its old value."
      zh: "真正想赋值的字段或变量仍保持旧值。"
    suggestion: { en: "Name the intended target.", zh: "请写出真正的赋值目标。" }
    is: binding
    where:
      {
        operator: "=",
        count: 1,
        target: { is: identifier member, as: NAME },
        value: $NAME,
        function: {},
        parent: { is: statement block },
      }
    except:
      - any:
          [
            it: declaring,
            name: href src width innerHTML,
            NAME: { it: field, is: identifier, not: { declaration: { marked: private } } },
          ]
    examples:
      match:
        - java: |
            class User {
              String name;
              void setName(String name) { name = name; } <--
            }
        - java: "void setName(String name) { name = name; }"
      no_match:
        - java: |
            class User {
              String name;
              void setName(String name) { this.name = name; }
            }
        - java: "class A { String name; void setName(String name) { this.name = name; } }"
        - js: "function f() { a.src = a.src; }"
        - go: "func f() { a, b = b, a }"
        - go: "func f() { for _, v := range vs { v := v; use(v) } }"
        - java: "class A { String name; void f() { name = name; } }"
        - js: "function f() { var a = a; }"
        - go: "func f(v int) { v := v }"

  - id: inverted-error-check
    message: { en: "The error is reported when it is nil.", zh: "在 err 为 nil 时却把它当作错误处理。" }
    reason:
      en: "Success is treated as failure, and failure goes on."
      zh: "成功被当作失败，而失败却继续执行。"
    suggestion: { en: "Test `err != nil`.", zh: "请判断 `err != nil`。" }
    languages: [go]
    is: if
    where:
      condition: { operator: ==, left: { it: error, as: ERR }, right: { is: "null" } }
      first: { any: [is: return, calls: log.* panic http.Error], has: $ERR }
    examples:
      match:
        - go: |
            func run() error {
              if err := save(); err == nil { <--
                return fmt.Errorf("save: %w", err)
              }
              return nil
            }
        - 'func f() error { if err == nil { return fmt.Errorf("x: %w", err) } }'
      no_match:
        - go: |
            func run() error {
              if err := save(); err != nil {
                return fmt.Errorf("save: %w", err)
              }
              return nil
            }
        - "func f() error { if err == nil { return nil } }"

  - id: case-falls-through
    message: { en: "This case runs on into the next.", zh: "这个 case 会继续执行到下一个 case。" }
    reason: { en: "The next one's code runs for this value too.", zh: "下一个 case 的代码对这个值也会执行。" }
    suggestion:
      en: "End the case with `break`, or say in a comment that it falls through."
      zh: "请用 `break` 结束该 case，或用注释说明这是有意的。"
    languages: [java, c, cpp, typescript, javascript, php]
    is: case
    where: { last: { is: binding call update, as: LAST }, next: { is: case }, not: { body: { is: block } } }
    except:
      - it: leaves
      - LAST:
          {
            named: return throw exit abort die fatal usage panic error fail* unreachable longjmp assert fall* terminate,
          }
      - any: [next: { comment: "." }, LAST: { comment: (?i)fall }]
    report: LAST
    examples:
      match:
        - js: |
            switch (action) {
              case "archive":
                archive(post); <--
              case "delete":
                remove(post);
            }
        - "void f() { switch (k) {\ncase A:\n  n = 1; <--\ndefault:\n  n = 2;\n} }"
        - js: "switch (k) { case A: open(); show(); case B: hide(); }"
      no_match:
        - js: |
            switch (action) {
              case "archive":
                archive(post);
                break;
              case "delete":
                remove(post);
            }
        - "void f() { switch (k) { case A: n = 1; break; default: n = 2; } }"
        - "void f() { switch (k) { case A: usage(); default: n = 2; } }"
        - "void f() { switch (k) {\ncase A:\n  n = 1;\n  // Falls through.\ndefault:\n  g();\n} }"
        - ts: "function reject(): never { throw new Error(); } switch (k) { case A: reject(); case B: hide(); }"
        - java: "void f() { switch (k) { case A: { n = 1; } default: n = 2; } }"
        - java: "void f() { switch (k) {\ncase A:\n  n = 1; // Falls through.\n\ndefault:\n  g();\n} }"

  - id: loop-runs-once
    message:
      en: "This `return` ends the loop on its first turn."
      zh: "这个 `return` 会在第一次迭代时就结束循环。"
    reason: { en: "No item after the first is looked at.", zh: "第一个之后的元素都不会被检查。" }
    suggestion: { en: "Move it after the loop.", zh: "请把它移到循环之后。" }
    is: return
    where:
      branch: { is: loop, text: for* }
      any:
        - preceding: { is: if, body: { it: leaves } }
        - {
            value: { is: identifier, as: RESULT },
            preceding: { as: RESULT, it: mutated },
            RESULT: { not: { declaration: { loop: {} } } },
          }
    except:
      - preceding: { is: continue goto try }
    examples:
      match:
        - py: "def f(xs):\n    for x in xs:\n        if x < 0:\n            return False\n        return True <--"
        - py: "def f(xs):\n    out = []\n    for x in xs:\n        out.append(x)\n        return out <--"
      no_match:
        - py: "def f(xs):\n    for x in xs:\n        if x < 0:\n            return False\n    return True"
        - py: "def f(xs):\n    for x in xs:\n        if x < 0:\n            continue\n        return x"
        - py: "def f(xs):\n    for x in xs:\n        out = []\n        out.append(x)\n        return out"
        - py: "def f(xs):\n    for x in xs:\n        if verbose:\n            show(x)\n        return x"

  - id: state-mutated-in-place
    message:
      en: "The state `$NAME` is changed in place and set again."
      zh: "状态 `$NAME` 被原地修改后又被重新设置。"
    reason:
      en: "React sees the same object, and does not render."
      zh: "React 看到的是同一个对象，因此不会重新渲染。"
    suggestion: { en: "Set a changed copy.", zh: "请设置一个修改后的副本。" }
    languages: *js
    is: identifier
    needs: useState
    where:
      as: NAME
      any: [it: mutated, parent: { is: member, it: assigned }]
      declaration: { value: { name: useState }, target: { item: $SETTER } }
      following: { is: call, callee: $SETTER, argument1: $NAME }
    examples:
      match:
        - "function C() { const [xs, setXs] = useState([]); const add = (x) => { xs.push(x); setXs(xs); }; }"
      no_match:
        - "function C() { const [xs, setXs] = useState([]); const add = (x) => setXs([...xs, x]); }"

  - id: abandoned-sender
    message:
      en: "After a timeout nobody receives from `$NAME`."
      zh: "超时之后就没有人再从 `$NAME` 接收。"
    reason:
      en: "The goroutine that sends on it blocks for ever."
      zh: "向它发送数据的 goroutine 会永久阻塞。"
    suggestion: { en: "Give the channel a buffer of one.", zh: "请给该 channel 设置容量为 1 的缓冲。" }
    languages: [go]
    pattern: $NAME := make(chan $TYPE)
    where:
      NAME:
        { later: { parent: { is: binary, operator: <-, left: $NAME, parent: { is: block } }, inside: { is: spawn } } }
      after: { is: switch, all: [has: <-$NAME, has: { calls: $_.Done time.After }], not: { within: { is: loop } } }
    examples:
      match:
        - "func f() {\n\tc := make(chan int) <--\n\tgo func() { c <- g() }()\n\tselect {\n\tcase <-c:\n\tcase <-ctx.Done():\n\t}\n}"
      no_match:
        - "func f() {\n\tc := make(chan int, 1)\n\tgo func() { c <- g() }()\n\tselect {\n\tcase <-c:\n\tcase <-ctx.Done():\n\t}\n}"
        - go: "func f() {\n\tc := make(chan int)\n\tgo func() { c <- g() }()\n\tfor {\n\t\tselect {\n\t\tcase <-c:\n\t\tcase <-time.After(d):\n\t\t}\n\t}\n}"

  - id: byte-offset-slice
    message: { en: "`$NAME` is cut at a fixed byte offset.", zh: "`$NAME` 在固定的字节偏移处被截断。" }
    reason:
      en: "That panics inside a multi-byte character."
      zh: "如果该位置落在多字节字符中间就会 panic。"
    suggestion: { en: "Cut at a character boundary.", zh: "请在字符边界处截断。" }
    languages: [rust]
    is: subscript
    where:
      object: $NAME
      index: { text: ..* 0..*, item: $END }
      END: { any: [regex: '^(?:\d\d|[A-Z_]{3})', named: max limit] }
      NAME:
        {
          any:
            [
              type: { text: "&str String &String" },
              holds: { has: { name: trim to_string text } },
              uses: { parent: { name: chars } },
            ],
        }
    except:
      - nearby: { named: char_boundary is_ascii char_indices }
      - NAME: { named: hash hex sha id_$ }
    examples:
      match:
        - rs: "fn preview(text: &str) -> String { text[..80].to_string() }"
        - "fn f(s: &str) -> &str { &s[..80] }"
      no_match:
        - rs: "fn preview(text: &str) -> String { text.chars().take(80).collect() }"
        - "fn f(s: &[u8]) -> &[u8] { &s[..80] }"
        - "fn f(s: &str) -> &str { if s.is_ascii() { &s[..80] } else { s } }"
        - "fn f(hash: &str) -> &str { &hash[..12] }"

  - id: keys-as-items
    message:
      en: "A loop with `in` gives `$NAME` the keys, not the items."
      zh: "`for … in` 赋给 `$NAME` 的是键，而不是元素。"
    reason:
      en: "A key is a string, so its fields are undefined."
      zh: "键是字符串，读取它的字段只会得到 undefined。"
    suggestion: { en: "Loop with `of`.", zh: "改用 `for … of`。" }
    languages: *js
    is: loop
    where:
      {
        operator: in,
        target:
          {
            as: NAME,
            later: { parent: { is: member, not: { any: [name: length, parent: { callee: { object: $NAME } }] } } },
          },
      }
    except:
      - NAME: { later: { parent: { is: subscript } } }
    examples:
      match:
        - js: "for (const item in items) total += item.price;"
        - "for (const item in items) { total += item.price; }"
      no_match:
        - js: "for (const item of items) total += item.price;"
        - "for (const key in prices) { show(key.length, key.trim()); }"
        - "for (const key in prices) { show(key.id, prices[key]); }"

  - id: value-in-array
    message: { en: "`in` looks at an array's indexes, not its items.", zh: "`in` 检查的是数组的下标，而不是元素。" }
    reason: { en: "An item that is there is not found.", zh: "即使元素存在也找不到。" }
    suggestion: { en: "Use `includes`.", zh: "改用 `includes`。" }
    languages: *js
    pattern: $VALUE in $LIST
    where: { LIST: { any: [is: list, holds: { is: list, item: { is: string } }] } }
    examples:
      match:
        - js: 'if (role in ["admin", "owner"]) allow();'
        - 'if (role in ["admin"]) allow();'
        - "const ROLES = ['admin']; if (role in ROLES) allow();"
      no_match:
        - js: 'if (["admin", "owner"].includes(role)) allow();'
        - "const ROLES = { admin: 1 };\nif (role in ROLES) allow();"

  - id: unbound-method
    message: { en: "`$METHOD` is passed without its object.", zh: "传递 `$METHOD` 时丢失了它所属的对象。" }
    reason: { en: "When it is called, `this` is something else.", zh: "被调用时，`this` 已不再是该对象。" }
    suggestion: { en: "Wrap it in an arrow function.", zh: "请用箭头函数包装它。" }
    languages: *js
    calls: setTimeout setInterval requestAnimationFrame $_.{addEventListener,on,once,then,catch,map,forEach,filter}
    where:
      arguments: { as: METHOD, is: member, object: { is: self }, declaration: { is: function, has: { is: self } } }
    except:
      - any:
          [
            METHOD: { uses: { parent: { name: bind } } },
            mentions: autoBind autobind bindAll @bound,
            argument2: { is: self },
          ]
    examples:
      match:
        - js: |
            class Clock {
              start() { setInterval(this.tick, 1000); } <--
              tick() { this.seconds++; }
            }
        - 'class A { start() { bus.on("tick", this.count); } count() { this.n++; } }'
      no_match:
        - js: |
            class Clock {
              start() { setInterval(() => this.tick(), 1000); }
              tick() { this.seconds++; }
            }
        - 'class A { start() { bus.on("tick", this.count); } count = () => { this.n++; }; }'
        - "class A { start() { xs.forEach(this.count, this); } count() { this.n++; } }"
        - js: 'class A { constructor() { this.count = this.count.bind(this); } start() { bus.on("tick", this.count); } count() { this.n++; } }'
        - js: 'class A { start() { autoBind(this); bus.on("tick", this.count); } count() { this.n++; } }'

  - id: text-as-boolean
    message:
      en: 'Any text but the empty one is true here, "false" and "0" too.'
      zh: '这里除空串以外的文本都为真，包括 "false" 和 "0"。'
    reason: { en: "The setting cannot be switched off by its value.", zh: "无法通过取值来关闭该设置。" }
    suggestion: { en: "Compare the text.", zh: "请直接比较文本。" }
    languages: [typescript, javascript, python]
    calls: global.{Boolean,bool}
    where:
      argument1:
        {
          not: { operator: "== != in" },
          has: { refers: "{process.,}env value.env $_.req.query os.{getenv,environ} $_.request.{args,GET}" },
        }
      statement: { has: { named: enable* disable* debug allow* verbose dry ^_use true false } }
    cases:
      - where: { argument1: { has: { is: string, text: false False 0 } } }
      # With no such default, to be set at all may be what is meant.
      - severity: info
    examples:
      match:
        - py: 'DEBUG = bool(os.getenv("DEBUG", "false")) <-- warning'
        - py: 'DEBUG = bool(os.getenv("DEBUG"))'
      no_match:
        - py: 'DEBUG = os.getenv("DEBUG") == "1"'
        - py: 'has_key = bool(os.getenv("KEY"))'
        - py: 'DEBUG = bool(os.getenv("DEBUG") == "1")'

  - id: naive-datetime
    message:
      en: "This time has no zone, and the others in this file have one."
      zh: "这个时间不带时区，而该文件中的其他时间带有时区。"
    reason: { en: "Comparing the two kinds raises `TypeError`.", zh: "比较这两种时间会抛出 `TypeError`。" }
    suggestion: { en: "Use `datetime.now(timezone.utc)`.", zh: "改用 `datetime.now(timezone.utc)`。" }
    languages: [python]
    calls: "{datetime.,}datetime.{now,utcnow}"
    where:
      count: 0
      parent: { operator: < <= > >= -, has: { named: at_$ expir* } }
      file: { is: call pair, any: [calls: timezone.now, { name: now, arguments: {} }, { is: pair, name: timezone }] }
    examples:
      match:
        - py: |
            key.expires = datetime.now(timezone.utc) + LIFETIME
            is_old = key.expires < datetime.utcnow() <--
        - "made = timezone.now()\nold = key.expires < datetime.utcnow() <--"
      no_match:
        - py: |
            key.expires = datetime.now(timezone.utc) + LIFETIME
            is_old = key.expires < datetime.now(timezone.utc)
        - "made = datetime.utcnow()\nold = key.expires < datetime.utcnow()"

  - id: strip-as-affix
    message:
      en: "This strips any of these characters, not the text as a whole."
      zh: "这里去掉的是其中任意字符，而不是整段文本。"
    reason: { en: "Neighbouring letters of the value go too.", zh: "值中相邻的字母也会被一并去掉。" }
    suggestion: { en: "Remove it as a prefix or suffix.", zh: "请按前缀或后缀来去除。" }
    languages: [python, go]
    calls: $_.{lstrip,rstrip} strings.Trim{Left,Right}
    where: { arguments: { is: string, regex: '^(?:\.[a-z]{2,}|[A-Za-z]{3,}[ _.:/-]+)$' } }
    examples:
      match:
        - py: 'token = header.lstrip("Bearer ")'
        - 'token = header.lstrip("Bearer ")'
      no_match:
        - py: 'token = header.removeprefix("Bearer ")'
        - "line = text.rstrip(\"\\r\\n\")"

  - id: append-after-length
    message:
      { en: "`$NAME` is made with a length, and then appended to.", zh: "`$NAME` 创建时指定了长度，随后又被追加。" }
    reason: { en: "It starts with that many zero values.", zh: "它的开头会有同样多的零值。" }
    suggestion: { en: "Give it a length of 0 and that capacity.", zh: "请把长度设为 0，并把该值用作容量。" }
    languages: [go]
    pattern: $NAME := make([]$TYPE, len($LIST))
    where: { NAME: { next_use: { it: mutated, parent: { is: binding } } } }
    examples:
      match: ["func f() { out := make([]int, len(xs)); out = append(out, 1) }"]
      no_match: ["func f() { out := make([]int, 0, len(xs)); out = append(out, 1) }"]

  - id: shadowed-global
    message:
      { en: "`:=` makes a new `$NAME`, which hides the package's.", zh: "`:=` 创建了新的 `$NAME`，遮蔽了包级变量。" }
    reason: { en: "The package's variable is never set.", zh: "包级变量因此从未被赋值。" }
    suggestion: { en: "Declare `err` first, and assign with `=`.", zh: "请先声明 `err`，再用 `=` 赋值。" }
    languages: [go]
    pattern: $NAME, $ERR := $VALUE
    needs: var
    where:
      NAME: { it: shadowing }
      ERR: { it: error }
      function: { named: "^_{init,setup,connect,open,load,main}" }
    except:
      - file:
          {
            is: identifier,
            name: $NAME,
            it: global,
            any: [parent: { is: binding, value: {} }, parent: { operator: "&" }],
          }
    examples:
      match: ["var db *sql.DB\nfunc Connect() { db, err := sql.Open(a, b) } <--"]
      no_match:
        - "var db *sql.DB\nfunc Connect() (err error) { db, err = sql.Open(a, b) }"
        - "var db *sql.DB\nfunc Connect() { db, err := sql.Open(a, b); use(db) }\nfunc use(d *sql.DB) { db = d }"

  - id: unwrapped-sentinel
    message: { en: "`$NAME` is turned into text, not wrapped.", zh: "`$NAME` 被转换成了文本，而没有被包装。" }
    reason: { en: "`errors.Is` no longer recognises it.", zh: "`errors.Is` 将无法再识别它。" }
    suggestion: { en: "Format it with `%w`.", zh: "请使用 `%w` 来格式化。" }
    languages: [go]
    calls: fmt.Errorf
    where: { arguments: { is: identifier member, regex: '\bErr[A-Z]\w*$', as: NAME } }
    except:
      - argument1: { text: "*%w*" }
    examples:
      match: ['func f() error { return fmt.Errorf("%s: %s", name, fs.ErrNotExist) }']
      no_match: ['func f() error { return fmt.Errorf("%s: %w", name, fs.ErrNotExist) }']
