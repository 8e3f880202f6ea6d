analyze_sources = files(
  'arsenal.c',
  'battles.c',
  'check.c',
  'chores.c',
  'cover-use.c',
  'dead-ends.c',
  'inspection.c',
  'lock-order.c',
  'locks.c',
  'puzzle.c',
  'reach/arcs.c',
  'reach/explorer.c',
  'reach/reach.c',
  'reach/walk.c',
  'reach/yields.c',
  'report/attempt.c',
  'report/finds.c',
  'report/playtest.c',
  'report/report-words.c',
  'report/report.c',
  'reroll.c',
  'slips.c',
  'spending.c',
  'survey.c',
  'toll.c',
  'vantage.c',
  'verdict.c',
  'walkthrough.c',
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
