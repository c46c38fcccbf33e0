# What every object or class has, also under Rails and RSpec.
universal-member: >
  new allocate name class send public_send __* object_id tap then yield_self itself dup clone freeze inspect hash method
  methods display extend instance* class_* const_* define_* singleton_* to_* as_json try with presence ancestors
  superclass include prepend constants descendants subclasses should* stub* expects any_instance *? *!
