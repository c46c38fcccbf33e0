# The package java.lang.
global: >
  AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException AssertionError
  AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException ClassCircularityError
  ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException Cloneable Comparable
  Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception ExceptionInInitializerError Float
  FunctionalInterface IllegalAccessError IllegalAccessException IllegalArgumentException IllegalCallerException
  IllegalMonitorStateException IllegalStateException IllegalThreadStateException IncompatibleClassChangeError
  IndexOutOfBoundsException InheritableThreadLocal InstantiationError InstantiationException Integer InternalError
  InterruptedException Iterable LayerInstantiationException LinkageError Long Math Module ModuleLayer
  NegativeArraySizeException NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError
  NoSuchMethodException NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package
  Process ProcessBuilder ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException
  RuntimePermission SafeVarargs SecurityException SecurityManager Short StackOverflowError StackTraceElement StackWalker
  StrictMath String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread
  ThreadDeath ThreadGroup ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError
  UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError Void MatchException
  ScopedValue WrongThreadException IO

# Much-used classes of the other standard packages.
needs-import: >
  List ArrayList LinkedList Map HashMap LinkedHashMap TreeMap Set HashSet LinkedHashSet TreeSet Collection Collections
  Arrays Optional Objects UUID Comparator Iterator Date Random Locale Queue Deque ArrayDeque Collectors Stream IntStream
  Function Supplier Consumer Predicate BigDecimal BigInteger RoundingMode Instant Duration LocalDate LocalDateTime
  ZonedDateTime ZoneId DateTimeFormatter File Files Path Paths IOException InputStream OutputStream StandardCharsets
  Pattern Matcher TimeUnit CompletableFuture ConcurrentHashMap AtomicInteger AtomicLong URI SQLException

# What annotation processors and generators name their classes.
generated-type: >
  R BR BuildConfig Manifest Q{A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,R,S,T,U,V,W}* *_* Dagger* Immutable*
  *{Impl,Builder,Binding,Grpc,GrpcKt,Proto,OuterClass,Directions,Args,Adapter,Lexer,Parser,Listener,Visitor}

# What every object has.
universal-member: >
  toString equals hashCode getClass clone finalize notify notifyAll wait class this super

# What the classes of libraries call the types inside them, which a subclass uses with no import.
nested-type: Builder Entry State Node Type Status Listener Callback Factory Key Result Context Params Config

# What an enumeration has.
type-member: >
  values valueOf name ordinal compareTo getDeclaringClass
