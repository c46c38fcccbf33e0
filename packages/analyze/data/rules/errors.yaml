shared:
  - &js [typescript, javascript]
  - &checked '(?:\bif|\bwhile|\bassert\w*|\bexpect|\bunless|\belif|ASSERT\w*|CHECK\w*|requireNonNull|ofNullable|is\w*(?:Null|Empty|Blank|Nil)|hasText|notNull|isinstance|isArray|typeof)\b[\s(]*(?:!|not )?$NAME\b(?:[^.\[-]|$)|\b$NAME(?:\?|\s*(?:&&|\|\||\?|[!=]=|(?:and|or|is|if|else|instanceof)\b))|[!=]==? $NAME\b|!$NAME\b(?:[^.\[-]|$)'
  - &sends-error
    - '^(?:res|reply|response)\.(?:status|code)\((?:[45]\d\d|\w*Status\w*\.(?:BAD|UN|FOR|NOT|CON|INT)\w+)\)\.(?:json|send|end|render)$'
    - '^(?:http\.(?:Error|NotFound)|\w+\.sendError|(?:write|respond|send|http)(?:With|JSON)?Err(?:or)?|c\.AbortWith\w+)$'

rules:
  - id: unchecked-null
    message:
      en: "`$NAME` may be missing here, and is used without a check."
      zh: "`$NAME` 此处可能为空，却未经检查就被使用。"
    reason:
      en: "The call that gives it returns nothing when it finds nothing, or fails."
      zh: "产生它的调用在没有结果或失败时会返回空值。"
    suggestion: { en: "Handle the missing case first.", zh: "先处理为空的情况。" }
    node: binding
    regex: '^(?<NAME>\w+)\s*(?::[^=]{1,60})?='
    require: { NAME.next_use: '\b$NAME!?(?:\.\w|\[)|\} = $NAME\b' }
    unless:
      NAME.next_use: *checked
      line: '^\s*(?:if|while|elif)\b'
    report: NAME.next_use
    cases:
      - languages: *js
        require:
          VALUE: '(?s)^(?:await )?[\w.]+\.(?:find\(\s*(?:\(|\w+ =>)|(?:findOne|findOneBy|findById|findByPk|findUnique|findFirst|match)\().*\)$'
        unless: { VALUE: '\?\?|\) \|\||\.orFail\(|rejectOnEmpty' }
      - languages: *js
        require:
          VALUE: '^(?:/.*/\w*|\w*(?:RE|Re|Regex|REGEX|PATTERN|[pP]attern))\.exec\([^()]*\)$|^req\.(?:headers(?:\.authorization|\[[^\]]+\])|(?:get|header)\([^()]+\))$'
      - languages: [python]
        require:
          VALUE: '(?s)^(?:re|\w*(?:RE|_re|PATTERN|pattern|REGEX|regex)\w*)\.(?:match|search|fullmatch)\(.*\)$|\.(?:first|one_or_none|scalar_one_or_none)\(\)$|\.find_one\(.*\)$|^(?:os\.(?:getenv|environ\.get)|request\.\w+\.get)\([^,()]*\)$|session\.get\([A-Z]\w+, [\w.]+\)$|\.query\.get\(\w+\)$'
        unless: { VALUE: '\) or ' }
      - languages: [python]
        require: { VALUE: '\.fetchone\(\)$' }
        unless: { before: '(?i)count\(|sum\(|max\(|exists|returning' }
      - languages: [java]
        require:
          VALUE: '\.orElse\(null\)$|\.(?:getParameter|getHeader|getenv|selectById|selectOne|listFiles)\([^()]*\)$'
      - languages: [typescript, javascript, java]
        regex: '^(?<NAME>\w+)\s*=\s*(?<MAP>(?:this\.)?\w+)\.get\((?:[^(),]|\([^()]*\))*\)!?$'
        require: { MAP.declaration: 'Map\b' }
        unless:
          function: '$MAP\.(?:has|containsKey|keySet|keys|set|put|putIfAbsent|computeIfAbsent)\('
      - languages: [python]
        regex: '^(?<NAME>\w+) = (?<MAP>[\w.]+)\.get\([^,()]*\)$'
        require: { MAP.declaration: '= \{|[dD]ict\b' }
        unless: { function: " in $MAP" }
      - languages: [typescript, javascript, python, java]
        regex: '^(?<NAME>\w+)\s*=\s*(?:await )?(?<CALLEE>[\w.]+)\([^()]*\)$'
        require:
          CALLEE.definition: '\breturn (?:null|None|undefined)\b[;\s}]*$|^[^{\n]*(?:\| (?:null|undefined|None)\b[>\s]*[{:]|-> Optional\[)|@Nullable'
      - languages: [c]
        regex: '^[*\s]*(?<NAME>[\w>.-]+)\s*=\s*(?:\([^()=]*\)\s*)?(?:malloc|calloc|realloc|strn?dup|fopen|fdopen|popen|opendir|getenv|strr?chr|strstr|strtok|getpwnam|localtime)\('
        require:
          NAME.next_use: '\b$NAME(?:->|\[)|\*$NAME\b|\b(?:mem\w+|str\w+|sn?printf|fgets|fread|fwrite|fprintf|fputs|fscanf|fseek|ato[il]|readdir)\(.*\b$NAME\b'
    examples:
      match:
        - ts: "async function f(id) {\n  const user = await User.findById(id);\n  return user.email;\n}"
        - js: "function f(req) {\n  const header = req.headers.authorization;\n  return header.split(' ');\n}"
        - py: "def f(s):\n    m = re.match(P, s)\n    return m.group(1)"
        - py: "def f(cur):\n    row = cur.fetchone()\n    return row[0]"
        - java: "String f() {\n  User u = repo.findById(id).orElse(null);\n  return u.getName();\n}"
        - java: "String f(Map<String, User> users) {\n  User u = users.get(id);\n  return u.getName();\n}"
        - py: "def f(users: dict):\n    u = users.get(key)\n    return u.name"
        - py: "def find(k):\n    return None\ndef f():\n    u = find(1)\n    return u.name"
        - c: "void f() {\n  struct n *p = malloc(sizeof(*p));\n  p->next = 0;\n}"
      no_match:
        - ts: "async function f(id) {\n  const user = await User.findById(id);\n  if (!user) return;\n  return user.email;\n}"
        - py: "def f(s):\n    m = re.match(P, s)\n    return m.group(1) if m else None"
        - c: "void f() {\n  struct n *p = malloc(sizeof(*p));\n  if (p == NULL) return;\n  p->next = 0;\n}"

  - id: unchecked-result
    message: { en: "A result that may be missing is used at once.", zh: "可能为空的结果被直接使用。" }
    reason:
      en: "When there is none, this throws or panics."
      zh: "没有结果时，这里会抛出异常或崩溃。"
    suggestion: { en: "Handle the missing case.", zh: "处理没有结果的情况。" }
    cases:
      - languages: *js
        node: member
        regex: '(?s)^[\w.]+\.(?:find\(\s*(?:\([\w, ]*\)|\w+) =>(?:[^()]|\([^()]*\))*\)|match\(/.*/\w*\))\.\w+$'
      - languages: [python]
        call: '^re\.(?:match|search|fullmatch)\(.*\)\.group(?:s|dict)?$|^(?:request\.\w+\.get|os\.environ\.get|os\.getenv)\([^,()]*\)\.\w+$'
      - languages: [java]
        call: '\.(?:find[A-Z]\w*|max|min)\((?:[^()]|\([^()]*\))*\)\.get$'
        require: { ARGS: '^\(\)$' }
        unless: { function: "isPresent|isEmpty|exists" }
      - languages: [java]
        node: code
        regex: '\b(?<NAME>\w+)\.get\(\)'
        require: { NAME.declaration: '^(?:final )?(?:Optional<|var .*\.find\w+\()' }
        unless: { function: '$NAME(?:\.is(?:Present|Empty)|\.orElseThrow)' }
      - languages: [rust]
        call: '(?:\.parse(?:::<\w+>)?\(\)|(?:from_str|from_slice|from_utf8|read_to_string|File::open|File::create)(?:::<\w+>)?\(&?[a-z][^"]*\)|\.(?:send|json|text|fetch_\w+|execute)(?:::<.*>)?\([^()]*\)\.await|\.to_str\(\))\.unwrap$|(?:headers\(\)|headers|params|query)\.get\([^()]*\)\.unwrap$'
        unless: { CALLEE: '^"', header: 'fn main\(', path: 'build\.rs$|examples/' }
        require:
          header: "Result|Option|Response|StatusCode|async fn|^(?:pub )?fn (?:load|parse|read|handle|fetch)"
      - languages: [go]
        node: code
        regex: '(?m)^[ \t]*\w+ := [^\n]*(?:\.Value\([^()]*\)|\["\w+"\])\.\([\w.*\[\]]+\)$'
      - languages: [typescript, javascript, java]
        node: code
        regex: '\b(?<MAP>\w+)\.get\(\w+\)\.\w'
        require: { MAP.declaration: '^[^=\n]*\bMap<|= new Map\b' }
        unless:
          function: '$MAP\.(?:has|containsKey|keySet|keys|set|put|putIfAbsent|computeIfAbsent|get\(\w+\) [!=]=)'
      - languages: [rust]
        call: '^[\w.]+\.get(?:_mut)?\(&?\w+\)\.unwrap$'
        require: { header: "^pub " }
        unless: { function: 'contains_key|insert\(|\.len\(\)' }
      - languages: *js
        node: subscript
        regex: '^[\w.]+\.match\((?:/.*/\w*|[A-Z_]+|\w+(?:Re|Regex|Pattern))\)\[\d\]$'
        unless: { before: '\.(?:test|match|includes|startsWith)\(' }
      - languages: [java]
        node: code
        regex: '\b(?:int|long|double|boolean) \w+ = (?<MAP>\w+)\.get\(|\.put\([^;\n]*, (?<SAME>\w+)\.get\([^;\n]*\) [-+] '
        require: { file: ['Map<.*> $MAP\b', 'Map<.*> $SAME\b'] }
        unless: { before: 'containsKey|keySet|IfAbsent|\.put\(|null' }
    examples:
      match:
        - js: "const name = users.find((u) => u.id === id).name;"
        - py: "year = re.search(P, text).group(1)"
        - java: "User f() { return repo.findById(id).get(); }"
        - java: "User f() { Optional<User> u = repo.lookup(id); return u.get(); }"
        - rs: "fn f(s: &str) -> Result<u16> { Ok(s.parse::<u16>().unwrap()) }"
        - go: "func f() {\n\tid := claims[\"sub\"].(string)\n}"
        - java: "String f(Map<Long, User> users) { return users.get(id).getName(); }"
        - rs: "pub fn f(k: &str) -> u32 { *m.get(k).unwrap() }"
        - js: "const id = url.match(/items.(\\d+)/)[1];"
        - java: "void f(Map<String, Integer> seen) { seen.put(k, seen.get(k) + 1); }"
      no_match:
        - js: "const name = users.find((u) => u.id === id)?.name;"
        - rs: 'fn f() -> Result<Addr> { Ok("127.0.0.1:80".parse().unwrap()) }'
        - java: "void f(Map<String, Integer> seen) { if (seen.containsKey(k)) seen.put(k, seen.get(k) + 1); }"

  - id: ignored-error
    message: { en: "The error of this call is not checked.", zh: "没有检查这个调用的错误。" }
    reason:
      en: "After a failure the code goes on as if it had worked."
      zh: "失败之后，代码会像成功了一样继续执行。"
    suggestion: { en: "Check the error, and return or handle it.", zh: "检查该错误，并返回或处理它。" }
    cases:
      - languages: [go]
        node: binding
        require:
          TARGET: '^\w+, _$'
          VALUE: '^(?:strconv\.(?:Atoi|Parse\w+)|(?:os|io|ioutil)\.(?:Open\w*|Create|Read\w+|Stat)|http\.(?:Get|Post|NewRequest\w*)|(?:url|time|uuid)\.Parse\w*|bcrypt\.\w+|[\w.]*\.(?:Query|Exec|Begin|Prepare|Do|Dial|DecodeString)\w*)\('
        unless: { ARG1: '^"', VALUE: '\("[^"]*"\)$|DefaultQuery' }
      - languages: [go]
        node: binding
        regex: '^\w+, _ :?= (?<CALLEE>[\w.]+)\('
        require: { CALLEE.definition: '^[^\n]*, error\) \{' }
      - languages: [go]
        call: '^(?:json\.(?:Unmarshal|NewDecoder\(.*\)\.Decode)|yaml\.Unmarshal|(?:rows?|.*QueryRow\w*\(.*\))\.Scan|tx\.Commit|(?:\w+\.)*(?:db|DB|tx)\.Exec(?:Context)?|(?:os|ioutil)\.(?:WriteFile|Rename|MkdirAll)|c\.ShouldBind\w*)$'
        require: { statement: '^(?:_(?:, _)? = )?$CALLEE\(' }
        unless: { statement: '\.Error$' }
      - languages: [go]
        node: binding
        regex: '^(?:\w+, )*(?<NAME>err) :?= '
        require:
          NAME.next_use: '^\s*(?:if )?(?:\w+, )*err :?= '
          next: '(?m)^[ \t]*(?:if )?(?:\w+, )*err :?= '
        unless: { line: '^\s*(?:if|for|switch|case|\} else if) ', NAME.next_use: '= .*\(.*\berr\b' }
      - languages: [go]
        node: code
        regex: '\b(?<NAME>\w+), err :?= [^\n]*\n\s*defer \w+(?:\.Body)?\.Close\(\)\s*if err != nil'
      - languages: [rust]
        node: code
        regex: '\blet _ = [^;]{0,200}(?:write_all|fs::write|fs::rename|\.commit|\.execute|\.save\w*|\.sync_all|\.persist)\([^;]{0,200};|(?:write_all|fs::write|\.commit|\.execute)\([^;]{0,200}\)(?:\.await)?\.ok\(\);'
        unless: { match: "std(?:err|out)", header: 'fn drop\(' }
      - languages: [c]
        node: statement
        regex: '^(?:setuid|setgid|seteuid|chroot|chdir|fread|read|recv|fgets|sscanf)\('
      - languages: *js
        node: function
        regex: '^(?:async )?(?:function ?\w*)?\((?<NAME>err|error), \w+'
        require: { line: '\w\(.*, (?:async )?(?:function ?\w*)?\($NAME, ' }
        unless: { BODY: '\b$NAME\b', line: '\.(?:use|onError|setErrorHandler|on)\(' }
      - languages: [rust]
        node: statement
        regex: '^(?:\w*(?:stream|file|socket|sock|conn|writer|stdout|stdin)|f|w|out)\.write\(&?[^()\n]*(?:\(\))?\)(?:\.await)?(?:\?|\.unwrap\(\));'
        require: { file: 'Write(?:Ext)?\b' }
        message:
          en: "`write` may write only a part, and its count is not checked."
          zh: "`write` 可能只写入一部分，而其返回的字节数没有被检查。"
        suggestion: { en: "Use `write_all`.", zh: "改用 `write_all`。" }
      - languages: [go]
        node: binding
        regex: '^(?<NAME>\w+), _ :?= [\w.]*(?:[rR]epo|[sS]tore|[dD][bB]|[sS]ervice|svc|[cC]lient)\.\w+\('
        unless: { NAME.next_use: "nil" }
      - languages: [go]
        node: binding
        regex: '^_ = [\w.]+\.(?:Save|Insert|Update|Create|Commit|Publish|Charge)\w*\('
        unless: { comments: "." }
    examples:
      match:
        - go: "func f() { n, _ := strconv.Atoi(s) }"
        - go: "func load() (int, error) { return 0, nil }\nfunc f() { n, _ := load() }"
        - go: "func f() { json.Unmarshal(data, &v) }"
        - go: "func f() {\n\ta, err := one()\n\tb, err := two(a)\n\treturn err\n}"
        - go: "func f() {\n\tr, err := http.Get(u)\n\tdefer r.Body.Close()\n\tif err != nil {\n\t\treturn\n\t}\n}"
        - rs: "fn f() { let _ = file.write_all(data); }"
        - js: "fs.readFile(p, (err, text) => done(text.trim()));"
        - rs: "use std::io::Write; fn f() { stream.write(&frame)?; }"
        - c: "void f() { setuid(uid); }"
        - go: "func f() { user, _ := s.repo.Find(id); use(user.Name) }"
        - go: "func f() { _ = s.store.Save(order) }"
      no_match:
        - go: "func f() {\n\tif err := json.Unmarshal(data, &v); err != nil {\n\t\treturn\n\t}\n\tv, _ := cache[k]\n}"

  - id: swallowed-error
    message: { en: "This error is dropped without a trace.", zh: "这个错误被悄悄丢弃了。" }
    reason:
      en: "The caller takes a failure for a success, and nothing records it."
      zh: "调用方会把失败当作成功，而且没有任何记录。"
    suggestion:
      en: "Handle it, pass it on, or say in a comment why it does not matter."
      zh: "处理或继续抛出它，或用注释说明为何可以忽略。"
    unless:
      comments: '(?i)ignor|best.effort|intention|expected|optional|harmless|safe|not? (?:fatal|critical|care|need)|fall|already|may |fine|okay|\bok\b|no-?op|noth|skip|\w+ \w+ \w+ \w+'
    cases:
      - languages: [typescript, javascript, java]
        node: catch
        require: { BODY: '^\{\s*\}$' }
        unless:
          match: '\b(?:ignored?|expected|unused|_\w*)\)|NumberFormat|NoSuch|ClassNotFound'
          statement: '^try\s*\{[^;{}]*(?:close|destroy|unlink|rm|abort|cancel|disconnect|kill|release|JSON\.parse|require|(?:local|session)Storage)\w*[(.][^;{}]*;?\s*\}'
      - languages: [python]
        node: catch
        regex: '^except(?: \(?(?:Base)?Exception\)?(?: as \w+)?)?:\s*(?:pass|continue|\.\.\.)\s*$'
        unless:
          header: "__del__"
          statement: '^try:\s*[\w.]*(?:close|unlink|remove|kill)\(.*\s*except'
      - languages: *js
        call: '\.catch$'
        require:
          ARG1: '^\(?\w*\)? => \{\s*\}$'
          CALLEE: "(?i)save|insert|update|write|commit|charge|create|send|publish"
      - languages: [go]
        node: if
        regex: '^if (?:[^\n]*; )?err != nil \{\s*(?:return (?:[\w.&{}"]+, )*nil)?\s*\}$'
        require: { header: '\berror\)? *$' }
        unless: { header: "DirEntry|FileInfo" }
      - languages: [rust]
        node: code
        regex: '\bErr\(_\w*\) => (?:\{\s*\}|\(\)|(?:return )?Ok\(\(\)\))'
      # Whatever its type, the failure of a write matters.
      - languages: [python]
        node: catch
        regex: '^except [\w.]+(?: as \w+)?:\s*pass\s*$'
        require:
          statement: '(?i)^try:\s*[^\n]*\b(?:save|write|commit|charge|insert|send|publish|upload)\w*\('
        unless:
          match: "NotFound|Exists|Integrity|Duplicate|BrokenPipe|Cancel|Keyboard|Attribute|Unicode"
      - languages: [java]
        node: catch
        regex: '^catch \((?:SQL|IO|DataAccess)Exception \w+\) \{\s*return (?:null|true|(?:List\.of|Collections\.emptyList)\(\));\s*\}$'
        unless: { header: '\b(?:try|is|has|can)[A-Z]|OrNull|Quiet' }
    examples:
      match:
        - java: "void f() { try { save(); } catch (IOException e) { } }"
        - py: "try:\n    save()\nexcept Exception:\n    pass"
        - js: "await order.save().catch(() => {});"
        - go: "func f() error {\n\tif err := save(); err != nil {\n\t\treturn nil\n\t}\n\treturn nil\n}"
        - rs: "fn f() { match save() { Ok(n) => log(n), Err(_) => {} } }"
        - py: "try:\n    gateway.charge(order)\nexcept PaymentError:\n    pass"
        - java: "String f() { try { return read(); } catch (IOException e) { return null; } }"
      no_match:
        - py: "try:\n    os.remove(p)\nexcept FileNotFoundError:\n    pass"
        - js: "try { warm(); } catch {\n  // Best effort: the cache is optional.\n}"

  - id: missing-await
    message:
      en: "`$CALLEE` is asynchronous, and its result is not awaited."
      zh: "`$CALLEE` 是异步的，但没有等待其结果。"
    reason:
      en: "The code goes on before the work is done, sees no failure, and holds a promise instead of the value."
      zh: "代码会在任务完成前继续执行，看不到失败，拿到的也只是 promise 而不是值。"
    suggestion: { en: "Await the call.", zh: "为该调用加上 await。" }
    languages: [typescript, javascript, python]
    require: { file: '\basync\b' }
    cases:
      # Run for its effect, or tested as if it were its value.
      - call: '^[\w.#]+$'
        require:
          line: &unawaited '^\s*$CALLEE\(|^\s*(?:if|elif|while) \(?(?:!|not )?$CALLEE\('
          header: '\basync\b'
          CALLEE.definition: &async '^[^{(]*\basync\b[^*]|^[^{\n]*\): Promise<'
        unless: &handled
          statement: '\)\s*\.(?:then|catch|finally)\(|^(?:await|return|const|let|var|yield|async)\b|^[\w.]+ = |^(?:await )?(?:Promise|asyncio)\.(?:all|race|gather|wait|create_task|run)'
          CALLEE.definition: '\byield\b'
          after: '^\s*\.\w'
      - call: '^[\w.#]+$'
        require:
          line: *unawaited
          header: '\basync\b'
          CALLEE.calls: &awaited '(?m)\bawait $CALLEE\((?:[^()\n]|\([^()\n]*\))*(?:\)[^.]|\)?$)'
        unless: *handled
      - call: &promising '^(?:fetch|asyncio\.(?:sleep|gather)|bcrypt\.(?:compare|hash)|argon2\.(?:verify|hash)|(?:fs\.promises|fsp)\.\w+|(?:this\.)?prisma\.\w+\.\w+|[\w.]+\.(?:save|commit|rollback))$'
        require:
          line: *unawaited
          header: '\basync\b'
          function: '\bawait\b'
        unless:
          statement: '\)\s*\.(?:then|catch|finally)\(|^(?:await|return|const|let|var)\b|^[\w.]+ = |=>|function'
          CALLEE: '^ctx\.|^context\.'
          path: '\.py$'
      - languages: [python]
        call: '^asyncio\.(?:sleep|gather|wait_for)$'
        require: { statement: '^$CALLEE\(' }
      # Kept in a variable, then used as if it were its value.
      - node: binding
        regex: &kept '^(?<NAME>\w+)\s*=\s*(?<CALLEE>[\w.#]+)\((?:[^()]|\([^()]*\))*\)$'
        require:
          CALLEE.definition: *async
          NAME.next_use: &used '\b$NAME\??(?:\.\w|\[)|\bif \(?(?:!|not )?$NAME\b|\b(?:of|in) $NAME\b|(?:json\w*|JSON\.parse|\.send)\((?:\{ )?$NAME\b'
        unless: &later
          after: '\b$NAME\.(?:then|catch|finally|cancel|add_done_callback)\(|\bawait [^;]{0,200}\b$NAME\b[^.]|\basync (?:for|with) .*\b$NAME\b'
          NAME: "(?i)promise|task|pending|future|coro"
          CALLEE.definition: '\byield\b'
      - node: binding
        regex: *kept
        require:
          CALLEE.calls: *awaited
          NAME.next_use: *used
        unless: *later
      - languages: *js
        node: binding
        regex: *kept
        require:
          CALLEE:
            - *promising
            - '^(?:res|resp|response)\.(?:json|text)$|^axios\.\w+$|\.find(?:One\w*|ById|ByPk|Unique\w*|First\w*|Many)$'
          header: '\basync\b'
          NAME.next_use: *used
        unless: *later
      - languages: *js
        node: code
        regex: '\.(?<CALLEE>forEach|filter|some|every)\(\s*async\b'
        message:
          en: "`$CALLEE` does not wait for an async callback."
          zh: "`$CALLEE` 不会等待异步回调。"
        suggestion:
          en: "Use `for … of`, or `Promise.all` over `map`."
          zh: "改用 `for … of`，或对 `map` 的结果使用 `Promise.all`。"
      - languages: [rust]
        call: '^[\w.:]+$'
        require:
          statement: '^(?:let _ = )?$CALLEE\((?:[^()]|\([^()]*\))*\);$'
          CALLEE.definition: '^[^{(]*\basync fn'
      - languages: [rust]
        call: '^(?:tokio::)?time::sleep$|^tokio::fs::\w+$'
        require: { statement: '^(?:let _ = )?$CALLEE\((?:[^()]|\([^()]*\))*\);$' }
      # A write to a store, in a function that is async for no other reason or means to catch its failure.
      - languages: *js
        call: '(?:[rR]epo(?:sitory)?|\bdb|[pP]ool|[sS]tore|[mM]ailer)\.(?:save|insert|update|delete|create|query|execute|send\w*)$'
        require:
          line: *unawaited
          header: '\basync\b'
        unless:
          statement: '\)\s*\.\w|=>|function|^(?:await|return|const|let|var)\b'
          file: 'better-sqlite3|\.prepare\('
      - languages: [python]
        call: '^(?:self\.)?(?:session|db|conn)\.(?:commit|execute|flush|rollback)$'
        with: { CALLEE: '^(?<OWNER>.*)\.' }
        require: { statement: '^$CALLEE\(', function: '\bawait $OWNER\.' }
      # Nothing else in the `try` is awaited, so the `catch` was meant for this call.
      - languages: *js
        node: try_statement
        regex: '^try \{[^{}]*\breturn (?<CALLEE>[\w.#]+)\('
        require: { header: '\basync\b', statement: '\} catch\b' }
        unless:
          BODY: '\bawait\b'
          CALLEE: '(?i)parse|Sync$|^(?:JSON|jwt|Promise|res|Response|NextResponse|c)\.|^require$|decode|verify'
          CALLEE.definition: '^(?:function|[\w#]+\()'
        report: CALLEE
    examples:
      match:
        - js: "async function save() {}\nasync function f() {\n  save();\n}"
        - py: "async def f():\n    await db.flush()\n    db.flush()"
        - js: "async function f() {\n  await a();\n  if (!bcrypt.compare(a, b)) return;\n}"
        - py: "async def f():\n    asyncio.sleep(1)"
        - py: "async def load():\n    return 1\nasync def f():\n    user = load()\n    return user.name"
        - js: "async function f() {\n  await api.get(1);\n  const r = api.get(2);\n  return r.body;\n}"
        - ts: "async function f() {\n  const data = response.json();\n  return data.items;\n}"
        - js: "items.forEach(async (item) => { await save(item); });"
        - rs: "async fn save() {}\nasync fn f() { save(); }"
        - rs: "async fn f() { tokio::time::sleep(d); }"
        - ts: "async function f(o) {\n  this.repo.save(o);\n  return o.id;\n}"
        - py: "async def f():\n    session.commit()\n    await session.refresh(x)"
        - js: "async function f() { try { return load(); } catch (e) { return null; } }"
      no_match:
        - js: "async function save() {}\nasync function f() {\n  void save();\n  save().catch(log);\n  await Promise.all([\n    save(),\n  ]);\n}"
        - js: "async function load() {}\nasync function f() {\n  const p = load();\n  return (await p).name;\n}"
        - js: "async function f(s) { try { return JSON.parse(s); } catch (e) { return null; } }"

  - id: continues-after-error
    confidence: 0.85
    message:
      en: "The handler goes on after it has sent an error."
      zh: "处理函数发送错误响应之后仍继续执行。"
    reason:
      en: "The refused request is carried out all the same, and answered twice."
      zh: "被拒绝的请求仍会被执行，而且会响应两次。"
    suggestion: { en: "Return after sending the error.", zh: "发送错误之后立即返回。" }
    languages: [typescript, javascript, go, java]
    require: { enclosing: '^(?:\} )?(?:if|else|catch)\b', rest: '\w\(' }
    unless:
      statement: '^return\b|^(?:if|else)\b.*\breturn\b'
      next: '\b(?:return|throw|continue|break|panic)\b'
      rest: '^\s*(?:return|break)\b[^(\n]*(?:\n|$)'
    cases:
      - call: *sends-error
      - call: '^(?:res\.sendStatus|c\.(?:JSON|String)|w\.WriteHeader|writeJSON)$'
        require:
          ARGS: '^\((?:w, )?(?:[45]\d\d|http\.Status(?:Bad|Un|Forb|NotF|Conf|Inter|Method|TooMany))'
          rest: 'res\.|c\.(?:JSON|Next)|next|StatusOK|Encode|(?:[sS]ave|[cC]reate|[dD]elete|[uU]pdate)\w*\('
      - languages: *js
        call: "^next$"
        require: { ARG1: '^(?:err\w*|new \w*Error|createError)', rest: '\bres\.|\bnext\(' }
    examples:
      match:
        - js: "function f(req, res) { if (!req.user) { res.status(401).json({}); } remove(req.params.id); }"
        - go: "func f() {\n\tif err != nil {\n\t\tc.JSON(http.StatusBadRequest, e)\n\t}\n\tc.JSON(http.StatusOK, v)\n}"
        - js: "function f(err) { if (err) { next(err); } res.json(1); }"
      no_match:
        - go: "func f() {\n\tif err != nil {\n\t\thttp.Error(w, m, 400)\n\t\treturn\n\t}\n\tsave()\n}"
        - js: "function f(req, res) { if (!req.user) { res.status(401).end(); } else { res.json(1); } }"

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
    node: code
    cases:
      - languages: *js
        regex: '\bres(?:\.status\(20[01]\))?\.(?:json|send)\(\{\s*(?:success: false,\s*)?error: ["''`e]'
        unless: { before: 'res\.status(?:Code = |\()[45]\d\d\)?;\s*$' }
      - languages: *js
        regex: '\bres\.status\(20[01]\)'
        require: { enclosing: '^(?:\} )?catch\b', statement: "(?i)err|fail" }
      - languages: *js
        regex: '\bres\.(?:json|send)\([^;]{0,200}\)\.status\('
      - languages: [python]
        regex: '(?m)\breturn (?:jsonify|JsonResponse|JSONResponse)\((?:\{["'']error["'']:|error=)[^\n]*["''})]\)(?:, 20[01])?$|\breturn \{["'']error["'']:[^\n]*\}, 20[01]$'
        unless: { line: "status" }
      - languages: [go]
        regex: '\bhttp\.Error\([^\n]*(?:StatusOK|200)\)|\bc\.JSON\((?:http\.StatusOK|200), gin\.H\{"error"'
      - languages: [go]
        regex: '(?:\bw\.Write\(|NewEncoder\(w\)\.Encode\(|Fprint\w*\(w,)[^\n]*\n\s*w\.WriteHeader\('
      - languages: [java, rust, go]
        regex: 'ResponseEntity\.ok\(|HttpResponse::Ok\(|StatusCode::OK|http\.StatusOK'
        require:
          enclosing: '^(?:\} )?(?:catch\b|Err\(|if (?:.*; )?err != nil)'
          statement: "(?i)error|fail|getMessage|unavailable|invalid|not found|denied"
      - regex: '\bres\.status\(20[01]\)|\bhttp\.StatusOK\b|\bstatus(?:_code)?=20[01]\b|, 20[01]\n'
        require: { line: '(?i)["''][^"''\n]*(?:not found|unauthori[sz]ed|forbidden|invalid|is required)' }
        unless: { line: "[!=]=" }
    examples:
      match:
        - js: 'function f() { if (!u) return res.json({ error: "not found" }); }'
        - js: "try { a(); } catch (e) { res.status(200).json({ message: 'failed' }); }"
        - js: "res.json(body).status(404);"
        - py: "def f():\n    return jsonify({'error': 'not found'})"
        - go: 'func f() { http.Error(w, "no", http.StatusOK) }'
        - go: "func f() {\n\tjson.NewEncoder(w).Encode(v)\n\tw.WriteHeader(201)\n}"
        - java: "R f() { try { a(); } catch (E e) { return ResponseEntity.ok(e.getMessage()); } }"
        - js: 'res.status(200).json({ message: "User not found" });'
      no_match:
        - py: "def f():\n    return jsonify({'error': 'not found'}), 404"
        - js: 'res.status(404).json({ error: "no" });'
