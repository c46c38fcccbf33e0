# A removal counts only while its function lives on (`counterpart`), and nothing takes its place.
# Most removals are meant, so only a lost access check, lock, release or await is a warning.
shared:
  - &js [typescript, javascript]
  - &protective
    has:
      any:
        - is: "null"
        - { is: unary binary, operator: "! < <= > >= not_in instanceof typeof" }
        - { is: number, text: 0 1 }
        - named: >
            nan err* ok empty blank len length size count none some isinstance auth* permi* owner admin role allow* valid*
            verif* expire* exist* can user_id tenant starts_with startswith has_prefix contains includes closed
  # The first variable that a condition tests, if the function still uses it.
  - &subject
    condition: { as: CONDITION, has: { is: identifier member, it: variable, as: SUBJECT } }
    counterpart: { has: $SUBJECT }
  - &tested-anew
    added:
      {
        any:
          [
            as: CONDITION,
            {
              as: SUBJECT,
              any: [it: in-condition, parent: { operator: "?. ??" }, within: { is: call, named: <validator-words> }],
            },
          ],
      }
  - &deleted-outright { not: { replacement: {} } }
  - &access
    named: >
      authenticated authoriz* authoris* permission* permitted admin staff superuser owner owns ^_can_* has_role
      has_access logged_in csrf
  - &refusal { any: [named: forbidden unauthori* denied, { is: number, text: 401 403 }] }
  # The check may have moved, into a middleware for one.
  - &checked-anew
    any:
      - added: &checking { any: [*access, *refusal, named: auth role* guard* policy] }
      - elsewhere: *checking
  - &chain { is: binary, operator: "&& ||" }

