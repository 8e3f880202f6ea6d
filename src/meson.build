source_root = include_directories('.')

subdir('base')
subdir('dungeon')
subdir('generate')
subdir('sim')
subdir('run')
subdir('solve')
subdir('bot')
subdir('sound')
subdir('analyze')
subdir('edit')
subdir('tiled')
subdir('render')
subdir('card')
subdir('input')
subdir('device')
subdir('tool')
subdir('app')

tool = executable(
  'cave-aged-tool',
  tool_sources,
  dependencies: [analyze_dep, render_dep, sound_dep, tiled_dep, card_dep],
  install: true,
)

game = executable(
  'cave-aged',
  'app/main.c',
  app_sources,
  ui_resources,
  schemas,
  c_pch: 'app/pch/app-pch.h',
  dependencies: app_uses,
  install: true,
)
