# The lists that every language starts from. Its own library.yaml adds to them; docs/rule-reference.md has the notation.

# Words in names.
credential-words: >
  password_$ passwd_$ passphrase_$ pwd_$ secret_$ token_$ jwt_$ cvv_$ authorization_$ auth_header_$ card_number_$
  {api,secret,private,signing,access,encryption}_key_$ apikey_$ ^_bearer_$
not-credential-words: >
  ^_{has,is,use,with,need,needs,require,requires,show,forgot,change,update,check,verify,validate,can,should}
  {next,page,continuation,cancel,cancellation,sync,resume,eos,bos,pad,stop,current,prev,last,first}_token
  mask* redact* hash* truncated
secret-value-words: >
  password passwd secret* otp nonce salt token session_{id,key,init,new,create} {api,secret}_key{,s} apikey
  {gen,generate,new,make,create,issue,random}_session
  {reset,verification,verify,invite,invitation,confirmation,activation,recovery,auth,access,login,sign_in,signin,sms}_{code,key,id,link}
  one_time
sanitizer-words: escape* esc sanitiz* sanitis* quote* validat* allowed whitelist* slugify safe purify
validator-words: valid* allow* safe check* assert* ensure* verify* require* whitelist*
release-words: >
  close* fclose pclose free release dispose* destroy disconnect quit shutdown stop end cleanup finalize putconn
  closing drain cancel
lock-words: lock_$ rlock mutex_$ ^_mu_$ semaphore_$ cond_$ condition_$
auth-words: auth authn authz authenticat* authoriz* authoris* admin role roles permission* login logged owner csrf jwt protect*
owner-words: >
  {tenant,owner,org,organization,organisation,account,user,team,workspace,company,customer}_id_$ owner_$
  ^_{user,tenant,org,organization,organisation}_$
query-words: >
  where filter filter_by find ^_get_$ ^_first_$ ^_{first,single}_{or,async} get_{object,list}_or query* exec execute
  ^_{update,delete}_{many,one}_$ ^_{update,delete}_$ ^_all_$ prepare ^_select_$

# What is left of a type when these words are taken out of it must be a `scalar`.
type-words: Optional Option Nullable None null undefined const final unsigned signed readonly Path Query List list Vec Array
scalar: >
  int long short double float bool boolean number bigint decimal Int Integer Long Short Double Float Boolean BigDecimal
  Decimal UUID Uuid uuid Guid Date date datetime DateTime DateTimeOffset LocalDate LocalDateTime Instant time Time Duration
  {int,uint}{8,16,32,64}{,_t} uint float32 float64 {i,u}{8,16,32,64,size} f32 f64 size_t pid_t
# Members whose value is a number or a date, whatever they belong to.
measures: >
  length Length size count Count len toFixed toISOString isoformat strftime hexdigest to_i to_f
  to{Int,Long,Double,Boolean}{,OrNull} get{Int,Long,Boolean}* as{Int,Long} {Query,Param}Int

# What a web server hands to a program in its environment, less what the machine's owner may set.
request-variables: QUERY_STRING PATH_INFO REQUEST_URI PHP_SELF HTTP_{COOKIE,REFERER,USER_AGENT,HOST,X_*}

# Calls that add their arguments to their receiver, and calls that keep them.
appending: $_.{append,push,add,extend,unshift,push_str,push_back,write,Append,AppendLine,AppendFormat,Add,Write,WriteString}
storing: $_.{append,add,put,push,push_back,set,insert,offer,register,enter_context,Add,Store} global.append
mutating: >
  $_.{append,extend,add,addAll,put,putAll,merge,computeIfAbsent,update,setdefault,insert,pop,popleft,discard,remove,clear}
  $_.{push,unshift,splice,sort,delete}
# Calls whose result is made of their callback's results.
mapping: $_.{map,flatMap,mapToObj,collect,Select,joinToString}
# Calls that put their arguments into a longer string.
splicing: $_.{format,formatted,concat,join,append,replace,replaceAll,resolve}
# Calls whose result is their argument in another form. Any other function is trusted to return something of its own.
reshaping: <splicing> $_.{trim,split,decode,normalize,orElse,unwrap_or}

# Calls that check their argument, and calls that check their receiver.
validating: $_.{includes,has,contains,containsKey,contains_key,Contains,ContainsKey,test,indexOf,matcher,is_match,IsMatch}
self-validating: $_.{match,matches}

logger: $_.{log,logger,LOG,LOGGER,Log,Logger,_log,_logger,*Logger,*_logger}
log: >
  <logger>.{log,error,exception,critical,fatal,fine,severe,Error,Errorf,Errorw,Fatal,Fatalf,Print,Printf,Println}
  $_.{trace,debug,info,warn,warning,Debug,Debugf,Debugw,Info,Infof,Infow,Warn,Warnf,Warnw}
