# The names that are not looked up in the namespace, and the variables that every function has.
global: >
  self static parent $_* $GLOBALS $argv $argc $http_response_header mixed never object iterable callable void null false
  true

# What every enumeration has.
universal-member: >
  cases from tryFrom
