generate_sources = files(
  'arena.c',
  'cave.c',
  'course.c',
  'furnish.c',
  'generate.c',
  'jumps.c',
  'ledges.c',
  'mix.c',
  'offers.c',
  'plan.c',
  'pools.c',
  'rooms.c',
  'site.c',
  'splice.c',
  'tunnel.c',
)
generate_uses = [dungeon_dep]

generate_library = static_library(
  'cave-generate',
  generate_sources,
  dependencies: generate_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
generate_dep = declare_dependency(
  link_with: generate_library,
  dependencies: generate_uses,
  include_directories: source_root,
)
