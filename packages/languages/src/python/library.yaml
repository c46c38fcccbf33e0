modules: >
  os sys re io json time datetime typing math random pathlib subprocess logging asyncio collections itertools functools
  dataclasses enum abc contextlib hashlib shutil threading urllib uuid tempfile __future__
  flask django fastapi requests sqlalchemy pydantic
built-in: __*__ all any ascii bytes callable chr filter format input int iter map next open range round sorted str sum zip *Error
exit: sys.exit os._exit global.exit abort

request: >
  $_.{request,req}.{args,form,values,json,data,files,headers,cookies,body,path,url,GET,POST,FILES,COOKIES,META}
  $_.{request,req}.{query,query_params,path_params,query_string,match_info,rel_url,get_json,get_data,params}
  $_.self.get_{,body_,query_}argument fastapi.UploadFile global.UploadFile
input: sys.argv global.{input,raw_input}
route: $_.{route,get,post,put,patch,delete}
request-default: Query Body Path Form Header Cookie
request-model: BaseModel SQLModel Schema
mapping: global.map
to-number: int float bool UUID uuid.UUID
reshaping: >
  global.{str,bytes,list,tuple,set,sorted,map} Path os.path.{normpath,abspath,realpath,expanduser} unquote{,_plus} $_.unquote{,_plus}
  base64.*decode json.loads {io.BytesIO,io.StringIO} textwrap.dedent text html.unescape
printing: global.{str,repr} json.dumps
validating: re.{match,fullmatch} $_.{match,fullmatch} ipaddress.ip_address socket.inet_pton
self-validating: $_.{isalnum,isdigit,isidentifier,isalpha,isnumeric}
sanitizer: shlex.{quote,join} $_.sql.{SQL,Identifier,Literal} bleach.clean

sql: >
  {$_.{cursor,cur,db,conn,connection},{sqlite3,psycopg}.connect}.{execute,executemany,executescript}
  $_.exec_driver_sql $_.objects.raw RawSQL pandas.read_sql{,_query}
sql-like: $_.{execute,executemany,executescript,raw,fetch,fetchrow,fetchval,fetch_all,fetch_one,query,read_sql*}
sql-fragment: sqlalchemy.text $_.extra:where
shell: os.{system,popen} subprocess.get{,status}output asyncio.create_subprocess_shell
process: subprocess.{run,call,check_call,check_output,Popen}:1:args global.{run,call,check_call,check_output,Popen}
file: >
  global.open aiofiles.open send_file FileResponse os.{remove,unlink,listdir} shutil.{rmtree,copy*,move}:1:2
  $_.{file,*_file,upload*,f}.save $_.{read,write}_{text,bytes}:receiver $_.unlink:receiver
path-cleaner: os.path.{basename,splitext} secure_filename re.sub
path-check: $_.{is_relative_to,relative_to} os.path.commonpath
response-body: HttpResponse HTMLResponse make_response Response
raw-html: mark_safe Markup render_template_string
eval: "{global,builtins}.eval"
code: "{global,builtins}.exec"
deserializer: "{pickle,cPickle,marshal,dill}.{load,loads} jsonpickle.decode"
redirect: redirect HttpResponseRedirect RedirectResponse $_.redirect
http-client: requests requests.Session httpx httpx.{Client,AsyncClient} aiohttp.ClientSession
http-request: <http-client>.{get,post,put,patch,delete,head}:1:url urllib.request.urlopen global.urlopen

logger: logging logging.{getLogger,Logger} structlog.get{_logger,Logger} loguru.logger
weak-random: random.{random,randint,randrange,choice,choices,getrandbits,sample}
weak-hash: hashlib.{md5,sha1}
fast-hash: hashlib.{sha256,sha512}
nullable: >
  re.{match,search,fullmatch} {re.compile,$_.*RE,$_.*PATTERN,$_.*pattern,$_.*REGEX}.{match,search,fullmatch}
  $_.{first,one_or_none,scalar_one_or_none,find_one} $_.query.get
# These give nothing unless they are given a default.
nullable-lookup: os.getenv os.environ.get $_.request.*.get
map: global.{dict,Dict} typing.Dict
promise: asyncio.{sleep,gather,wait_for}
resource: >
  global.open {io,gzip,codecs}.open {sqlite3,psycopg,psycopg2,pymysql}.connect socket.{socket,create_connection}
  $_.getconn smtplib.SMTP* aiohttp.ClientSession zipfile.ZipFile
mutex: "{threading,asyncio,multiprocessing}.{Lock,RLock,Condition,Semaphore} {Lock,RLock}"
lock: $_.acquire
unlock: $_.release
blocking: time.sleep requests.{get,post,put,patch,delete}
remote-call: <http-request> send_mail stripe.*.*
debugger: global.breakpoint {pdb,ipdb,pudb}.set_trace
