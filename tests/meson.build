test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'XDG_STATE_HOME': meson.current_build_dir() / 'state',
})

kit_sources = files(
  'builds.c',
  'climber.c',
  'kit.c',
  'pairs.c',
  'pilot.c',
  'raider.c',
  'toys.c',
  'wires.c',
)
kit_dep = declare_dependency(
  link_with: static_library('kit', kit_sources, dependencies: run_dep),
  dependencies: run_dep,
)

designer_dep = declare_dependency(
  link_with: static_library('designer', 'designer.c', dependencies: [kit_dep, edit_dep]),
  dependencies: edit_dep,
)

templates_dep = declare_dependency(
  link_with: static_library('templates', 'templates.c', dependencies: [kit_dep, analyze_dep]),
  dependencies: analyze_dep,
)

virtual_pad_dep = declare_dependency(
  link_with: static_library('virtual-pad', 'virtual-pad.c', dependencies: [gio_dep, sdl_dep]),
  dependencies: [gio_dep, sdl_dep],
)

allocations_dep = declare_dependency(sources: files('allocations.c'))

pixels_dep = declare_dependency(
  sources: files('../src/app/common/pixels.c', '../src/app/common/toolkit.c'),
  dependencies: [gtk_dep, adwaita_dep],
)

canvas_renderer_dep = declare_dependency(
  sources: files('../src/app/editor/canvas/canvas-renderer.c', '../src/app/editor/canvas/viewport.c'),
  dependencies: [designer_dep, render_dep],
)

manual_dep = declare_dependency(sources: files('../src/app/help/manual.c', '../src/app/help/markdown.c'))

