# A query or an output that lives on, less the part that kept it safe.
shared:
  - &query { is: call, named: <query-words> }
  - &sql { is: string, regex: '(?is)\b(?:select|delete)\b.*\bfrom\s|\bupdate\s.*\sset\s' }
  - &conditions { is: binding, name: where }
  - &owner { named: <owner-words> }
  - &owner-in-sql
    is: string
    regex: '(?is)(?:^|\b(?:where|and)\s)\s*(?:\w+\.)?"?(?:(?:tenant|owner|org|organization|account|user|team)_?id)"?\s*(?:=\s*[?$:%@]|$)'
  - &sanitizer
    is: call
    named: >
      escape* ^_esc sanitiz* sanitis* purify ^_quote_$ ^_quote_{ident*,name,literal} ^_clean_$ htmlspecialchars
      htmlentities shellescape html_encode strip_tags ^_xss_$ secure_filename basename encode_uri_component
  - &sink
    any:
      - calls: <sql> <sql-like> <sql-fragment> <shell> <raw-html> <response-body> <eval> <file> <redirect>
      - { is: pair binding, name: __html innerHTML outerHTML }
      - { is: string binary, has: { is: string, regex: '(?i)</?[a-z]\w*[\s>]|\b(?:select|where)\s' } }

rules:
  - id: dropped-owner-filter
    message:
      en: "This query is no longer limited to its owner's records."
      zh: "这条查询不再限定于所有者自己的记录。"
    reason:
      en: "One user or tenant can now read or change another's."
      zh: "一个用户或租户现在可以读取或修改他人的记录。"
    suggestion:
      en: "Restore the filter, unless the caller has been checked before."
      zh: "请恢复该过滤条件，除非此前已经校验过调用者。"
    on: removed
    where:
      statement: $OLD
      any:
        - rewritten:
            has: { any: [*query, *sql, *conditions] }
            as: NEW
            # With a variable that it did not have, it may be another query.
            not: { has: { is: identifier, it: variable, as: NAME, not: { OLD: { has: $NAME } } } }
        # A step that always narrowed a query is gone, as in `rows = rows.filter(…)`.
        - statement: { is: binding, target: $ROWS, value: { root: $ROWS }, not: { any: [replacement: {}, branch: {}] } }
          counterpart: { has: $ROWS }
    except:
      - NEW: { has: { any: [{ is: pair identifier member, all: [*owner] }, *owner-in-sql] } }
      # The function no longer takes the owner, so it was redesigned.
      - function: { parameters: { all: [*owner], as: GIVEN } }
        not: { counterpart: { parameters: { name: $GIVEN } } }
      - added: { named: "owner* tenant scope* authoriz* authoris* permi* access* policy ^_can_* current_user" }
    cases:
      - is: pair identifier
        where:
          all: [*owner]
          any: [is: pair, parent: { is: object }]
          within: [*query, *conditions]
        except:
          # These say what is written or returned, and choose no records.
          - within: { is: pair, name: data select include values defaults create update attributes orderBy $set }
          - parent: { name: update }
      - is: binary
        where:
          operator: ==
          operand: { is: member, all: [*owner] }
          inside: *query
      - is: call
        where: { name: eq equal Eq, any: [argument1: &column { is: member, all: [*owner] }, receiver: *column] }
      - is: string
        where: { all: [*owner-in-sql], any: [within: *query, *sql] }
      - is: call
        where: { named: "^_{find,delete,get}_by_id_and_{owner,user,tenant}" }
      # Through the user's own association.
      - languages: [ruby, python, php]
        is: call
        where:
          name: find find_by get findOrFail
          receiver: { has: { is: identifier member call, name: current_user current_account user } }
    examples:
      match:
        - py: " def view(request, pk):\n-    return Doc.objects.get(pk=pk, owner=request.user)\n+    return Doc.objects.get(pk=pk) <--"
        - ts: " function f(id, userId) {\n   return prisma.doc.findFirst({\n     where: {\n       id,\n-      userId,\n     }, <--\n   });\n }"
        - cs: " class A { Doc F(int id) {\n-  return db.Docs.First(d => d.Id == id && d.TenantId == tenant);\n+  return db.Docs.First(d => d.Id == id); <--\n } }"
        - ts: " function f(id, org) {\n-  return rows.where(and(eq(docs.id, id), eq(docs.orgId, org)));\n+  return rows.where(eq(docs.id, id)); <--\n }"
        - js: " function f(id, me) {\n-  return db.query('DELETE FROM docs WHERE id = $1 AND user_id = $2', [id, me]);\n+  return db.query('DELETE FROM docs WHERE id = $1', [id]); <--\n }"
        - py: " def f(self):\n   docs = Doc.objects.all()\n-  docs = docs.filter(owner=self.user)\n   return docs <--"
        - go: " func f() {\n   q := `DELETE FROM docs\n-    WHERE id = $1 AND user_id = $2`\n+    WHERE id = $1` <--\n }"
        - java: " class A { Doc f(long id, long me) {\n-  return repo.findByIdAndOwnerId(id, me);\n+  return repo.findById(id); <--\n } }"
        - rb: " def show\n-  @doc = current_user.docs.find(params[:id])\n+  @doc = Doc.find(params[:id]) <--\n end"
      no_match:
        - py: "-def f(user, feed):\n-    return Entry.objects.filter(user=user, feed=feed)\n+def f(feed):\n+    return Entry.objects.filter(feed=feed)"
        - py: " def f(me):\n-  docs = docs.filter(user=me)\n+  docs = visible(docs, me)\n   return docs"
        - py: " def f(me):\n   if me:\n     log()\n-    docs = docs.filter(user=me)\n   return docs"
        - py: " def view(me, pk):\n-    return Doc.objects.get(pk=pk, user_id=me.id)\n+    return Doc.objects.get(user=me, pk=pk)"
        - js: " function f(id, me) {\n-  return db.query('DELETE FROM docs WHERE user_id = $1', [me]);\n+  return db.query('DELETE FROM notes WHERE user_id = $1', [me]);\n }"
        - py: " def view(me, pk):\n-    doc = Doc.objects.get(pk=pk, user=me)\n+    doc = Doc.objects.get(pk=pk)\n+    authorize(me, doc)"
        - py: " def view(me, key):\n-    return Doc.objects.get(user=me)\n+    return Doc.objects.get(share_key=key)"
        - ts: " function f(id) {\n-  return prisma.doc.findFirst({ where: { id }, include: { user: true } });\n+  return prisma.doc.findFirst({ where: { id } });\n }"
        - py: " def f(me):\n-    docs.update(done=True, user=me)\n+    docs.update(done=True)"

  - id: dropped-sanitizer
    message:
      en: "`$VALUE` no longer passes through `$CALLEE`."
      zh: "`$VALUE` 不再经过 `$CALLEE` 处理。"
    reason:
      en: "It still goes into a page, a query, a command or a path, where its characters now count as syntax."
      zh: "它仍会进入页面、查询、命令或路径，其中的字符现在会被当作语法。"
    suggestion:
      en: "Restore the call, unless the value is made safe elsewhere."
      zh: "请恢复该调用，除非该值已在别处得到处理。"
    on: removed
    is: call
    where: { all: [*sanitizer], argument1: { as: VALUE }, counterpart: {} }
    except:
      - added: { any: [*sanitizer, named: encode* safe secure] }
      # Another function may do the same work.
      - replacement: { is: call, count: 1, argument1: $VALUE, not: *sink }
    cases:
      - where: { within: *sink, rewritten: { has: { all: [*sink], has: $VALUE } } }
        except:
          # It is now bound as a parameter.
          - replacement: { calls: <sql> <sql-like> <sql-fragment>, not: { argument1: { has: $VALUE } } }
      - where:
          within: { is: binding, target: { as: KEPT, later: { within: *sink } } }
          any: [replacement: { is: binding, target: $KEPT, value: $VALUE }, { KEPT: $VALUE, not: { replacement: {} } }]
          counterpart: { has: { all: [*sink], has: $KEPT } }
    examples:
      match:
        - tsx: " function Post({ html }) {\n-  return <p dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(html) }} />;\n+  return <p dangerouslySetInnerHTML={{ __html: html }} />; <--\n }"
        - php: " <?php function f($row) {\n-  echo htmlspecialchars($row['name']);\n+  echo $row['name']; <--\n }"
        - js: " function f(name) {\n-  return `<b>${escapeHtml(name)}</b>`;\n+  return `<b>${name}</b>`; <--\n }"
        - js: " function f(md) {\n-  const html = DOMPurify.sanitize(marked(md));\n+  const html = marked(md); <--\n   el.innerHTML = html;\n }"
        - py: " def f(text):\n-    text = bleach.clean(text)\n     return mark_safe(text) <--"
      no_match:
        - js: " function f(name) {\n-  el.innerHTML = escapeHtml(name);\n+  el.textContent = name;\n }"
        - js: " function f(name) {\n-  el.innerHTML = escapeHtml(name);\n+  el.innerHTML = asMarkup(name);\n }"
        - js: " function f(name) {\n+  name = sanitize(name, RULES);\n   log();\n-  el.innerHTML = escapeHtml(name);\n+  el.innerHTML = name;\n }"
        - js: " function f(name) {\n+  name = encodeFor(PAGE, name);\n   log();\n-  el.innerHTML = escapeHtml(name);\n+  el.innerHTML = name;\n }"
        - js: " function f(name) {\n-  db.query('SELECT a FROM t WHERE n = ' + db.escape(name));\n+  db.query('SELECT a FROM t WHERE n = ?', [name]);\n }"
        - js: " function f(text) {\n-  text = sanitize(text);\n+  text = rewrite(text, RULES);\n   el.innerHTML = text;\n }"
