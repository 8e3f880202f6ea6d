tiled_sources = files(
  'build.c',
  'export.c',
  'fields.c',
  'import.c',
  'layer-data.c',
  'layers.c',
  'legend.c',
  'meanings.c',
  'node.c',
  'notes.c',
  'objects.c',
  'outline.c',
  'pieces.c',
  'properties.c',
  'recognise.c',
  'shape.c',
  'sources.c',
  'stamps.c',
  'tilesets.c',
  'tmj-reader.c',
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
