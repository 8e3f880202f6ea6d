dungeon_sources = files(
  'catalogue.c',
  'door.c',
  'dungeon.c',
  'enemy-kind.c',
  'extract.c',
  'flood.c',
  'floor.c',
  'generator.c',
  'goal-list.c',
  'grid.c',
  'loot-table.c',
  'loot.c',
  'object.c',
  'odds.c',
  'problem.c',
  'reconcile.c',
  'room.c',
  'route.c',
  'rules.c',
  'shipped.c',
  'validate.c',
  'volley.c',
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
