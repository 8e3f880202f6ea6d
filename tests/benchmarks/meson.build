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

crowd_dep = declare_dependency(sources: files('crowd.c'), dependencies: render_dep)

# Only a baseline. Without it, that benchmark is skipped.
tcod_dep = dependency('libtcod', required: false, include_type: 'system')

if tcod_dep.found()
  tcod_dep = declare_dependency(dependencies: tcod_dep, compile_args: '-DHAVE_LIBTCOD')
endif

benchmarks = {
  'advice': [analyze_dep],
  'blending': [crowd_dep, dependency('pixman-1', include_type: 'system')],
  'bot': [analyze_dep],
  'editing': [analyze_dep, canvas_renderer_dep, crowd_dep],
  'floors': [templates_dep],
  'frame': [crowd_dep],
  'hour': [bot_dep, render_dep],
  'huge-floor': [],
  'path-field': [tcod_dep],
  'sound': [sound_dep],
  'tick': [],
  'wiring': [analyze_dep],
}

foreach name, uses : benchmarks
  benchmark(
    name,
    executable(name, name + '.c', dependencies: [bench_dep, uses]),
    env: {'XDG_DATA_HOME': meson.current_build_dir() / 'data'},
    verbose: true,
    timeout: 300,
  )
endforeach

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
busy_window = executable(
  'busy-window',
  'busy-window.c',
  ui_resources,
  objects: game.extract_objects(app_sources),
  dependencies: [bench_dep, crowd_dep, app_uses],
)
paced_window = executable(
  'paced-window',
  'paced-window.c',
  ui_resources,
  objects: game.extract_objects(app_sources),
  dependencies: [bench_dep, app_uses],
)
list_window = executable(
  'list-window',
  'list-window.c',
  ui_resources,
  objects: game.extract_objects(app_sources),
  dependencies: app_uses,
)
first_frame = shared_module('first-frame', 'first-frame-preload.c', dependencies: gtk_dep)
key_window = executable('key-window', 'key-window.c', dependencies: gtk_dep)
windows = [empty_window, busy_window, paced_window, list_window, key_window]

# Without the tests' settings for GLib's allocator, which would slow it.
program_env = environment({
  'PYTHONPATH': meson.current_source_dir() / '..',
  'PYTHONDONTWRITEBYTECODE': '1',
  'CAVE_AGED': game.full_path(),
  'CAVE_AGED_TOOL': tool.full_path(),
  'CAVE_BUSY_WINDOW': busy_window.full_path(),
  'CAVE_EMPTY_WINDOW': empty_window.full_path(),
  'CAVE_PACED_WINDOW': paced_window.full_path(),
  'CAVE_KEY_WINDOW': key_window.full_path(),
  'CAVE_LIST_WINDOW': list_window.full_path(),
  'CAVE_FIRST_FRAME': first_frame.full_path(),
})

# Without it, latency is skipped.
xtest_dep = dependency('xtst', required: false, include_type: 'system')

if xtest_dep.found()
  key_timer = executable('key-timer', 'key-timer.c', dependencies: [gio_dep, xtest_dep, dependency('x11')])
  program_env.set('CAVE_KEY_TIMER', key_timer.full_path())
  windows += key_timer
endif

program_benchmarks = {
  'bot-speed': [files('bot-speed.py')],
  'convert': [files('convert.py')],
  'latency': [files('display.py'), 'latency'],
  'launch': [files('window.py'), 'launch'],
  'list': [files('window.py'), 'list'],
  'memory': [files('window.py'), 'memory'],
  'pace': [files('display.py'), 'pace'],
  'window': [files('window.py'), 'frames'],
  'window-gl': [files('display.py'), 'gl'],
  'window-scaled': [files('display.py'), 'scaled'],
  'window-vulkan': [files('display.py'), 'vulkan'],
}

foreach name, arguments : python.found() ? program_benchmarks : {}
  benchmark(
    name,
    python,
    args: arguments,
    depends: [game, tool, schemas, windows, first_frame],
    env: program_env,
    verbose: true,
    timeout: 300,
  )
endforeach
