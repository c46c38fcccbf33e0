# C++ starts from these lists too.
built-in: _* str{len,nlen,cpy,lcpy,ncpy,cat,lcat,cmp,dup,ndup,sep,casecmp} mem{cpy,set,move,mem} *printf getline reallocarray
exit: exit _exit abort longjmp err errx {die,fatal,usage,panic,fail}{,_*} *_{die,fatal,panic,unreachable}

request: FCGX_GetParam MHD_lookup_connection_value mg_http_get_var evhttp_find_header
input: fgets scanf getenv value.argv
splicing: "{v,}{s,sn,as}printf str{,n,l}cat sqlite3_mprintf"
reshaping: "*_{get,param,value}* strdup str{,n,l}cpy memcpy"
filling: "{v,}{s,sn,as}printf str{,n,l}{cpy,cat} memcpy fgets mg_http_get_var:3"
validating: strspn inet_pton regexec

sql: "{sqlite3_exec,sqlite3_prepare*,PQexec,mysql_query,mysql_real_query}:2"
shell: system popen
process: execl{,p,e}:*
file: fopen
path-cleaner: basename
path-check: strncmp

log: syslog log_* LOG_*
weak-random: rand random
weak-hash: "{MD5,SHA1}{,_Init} EVP_{md5,sha1}"
weak-cipher: EVP_aes_*_ecb
allocation: malloc calloc strdup strndup
nullable: <allocation> realloc fopen fdopen popen opendir getenv strchr strrchr strstr strtok getpwnam localtime
dereferencing: mem* str* {s,sn,f}printf fgets fread fwrite fputs fscanf fseek atoi atol readdir
# Calls that use what they are given, and do not keep it.
borrowing: <dereferencing> printf puts sizeof read write recv send f{getc,putc,eof,error,flush,tell,stat} bind listen connect
must-check: setuid setgid seteuid chroot chdir fread read recv fgets sscanf
resource: fopen opendir popen global.open socket
release: fdopen dup2 global.delete
lock: "*mutex_lock"
unlock: "*mutex_unlock"
