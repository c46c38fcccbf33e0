modules: >
  fmt os io net strings strconv context errors time sync bytes encoding database log math crypto path sort slices regexp
  bufio testing reflect
built-in: _ init main any clear max min len cap append make new delete copy panic string int error err
exit: global.panic os.Exit log.{Fatal*,Panic*}

request: >
  http.Request.{URL,Form,PostForm,Body,Header,Cookie,FormFile,RequestURI} $_.{FormValue,PostFormValue,PathValue}
  $_.URL.{Query,RawQuery} $_.{r,req,Request}.{URL.Path,Body,Header.Get} mux.Vars chi.URLParam
  {gin.Context,echo.Context,fiber.Ctx}.{Query,DefaultQuery,QueryParam,Param,Params,PostForm,FormFile,GetHeader}
  {gin.Context,echo.Context,fiber.Ctx}.{Bind*,ShouldBind*,BodyParser}
input: os.Args
splicing: fmt.{Sprintf,Sprint,Fprintf} strings.{Join,Replace,ReplaceAll} {filepath,path}.Join
reshaping: >
  global.{string,append} strings.{Trim*,ToLower,ToUpper,Split} {filepath,path}.Clean url.{Query,Path}Unescape io.ReadAll
  json.NewDecoder
printing: url.UserPassword fmt.Errorf {slog,zap}.{String,Any}
filling: fmt.Fprintf $_.{Decode,Bind*,ShouldBind*,BodyParser}
growing: global.append
mutating: global.delete
validating: slices.Contains $_.MatchString net.ParseIP
sanitizer: strconv.{Atoi,Parse*}

sql: >
  sql.{DB,Tx,Conn}.{Query,QueryRow,Exec,Prepare} sql.{DB,Tx,Conn}.{Query,QueryRow,Exec,Prepare}Context:2
  gorm.DB.{Raw,Exec} gorm.DB{,.*,.*.*}.Order
sql-like: $_.{Query,QueryRow,Exec,Prepare}{,Context}:1:2 $_.{Raw,Queryx,QueryRowx,MustExec} $_.{Select,Get}:2
sql-fragment: $_.{Where,Where.Or,Order,Having,Joins}
process: exec.Command{,Context}:*
file: "{os,ioutil}.{Open,OpenFile,Create,ReadFile,WriteFile,Remove,RemoveAll,ReadDir} http.ServeFile:3 $_.c.{File,FileAttachment} $_.SaveUploadedFile:2"
path-cleaner: "{filepath,path}.{Base,Ext}"
path-check: filepath.{Rel,IsLocal}
response-body: fmt.Fprint*:* io.WriteString:2 http.ResponseWriter.Write $_.w.Write
raw-html: template.HTML
redirect: http.Redirect:3 $_.c.Redirect:2
http-request: http.{Get,Post,PostForm,Head} http.NewRequest:2 http.NewRequestWithContext:3

logger: log log.{Logger,New} slog slog.Logger logrus logrus.{Logger,Entry} zap.{Logger,SugaredLogger}
log-field: <logger>.With{,Field,Fields} $_.{Debug,Info,Warn,Error}{,.*,.*.*}.{Str,Interface,Any,Msg,Msgf}
weak-random: math.rand.{Int,Intn,IntN,Int63,Int63n,Int31,Int31n,Uint32,Uint64,Read,New}
weak-hash: "{md5,sha1}.{Sum,New}"
fast-hash: "{sha256,sha512}.Sum*"
weak-cipher: "{des,rc4}.NewCipher"
# Calls that fail for bad input or a bad environment.
fallible: >
  strconv.{Atoi,Parse*} {os,io,ioutil}.{Open*,Create,Read*,Stat} http.{Get,Post,NewRequest*} {url,time,uuid}.Parse* bcrypt.*
  $_.{Query,QueryContext,Exec,ExecContext,Begin*,Prepare*,Do,Dial*,DecodeString}
must-check: >
  {json,yaml}.Unmarshal json.NewDecoder.Decode $_.{row,rows,QueryRow*}.Scan $_.{tx,Begin*}.Commit
  {$_.db,$_.DB,$_.tx,$_.Begin*,sql.Tx,sql.Open}.Exec{,Context} {os,ioutil}.{WriteFile,Rename,MkdirAll} $_.ShouldBind*
resource: >
  os.{Open,OpenFile,Create} http.{Get,Post*,Head} $_.{client,*Client,HTTP,http}.{Do,Post,Get} net.Dial* time.NewTicker
  $_.{db,DB,tx,conn,pool,Pool,stmt}.Query{,Context,x}
mutex: sync.{Mutex,RWMutex}
lock: $_.{Lock,RLock}
unlock: $_.{Unlock,RUnlock}
locking: $_.{once,Once,*Once}.Do
debugger: runtime.Breakpoint
error-response: http.{Error,NotFound} $_.AbortWith* {write,respond,send,http}{,With,JSON}Err{,or}
