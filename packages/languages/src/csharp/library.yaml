modules: System Microsoft
namespaces: System Microsoft
built-in: ToString Equals GetHashCode Dispose Task List Dictionary String nameof
exit: Environment.Exit

request: >
  {,$_.}Request.{Query,QueryString,Form,Headers,Cookies,Body,Params,RouteValues} HttpRequest.{Query,Form,Headers,Cookies,Body}
  @From{Query,Route,Body,Form,Header} IFormFile.FileName
input: Console.ReadLine
route: Http{Get,Post,Put,Patch,Delete} Route
routing: $_.Map{Get,Post,Put,Patch,Delete}
controller: Controller ControllerBase ApiController
to-number: "{int,long,Guid}.Parse"
indexing: $_.Select:2
splicing: $_.{Format,Concat,Join,Replace} Path.{Combine,Join}
reshaping: StringBuilder Uri Convert.FromBase64String $_.UrlDecode *Reader *Stream Path.GetFullPath
printing: JsonSerializer.Serialize JsonConvert.SerializeObject

sql: "{Sql,Npgsql,MySql,Sqlite,SQLite,Oracle,OleDb,Odbc}{Command,DataAdapter} $_.{FromSqlRaw,ExecuteSqlRaw*,SqlQueryRaw,ExecuteSqlCommand*}"
# Entity Framework's ExecuteSql and FromSql bind what is interpolated.
sql-like: $_.{Query*,Execute,ExecuteAsync,Execute{Scalar,Reader,NonQuery,Query,Command}*}
process: Process.Start:* ProcessStartInfo:*
file: File.{Read*,Write*,Append*,Open*,Create*,Delete,Copy,Move} FileStream Stream{Reader,Writer} PhysicalFile Directory.{Delete,GetFiles}
path-cleaner: Path.Get{FileName,Extension,FileNameWithoutExtension}
response-body: Content $_.Response.Write{,Async} Results.Content
raw-html: Html.Raw HtmlString MarkupString
code: CSharpScript.{EvaluateAsync,RunAsync}
deserializer: "{BinaryFormatter,NetDataContractSerializer,LosFormatter}.Deserialize"
redirect: Redirect RedirectPermanent {Results,Response}.Redirect
http-request: "{HttpClient,$_.*Client,$_.client}.{GetAsync,GetStringAsync,GetStreamAsync,PostAsync} WebRequest.Create"

log: $_.Log{Trace,Debug,Information,Warning,Error,Critical} <logger>.{Information,Warning} Console.Write{,Line}
weak-random: Random{,.Shared}.Next*
weak-hash: "{MD5,SHA1}.{Create,HashData}"
fast-hash: "{SHA256,SHA512}.HashData"
weak-cipher: "{DES,TripleDES,RC2}.Create"
lock: Monitor.Enter $_.{Wait,WaitAsync}
unlock: Monitor.Exit $_.Release
blocking: Thread.Sleep
debugger: Debugger.{Break,Launch}
