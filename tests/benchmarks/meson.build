bench_dep = declare_dependency(
  link_with: static_library(
    'bench',
    'brawl.c',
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

benchmarks = {
  'bot': [analyze_dep],
  'editing': [analyze_dep, easel_dep],
  'floors': [analyze_dep],
  'frame': [render_dep],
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
