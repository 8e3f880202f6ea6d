source_root = include_directories('.')

subdir('base')
subdir('dungeon')
subdir('generate')
subdir('sim')
subdir('run')
subdir('analyze')
subdir('edit')
subdir('render')
subdir('tool')

tool = executable(
  'cave-aged-tool',
  tool_sources,
  dependencies: [analyze_dep, render_dep],
  install: true,
)
