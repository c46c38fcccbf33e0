# The names that the compiler declares.
global: >
  _ value field args nameof await var <universal-member>

# What every object, nullable value or task has, and what common libraries add to all.
universal-member: >
  ToString Equals GetHashCode GetType MemberwiseClone ReferenceEquals Deconstruct HasFlag CompareTo Value HasValue
  GetValueOrDefault Result Wait ConfigureAwait GetAwaiter ContinueWith WaitAsync Is{Completed*,Faulted,Canceled} Should*
  Adapt

# These bases bring no members that the class does not repeat.
plain-base: >
  IDisposable IAsyncDisposable