c_tests = {
  'analyze/test-advice': [analyze_dep],
  'analyze/test-among-toys': [analyze_dep],
  'analyze/test-check': [analyze_dep],
  'analyze/test-climb': [analyze_dep],
  'analyze/test-locks': [analyze_dep],
  'analyze/test-playtest': [analyze_dep],
  'analyze/test-reroll': [analyze_dep, edit_dep],
  'analyze/test-templates': [templates_dep],
  'analyze/test-truth': [analyze_dep],
  'analyze/test-windows': [analyze_dep],
  'app/test-manual': [manual_dep],
  'app/test-pixels': [pixels_dep],
  'app/test-redraw': [canvas_renderer_dep],
  'app/test-sections': [declare_dependency(sources: files('../src/app/forms/sections.c'))],
  'base/test-file': [],
  'base/test-json': [],
  'base/test-migration': [],
  'base/test-pieces': [],
  'base/test-safekeeping': [],
  'base/test-worker': [],
  'bot/test-bot': [analyze_dep],
  'bot/test-choices': [analyze_dep],
  'bot/test-foes': [analyze_dep],
  'bot/test-shipped': [analyze_dep],
  'device/test-gamepads': [device_dep, virtual_pad_dep],
  'dungeon/test-catalogue': [designer_dep],
  'dungeon/test-dungeon': [],
  'dungeon/test-loot': [],
  'dungeon/test-odds': [],
  'dungeon/test-reconcile': [],
  'dungeon/test-versions': [],
  'edit/test-areas': [designer_dep],
  'edit/test-building': [designer_dep],
  'edit/test-definitions': [designer_dep],
  'edit/test-editing': [designer_dep],
  'edit/test-flow-edits': [designer_dep, templates_dep],
  'edit/test-groups': [designer_dep],
  'edit/test-guide': [designer_dep],
  'edit/test-history': [designer_dep],
  'edit/test-pictures': [designer_dep],
  'edit/test-play-setup': [designer_dep],
  'edit/test-recovery': [designer_dep],
  'edit/test-references': [designer_dep],
  'edit/test-signals': [designer_dep],
  'edit/test-template-edits': [designer_dep, templates_dep],
  'edit/test-tools': [designer_dep],
  'edit/test-undo-summary': [designer_dep],
  'edit/test-whole-floor': [designer_dep],
  'edit/test-differences': [designer_dep],
  'edit/test-wires': [designer_dep],
  'generate/test-cave': [],
  'generate/test-flows': [templates_dep],
  'generate/test-ground': [],
  'generate/test-ledges': [analyze_dep],
  'generate/test-rooms': [analyze_dep],
  'generate/test-set-pieces': [templates_dep],
  'input/test-bindings': [input_dep],
  'input/test-controls': [input_dep],
  'input/test-seats': [input_dep],
  'render/test-darkness': [render_dep],
  'render/test-among-rooms': [render_dep],
  'render/test-art': [render_dep],
  'render/test-bosses': [render_dep, sound_dep],
  'render/test-budgets': [render_dep, bot_dep],
  'render/test-build-drawing': [render_dep],
  'render/test-comfort': [render_dep],
  'render/test-elite-marks': [render_dep],
  'render/test-from-the-side': [render_dep],
  'render/test-fight': [render_dep],
  'render/test-ghost': [render_dep],
  'render/test-object-drawing': [render_dep],
  'render/test-players': [render_dep],
  'render/test-prompt': [render_dep],
  'render/test-quick-ways': [render_dep],
  'render/test-render': [render_dep],
  'render/test-resolution': [render_dep],
  'render/test-scenery': [designer_dep, render_dep],
  'render/test-skins': [designer_dep, render_dep],
  'render/test-speech': [render_dep],
  'render/test-swatch': [render_dep],
  'render/test-threat-colours': [render_dep],
  'render/test-wire-drawing': [designer_dep, render_dep],
  'render/test-wired-drawing': [render_dep],
  'run/test-abyss': [analyze_dep],
  'run/test-assists': [],
  'run/test-campaigns': [bot_dep],
  'run/test-company': [bot_dep],
  'run/test-creamery': [analyze_dep],
  'run/test-endless-cave': [analyze_dep],
  'run/test-expedition': [analyze_dep],
  'run/test-own-definitions': [analyze_dep],
  'run/test-journey': [],
  'run/test-library': [analyze_dep],
  'run/test-pair': [bot_dep, input_dep],
  'run/test-firing-range': [],
  'run/test-release': [],
  'run/test-retries': [],
  'run/test-random-builds': [allocations_dep],
  'run/test-career': [],
  'run/test-run': [],
  'run/test-tally': [],
  'run/test-terms': [bot_dep],
  'run/test-save': [],
  'run/test-slot': [],
  'run/test-listing': [],
  'sim/test-allocation': [allocations_dep, bot_dep],
  'sim/test-battles': [],
  'sim/test-behaviours': [],
  'sim/test-buckets': [],
  'sim/test-characters': [],
  'sim/test-checkpoints': [],
  'sim/test-classes': [analyze_dep],
  'sim/test-collisions': [],
  'sim/test-elites': [],
  'sim/test-enemies': [],
  'sim/test-footwork': [],
  'sim/test-goals': [],
  'sim/test-items': [],
  'sim/test-offers': [analyze_dep],
  'sim/test-platforming': [],
  'sim/test-player': [],
  'sim/test-pools': [],
  'sim/test-props': [],
  'sim/test-shots': [],
  'sim/test-spawning': [],
  'sim/test-speakers': [analyze_dep],
  'sim/test-stats': [],
  'sim/test-together': [],
  'sim/test-toys': [],
  'sim/test-triggers': [],
  'sim/test-path-log': [],
  'sim/test-weapons': [],
  'tiled/test-tiled-wires': [designer_dep, render_dep, tiled_dep],
  'sim/test-wiring': [allocations_dep],
  'solve/test-agreement': [analyze_dep],
  'solve/test-for-two': [analyze_dep],
  'solve/test-solver': [analyze_dep],
}

# `meson test --setup quick` leaves out the window and these, and takes under a minute.
slow_tests = ['analyze/test-truth', 'render/test-budgets', 'run/test-creamery', 'tool/test_costly']
slow_tests += ['run/test-endless-cave', 'run/test-expedition']
add_test_setup('quick', exclude_suites: ['app', 'pins', 'slow'])

