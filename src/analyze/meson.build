analyze_sources = files(
  'arcs.c',
  'attempt.c',
  'check.c',
  'keys.c',
  'lock-order.c',
  'locks.c',
  'playtest.c',
  'reach.c',
  'report-words.c',
  'report.c',
  'reroll.c',
  'rooms.c',
  'spending.c',
  'survey.c',
  'walk.c',
)
analyze_uses = [bot_dep, run_dep]

analyze_library = static_library(
  'cave-analyze',
  analyze_sources,
  dependencies: analyze_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
analyze_dep = declare_dependency(
  link_with: analyze_library,
  dependencies: analyze_uses,
  include_directories: source_root,
)
