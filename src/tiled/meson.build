tiled_sources = files(
  'build.c',
  'export.c',
  'fields.c',
  'import.c',
  'layer-data.c',
  'meanings.c',
  'objects.c',
  'properties.c',
  'sources.c',
  'tilesets.c',
  'tmx-reader.c',
  'tree.c',
  'writer.c',
)
tiled_uses = [dungeon_dep, zstd_dep]

tiled_library = static_library(
  'cave-tiled',
  tiled_sources,
  dependencies: tiled_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
tiled_dep = declare_dependency(
  link_with: tiled_library,
  dependencies: tiled_uses,
  include_directories: source_root,
)
