modules: Illuminate Symfony Doctrine Psr
namespaces: Illuminate* Symfony*
built-in: __*
exit: global.{exit,die} abort

request: >
  global.$_{GET,POST,REQUEST,COOKIE,FILES} global.{request,filter_input}
  {Request,$_.$request,$_.request}.{input,get,query,post,all,only,header,cookie,json,route,string,request,getContent}
  $_.{getQueryParams,getParsedBody,getClientOriginalName}
input: global.$argv global.readline
splicing: sprintf implode join str_replace
reshaping: array_map trim ltrim rtrim strtolower strtoupper substr explode urldecode rawurldecode base64_decode json_decode stripslashes strval realpath
printing: json_encode print_r var_export
validating: in_array array_key_exists preg_match ctype_* is_numeric is_int filter_var
to-number: intval floatval absint
sanitizer: intval floatval absint htmlspecialchars htmlentities escapeshellarg escapeshellcmd $_.{prepare,integer,boolean}

sql: >
  mysql_query mysqli_{query,multi_query,prepare}:2 pg_query:1:2 DB.{select,statement,insert,update,delete,unprepared,raw}
  {PDO,mysqli,$_.$pdo,$_.$mysqli,$_.$conn,$_.$db,$_.pdo,$_.db}.{query,exec,prepare} $_.$wpdb.{query,get_results,get_var,get_row}
  $_.{where,orWhere,having,orderBy,groupBy,select}Raw $_.{executeQuery,executeStatement}
sql-like: $_.{query,exec,prepare,execute,createQuery,createNativeQuery,select}
sql-fragment: $_.andWhere
shell: "{global,import}.{exec,system,shell_exec,passthru,popen,proc_open} backticks:template Process.{run,fromShellCommandline}"
file: global.{include,fopen,readfile,file,file_get_contents,file_put_contents,unlink} move_uploaded_file:2 $_.response.{download,file}
path-cleaner: basename pathinfo
path-check: str_starts_with strpos
raw-html: global.echo:* HtmlString
response-body: response Response
eval: global.eval
code: global.{assert,create_function}
deserializer: global.unserialize
redirect: redirect redirect.{to,away} RedirectResponse wp_redirect
http-request: curl_init Http.{get,post}

logger: Log LoggerInterface logger
log: error_log logger
weak-random: global.{rand,mt_rand,uniqid,str_shuffle}
weak-hash: global.{md5,sha1}
debugger: global.{dd,xdebug_break}
