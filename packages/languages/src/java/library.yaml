# Kotlin starts from these lists too.
modules: java javax jakarta kotlin kotlinx android lombok
namespaces: java javax jakarta org
built-in: toString equals hashCode clone String Object Integer Long List Map Set Optional Override
exit: System.exit

request: >
  $_.get{Parameter,ParameterValues,PathInfo,QueryString,RequestURI,OriginalFilename}
  {HttpServletRequest,$_.request,$_.req}.get{Header,InputStream,Reader,Cookies}
  @{RequestParam,PathVariable,RequestBody,RequestHeader,CookieValue,ModelAttribute,QueryParam,PathParam,FormParam,HeaderParam}
route: "{Get,Post,Put,Patch,Delete,Request}Mapping"
splicing: String.format Paths.get Path.of File
reshaping: String String.valueOf StringBuilder StringBuffer URL URI URI.create URLDecoder.decode *Reader *Stream *Source List.of Arrays.asList
to-number: "{Integer,Long}::{parse*,valueOf} UUID::fromString"
printing: String.valueOf $_.writeValueAsString

sql: >
  $_.{executeQuery,executeUpdate,prepareStatement,prepareCall,createNativeQuery,createSQLQuery,rawQuery,execSQL}
  {JdbcTemplate,NamedParameterJdbcTemplate}.{query*,update,execute,batchUpdate} {Statement,$_.createStatement}.{execute,addBatch}
sql-like: $_.{execute,addBatch,createQuery,query,queryFor*,update,batchUpdate,fetch,sql}
sql-fragment: DSL.{condition,field}
shell: Runtime{,.getRuntime}.exec
process: ProcessBuilder:* $_.command:*
file: >
  File{Input,Output}Stream FileReader FileWriter FileSystemResource UrlResource Files.{read*,write*,delete*,new*,lines}
  Files.copy:1:2 $_.transferTo
path-cleaner: $_.getFileName FilenameUtils.getName
response-body: $_.{getWriter,writer,out}.{print*,write} ResponseEntity.ok $_.body
code: "{ScriptEngine,$_.getEngineByName,$_.engine}.eval $_.parseExpression GroovyShell.evaluate"
deserializer: ObjectInputStream XMLDecoder
redirect: $_.sendRedirect RedirectView
http-request: "{RestTemplate,$_.restTemplate}.{getFor*,postFor*,patchFor*,exchange} Jsoup.connect URL.{openConnection,openStream}:receiver"

logger: Logger Log LoggerFactory.getLogger LogManager.getLogger
log: System.{out,err}.print*
weak-random: Math.random Random.next* ThreadLocalRandom.current.next* RandomStringUtils.random*
weak-hash: DigestUtils.{md5,sha1}*
fast-hash: DigestUtils.{sha256,sha512}*
nullable: $_.{getParameter,getHeader,getenv,selectById,selectOne,listFiles}
map: Map HashMap ConcurrentHashMap LinkedHashMap TreeMap
resource: >
  File{Input,Output}Stream FileReader FileWriter RandomAccessFile Socket ZipFile
  Files.{new*Stream,new*Reader,new*Writer,lines,list,walk} {DriverManager,DataSource,$_.dataSource,$_.ds,$_.pool}.getConnection
mutex: Lock ReentrantLock ReadWriteLock ReentrantReadWriteLock
lock: $_.{lock,lockInterruptibly,acquire}
unlock: $_.{unlock,release}
remote-call: <http-request> $_.{webClient,restClient,mailSender,*Gateway,gateway,*Client}.*
error-response: $_.sendError