rules:
  - id: removed-guard
    message:
      en: "The check `$CONDITION` is gone, and nothing takes its place."
      zh: "检查 `$CONDITION` 被删除，且没有替代。"
    reason:
      en: "The code after it now runs in the case that it kept out."
      zh: "原本被它拦下的情况现在会继续执行后面的代码。"
    suggestion:
      en: "Restore it, unless that case can no longer occur."
      zh: "请恢复该检查，除非这种情况已不可能发生。"
    on: removed
    is: if
    where: { counterpart: {} }
    cases:
      # An early exit that turned away those without the right.
      - where:
          body: { it: leaves }
          condition: { as: CONDITION }
          any:
            - body: { has: *refusal }
            - condition: { has: { is: unary binary, operator: "! != !== not_in", has: *access } }
          all: [*deleted-outright]
          rest: {}
        except:
          - *checked-anew
      # Any other early exit, deleted outright, whose subject is still in use.
      - severity: info
        where: { body: { it: leaves }, all: [*deleted-outright, *subject], rest: {} }
        except:
          - *tested-anew
          # A branch with variables of its own does work, and is no guard.
          - statements: { is: binding other, has: { it: declaring } }
      # Its body stays, and now runs always.
      - severity: info
        where: { condition: { as: CONDITION, all: [*protective] }, first: $FIRST, replacement: $FIRST }
        except:
          - alternative: {}
          - any: [replacement: { is: if switch try }, added: $CONDITION]
      # A test of a value's state, in a small edit that tests nothing new.
      - severity: info
        where: { not: { any: [it: adding-much, it: removing-much] }, condition: *protective, all: [*subject] }
        except:
          - *tested-anew
          - replacement:
              any:
                - is: if switch try choice assert
                - { is: binary member, operator: "|| ?? ?." }
                - {
                    is: call,
                    any: [{ named: "^_{get,unwrap} or_else", argument2: {} }, { named: min max clamp, has: $SUBJECT }],
                  }
    examples:
      match:
        - py: " def delete(user, doc):\n-    if doc.user_id != user.id:\n-        raise PermissionDenied()\n     doc.delete() <-- warning"
        - js: " function f(req, res) {\n-  if (!req.user.isAdmin) return res.redirect('/');\n   wipe(); <-- warning\n }"
        - js: " function f(user) {\n-  if (!user) return null;\n   return user.name; <-- info\n }"
        - go: " func f() error {\n \tv, err := load()\n-\tif err != nil {\n-\t\treturn err\n-\t}\n \treturn use(v) <--\n }"
        - py: " def f(page):\n-    if page < 1:\n-        page = 1\n     return rows(page) <--"
        - c: " void f(struct s *p) {\n-  if (p != NULL) {\n-    p->count = 0;\n-  }\n+  p->count = 0; <--\n }"
      no_match:
        - py: "+@requires_admin\n def wipe():\n-    if is_guest():\n-        abort(403)\n     drop_all()"
        - a.py: " def wipe():\n-    if is_guest():\n-        abort(403)\n     drop_all()"
          b.py: " def before_request():\n+    require_admin()\n     log()"
        - js: " function f(req) {\n-  if (req.method === 'GET') {\n-    const rows = all();\n-    return rows;\n-  }\n   return make(req);\n }"
        - js: " function f(user) {\n-  if (!user) return null;\n+  assertUser(user);\n   return user.name;\n }"
        - js: "-function f(user) {\n-  if (!user) return null;\n-  return user.name;\n-}\n function g() {}"
        - py: " def f(user):\n+    if user is None:\n+        return\n     log()\n-    if not user:\n-        return\n     use(user)"
        - py: " def f(page):\n-    if page < 1:\n-        page = 1\n+    page = max(page, 1)\n     return rows(page)"
        - py: " def f():\n-    if not ready():\n-        a()\n-    else:\n-        b()\n+    a()"
        - py: " def f():\n-    if not ready():\n-        a()\n+    try:\n+        a()\n+    finally:\n+        b()"
        - py: " def f(page):\n-    if page < 1:\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n-        a()\n     return rows(page)"
        - js: " function f(user) {\n-  if (!user) {\n+  if (isGuest()) {\n     return null;\n   }\n   return user.name;\n }"
        - py: " def f(a):\n+    ready = a.n > 0\n     log()\n-    if a.n > 0:\n-        go()\n+    go()"
        - py: " def f(page):\n-    if page < 1:\n-        page = 1\n+    step0()\n+    step1()\n+    step2()\n+    step3()\n+    step4()\n+    step5()\n+    step6()\n+    step7()\n+    step8()\n+    step9()\n+    step10()\n+    step11()\n     return rows(page)"

  - id: weakened-guard
    message: { en: "The condition no longer tests `$DROPPED`.", zh: "条件中不再检查 `$DROPPED`。" }
    reason:
      en: "The case that this part kept apart is now treated like any other."
      zh: "这一部分原本区分出来的情况，现在与其他情况被同等对待。"
    suggestion:
      en: "Restore it, unless that case can no longer occur."
      zh: "请恢复该条件，除非这种情况已不可能发生。"
    on: removed
    where: { counterpart: {} }
    except:
      - added: $DROPPED
      - it: adding-much
    cases:
      # What only those with the right could reach, anyone can.
      - is: binary
        where:
          operator: "&&"
          all:
            - &shortened
              any:
                - { left: $DROPPED, right: { as: KEPT, not: { is: other } } }
                - { left: $KEPT, right: { as: DROPPED, all: [*protective] }, it: in-condition }
              replacement: { as: KEPT, not: { parent: *chain }, any: [it: tested, parent: { is: return function }] }
          DROPPED: &right { is: identifier member call, all: [*access] }
        except:
          - *checked-anew
      - is: binary
        severity: info
        where: { all: [*chain, *shortened], not: { operator: "&&", DROPPED: *right } }
      - calls: "{,Math.}{max,min} MAX MIN $_.{max,min,clamp,saturating_sub}"
        severity: info
        where:
          as: DROPPED
          any:
            - {
                count: 2,
                arguments: { any: [text: 0 1, regex: "^[A-Z_]{3,}$"] },
                all: [arguments: { as: KEPT, not: { is: number } }],
              }
            - receiver: { as: KEPT, it: variable }
          replacement: $KEPT
        except:
          - replacement: { any: [is: if choice, named: max min clamp saturating checked] }
        message: { en: "`$DROPPED` no longer bounds this value.", zh: "该值不再受 `$DROPPED` 的限制。" }
      - languages: [typescript, javascript, python]
        is: binary
        severity: info
        where:
          operator: "|| ??"
          left: $KEPT
          right: { as: DROPPED, any: [{ is: list object, it: empty }, { is: string, regex: ^$ }, text: "0"] }
          replacement: { as: KEPT, not: { parent: { operator: "|| ?? ?." } } }
        message:
          en: "`$KEPT` has lost its fallback, `$DROPPED`."
          zh: "`$KEPT` 失去了它的后备值 `$DROPPED`。"
      - languages: *js
        is: member
        severity: info
        where:
          {
            operator: "?.",
            as: DROPPED,
            object: $OBJECT,
            replacement: { is: member, name: $DROPPED, operator: ., object: $OBJECT },
          }
        except:
          - counterpart: { has: { as: OBJECT, any: [it: tested, parent: { is: binary }] } }
          - added: { as: OBJECT, any: [it: assigned, parent: { is: parameter }] }
    examples:
      match:
        - py: " def f(user, doc):\n-    if doc.draft and user.is_admin:\n+    if doc.draft: <-- warning\n         show(doc)"
        - java: " boolean f(String s) {\n-  if (s != null && s.isEmpty()) { return true; }\n+  if (s.isEmpty()) { return true; } <--\n }"
        - py: " def f(n):\n-    return max(0, n - 1)\n+    return n - 1 <--"
        - js: " function f(o) {\n-  return (o.tags || []).length;\n+  return o.tags.length; <--\n }"
        - ts: " function f(a) {\n-  return a?.name;\n+  return a.name; <--\n }"
      no_match:
        - py: "+@admin_required\n def f(user, doc):\n-    if doc.draft and user.is_admin:\n+    if doc.draft:\n         show(doc)"
        - a.py: " def f(user, doc):\n-    if doc.draft and user.is_admin:\n+    if doc.draft:\n         show(doc)"
          b.py: " def before_request():\n+    require_admin()\n     log()"
        - py: " def f(a):\n-    if a is not None and a.ok:\n+    if a.ok and a is not None:\n         go()"
        - py: " def f(a):\n-    if a is not None and a.ok:\n+    assert a is not None\n+    if a.ok:\n         go()"
        - py: " def f(a):\n-    if a.on and a.ok:\n+    if b.on and a.ok:\n         go()"
        - py: " def f(a):\n-    if a.on and a.ok:\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    b()\n+    if a.ok:\n         go()"
        - py: " def f(n):\n-    return max(0, n)\n+    return n if n > 0 else 0"
        - py: " def f(n):\n-    return max(0, n)\n+    return 0"
        - js: " function f(o) {\n-  return o.tags || [];\n+  return o.tags ?? NONE;\n }"
        - ts: " function f(a) {\n   if (!a) return;\n-  return a?.name;\n+  return a.name;\n }"
        - ts: " function f(a) {\n+  a = load();\n   log();\n-  return a?.name;\n+  return a.name;\n }"
        - tsx: " function C() {\n   return <p>\n-    {wide && <A />}\n+    <A />\n   </p>;\n }"
        - tsx: " function C() {\n-  return wide && <A />;\n+  return <A />;\n }"

  - id: removed-protection
    message: { en: "`$CALLEE` is no longer called here.", zh: "这里不再调用 `$CALLEE`。" }
    reason:
      en: "It locked, released or checked something that this function still uses."
      zh: "它负责加锁、释放或校验，而该函数仍在使用相关对象。"
    suggestion:
      en: "Restore the call, unless something else now does its work."
      zh: "请恢复该调用，除非已有其他代码承担了它的职责。"
    on: removed
    where: { counterpart: {} }
    cases:
      - calls: <lock> <unlock> $_.lock
        where:
          { all: [*deleted-outright], any: [it: discarded, parent: { is: defer }, within: { is: binding, name: _* }] }
        except:
          - added: { any: [named: lock rlock synchronized atomic* concurrent sync, marked: synchronized] }
          - removed: { is: binding, has: { any: [refers: <mutex>, named: mutex] } }
      - calls: $_.{close,Close,release,rollback,Rollback,commit,Commit,dispose,Dispose,destroy,disconnect,Stop,Done,unsubscribe,flush,Flush}
        where:
          {
            any: [it: discarded, parent: { is: defer block statement }],
            root: $SUBJECT,
            counterpart: { has: $SUBJECT },
          }
        except:
          - added:
              {
                any:
                  [
                    is: with,
                    { is: try, value: {} },
                    { is: call, named: clos* releas* cleanup transaction commit rollback },
                  ],
              }
          - replacement: $SUBJECT
      - calls: "*free *close closedir clearTimeout clearInterval *_{destroy,unref,release}"
        where:
          {
            it: discarded,
            all: [*deleted-outright],
            argument1: { is: identifier member unary, as: SUBJECT },
            counterpart: { has: $SUBJECT },
          }
        except:
          - added: $SUBJECT
      - languages: [go]
        pattern: cancel()
        where: { counterpart: { has: { calls: context.With* } } }
      - is: call
        where:
          all:
            - &dropped-check
              it: discarded
              named: "^_{check,validate,verify,ensure,require,authorize,authorise,authenticate}_* ^_{validate,authorize,authenticate} ^_assert_*"
              all: [*deleted-outright]
            - &of-access { any: [*access, named: authenticate] }
        except:
          - *checked-anew
          - added: &validating { named: check* valid* verif* ensure require auth* assert* }
      - is: call
        severity: info
        where: { all: [*dropped-check], not: *of-access }
        except:
          - added: *validating
      - is: with
        where: { value: { as: CALLEE, any: [it: lock, name: atomic begin] }, first: $FIRST, replacement: $FIRST }
        except:
          - added: { named: lock mutex atomic begin }
      - languages: [java]
        is: function with
        where:
          {
            any: [name: synchronized, marked: synchronized],
            not: { counterpart: { any: [marked: synchronized, has: { name: synchronized }] } },
          }
        except:
          - added: { any: [named: lock atomic concurrent, marked: volatile] }
        message:
          en: "This code is no longer `synchronized`."
          zh: "这段代码不再是 `synchronized` 的。"
      - calls: $_.{raise_for_status,error_for_status,preventDefault}
        severity: info
        except:
          - added: { named: status ok prevent_default }
    examples:
      match:
        - go: " func f() {\n-\tmu.Lock()\n-\tdefer mu.Unlock()\n \tn++ <--\n }"
        - go: " func f() {\n \trows := q()\n-\tdefer rows.Close()\n \tuse(rows) <--\n }"
        - c: " void f() {\n   use(buf);\n-  free(buf);\n } <--"
        - go: " func f() {\n \tc, cancel := context.WithCancel(p)\n-\tdefer cancel()\n } <--"
        - py: " def f(user, doc):\n-    check_owner(user, doc)\n     doc.delete() <-- warning"
        - py: " def f(form):\n-    validate(form)\n     save(form) <-- info"
        - py: " def f(self):\n-    with self._lock:\n-        self.n += 1\n+    self.n += 1 <--"
        - java: " class A {\n-  synchronized void f() {\n+  void f() { <--\n     n++;\n   }\n }"
        - py: " def f():\n     r = get(u)\n-    r.raise_for_status()\n     return r.text <--"
      no_match:
        - go: " func f() {\n-\tmu.Lock()\n \tlog()\n+\tatomic.AddInt(&n, 1)\n }"
        - go: "-var mu sync.Mutex\n func f() {\n-\tmu.Lock()\n \tn++\n }"
        - py: " def f(p):\n-    h = open(p)\n+    with open(p) as h:\n+        use(h)\n     log(h)\n-    h.close()"
        - py: " def f(h):\n-    h.close()\n+    give_back(h)"
        - c: " void f() {\n+  keep(buf);\n   use(buf);\n-  free(buf);\n }"
        - py: "+@owner_only\n def f(user, doc):\n-    check_owner(user, doc)\n     doc.delete()"
        - a.py: " def f(user):\n-    authenticate(user)\n     wipe()"
          b.py: " def before_request():\n+    require_admin()\n     log()"
        - py: "+@validated\n def f(form):\n-    check_size(form)\n     save(form)"
        - py: "+@requires_auth\n def f(user, doc):\n-    check_owner(user, doc)\n     doc.delete()"
        - py: " def f(self):\n-    with self._lock:\n-        self.n += 1\n+    self._lock.acquire()\n+    self.n += 1"
        - java: " class A {\n-  synchronized void f() {\n+  void f() {\n+    lock.lock();\n     n++;\n   }\n }"
        - java: " class A {\n-  synchronized void f() {\n+  public synchronized void f() {\n     n++;\n   }\n }"
        - py: " def f(r):\n-    r.raise_for_status()\n+    assert r.ok"
        - py: " def f(user, doc):\n-    check_owner(user, doc)\n+    user.must_own(doc)\n     doc.delete()"

  - id: removed-await
    message: { en: "`$CALLEE` is no longer awaited.", zh: "不再等待 `$CALLEE` 的结果。" }
    reason:
      en: "The code goes on before the work is done, and sees no failure."
      zh: "代码会在任务完成前继续执行，也看不到失败。"
    suggestion: { en: "Await the call.", zh: "为该调用加上 await。" }
    on: removed
    languages: [typescript, javascript, python]
    is: call
    where:
      it: awaited
      callee: $CALLED
      replacement:
        { is: call, callee: $CALLED, not: { it: awaited }, any: [it: discarded, it: tested, parent: { is: binding }] }
    except:
      - added: { any: [calls: "Promise.{all*,race} $_.{gather,create_task}", { is: identifier, it: awaited }] }
      - counterpart: { not: { marked: async } }
    cases:
      - where: { replacement: { is: call, it: async, not: { it: awaited } } }
      # An await often goes because the function never needed one.
      - severity: info
    examples:
      match:
        - " async function save() {}\n async function f() {\n-  await save(a);\n+  save(a, b); <-- warning\n }"
        - " async function f() {\n-  await save(a);\n+  save(a, b); <-- info\n }"
      no_match:
        - " async function f() {\n-  await save(a);\n+  await save(a, b);\n }"
        - " async function f() {\n-  await save(a);\n+  const saving = save(a, b);\n+  await saving;\n }"
        - "-async function f() {\n-  await save(a);\n+function f() {\n+  save(a, b);\n }"

  - id: removed-annotation
    message: { en: "`$NAME` no longer applies here.", zh: "这里不再应用 `$NAME`。" }
    reason:
      en: "What it authorised, validated, cached or made atomic now runs without that."
      zh: "原本由它完成的鉴权、校验、缓存或事务处理都不再生效。"
    suggestion:
      en: "Restore it, unless something else now does its work."
      zh: "请恢复它，除非已有其他机制承担了它的职责。"
    on: removed
    cases:
      - is: annotation
        where:
          as: NAME
          any:
            - named: >
                authoriz* authoris* secured roles permission* required_$ require{,s}_{auth*,login,admin,role*,perm*,scope*,user,staff,api,token}
                guards csrf_protect authenticat* passes_test transactional atomic cache* rate_limit* ratelimit throttle* ^_valid_$ ^_validated_$
          counterpart: {}
        except:
          - added:
              {
                is: annotation identifier call,
                named: auth* secured roles permi* required guards transaction* atomic cache* limit valid* mixin,
              }
      - languages: [typescript, javascript, go]
        calls: $_.{get,post,put,patch,delete,use,GET,POST,PUT,PATCH,DELETE,Get,Post,Put,Delete,Handle,HandleFunc,Group}
        where:
          argument1: { is: string, as: ROUTE }
          arguments:
            &middleware {
              is: identifier member call,
              as: NAME,
              named: <auth-words> require_* ensure_* rate_limit* helmet,
              not: { named: route* controller handler },
            }
          any: [argument3: {}, NAME: { is: call }]
          replacement: $ROUTE
        except:
          - added: &guard { is: identifier member call, any: [as: NAME, named: auth authenticat* authoriz* role] }
      - languages: [typescript, javascript, go, rust]
        calls: $_.{use,Use,route_layer,layer,wrap}
        where: { arguments: { not: { is: function }, has: *middleware }, not: { argument1: { is: string } } }
        except:
          - added: *guard
          - it: removing-much
      - languages: [python]
        is: identifier
        where:
          as: NAME
          any:
            - name: "*RequiredMixin IsAuthenticated IsAdminUser"
            - { named: current_user admin auth*, parent: { name: Depends } }
          replacement: { any: [is: class function parameter, name: permission_classes] }
        except:
          - added: { any: [name: "*Required* Is*", { named: user admin auth*, parent: { name: Depends } }] }
    examples:
      match:
        - py: "-@login_required\n def view(request): <--\n     return 1"
        - java: " class A {\n-  @PreAuthorize(\"hasRole('ADMIN')\")\n   void remove() {} <--\n }"
        - ts: " class A {\n-  @UseGuards(AuthGuard)\n   @Delete() <--\n   remove() {}\n }"
        - js: "-router.delete('/users/:id', requireAdmin, remove);\n+router.delete('/users/:id', remove); <--"
        - go: " func routes() {\n-\tr.Use(s.requireAdmin)\n \tr.Get(p, h) <--\n }"
        - py: "-class Edit(LoginRequiredMixin, View):\n+class Edit(View): <--\n     pass"
      no_match:
        - py: "-@login_required\n-def view(request):\n-    return 1\n def other():\n     pass"
        - py: "-@login_required\n+@permission_required('edit')\n def view(request):\n     return 1"
        - py: "-class Edit(LoginRequiredMixin, View):\n+class Edit(StaffRequiredMixin, View):\n     pass"
        - js: "-router.delete('/users/:id', requireAdmin, remove);\n+router.delete('/users/:id', requireRole(ADMIN), remove);"
        - js: "-app.use(requireLogin);\n+app.use(authenticate);"
        - js: "-replies.use(null, (error) => logOut(auth));\n+replies.use(undefined, retry);"
        - js: "-app.use(adminRouter);\n-app.use('/admin', admin);\n go();"
        - js: "-app.use(requireLogin);\n-a();\n-a();\n-a();\n-a();\n-a();\n-a();\n-a();\n-a();\n-a();\n-a();\n-a();\n go();"

  - id: removed-error-path
    severity: info
    message:
      en: "A failure here is no longer passed on or handled."
      zh: "这里的失败不再被传递或处理。"
    reason:
      en: "What used to stop or recover now goes on, or escapes."
      zh: "原本会中止或恢复的情况，现在会继续执行或直接向外抛出。"
    suggestion: { en: "Restore the error path.", zh: "请恢复该错误处理路径。" }
    on: removed
    where: { counterpart: {} }
    cases:
      # The branch stays, and no longer leaves.
      - is: throw return
        where:
          any: [is: throw, not: { value: {} }, value: { any: [text: -1 false False, has: { it: error }] }]
          branch: { is: if catch, statements: { as: LAST, next: { it: leaves } } }
          all: [*deleted-outright]
          counterpart: { has: $LAST }
        except:
          - removed: $LAST
          - added: { any: [is: throw, { is: if, alternative: {} }] }
      - is: catch
        where: { parent: { first: $FIRST }, replacement: $FIRST }
        except:
          - added: { any: [is: try catch, name: suppress catch] }
          - { count: 1, first: { is: throw } }
          - it: empty
      - is: try
        where: { finalizer: { first: $LAST }, first: $FIRST, added: $FIRST }
        except:
          - added: { is: try with }
        message:
          en: "`$LAST` no longer runs whatever happens."
          zh: "`$LAST` 不再保证在任何情况下都会执行。"
    examples:
      match:
        - py: " def f():\n     try:\n         save()\n     except OSError:\n         log.exception('save')\n-        raise\n     done() <--"
        - py: " def f(s):\n-    try:\n-        return int(s.text)\n-    except ValueError:\n-        return 0\n+    return int(s.text) <--"
        - py: " def f():\n-    try:\n-        work(conn)\n-    finally:\n-        conn.reset()\n+    work(conn) <--\n+    conn.reset()"
      no_match:
        - py: " def f():\n     try:\n         save()\n     except OSError as e:\n         log.exception('save')\n-        raise\n+        raise Failed() from e"
        - py: " def f():\n     if bad():\n         log()\n-        raise E\n     done()\n+    raise E2"
        - py: " def f():\n     log()\n-    if bad():\n-        log()\n-        raise E\n     done()"
        - py: " def f():\n     if old():\n         log()\n-        return 1\n     done()"
        - py: " def f(s):\n-    try:\n-        go(s)\n-    except ValueError:\n-        log()\n+    with suppress(ValueError):\n+        go(s)"
        - py: " def f(s):\n-    try:\n-        go(s)\n-    except ValueError:\n-        raise\n+    go(s)"
        - py: " def f():\n-    try:\n-        work(conn)\n-    finally:\n-        conn.reset()\n+    with conn:\n+        work(conn)"
        - py: " def f():\n     if bad():\n         log()\n-        raise E\n+        sys.exit(1)\n     done()"
        - py: " def f(s):\n-    try:\n-        go(s)\n-    except ValueError:\n-        pass\n+    go(s)"
