input_sources = files(
  'aim.c',
  'bindings.c',
  'coach.c',
  'controls.c',
  'pad.c',
  'rumble.c',
  'seats.c',
)
input_uses = [sim_dep]

input_library = static_library(
  'cave-input',
  input_sources,
  dependencies: input_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
input_dep = declare_dependency(
  link_with: input_library,
  dependencies: input_uses,
  include_directories: source_root,
)
