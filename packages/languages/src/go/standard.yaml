# The predeclared names.
global: >
  _ any append bool byte cap clear close comparable complex complex{64,128} copy delete error false float{32,64} imag
  int int{8,16,32,64} iota len make max min new nil panic print println real recover rune string true uint
  uint{8,16,32,64} uintptr
