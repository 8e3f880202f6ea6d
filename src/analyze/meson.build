analyze_sources = files(
  'arcs.c',
  'attempt.c',
  'battles.c',
  'check.c',
  'chores.c',
  'dead-ends.c',
  'explorer.c',
  'lock-order.c',
  'locks.c',
  'playtest.c',
  'puzzle.c',
  'reach.c',
  'report-words.c',
  'report.c',
  'reroll.c',
  'slips.c',
  'spending.c',
  'survey.c',
  'toll.c',
  'vantage.c',
  'verdict.c',
  'walk.c',
  'walkthrough.c',
  'yields.c',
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
