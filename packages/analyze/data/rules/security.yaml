shared:
  - &js [typescript, javascript]
  - &sensitive '(?i)passw(?:or)?d|\bpwd\b|secret|(?:reset|session|auth|access|refresh|csrf|verif\w*|invite|api|remember|login|sign_?in|one_?time|sms)_?(?:token|key|code|id)|\botp\b|_otp|nonce|salt\b\s*:?=|(?:gen\w*|new|make)_?salt|(?:gen\w*|new|make|create|issue|random)_?(?:token|otp|session)|\btoken\b\s*:?='

rules:
  - id: secret-in-log
    message: { en: "A credential is written to the log.", zh: "凭据被写入了日志。" }
    reason:
      en: "Logs are kept longer, and read more widely, than secrets may be."
      zh: "日志的保存时间和可见范围都超出了机密信息应有的限度。"
    suggestion: { en: "Leave the value out, or log only an id.", zh: "不要记录该值，或只记录其标识。" }
    call:
      - '(?i)(?:^|\.|_)(?:console|log|logger|logging|slog|logrus|zap)\.(?:log|trace|debug|info|warn|warning|error|exception|critical|fatal|print|fine|severe)(?:f|ln|w)?$'
      - '^(?:(?:log|tracing)::)?(?:trace|debug|info|warn|error)$|^(?:syslog|(?:log|LOG)_\w+|System\.(?:out|err)\.print\w*|eprintln)$'
    unless: { ARGS: '!!|\bnot \w' }
    cases:
      - flow:
          sources:
            - '^[\w.>-]*(?:[pP]assw(?:or)?d|PASSWORD|[sS]ecret|SECRET|(?:[aA]pi|API|[sS]ecret|[pP]rivate|[sS]igning)_?[kK]ey|(?:API|SECRET)_KEY|(?:[aA]ccess|[rR]efresh|[aA]uth|[bB]earer|[sS]ession|[aA]pi|[rR]eset|[jJ]wt)_?[tT]oken|[cC]ard_?[nN]umber|\bcvv|\bjwt|[aA]uthorization|[aA]uth_?[hH]eader)\(?$'
            - '(?i)^[\w.]+\[["''](?:password|authorization|\w*secret|api_?key|access_token)["'']\]$'
          sanitizers: &hidden '(?i)(?:mask|redact|hash|slice|substring|len|length|size|last|prefix|is_?empty|is_some)\w*\(?$|(?:password|secret|token|jwt|key)\.(?:[^t]|t[^o])\w*\(?$|\[[^\]]*(?::|\.\.)[^\]]*\]$|(?:^|\.)(?:has|is|use|with|needs?|requires?|show|reset|change|forgot|update|check|verify|validate)_?(?:password|secret|api_?key)'
          through: &printing '(?i)(?:format|printf|stringify|dumps|str|string|any)!?\($'
      # Outside authentication, a token is as often a lexeme or a cursor.
      - require: { purpose: '(?i)\bauth|jwt|bearer|login|session|reset|oauth|\bapi\b|client|headers' }
        flow:
          sources: '^(?:self\.|this\.)?token$'
          sanitizers: *hidden
          through: *printing
      # An object that holds a credential, logged whole.
      - with:
          ARGS: '(?:[(,{] ?|: |%|\?|stringify\()(?<NAME>[a-z]\w*(?:\.(?:body|headers|json|form|data|POST|Header))?)(?:\.(?:String|toString)\(\))? ?[,)}]'
        require:
          function:
            - '(?i)\b$NAME(?:\.(?:get\(?)?|\[)["'']?(?:password|\w*secret|api_?key|authorization|card_?number)\b'
            - '\bpassword\b[^=\n]*\} = $NAME;'
            - '\b$NAME(?:\.\w+)? :?= [^\n]*(?:UserPassword\(|://[^\n]*[pP]assword|["'']?Authorization["'']?:)'
        unless: { function: "(?i)redact|mask|delete ", ARGS: '"[^"]*[(,:] ?$NAME ?[,)][^"]*"' }
      - languages: [c]
        call: "^fprintf$"
        require: { ARG1: '^(?:stderr|\w*log\w*)$' }
        flow:
          sources: '(?i)^[\w>.-]*(?:passw(?:or)?d|secret|api_key)$'
          sanitizers: *hidden
          through: *printing
    examples:
      match:
        - py: 'log.info("login %s %s", user, password)'
        - ts: "logger.debug(`calling with ${this.config.apiKey}`);"
        - java: 'void f() { log.info("user {}", request.getPassword()); }'
        - go: 'func login() { log.Printf("issued %s", token) }'
        - js: 'function f(req) { const { name, password } = req.body; console.log("login", req.body); }'
        - rs: 'fn f() { info!("token {}", creds.access_token); }'
        - c: 'void f(char *password) { fprintf(stderr, "got %s", password); }'
      no_match:
        - py: 'log.info("password reset for %s, %d characters", user, len(password))'
        - js: 'const user = await login(name, password); console.log("hello", user);'

  - id: tls-verification-off
    confidence: 0.85
    message: { en: "Certificate checks are switched off.", zh: "证书校验被关闭。" }
    reason:
      en: "Anyone on the network path can read and alter the traffic."
      zh: "网络路径上的任何人都可以窃听和篡改流量。"
    suggestion:
      en: "Keep the checks, and trust the needed authority instead."
      zh: "保留校验，改为信任所需的证书颁发机构。"
    node: code
    unless: { enclosing: '(?i)\bif\b.*(?:insecure|skip|ignore|verif|self_?signed|allow|unauthori)' }
    cases:
      - languages: *js
        regex: '\b(?:rejectUnauthorized|strictSSL)\s*[:=]\s*false|NODE_TLS_REJECT_UNAUTHORIZED\s*=\s*["'']?0'
      - languages: [python]
        regex: '\b(?:verify|verify_ssl|verify_certs|check_hostname)\s*=\s*False|_create_unverified_context|=\s*ssl\.CERT_NONE|Connector\(ssl=False'
        unless: { line: 'jwt|\bdef ' }
      - languages: [go]
        regex: 'InsecureSkipVerify\s*[:=]\s*true|ssh\.InsecureIgnoreHostKey\('
        unless: { function: "Verify(?:PeerCertificate|Connection)" }
      - languages: [java]
        regex: 'NoopHostnameVerifier(?:\.INSTANCE|\()|ALLOW_ALL_HOSTNAME|TrustAllStrategy[.(]|InsecureTrustManagerFactory\.|(?:[hH]ostnameVerifier|loadTrustMaterial)\((?:null, )?\([\w, ]+\) -> true|checkServerTrusted\([^)]*\)[\w\s]*\{\s*\}'
      - languages: [rust]
        regex: 'danger_accept_invalid_\w+\(true\)|SslVerifyMode::NONE'
      - languages: [c]
        regex: 'CURLOPT_SSL_VERIFY(?:PEER|HOST),\s*(?:0L?|false)\b|set_verify\([^,]+,\s*SSL_VERIFY_NONE'
    examples:
      match:
        - js: "new https.Agent({ rejectUnauthorized: false });"
        - py: "requests.get(url, verify=False)"
        - go: "var c = &tls.Config{InsecureSkipVerify: true}"
        - java: "void f() { builder.hostnameVerifier((host, session) -> true); }"
        - rs: "fn f() { Client::builder().danger_accept_invalid_certs(true); }"
        - c: "void f() { curl_easy_setopt(c, CURLOPT_SSL_VERIFYPEER, 0L); }"
      no_match:
        - py: "# never verify=False\nrequests.get(url, verify=CA_BUNDLE)"

  - id: unverified-token
    message: { en: "The token's signature is not checked.", zh: "没有校验令牌的签名。" }
    reason:
      en: "Anyone can write a token with the claims they like."
      zh: "任何人都可以伪造带有任意声明的令牌。"
    unless: { function: 'jwt\.verify\(|\bkid\b' }
    cases:
      - languages: *js
        call: '^jwt\.decode$'
        require: { function: '(?i)authorization|req\.user|\.role' }
      - node: code
        regex: '["'']verify_signature["'']\s*:\s*False|jwt\.decode\([^()]*verify=False|\.ParseUnverified\(|insecure_disable_signature_validation|algorithms\s*[:=]\s*\[[^\]]*["'']none["'']'
    examples:
      match:
        - js: "function auth(req) { req.user = jwt.decode(req.headers.authorization); }"
        - py: 'jwt.decode(token, options={"verify_signature": False})'
      no_match:
        - py: 'jwt.decode(token, key, algorithms=["HS256"])'

  - id: weak-hash
    message:
      en: "A fast or broken hash protects a credential."
      zh: "用快速或已被攻破的哈希算法保护凭据。"
    reason:
      en: "Such hashes can be guessed by the billion each second, or forged."
      zh: "这类哈希每秒可被穷举数十亿次，或可被伪造。"
    suggestion:
      en: "Use argon2, scrypt or bcrypt for passwords, and HMAC-SHA-256 for signatures."
      zh: "密码请用 argon2、scrypt 或 bcrypt，签名请用 HMAC-SHA-256。"
    node: code
    unless:
      function: '(?i)usedforsecurity=False|pwned|hibp|pbkdf2|bcrypt|scrypt|argon2|\bhmac|gravatar|etag|cache_?key|checksum'
    cases:
      - regex: '(?i)\b(?:hashlib\.(?:md5|sha1)\(|(?:createHash|getInstance|hashlib\.new)\(["''](?:md5|sha-?1)["'']|(?:md5|sha1)(?:\.Sum|\.New|::compute|::new|::digest|_Init|Hex|DigestAsHex)?\(|EVP_(?:md5|sha1)\()'
        require:
          purpose:
            - *sensitive
            - '(?i)\bsign(?:ature)?\b|\bpw\b'
      - regex: '(?i)\b(?:hashlib\.sha(?:256|512)\(|createHash\(["'']sha(?:256|512)|sha(?:256|512)(?:\.Sum\d+|::digest|Hex)\()'
        require: { statement: "(?i)passw(?:or)?d" }
    examples:
      match:
        - py: "def store(password):\n    return hashlib.md5(password.encode()).hexdigest()"
        - java: 'byte[] hashPassword(String p) { return MessageDigest.getInstance("SHA-1").digest(p.getBytes()); }'
        - go: "func f(password string) { sum := sha256.Sum256([]byte(password)) }"
      no_match:
        - py: "def key(url):\n    return hashlib.md5(url.encode()).hexdigest()"

  - id: weak-cipher
    message:
      en: "This cipher or mode does not keep data secret."
      zh: "该加密算法或模式无法保证数据的机密性。"
    reason:
      en: "DES and RC4 are broken, and ECB shows which blocks are equal."
      zh: "DES 和 RC4 已被攻破，ECB 模式会暴露相同的数据块。"
    suggestion: { en: "Use AES-GCM with a fresh nonce.", zh: "改用 AES-GCM，并且每次使用新的随机数。" }
    node: code
    regex: 'Cipher\.getInstance\("(?:AES"|AES/ECB|DES|RC4)|\bAES\.MODE_ECB|modes\.ECB\(|createCipher(?:iv)?\(["''](?:aes-\d+-ecb|des|rc4)|\b(?:des|rc4)\.NewCipher\(|EVP_aes_\d+_ecb\('
    examples:
      match:
        - java: 'void f() { Cipher.getInstance("AES/ECB/PKCS5Padding"); }'
      no_match:
        - java: 'void f() { Cipher.getInstance("AES/GCM/NoPadding"); }'

  - id: weak-random
    message:
      en: "A predictable random source makes a secret value."
      zh: "用可预测的随机源生成机密值。"
    reason:
      en: "Its next outputs can be worked out from earlier ones."
      zh: "可以根据之前的输出推算出后续的值。"
    suggestion:
      en: "Use the platform's cryptographic random source."
      zh: "改用平台提供的加密安全随机源。"
    node: code
    require:
      purpose:
        - *sensitive
        - '(?i)^[^\n]*(?:session|token|otp|passw)|session_?(?:init|new|create)|\b(?:iv|key)\[\w+\] =|(?:reset|verification|invite|invitation|confirmation|activation|recovery)\w*(?:\(|\s*:?=)'
    unless:
      line: "(?i)jitter|delay|sleep|backoff|wait|sample|ttl|expir|(?:random|request|trace|message|correlation)_?id"
      header: "(?i)retry|backoff|jitter"
    cases:
      - languages: [typescript, javascript, java]
        regex: '\bMath\.random\(|\bnew Random\(|ThreadLocalRandom\.current\(|RandomStringUtils\.random'
      - languages: [java]
        regex: '\b(?<NAME>\w+)\.next(?:Int|Long|Bytes)\('
        require: { NAME.declaration: 'new Random\(' }
      - languages: [python]
        regex: '\brandom\.(?:random|randint|randrange|choices?|getrandbits|sample)\('
        unless: { line: "(?i)jitter|delay|sleep|backoff", file: "random = .*SystemRandom" }
      - languages: [go]
        regex: '\brand\.(?:Intn|IntN|Int63n?|Int31n?|Uint32|Uint64|Read|New)\('
        require: { file: '(?m)^(?:import)?\s*"math/rand' }
      - languages: [c]
        regex: '\b(?:rand|random)\(\)'
      - languages: [rust]
        regex: '\b(?:SmallRng::|fastrand::|\w+::seed_from_u64\()'
    examples:
      match:
        - js: "function resetToken() { return Math.random().toString(36); }"
        - java: "class A {\n  Random r = new Random();\n  void other() {}\n  int newOtp() { return r.nextInt(999999); } }"
        - py: "def make_api_key():\n    return ''.join(random.choices(LETTERS, k=32))"
        - go: "import \"math/rand\"\nfunc newSessionID() int { return rand.Intn(1e9) }"
        - c: "int make_nonce(void) { return rand(); }"
        - rs: "fn new_token() -> u64 { fastrand::u64(..) }"
      no_match:
        - js: "function refreshToken() { const jitter = Math.random() * 100; }"

  - id: timing-unsafe-comparison
    message:
      en: "A signature is compared in time that depends on its content."
      zh: "签名比较的耗时取决于其内容。"
    reason:
      en: "Response times reveal how much of a guess was right."
      zh: "响应时间会泄露猜测中有多少是正确的。"
    suggestion: { en: "Use a constant-time comparison.", zh: "改用恒定时间的比较函数。" }
    node: code
    regex: '(?i)\b(?:expected|computed|signature|sig|digest|mac)\w{0,12}(?: [!=]==? |\.equals\()(?:expected|computed|signature|sig|digest|mac|provided|received|header)\w{0,12}\b(?:[^.(]|$)'
    require: { function: '(?i)hmac|Mac\.getInstance' }
    examples:
      match:
        - py: "def ok(body, signature):\n    expected = hmac.new(KEY, body).hexdigest()\n    return expected == signature"
      no_match:
        - py: "def ok(body, signature):\n    expected = hmac.new(KEY, body).hexdigest()\n    return hmac.compare_digest(expected, signature)"

  - id: unbounded-copy
    languages: [c]
    message:
      en: "`$CALLEE` can write past the end of the buffer."
      zh: "`$CALLEE` 可能写出缓冲区的末尾。"
    reason:
      en: "Input longer than the buffer overwrites other memory."
      zh: "超过缓冲区长度的输入会覆盖其他内存。"
    suggestion:
      en: "Pass the buffer's size, as `snprintf` and `fgets` take it."
      zh: "改用 `snprintf`、`fgets` 等带长度参数的函数。"
    cases:
      - call: "^gets$"
        severity: error
      - call: "^(?:strcpy|strcat)$"
        unless: { ARG2: '^"|^[A-Z_]+$', before: 'strn?len\($ARG2\b' }
      - call: "^v?sprintf$"
        require: { ARG2: "%s" }
        unless: { before: 'strlen\(' }
      - call: "^[fs]?scanf$"
        require: { ARGS: '%s|%\[' }
      - call: "^(?:memcpy|memmove|strncpy)$"
        require: { ARG1.declaration: '$ARG1\[\w+\]', ARG3: '^(?:[a-z_][\w>.-]*|strlen\(\w+\))$' }
        unless: { before: ['$ARG3(?: \+ \w+)? *[<>]|[<>]=? *$ARG3|$ARG3 = .*(?:sizeof|MIN|min|\?)'] }
    examples:
      match:
        - c: "void f() { gets(line); }"
        - c: "void f(char *name) { char b[32]; strcpy(b, name); }"
        - c: 'void f(char *name) { char b[32]; sprintf(b, "hi %s", name); }'
        - c: 'void f() { scanf("%s", b); }'
        - c: "void f(char *p, size_t n) { char b[32]; memcpy(b, p, n); }"
      no_match:
        - c: "void f(char *s) { char *b = malloc(strlen(s) + 1); strcpy(b, s); }"
        - c: "void f(char *p, size_t n) { char b[32]; if (n > sizeof b) return; memcpy(b, p, n); }"

  - id: format-string
    languages: [c]
    message:
      en: "A variable is used as the format of `$CALLEE`."
      zh: "变量被用作 `$CALLEE` 的格式串。"
    reason:
      en: "A `%n` or `%s` in it reads or writes memory."
      zh: "其中的 `%n` 或 `%s` 会读写内存。"
    suggestion: { en: 'Pass it after a "%s".', zh: '以 "%s" 作为格式串，再传入该变量。' }
    node: code
    regex: '\b(?:(?<CALLEE>printf)\()(?<NAME>[a-z_][\w>.\[\]-]*)\)'
    cases:
      - {}
      - regex: '\b(?<CALLEE>fprintf|syslog|sprintf|dprintf)\([\w |>.-]+, [a-z_][\w>.\[\]-]*\)'
    examples:
      match:
        - c: "void f(char *m) { printf(m); }"
        - c: "void f(char *m) { syslog(LOG_INFO, m); }"
      no_match:
        - c: 'void f(char *m) { printf("%s", m); }'

  - id: new-unsafe
    languages: [rust]
    confidence: 0.5
    node: unsafe_block
    unless: { comments: "(?i)safety" }
    message:
      en: "This `unsafe` block is new, and no comment says why it is sound."
      zh: "新增了 `unsafe` 代码块，且没有注释说明它为何是安全的。"
    reason:
      en: "The compiler no longer rules out memory errors here."
      zh: "编译器在这里不再排除内存错误。"
    suggestion:
      en: "Use a safe form, or add a `// SAFETY:` comment."
      zh: "改用安全写法，或补充 `// SAFETY:` 注释。"
    examples:
      match: ["fn f(v: &[u8]) -> u8 { unsafe { *v.get_unchecked(4) } }"]
      no_match: ["fn f() {\n    // SAFETY: getpid cannot fail.\n    unsafe { libc::getpid() };\n}"]

  - id: external-entities
    languages: [java, python]
    node: code
    message: { en: "This XML parser resolves external entities.", zh: "该 XML 解析器会解析外部实体。" }
    reason: { en: "A crafted document reads the server's files.", zh: "精心构造的文档可以读取服务器上的文件。" }
    suggestion: { en: "Forbid document type declarations.", zh: "请禁止文档类型声明。" }
    cases:
      - regex: '\b(?:DocumentBuilder|SAXParser|XMLInput)Factory\.new\w+\(\)'
        require: { function: '\.(?:parse|createXML\w+Reader)\(' }
        unless: { file: "(?i)doctype|external|SUPPORT_DTD|SECURE_PROCESSING|EntityResolver|getResource" }
      - regex: '\bresolve_entities=True'
    examples:
      match:
        - java: "void f() { DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in); }"
        - py: "parser = etree.XMLParser(resolve_entities=True)"
      no_match:
        - java: "void f() { var x = XMLInputFactory.newFactory(); x.setProperty(SUPPORT_DTD, false); x.createXMLStreamReader(in); }"

  - id: readable-secret-file
    languages: [c, go, python, rust, typescript, javascript]
    node: code
    regex: '\b(?:open|creat|WriteFile|OpenFile|[cC]hmod|writeFile(?:Sync)?|mode|from_mode)\([^\n]*\b0o?[67][0-7][4-7]\b'
    require: { header: "(?i)private_?key|secret|credential|token|passw" }
    unless: { line: "(?i)pub|cert" }
    message: { en: "Every user of the machine may read this file.", zh: "这台机器上的所有用户都能读取该文件。" }
    reason: { en: "It holds a key or a credential.", zh: "而它保存的是密钥或凭据。" }
    suggestion: { en: "Create it with mode 0600.", zh: "请以 0600 权限创建它。" }
    examples:
      match: [go: "func saveToken() { os.WriteFile(p, b, 0644) }"]
      no_match:
        [go: "func saveToken() { os.WriteFile(p, b, 0600) }", go: "func saveReport() { os.WriteFile(p, b, 0644) }"]

  - id: missing-owner-check
    confidence: 0.6
    node: code
    message: { en: "This record is chosen by its id alone.", zh: "仅凭 id 就选中了这条记录。" }
    reason:
      en: "The code around it goes by the owner too. Here any user can reach any record."
      zh: "周围的代码还会核对所有者，而这里任何用户都能访问任意记录。"
    suggestion: { en: "Limit it to the caller's own.", zh: "请把范围限制为调用者自己的记录。" }
    cases:
      - regex: '["''`](?:SELECT [^"''`]*FROM|DELETE FROM|UPDATE) (?<TABLE>\w+)\b[^"''`]* WHERE id = (?:\$\d|\?|%s)["''`]'
        require:
          file: '\b$TABLE\b[^"''`]* WHERE id = \S+ AND (?:owner|user|tenant|account)_id\b'
          function: '(?i)\breq(?:uest)?\b|\bPath<|\buser\b'
        unless:
          function: '(?i)admin|authori[sz]|permi|forbid|(?:owner|user|tenant|account)_id (?:=+|!=+) [^%,]|[!=]=+ \S*user'
      - languages: [java]
        regex: '\.(?:find|delete|get)ById\('
        with: { header: '(?:\bPrincipal|@AuthenticationPrincipal \w+) (?<USER>\w+)' }
        unless: { function: '(?i)admin|authori[sz]|secured|\b$USER\.|[(,] ?$USER[,)]' }
    examples:
      match:
        - js: 'function a(req) { q("SELECT * FROM t WHERE id = ? AND user_id = ?"); } function b(req) { q("DELETE FROM t WHERE id = ?"); }'
        - java: "T f(long id, Principal who) { return repo.findById(id); }"
      no_match:
        - js: 'function b(req) { q("DELETE FROM t WHERE id = ?"); }'
        - java: "T f(long id, Principal who) { return repo.findById(id).filter(t -> t.isOf(who)); }"

  - id: mass-assignment
    languages: [typescript, javascript, python]
    call: '(?i)(?:^|\.)(?:user|account|profile|member)s?(?:Repo\w*|Model)?(?:\.objects)?(?:\.(?:create|update\w*|insert\w*|save|find\w+AndUpdate))?$|^Object\.assign$'
    with:
      ARGS: '(?:[(,] ?|\bdata: |\$set: |\.\.\.|\*\*)(?<INPUT>req\.body|request\.(?:json|data|get_json\(\))|body)\s*[,)}]'
    require: { function: '\breq\.body\b|\brequest\.(?:json|data|get_json)\b', match: "(?i)user|account|profile|member" }
    unless: { function: '(?i)admin|\bbody = [^\n]*(?:parse|validate|pick)', header: "(?i)valid" }
    message: { en: "The whole of `$INPUT` is written to the account.", zh: "`$INPUT` 的全部内容都被写入了账户。" }
    reason: { en: "A caller can set any field, such as a role.", zh: "调用方可以设置任意字段，例如角色。" }
    suggestion: { en: "Copy only the fields that may be changed.", zh: "请只复制允许修改的字段。" }
    examples:
      match: [js: "function f(req) { User.findByIdAndUpdate(req.user.id, req.body); }"]
      no_match: [js: "function f(req) { User.findByIdAndUpdate(req.user.id, { name: req.body.name }); }"]
