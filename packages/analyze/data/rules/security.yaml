shared:
  - &js [typescript, javascript]
  - &c [c, cpp]
  - &credential { named: <credential-words>, not: { named: <not-credential-words> } }
  - &switched-off { value: { text: false False 0 0L } }

rules:
  - id: secret-in-log
    message: { en: "A credential is written to the log.", zh: "凭据被写入了日志。" }
    reason:
      en: "Logs are kept longer, and read more widely, than secrets may be."
      zh: "日志的保存时间和可见范围都超出了机密信息应有的限度。"
    suggestion: { en: "Leave the value out, or log only an id.", zh: "不要记录该值，或只记录其标识。" }
    flow:
      sink: ARGS
      sources:
        any:
          - { is: identifier member subscript pair, all: [*credential] }
          - { is: call, count: 0, all: [*credential] }
          - {
              calls: "$_.{get,Get,getenv,Getenv,getHeader,header,fetch} getenv env",
              argument1: { is: string, all: [*credential] },
            }
          # A structured log's field, given after its label.
          - is: identifier member
            as: FIELD
            parent:
              { is: call, count: 2, argument1: { is: string, regex: '^\w+$', all: [*credential] }, argument2: $FIELD }
          # An object that holds a credential, logged whole.
          - is: identifier member
            mentions: assword ecret api_key apiKey uthorization card_number cardNumber
            parent: { is: call string interpolation binary pair object list binding spread }
            not: { it: dereferenced }
            within: { any: [calls: <log> <splicing> <printing>, is: string binary object] }
            uses:
              function: {}
              parent:
                any:
                  - { is: member subscript, named: password_$ secret_$ api_key_$ authorization_$ card_number_$ }
                  - { is: member, name: get, parent: { argument1: { is: string, named: password_$ authorization_$ } } }
                  - { is: binding, target: { is: object, item: { named: password_$ } } }
      through: { calls: <splicing> <printing> }
      sanitizers:
        any:
          - { is: call member, named: mask* redact* hash* slice substring substr len length size last prefix empty }
          - it: error
          - { is: identifier, named: until expir* ttl }
          # One field of a record says nothing of the credential that the record was found by.
          - { is: member, not: { named: <credential-words> body data headers json form params url config value } }
          - { is: subscript, not: { index: { is: string } } }
          - {
              is: member call,
              any: [object: *credential, receiver: *credential],
              not: { named: <credential-words> string str value map unwrap clone expose trim },
            }
    except:
      # There a token is a lexeme.
      - path: lex lexer parser parse tokenizer scanner
    cases:
      - calls: <log> <log-field>
      - languages: [kotlin]
        calls: <log>
        where: { argument1: { is: function, last: $MESSAGE } }
        flow: { sink: MESSAGE }
      - languages: *c
        calls: fprintf
        where: { argument1: { named: stderr log* } }
    examples:
      match:
        - py: 'log.info("login of %s with %s", user, password)'
        - py: 'log.info("login %s %s", user, password)'
        - py: "audit = logging.getLogger()\naudit.error('failed with %s', os.environ['GITHUB_TOKEN']) <--"
        - ts: "out.debug(`calling with ${this.config.apiKey}`);"
        - java: 'void f() { log.info("user {}", request.getPassword()); }'
        - go: 'func f() { log.Printf("issued %s", token) }'
        - js: 'function f(req) { const { name, password } = req.body; console.log("login", req.body); }'
        - go: 'func f() { h.lg.Info("login", zap.String("token", raw)) }'
        - go: 'func f() { log.Error().Str("who", c.Password).Msg("no") }'
        - go: 'func f() { log.WithField("who", u.Token).Error("no") }'
        - kt: 'fun f() { logger.info { "got $accessToken" } }'
        - rs: 'fn f() { debug!("{:?}", reply.refresh_token().map(Token::secret)); }'
        - rs: 'fn f() { info!("token {}", creds.access_token); }'
        - c: 'void f(char *password) { fprintf(stderr, "got %s", password); }'
      no_match:
        - py: 'log.info("login of %s", user)'
        - py: 'log.info("password reset for %s, %d characters, %s", user, len(password), token[:4])'
        - py: 'log.info("page %s of %s", next_token, token.expiry())'
        - js: 'const user = await login(name, password); console.log("hello", user);'
        - js: 'function f(user) { check(user.password); console.log("hello", user.name); }'
        - go: "func dial(secret string) (*C, error) { return &C{secret}, nil }; func f() { c, err := dial(secret); log.Print(err) }"
        - js: "const account = ACCOUNTS[0] || token; console.log(account.email);"
        - py: "expires, value = token\nlog.info('valid to %s', expires)"
        - src/lexer.py: 'log.debug("read %s", token)'
        - js: "const hashOf = (s) => `${s}`; console.log(hashOf(token));"
        - js: "function f(user) { check(user.password); console.log(user.describe()); }"
        - java: 'void f(User user) { check(user.password); log.info("hello " + user.getName()); }'
        - js: 'function greet(user) { console.log("hello", user.name); } function f(user) { check(user.password); greet(user); }'

  - id: tls-verification-off
    message: { en: "Certificate checks are switched off.", zh: "证书校验被关闭。" }
    reason:
      en: "Anyone on the network path can read and alter the traffic."
      zh: "网络路径上的任何人都可以窃听和篡改流量。"
    suggestion:
      en: "Keep the checks, and trust the needed authority instead."
      zh: "保留校验，改为信任所需的证书颁发机构。"
    except:
      - within:
          {
            is: if,
            condition:
              {
                has:
                  {
                    named: insecure skip* ignore* verif* self_signed allow* unauthori* unsafe dev debug trust* disable*,
                  },
              },
          }
    cases:
      - languages: [typescript, javascript, python, php, ruby]
        is: pair binding
        where:
          {
            name: rejectUnauthorized strictSSL verify verify_ssl verify_certs check_hostname verify_peer NODE_TLS_REJECT_UNAUTHORIZED,
            all: [*switched-off],
          }
        except:
          - parent: { is: call, has: { named: jwt } }
          - { is: binding, target: { it: local } }
      - languages: [python]
        calls: aiohttp.TCPConnector TCPConnector
        where: { arguments: { name: ssl, all: [*switched-off] } }
      - languages: [go]
        is: pair binding
        where: { name: InsecureSkipVerify, value: { text: "true" } }
        except:
          - nearby: { is: pair binding, name: VerifyPeerCertificate VerifyConnection }
      - is: member call
        needs: NONE _unverified_ Insecure Noop ALLOW_ALL TrustAll DangerousAccept
        where:
          refers: >
            ssl.{CERT_NONE,_create_unverified_context} ssh.InsecureIgnoreHostKey SslVerifyMode.NONE SSL.VERIFY_NONE
            OpenSSL.SSL.VERIFY_NONE {NoopHostnameVerifier,TrustAllStrategy,InsecureTrustManagerFactory}{,.INSTANCE}
            $_.ALLOW_ALL_HOSTNAME_VERIFIER $_.DangerousAcceptAnyServerCertificateValidator
        except:
          - parent: { is: binary }
      - languages: [java, kotlin]
        calls: $_.{hostnameVerifier,setHostnameVerifier,setSSLHostnameVerifier,setDefaultHostnameVerifier,loadTrustMaterial}
        where: { arguments: { is: function, first: { text: "true" } } }
      - languages: [java]
        is: function
        where: { name: checkServerTrusted, it: empty, body: {} }
      - languages: [rust]
        calls: $_.danger_accept_invalid_*
        where: { argument1: { text: "true" } }
        report: ARG1
      - languages: [c, cpp, php]
        calls: curl_easy_setopt curl_setopt
        where: { argument2: { name: CURLOPT_SSL_VERIFY* }, argument3: { text: 0 0L false } }
      - languages: *c
        calls: SSL_set_verify SSL_CTX_set_verify
        where: { argument2: { name: SSL_VERIFY_NONE } }
    examples:
      match:
        - py: "requests.get(url, verify=False, timeout=5)"
        - js: "new https.Agent({ rejectUnauthorized: false });"
        - py: "requests.get(url, verify=False)"
        - py: "aiohttp.TCPConnector(ssl=False)"
        - py: "context.verify_mode = ssl.CERT_NONE"
        - go: "var c = &tls.Config{InsecureSkipVerify: true}"
        - java: "void f() { builder.hostnameVerifier((host, session) -> true); }"
        - java: "class A { public void checkServerTrusted(X509Certificate[] c, String t) {} }"
        - rs: "fn f() { Client::builder().danger_accept_invalid_certs(true); }"
        - c: "void f() { curl_easy_setopt(c, CURLOPT_SSL_VERIFYPEER, 0L); }"
        - c: "void f() { SSL_CTX_set_verify(c, SSL_VERIFY_NONE, NULL); }"
      no_match:
        - py: 'requests.get(url, verify="company-ca.pem", timeout=5)'
        - py: "# never verify=False\nrequests.get(url, verify=CA_BUNDLE)"
        - py: "if args.insecure:\n    requests.get(url, verify=False)"
        - py: "jwt.decode(token, verify=False)"
        - py: "def f():\n    verify = False"
        - py: "off = mode == ssl.CERT_NONE"
        - go: "var c = &tls.Config{InsecureSkipVerify: true, VerifyConnection: pinned}"

  - id: unverified-token
    message: { en: "The token's signature is not checked.", zh: "没有校验令牌的签名。" }
    reason:
      en: "Anyone can write a token with the claims they like."
      zh: "任何人都可以伪造带有任意声明的令牌。"
    suggestion: { en: "Verify it with the key.", zh: "请用密钥校验它。" }
    except:
      - nearby: { any: [calls: "{jwt,jsonwebtoken}.verify", name: kid] }
    cases:
      - languages: *js
        calls: "{jwt,jsonwebtoken}.decode"
        where: { nearby: { is: member string, named: authorization bearer user role } }
      - is: pair
        where:
          any:
            - { name: verify_signature, all: [*switched-off] }
            - { name: verify, all: [*switched-off], parent: { calls: jwt.decode } }
            - { name: algorithms, value: { item: { is: string, text: none } } }
      - calls: $_.{ParseUnverified,insecure_disable_signature_validation}
    examples:
      match:
        - js: |
            function authenticate(req) {
              req.user = jwt.decode(req.headers.authorization); <--
            }
        - js: "function auth(req) { req.user = jwt.decode(req.headers.authorization); }"
        - py: 'jwt.decode(token, options={"verify_signature": False})'
        - go: "func f() { parser.ParseUnverified(raw, claims) }"
      no_match:
        - js: |
            function authenticate(req) {
              req.user = jwt.verify(req.headers.authorization, KEY);
            }
        - py: 'jwt.decode(token, key, algorithms=["HS256"])'
        - js: "function auth(req) { const { kid } = jwt.decode(req.headers.authorization).header; }"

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
    except:
      - nearby: { named: usedforsecurity pwned hibp pbkdf bcrypt scrypt argon hmac gravatar etag cache_key checksum }
    cases:
      - calls: <weak-hash> <fast-hash>
        where: &of-password { statement: { has: { named: password passwd } } }
      - languages: *js
        calls: createHash $_.createHash
        where: *of-password
      - calls: <weak-hash>
        where: &takes-password { function: { parameters: { named: password passwd pw pwd } } }
      - calls: &by-name createHash $_.createHash MessageDigest.getInstance hashlib.new
        where:
          all: [&broken { argument1: { text: md5 MD5 sha1 SHA1 SHA-1 } }]
          any: [*of-password, *takes-password, purpose: password passwd]
      # Beside other secrets, a hash is as often a key in a cache.
      - severity: info
        calls: <weak-hash>
        where: &near-secret
          any: [purpose: <secret-value-words> sign signature pw pwd, statement: { has: { named: secret pw pwd } }]
      - severity: info
        calls: *by-name
        where: { all: [*broken, *near-secret] }
    examples:
      match:
        - py: "digest = hashlib.md5(password.encode()).digest()"
        - py: "digest = hashlib.md5(password.encode()).hexdigest()"
        - java: 'byte[] hashPassword(String p) { return MessageDigest.getInstance("SHA-1").digest(p.getBytes()); }'
        - go: "func f(password string) { sum := sha256.Sum256([]byte(password)) }"
        - js: 'crypto.createHash("sha256").update(password);'
        - go: "func store(pw string) { h := md5.New() }"
        - py: "key = hashlib.sha1((email + SECRET_KEY).encode()) <-- info"
        - js: 'const signature = crypto.createHash("md5").update(body); <-- info'
      no_match:
        - py: "digest = bcrypt.hashpw(password.encode(), bcrypt.gensalt())"
        - py: "def key(url):\n    return hashlib.md5(url.encode()).hexdigest()"
        - py: "digest = hashlib.sha1(password.encode(), usedforsecurity=False)"

  - id: weak-cipher
    message:
      en: "This cipher or mode does not keep data secret."
      zh: "该加密算法或模式无法保证数据的机密性。"
    reason:
      en: "DES and RC4 are broken, and ECB shows which blocks are equal."
      zh: "DES 和 RC4 已被攻破，ECB 模式会暴露相同的数据块。"
    suggestion: { en: "Use AES-GCM with a fresh nonce.", zh: "改用 AES-GCM，并且每次使用新的随机数。" }
    cases:
      - calls: <weak-cipher> modes.ECB
      - calls: Cipher.getInstance $_.createCipher{,iv} createCipher{,iv}
        where: { argument1: { is: string, text: AES AES/ECB* DES* RC4* aes-*-ecb des* rc4* } }
      - languages: [python, csharp]
        is: member
        needs: ECB
        where: { refers: AES.MODE_ECB CipherMode.ECB }
    examples:
      match:
        - java: 'void f() { Cipher.getInstance("AES/ECB/PKCS5Padding"); }'
        - go: "func f() { des.NewCipher(key) }"
        - py: "AES.new(key, AES.MODE_ECB)"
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
    calls: <weak-random>
    where: { any: [purpose: <secret-value-words> ^_iv_$, path: session sessions token tokens otp passw*] }
    except:
      - statement:
          { has: { named: "jitter delay sleep backoff wait ttl expir* {random,request,trace,message,correlation}_id" } }
      - function: { named: retry backoff jitter }
      - receiver: { refers: "SecureRandom{,.getInstance*}" }
    examples:
      match:
        - js: "const resetToken = Math.random().toString(36);"
        - js: "function resetToken() { return Math.random().toString(36); }"
        - java: "class A { Random r = new Random(); int newOtp() { return r.nextInt(999999); } }"
        - py: "from random import choices\ndef make_api_key():\n    return ''.join(choices(LETTERS, k=32)) <--"
        - go: "import mrand \"math/rand\"\nfunc newSessionID() int { return mrand.Intn(1e9) } <--"
        - c: "int make_nonce(void) { return rand(); }"
        - rs: "fn new_token() -> u64 { fastrand::u64(..) }"
      no_match:
        - js: "const resetToken = crypto.randomUUID();"
        - js: "function refreshToken() { const jitter = Math.random() * 100; }"
        - java: "class A { Random r = new SecureRandom(); int newOtp() { return r.nextInt(999999); } }"
        - js: "function retryToken() { return Math.random() * 100; }"
        - go: "import \"crypto/rand\"\nfunc newToken() { rand.Read(b) }"
        - py: "random = SystemRandom()\ntoken = random.choice(LETTERS)"

  - id: timing-unsafe-comparison
    message:
      en: "A signature is compared in time that depends on its content."
      zh: "签名比较的耗时取决于其内容。"
    reason:
      en: "Response times reveal how much of a guess was right."
      zh: "响应时间会泄露猜测中有多少是正确的。"
    suggestion: { en: "Use a constant-time comparison.", zh: "改用恒定时间的比较函数。" }
    needs: hmac Hmac HMAC Mac.getInstance
    where: { nearby: { is: call, any: [named: hmac, calls: hmac.* Mac.getInstance] } }
    cases:
      - is: binary
        where:
          {
            operator: == !=,
            left:
              &digest {
                is: identifier member,
                any:
                  [
                    named: expected computed signature sig digest mac provided received header,
                    holds: { has: { named: hmac } },
                  ],
              },
            right: *digest,
          }
      - calls: $_.{equals,Equals}
        where: { receiver: *digest, argument1: *digest }
    examples:
      match:
        - py: "def ok(body, signature):\n    expected = hmac.new(KEY, body).hexdigest()\n    return expected == signature <--"
        - java: 'boolean ok() { Mac.getInstance("HmacSHA256"); return expected.equals(signature); }'
      no_match:
        - py: "def ok(body, signature):\n    expected = hmac.new(KEY, body).hexdigest()\n    return hmac.compare_digest(expected, signature)"

  - id: unbounded-copy
    message:
      en: "`$CALLEE` can write past the end of the buffer."
      zh: "`$CALLEE` 可能写出缓冲区的末尾。"
    reason:
      en: "Input longer than the buffer overwrites other memory."
      zh: "超过缓冲区长度的输入会覆盖其他内存。"
    suggestion:
      en: "Pass the buffer's size, as `snprintf` and `fgets` take it."
      zh: "改用 `snprintf`、`fgets` 等带长度参数的函数。"
    languages: *c
    cases:
      - calls: gets
        severity: error
      - calls: strcpy strcat
        where: { argument2: $FROM }
        except:
          - FROM: { any: [it: literal, regex: "^[A-Z_]+$"] }
          - before: { calls: strlen strnlen, argument1: $FROM }
      - calls: sprintf vsprintf
        where: { argument2: { is: string, text: "*%s*" } }
        except:
          - before: { calls: strlen }
      - calls: scanf fscanf sscanf
        where: { arguments: { is: string, text: "*%s* *%[*" } }
      - calls: memcpy memmove strncpy
        where:
          argument1: { is: identifier, declaration: { text: "*[*]*" } }
          argument3: { as: SIZE, any: [{ is: identifier member, not: { regex: "^[A-Z_]+$" } }, calls: strlen] }
        except:
          - before: { is: binary, operator: < <= > >=, has: $SIZE }
          - SIZE: { holds: { has: { any: [is: choice, name: sizeof min MIN] } } }
    examples:
      match:
        - c: |
            void greet(const char *name) {
              char line[32];
              sprintf(line, "Hello, %s", name); <--
            }
        - c: "void f() { gets(line); }"
        - c: "void f(char *name) { char b[32]; strcpy(b, name); }"
        - c: 'void f(char *name) { char b[32]; sprintf(b, "hi %s", name); }'
        - c: 'void f() { scanf("%s", b); }'
        - c: "void f(char *p, size_t n) { char b[32]; memcpy(b, p, n); }"
      no_match:
        - c: |
            void greet(const char *name) {
              char line[32];
              snprintf(line, sizeof line, "Hello, %s", name);
            }
        - c: 'void f() { strcpy(b, "hi"); strcat(b, SUFFIX); }'
        - c: 'void f(char *s) { char *b = malloc(strlen(s) + 9); strcpy(b, s); sprintf(b, "hi %s", s); }'
        - c: "void f(char *p, size_t n) { char b[32]; if (n > sizeof b) return; memcpy(b, p, n); memcpy(b, p, LEN); }"
        - c: "void f(char *p) { char b[32]; size_t n = MIN(len, 32); memcpy(b, p, n); }"

  - id: format-string
    message:
      en: "A variable is used as the format of `$CALLEE`."
      zh: "变量被用作 `$CALLEE` 的格式串。"
    reason:
      en: "A `%n` or `%s` in it reads or writes memory."
      zh: "其中的 `%n` 或 `%s` 会读写内存。"
    suggestion: { en: 'Pass it after a "%s".', zh: '以 "%s" 作为格式串，再传入该变量。' }
    languages: *c
    except:
      - FORMAT: { regex: "^[A-Z_]+$" }
    cases:
      - calls: printf
        where: { count: 1, argument1: &variable { is: identifier member subscript, as: FORMAT } }
      - calls: fprintf syslog sprintf dprintf
        where: { count: 2, argument2: *variable }
    examples:
      match:
        - c: |
            void show(const char *message) {
              printf(message); <--
            }
        - c: "void f(char *m) { printf(m); }"
        - c: "void f(char *m) { syslog(LOG_INFO, m); }"
      no_match:
        - c: |
            void show(const char *message) {
              printf("%s", message);
            }
        - c: 'void f(char *m) { printf("%s", m); printf(USAGE); }'

  - id: new-unsafe
    severity: info
    message:
      en: "This `unsafe` block is new, and no comment says why it is sound."
      zh: "新增了 `unsafe` 代码块，且没有注释说明它为何是安全的。"
    reason:
      en: "The compiler no longer rules out memory errors here."
      zh: "编译器在这里不再排除内存错误。"
    suggestion:
      en: "Use a safe form, or add a `// SAFETY:` comment."
      zh: "改用安全写法，或补充 `// SAFETY:` 注释。"
    languages: [rust]
    is: unsafe
    except:
      - comment: (?i)safety
    examples:
      match:
        - rs: |
            fn process_id() -> i32 {
              unsafe { libc::getpid() } <--
            }
        - "fn f(v: &[u8]) -> u8 { unsafe { *v.get_unchecked(4) } }"
      no_match:
        - rs: |
            fn process_id() -> i32 {
              // SAFETY: getpid takes no arguments and cannot fail.
              unsafe { libc::getpid() }
            }
        - "fn f() {\n    // SAFETY: getpid cannot fail.\n    unsafe { libc::getpid() };\n}"

  - id: external-entities
    message: { en: "This XML parser resolves external entities.", zh: "该 XML 解析器会解析外部实体。" }
    reason: { en: "A crafted document reads the server's files.", zh: "精心构造的文档可以读取服务器上的文件。" }
    suggestion: { en: "Forbid document type declarations.", zh: "请禁止文档类型声明。" }
    cases:
      - languages: [java, kotlin]
        calls: "{DocumentBuilder,SAXParser,XMLInput}Factory.{newInstance,newFactory,newDefault*}"
        where: { nearby: { calls: "$_.{parse,createXML*Reader}" } }
        except:
          - mentions: doctype DOCTYPE external EXTERNAL SUPPORT_DTD SECURE_PROCESSING EntityResolver getResource
      - languages: [python]
        is: pair
        where: { name: resolve_entities, value: { text: "True" } }
    examples:
      match:
        - py: "parser = etree.XMLParser(resolve_entities=True)"
        - java: "void f() { DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in); }"
        - py: "parser = etree.XMLParser(resolve_entities=True)"
      no_match:
        - py: "parser = etree.XMLParser(resolve_entities=False)"
        - java: "void f() { var x = XMLInputFactory.newFactory(); x.setProperty(SUPPORT_DTD, false); x.createXMLStreamReader(in); }"

  - id: readable-secret-file
    message: { en: "Every user of the machine may read this file.", zh: "这台机器上的所有用户都能读取该文件。" }
    reason: { en: "It holds a key or a credential.", zh: "而它保存的是密钥或凭据。" }
    suggestion: { en: "Create it with mode 0600.", zh: "请以 0600 权限创建它。" }
    calls: open creat chmod $_.{open,chmod,chmodSync,Chmod,WriteFile,OpenFile,writeFile,writeFileSync,mode,from_mode}
    where:
      function: { any: [named: &secrets private_key secret* credential* token passw*, parameters: { named: *secrets }] }
      arguments: { has: { is: number, regex: "^0o?[67][0-7][4-7]$" } }
    except:
      - has: { named: pub* cert* }
    examples:
      match: [go: "func saveToken() { os.WriteFile(p, b, 0644) }"]
      no_match:
        - go: "func saveToken() { os.WriteFile(p, b, 0600) }"
        - go: "func saveReport() { os.WriteFile(p, b, 0644) }"
        - go: "func savePrivateKey() { os.WriteFile(p, publicPart, 0644) }"

  - id: missing-owner-check
    message: { en: "This record is chosen by its id alone.", zh: "仅凭 id 就选中了这条记录。" }
    reason:
      en: "The handler is given the user and ignores it, so any user can reach any record."
      zh: "处理函数拿到了当前用户却没有使用，任何用户都能访问任意记录。"
    suggestion: { en: "Limit it to the caller's own.", zh: "请把范围限制为调用者自己的记录。" }
    except:
      - function:
          { has: { is: identifier member call annotation, named: admin authoriz* authoris* permi* forbid* secured } }
    cases:
      - languages: [java, kotlin]
        calls: $_.{find,delete,get}ById
        where:
          function:
            {
              parameters:
                { target: $USER, any: [type: { name: Principal }, annotations: { name: AuthenticationPrincipal }] },
            }
        except:
          - USER: { later: {} }
    examples:
      match:
        - java: "T f(long id, Principal who) { return repo.findById(id); }"
      no_match:
        - java: "T f(long id, Principal who) { return repo.findById(id).filter(t -> t.isOf(who)); }"
        - java: "@PreAuthorize(A) T f(long id, Principal who) { return repo.findById(id); }"

  - id: mass-assignment
    message: { en: "The whole of `$INPUT` is written to the account.", zh: "`$INPUT` 的全部内容都被写入了账户。" }
    reason: { en: "A caller can set any field, such as a role.", zh: "调用方可以设置任意字段，例如角色。" }
    suggestion: { en: "Copy only the fields that may be changed.", zh: "请只复制允许修改的字段。" }
    languages: [typescript, javascript, python, php]
    is: call
    needs: req.body request
    where:
      any: [named: create update* insert* save assign fill, name: User Account Profile Member]
      arguments:
        has:
          as: INPUT
          refers: $_.req.body $_.request.{json,json.catch,data,get_json} $_.$request.all
          parent: { any: [is: spread, { is: pair, name: data $set }, { is: call, not: { calls: <reshaping> } }] }
      all:
        - any:
            - &of-people { named: user users account accounts profile member }
            - receiver: { has: *of-people }
            - argument1: *of-people
    except:
      - function: { any: [named: admin, annotations: { has: { named: valid* admin } }] }
    examples:
      match: [js: "function f(req) { User.findByIdAndUpdate(req.user.id, req.body); }"]
      no_match:
        - js: "function f(req) { User.findByIdAndUpdate(req.user.id, { name: req.body.name }); }"
        - js: "function f(req) { updateLink(req.body, session.user.id); }"
        - js: "function adminEdit(req) { User.update(req.body); }"
        - js: "function f(req) { User.update(String(req.body)); }"
        - php: '<?php User::create($request->all()["name"]);'
