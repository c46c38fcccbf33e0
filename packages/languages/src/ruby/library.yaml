modules: json yaml net open3 securerandom digest fileutils
built-in: to_s inspect hash initialize puts params
exit: global.{exit,abort}

request: global.{params,cookies} $_.request.{params,headers,body,query_parameters,raw_post,referer,path}
input: global.{ARGV,gets}
splicing: global.{format,sprintf} $_.{sub,gsub}
reshaping: File.expand_path Pathname.new URI URI.parse CGI.unescape Base64.*decode64 JSON.parse Arel.sql
validating: $_.{include?,key?,member?,match?}
self-validating: $_.{match?,in?}
to-number: "&:to_i &:to_f"
indexing: $_.{each_with_index,with_index}:2
sanitizer: global.{Integer,Float,h} $_.{shellescape,shelljoin}

sql: $_.{find_by_sql,count_by_sql,exec_query,select_all,select_rows,select_value} $_.connection.execute Arel.sql
sql-like: $_.{execute,query,exec,run,fetch}
sql-fragment: $_.{where,not,order,reorder,having,group,joins,select,from,pluck,update_all,find_by,exists?} global.{where,order,joins}
shell: global.{system,exec,spawn} Kernel.{system,exec} backticks:template IO.popen Open3.{capture*,popen*}
file: File.{read,open,write,delete,readlines,binread,new} IO.read global.send_file FileUtils.{rm*,cp,mv}
path-cleaner: File.{basename,extname}
path-check: $_.start_with?
raw-html: global.raw $_.html_safe:receiver global.render:inline
eval: global.eval
code: $_.{instance_eval,class_eval} global.{instance_eval,class_eval} $_.constantize:receiver ERB.new
deserializer: Marshal.load YAML.unsafe_load
redirect: global.{redirect_to,redirect}
http-request: URI.open Net.HTTP.{get,get_response} {HTTParty,Faraday,RestClient}.{get,post}

logger: Logger.new
weak-random: global.rand Random.rand
weak-hash: Digest.{MD5,SHA1}.*
fast-hash: Digest.{SHA256,SHA512}.*
locking: $_.synchronize
debugger: $_.binding.{pry,irb}
