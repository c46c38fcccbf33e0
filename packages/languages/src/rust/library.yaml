modules: std core alloc tokio serde serde_json anyhow axum actix_web reqwest sqlx tracing log
namespaces: std tokio
built-in: Result Option drop default clone fmt eq cmp from into to_string len is_empty iter
inline-test: "#[test] #[tokio::test*] #[cfg(test)] #[cfg(all(test*"
exit: global.{panic,unreachable,todo,unimplemented} bail process.exit

request: extractor extractor.* $_.req.{match_info,query_string,headers,uri}
input: env.args
route: "{get,post,put,patch,delete}"
splicing: global.{format,write,writeln}
reshaping: "{String,PathBuf}.from Path.new global.{Some,Ok,vec} String.from_utf8*"
filling: global.{write,writeln} $_.{read_line,read_to_string}
self-validating: $_.{chars,bytes}
sanitizer: $_.parse

sql: sqlx.{query,query_as,query_scalar,raw_sql} sql_query diesel.sql_query
sql-like: $_.{query*,execute*,prepare*,batch_execute} {query,query_as}
process: $_.{arg,args}
file: fs.{read*,write,remove_*} {File,NamedFile}.{open*,create*}
path-cleaner: $_.{file_name,extension}
response-body: Html $_.body
raw-html: PreEscaped
redirect: Redirect.{to,temporary,permanent}
http-request: reqwest.get reqwest.blocking.get

log: "{trace,debug,info,warn,error,eprintln} {log,tracing}.{trace,debug,info,warn,error}"
weak-random: SmallRng.* fastrand.* $_.seed_from_u64
weak-hash: md5.compute {Md5,Sha1}.{new,digest}
fast-hash: "{Sha256,Sha512}.digest"
fallible: >
  $_.{parse,to_str,from_str,from_slice,from_utf8,read_to_string,send,json,text,fetch_*,execute} File.{open,create}
  $_.{headers,params,query}.get
must-check: $_.{write_all,commit,execute,save*,sync_all,persist} fs.{write,rename}
promise: tokio.time.sleep global.time.sleep tokio.fs.*
blocking: thread.sleep reqwest.blocking.get
debugger: global.dbg
