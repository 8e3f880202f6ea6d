generate_sources = files(
  'cave.c',
  'generate.c',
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
