# What every file imports, beside java.lang.
global: >
  Any Unit Nothing Int UInt ULong UByte UShort Char Array *Array *Range List Map Set Collection Iterator ListIterator
  Mutable* ArrayList ArrayDeque {Linked,}Hash{Map,Set} Abstract{List,Map,Set,Collection} Sequence Pair Triple Result
  Lazy Regex RegexOption Match{Result,Group} Charsets Comparator Function Annotation Target Retention Suppress Throws
  Volatile Transient Synchronized Jvm* OptIn Metadata Grouping NoSuchElementException ConcurrentModificationException

# What every object has, or the compiler adds.
universal-member: >
  let also apply run takeIf takeUnless to copy component* javaClass entries Companion INSTANCE serializer invoke
  runCatching