foreach path, uses : c_tests
  name = path.split('/')[1]
  test(
    name,
    executable(name, path + '.c', dependencies: [kit_dep, uses]),
    suite: [path.split('/')[0], path in slow_tests ? ['slow'] : []],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

subdir('fuzz')
subdir('replay')
subdir('sound')

# The same hashes from the slowest build and from the boldest.
pinned_builds = {'0': [], '3': cc.get_supported_arguments('-march=native')}

foreach level, flags : get_option('pins') ? pinned_builds : {}
  pins = executable(
    'test-pins-O' + level,
    'run/test-pins.c',
    kit_sources,
    [base_sources, dungeon_sources, generate_sources, sim_sources, run_sources],
    content_resources,
    include_directories: [source_root, include_directories('../data')],
    dependencies: base_uses,
    c_args: flags,
    override_options: ['optimization=' + level, 'b_sanitize=none'],
    build_by_default: false,
  )
  test('test-pins-O' + level, pins, suite: 'pins', env: test_env, protocol: 'tap', timeout: 300)
endforeach

# The window's tests need PyGObject, which a Python earlier on the PATH than the system's may lack.
python = find_program('/usr/bin/python3', 'python3', version: '>= 3.11', required: false)
test_env.set('CAVE_AGED', game.full_path())
test_env.set('CAVE_AGED_TOOL', tool.full_path())
test_env.set('CAVE_SANITIZED', (get_option('b_sanitize') != 'none').to_string())

test_env.set('CAVE_INNER_DIALOGS', adwaita_dep.version().version_compare('>= 1.5').to_string())

preload = shared_module(
  'preload',
  'app/bounds-preload.c',
  'app/date-preload.c',
  'app/pad-preload.c',
  'app/sync-preload.c',
  dependencies: [virtual_pad_dep, gtk_dep],
)
test_env.set('CAVE_PRELOAD', preload.full_path())

python_tests = {
  'test_layout': 'project',
  'test_packaging': 'project',
  'test_translations': 'project',
  'flatpak/test_install': 'project',
  'sound/test_rendering': 'sound',
  'tool/test_card_files': 'tool',
  'tool/test_costly': 'tool',
  'tool/test_playtest': 'tool',
  'tool/test_schema': 'tool',
  'tool/test_own_definitions': 'tool',
  'tool/test_tool': 'tool',
  # The second suite says in which other build .ci/run repeats the test.
  'app/test_accessibility': ['app', 'once'],
  'app/test_advice': ['app', 'sanitized'],
  'app/test_build_card': ['app', 'sanitized'],
  'app/test_cards': ['app', 'once'],
  'app/test_collection': ['app', 'once'],
  'app/test_controls': ['app', 'newest'],
  'app/test_costly_art': ['app', 'once'],
  'app/test_costly_files': ['app', 'once'],
  'app/test_definitions': ['app', 'newest'],
  'app/test_designing': ['app', 'sanitized'],
  'app/test_desktops': ['app', 'newest'],
  'app/test_editing': ['app', 'once'],
  'app/test_editor_files': ['app', 'newest'],
  'app/test_gear': ['app', 'sanitized'],
  'app/test_guidance': ['app', 'once'],
  'app/test_home': ['app', 'sanitized'],
  'app/test_import': ['app', 'once'],
  'app/test_keeping': ['app', 'newest'],
  'app/test_long_lists': ['app', 'newest'],
  'app/test_looks': ['app', 'once'],
  'app/test_music': ['app', 'once'],
  'app/test_painting': ['app', 'once'],
  'app/test_playing': ['app', 'once'],
  'app/test_replays': ['app', 'once'],
  'app/test_report': ['app', 'sanitized'],
  'app/test_screen': ['app', 'newest'],
  'app/test_sharing': ['app', 'once'],
  'app/test_side': ['app', 'once'],
  'app/test_slots': ['app', 'sanitized'],
  'app/test_ornaments': ['app', 'once'],
  'app/test_templates': ['app', 'once'],
  'app/test_together': ['app', 'once'],
  'app/test_wiring': ['app', 'once'],
  'app/test_story': ['app', 'once'],
}

subdir('tiled')

foreach path, suite : python.found() ? python_tests : {}
  test(
    path.split('/')[-1],
    python,
    args: files(path + '.py'),
    depends: [game, tool, schemas, preload, desktop_file, metainfo_file, mime_file, translations],
    suite: [suite, path in slow_tests ? ['slow'] : []],
    env: test_env,
    protocol: 'tap',
    priority: 1,
    timeout: 600,
  )
endforeach

subdir('benchmarks')
