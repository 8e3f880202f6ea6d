bench_dep = declare_dependency(
  link_with: static_library(
    'bench',
    'brawl.c',
    'painted-cave.c',
    'timing.c',
    dependencies: kit_dep,
    include_directories: '..',
  ),
  dependencies: kit_dep,
  include_directories: '..',
)

easel_dep = declare_dependency(
  sources: files('../../src/app/editor/easel.c', '../../src/app/editor/viewport.c'),
  dependencies: [designer_dep, render_dep],
)

# Only a baseline. Without it, that benchmark is skipped.
tcod_dep = dependency('libtcod', required: false, include_type: 'system')

if tcod_dep.found()
  tcod_dep = declare_dependency(dependencies: tcod_dep, compile_args: '-DHAVE_LIBTCOD')
endif

benchmarks = {
  'bot': [analyze_dep],
  'editing': [analyze_dep, easel_dep],
  'floors': [analyze_dep],
  'frame': [render_dep],
  'huge-floor': [],
  'path-field': [tcod_dep],
  'sound': [sound_dep],
  'tick': [],
}

foreach name, uses : benchmarks
  benchmark(
    name,
    executable(name, name + '.c', dependencies: [bench_dep, uses]),
    verbose: true,
    timeout: 300,
  )
endforeach
