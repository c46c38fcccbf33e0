# Beside C's lists.
modules: std boost
namespaces: std boost
request: $_.{req,request}.{body,url_params,get_param_value,get_header_value,getParameter,params,path_params,matches}
input: getline cin
splicing: format fmt.format absl.StrCat $_.arg
reshaping: string QString filesystem.path
filling: getline:2
sanitizer: sto{i,l,ll,ul,d}
sql-like: $_.{exec,exec0,exec1,execute,executeQuery,executeUpdate,query,prepare} QSqlQuery
process: QProcess.execute:*
file: "{ifstream,ofstream,fstream} filesystem.{remove,remove_all,copy} QFile"
path-cleaner: $_.filename
response-body: $_.{set_content,setBody}
redirect: $_.{set_redirect,redirect}
log: spdlog.{error,critical}
mutex: mutex recursive_mutex shared_mutex
lock: $_.lock
unlock: $_.unlock
