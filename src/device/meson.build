device_sources = files(
  'gamepads.c',
  'sdl.c',
  'speaker.c',
)
device_uses = [input_dep, sound_dep, sdl_dep, dependency('dl')]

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
