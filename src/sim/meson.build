sim_sources = files(
  'buckets.c',
  'enemies.c',
  'goals.c',
  'paths.c',
  'pickups.c',
  'player.c',
  'projectiles.c',
  'spawning.c',
  'sweep.c',
  'world-state.c',
  'world.c',
)
sim_uses = [dungeon_dep]

sim_library = static_library(
  'cave-sim',
  sim_sources,
  dependencies: sim_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
sim_dep = declare_dependency(
  link_with: sim_library,
  dependencies: sim_uses,
  include_directories: source_root,
)
