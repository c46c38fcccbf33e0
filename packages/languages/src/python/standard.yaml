# The names that a file may use with no import. Some are those of Python 2 and of notebooks.
global: >
  __*__ ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError BrokenPipeError
  BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception ExceptionGroup
  False FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError ImportError
  ImportWarning IndentationError IndexError InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError
  MemoryError ModuleNotFoundError NameError None NotADirectoryError NotImplemented NotImplementedError OSError
  OverflowError PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError RecursionError
  ReferenceError ResourceWarning RuntimeError RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning
  SystemError SystemExit TabError TimeoutError True TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError
  UnicodeError UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning WindowsError ZeroDivisionError abs
  aiter all anext any ascii basestring bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset get_ipython get_config dbutils spark
  getattr
  globals hasattr hash help hex id input int isinstance issubclass iter len license list locals long map max memoryview
  min next object oct open ord pow print property quit range raw_input repr reveal_type reversed round set setattr slice
  sorted staticmethod str sum super tuple type unichr unicode vars xrange zip

# The standard library, and what comes with an installation.
standard-module: >
  _* abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
  bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime
  dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch formatter fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib
  heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
  linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing
  netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev parser pathlib pdb pickle
  pickletools pip pipes pkg_resources pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd
  py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched
  secrets select selectors setuptools shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd
  sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symbol
  symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios test textwrap this threading time timeit
  tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest
  urllib uu uuid venv warnings wave weakref webbrowser wheel winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile
  zipimport zlib zoneinfo

# What the language gives objects, and the names that it makes of private ones.
universal-member: >
  __*__ _*__* _*_

# These bases bring no members but those of `type-member`.
plain-base: >
  object ABC Generic Protocol Enum

# These decorators leave the parameters and the members as they are.
plain-annotation: >
  staticmethod classmethod abstractmethod override final cache lru_cache contextmanager asynccontextmanager dataclass
  total_ordering unique

# `module:package`, where the name of the package does not hold that of the module, or another package brings it.
supplied-by: >
  yaml:pyyaml PIL:pillow cv2:opencv* sklearn:scikit_learn skimage:scikit_image bs4:beautifulsoup4
  {Crypto,Cryptodome}:pycrypto* OpenSSL:pyopenssl MySQLdb:mysqlclient {fitz,pymupdf}:pymupdf* attr:attrs
  {bson,gridfs}:{pymongo,motor,mongoengine,beanie} google:{protobuf,grpcio*,firebase*}
  {googleapiclient,httplib2}:google_api* rest_framework*:djangorestframework* {win32*,pythoncom,pywintypes}:pywin32
  mpl_toolkits:matplotlib pylab:matplotlib dns:{dnspython,email_validator} gi:pygobject ruamel:ruamel*
  {werkzeug,jinja2,click,itsdangerous,markupsafe,blinker}:{flask*,quart} {starlette,pydantic,anyio}:fastapi*
  {pydantic,httpx}:{openai,anthropic,langchain*} {sqlalchemy,pydantic}:sqlmodel sqlalchemy:alembic
  {asgiref,sqlparse}:django* {botocore,s3transfer}:{boto3,aioboto3} {urllib3,certifi,idna,charset_normalizer}:requests
  {kombu,billiard}:celery {numpy,dateutil,pytz}:{pandas,matplotlib} numpy:{scipy,torch,tensorflow,opencv*,scikit*}
  {scipy,joblib}:scikit_learn {yarl,multidict}:aiohttp wtforms:flask_wtf {typing_extensions,packaging,six}:*

# What a class itself has, or one of the plain bases brings.
type-member: >
  mro name value register _abc_*
