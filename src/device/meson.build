device_sources = files(
  'gamepads.c',
  'sdl.c',
  'speaker.c',
)
sdl_headers = sdl_dep.partial_dependency(compile_args: true, includes: true)
device_uses = [input_dep, sound_dep, sdl_headers, dependency('dl')]

device_library = static_library(
  'cave-device',
  device_sources,
  dependencies: device_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
device_dep = declare_dependency(
  link_with: device_library,
  dependencies: device_uses,
  include_directories: source_root,
)
