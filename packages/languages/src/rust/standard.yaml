# The prelude.
global: >
  Self self crate super std core alloc Option Some None Result Ok Err Vec String Box ToString ToOwned Clone Copy Send
  Sync Sized Unpin Drop Fn FnMut FnOnce AsyncFn* AsRef AsMut From Into TryFrom TryInto Default Iterator IntoIterator
  FromIterator Extend DoubleEndedIterator ExactSizeIterator Eq PartialEq Ord PartialOrd Future IntoFuture drop size_of*
  align_of* _

# The crates that need no entry in Cargo.toml.
standard-module: >
  std core alloc proc_macro test
