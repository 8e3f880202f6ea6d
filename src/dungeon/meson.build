dungeon_sources = files(
  'definitions/catalogue.c',
  'definitions/enemy-kind.c',
  'definitions/goal-list.c',
  'definitions/loot-table.c',
  'definitions/rules.c',
  'definitions/volley.c',
  'door.c',
  'dungeon.c',
  'extract.c',
  'flood.c',
  'floor.c',
  'generator.c',
  'grid.c',
  'loot.c',
  'object.c',
  'odds.c',
  'problem.c',
  'reconcile.c',
  'room.c',
  'route.c',
  'shipped.c',
  'validate.c',
)
dungeon_uses = [base_dep]

dungeon_library = static_library(
  'cave-dungeon',
  dungeon_sources,
  content_resources,
  dependencies: dungeon_uses,
  include_directories: [source_root, include_directories('../../data')],
  implicit_include_directories: false,
)
dungeon_dep = declare_dependency(
  link_with: dungeon_library,
  dependencies: dungeon_uses,
  include_directories: source_root,
)
