# Beside Java's lists.
built-in: it println listOf mapOf setOf require check error
exit: global.{error,exitProcess,TODO}
request: $_.call.{parameters,receive*,pathParameters,queryParameters} $_.request.{queryParameters,headers}
reshaping: global.{listOf,arrayOf}
indexing: $_.{map,forEach}Indexed:1
sql-like: global.exec $_.exec
file: File.{read*,write*,append*,delete*,inputStream,outputStream,bufferedReader}:receiver $_.respondFile
response-body: $_.respondText
redirect: $_.respondRedirect
logger: KotlinLogging.logger
log: global.println Log.{d,i,w,e,v}
locking: global.synchronized $_.withLock
release-words: ^_use_$
