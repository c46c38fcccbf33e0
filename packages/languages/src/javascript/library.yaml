modules: fs path os child_process crypto http https url util vm events stream zlib react express axios
built-in: >
  fetch atob btoa crypto performance structuredClone queueMicrotask isNaN isFinite toString valueOf name URL* Promise Map
  Set Symbol Buffer Blob File FormData Headers Request Response Event* Abort* Text{En,De}coder *Stream
wrapper: promisify $_.promisify
exit: process.exit

request: >
  $_.{req,request}.{query,params,body,headers,cookies,url,path,originalUrl,file,files,json,text,formData,nextUrl,param,header,get}
  {express.Request,NextRequest,NextApiRequest,FastifyRequest}.{query,params,body,headers,cookies,url,json,formData,nextUrl}
  $_.ctx.{query,params,headers} $_.c.req $_.event.{body,queryStringParameters,pathParameters}
  {$_.route,$_.$route,useRoute}.{query,params}
  $_.searchParams.{get,getAll} {,window.,document.}location.{hash,search,href} use{Search,}Params
  h3.{getQuery,readBody,getRouterParam} @{Body,Query,Param,Headers}
input: process.argv
route: "{Get,Post,Put,Patch,Delete}"
reshaping: >
  String Buffer.from URL URLSearchParams JSON.parse atob decodeURI{,Component} unescape dedent String.raw
  path.{join,resolve,normalize} {join,resolve} util.format
splicing: path.{join,resolve} util.format
printing: String JSON.stringify util.inspect
validating: net.isIP{,v4,v6}
to-number: Number parseInt parseFloat BigInt
indexing: $_.{map,flatMap,forEach}:2
sanitizer: Number parseInt parseFloat DOMPurify.sanitize

sql: >
  $_.{$queryRawUnsafe,$executeRawUnsafe} $_.{db,pool,conn,connection,sequelize,dataSource,queryRunner}.{query,execute}
  {pg.Pool,pg.Client,createPool,createConnection,mysql.createPool,mysql.createConnection}.{query,execute}
  $_.{knex,sql,Prisma}.{raw,unsafe} $_.{Sequelize,sequelize}.literal
  $_.{where,andWhere,orWhere,orderBy,groupBy,having,join}Raw
sql-like: $_.{query,execute,exec,raw,*Raw,prepare,unsafe,run,all,get,each,one,oneOrNone,any,many,none} query
sql-fragment: $_.{where,andWhere,orWhere,having}
shell: >
  child_process.exec{,Sync} shelljs.exec execa.execaCommand{,Sync} global.exec{,Sync,Async}
  global.{cp,childProcess,shell}.exec{,Sync}
process: "{spawn,spawnSync,execFile,execFileSync,execa,execaSync}:1:2 $_.{spawn,spawnSync,execFile,execFileSync}:1:2"
fs: fs fs.promises global.fsp global.fsPromises fs-extra
file: >
  <fs>.{readFile,writeFile,appendFile,copyFile,unlink,readdir,rm,open}{,Sync} <fs>.create{Read,Write}Stream
  global.{readFile,writeFile,createReadStream,createWriteStream}{,Sync} $_.res.{sendFile,download}
path-cleaner: path.{basename,extname,parse} basename
path-check: path.relative
response: $_.{res,reply,response}{,.status,.type,.code,.set} express.Response{,.status}
response-body: <response>.{send,write,end} $_.c.html global.Response
raw-html: $_.insertAdjacentHTML:2 document.{write,writeln} global.{$,jQuery}.{html,append} $_.bypassSecurityTrustHtml
markup: marked marked.parse $_.markdown markdown
eval: global.eval global.{globalThis,window,global}.eval
code: global.Function:* vm.{runInNewContext,runInThisContext,runInContext,Script}
deserializer: unserialize $_.unserialize
redirect: $_.{res,reply,ctx,c}.redirect:1:2 express.Response.redirect NextResponse.redirect
http-request: global.fetch node-fetch axios axios.{get,post,put,delete,request} got got.{get,post} {http,https}.{get,request}

logger: global.console pino winston winston.createLogger bunyan.createLogger log4js.getLogger $_.child Logger
weak-random: Math.random
nullable: $_.{findOne,findOneBy,findById,findByPk,findUnique,findFirst,match} $_.req.{get,header}
map: Map WeakMap
promise: >
  global.fetch {bcrypt,bcryptjs}.{compare,hash} argon2.{verify,hash} {fs.promises,fsp}.{*File,mkdir,rm,unlink,rename}
  $_.prisma.*.{find*,create*,update*,upsert,delete*,count}
store-write: >
  $_.{save,commit,rollback}
  $_.{repo,*Repo,repository,*Repository,db,pool,*Pool,store,*Store,mailer,*Mailer}.{insert,update,delete,create,query,execute,send*}
resource: $_.{pool,*Pool}.{connect,getConnection,acquire} fs.promises.open fs.{open,openSync} $_.launch
lock: $_.{acquire,lock}
unlock: $_.{release,unlock}
locking: $_.runExclusive
remote-call: <http-request> $_.stripe.*.{create,update,retrieve,cancel,capture,confirm}
error-response: <response>.sendStatus
