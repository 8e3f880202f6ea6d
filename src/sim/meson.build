sim_sources = files(
  'battles.c',
  'buckets.c',
  'checkpoints.c',
  'crowd.c',
  'doors.c',
  'enemies.c',
  'footwork.c',
  'goal-charge.c',
  'goal-shoot.c',
  'goals.c',
  'hazards.c',
  'paths.c',
  'pickups.c',
  'platforming.c',
  'player.c',
  'projectiles.c',
  'props.c',
  'spawning.c',
  'state-fields.c',
  'sweep.c',
  'use.c',
  'volleys.c',
  'world-state.c',
  'world.c',
  'zones.c',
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
