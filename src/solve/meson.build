solve_sources = files(
  'board.c',
  'clues.c',
  'dead-ends.c',
  'idle-wires.c',
  'moments.c',
  'moves.c',
  'pair.c',
  'search.c',
  'situation.c',
  'solver.c',
  'spread.c',
  'tasks.c',
  'yields.c',
)
solve_uses = [sim_dep]

solve_library = static_library(
  'cave-solve',
  solve_sources,
  dependencies: solve_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
solve_dep = declare_dependency(
  link_with: solve_library,
  dependencies: solve_uses,
  include_directories: source_root,
)
