tiled_sources = files(
  'export.c',
  'import.c',
  'legend.c',
  'map/layers.c',
  'map/load.c',
  'map/map.c',
  'map/objects.c',
  'map/outline.c',
  'map/pieces.c',
  'map/shape.c',
  'map/sources.c',
  'map/stamps.c',
  'map/tilesets.c',
  'references.c',
  'syntax/layer-data.c',
  'syntax/node.c',
  'syntax/recognise.c',
  'syntax/tmj-reader.c',
  'syntax/tmx-reader.c',
  'syntax/tree.c',
  'vocabulary/meanings.c',
  'vocabulary/notes.c',
  'vocabulary/properties.c',
  'write/fields.c',
  'write/writer.c',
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
