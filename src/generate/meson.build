generate_sources = files(
  'cave/cave.c',
  'cave/set-pieces.c',
  'flow/corridor.c',
  'flow/flow.c',
  'flow/graph.c',
  'flow/layout.c',
  'flow/order.c',
  'flow/rewards.c',
  'generate.c',
  'ledges/course.c',
  'ledges/jumps.c',
  'ledges/ledges.c',
  'ledges/pieces.c',
  'parts/furnish.c',
  'parts/mix.c',
  'parts/offers.c',
  'parts/pools.c',
  'parts/site.c',
  'rooms/arena.c',
  'rooms/plan.c',
  'rooms/rooms.c',
  'splice.c',
  'templates/cast.c',
  'templates/choice.c',
  'templates/stamps.c',
  'templates/trial.c',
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
