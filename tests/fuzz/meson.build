fuzzed = [edit_dep, render_dep, run_dep, sound_dep, tiled_dep, dependency('zlib')]
fuzz_targets_dep = declare_dependency(
  link_with: static_library('fuzz-targets', 'picture-target.c', 'score-target.c', 'targets.c', dependencies: fuzzed),
  dependencies: fuzzed,
)

test(
  'test-mutations',
  executable(
    'test-mutations',
    'test-mutations.c',
    dependencies: [kit_dep, templates_dep, fuzz_targets_dep],
    include_directories: '..',
  ),
  suite: 'fuzz',
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

# These link only with Clang.
foreach name : ['card', 'dungeon', 'picture', 'replay', 'save', 'score', 'tiled']
  executable(
    'fuzz-' + name,
    'fuzzer.c',
    c_args: '-DFUZZ_TARGET=fuzz_' + name,
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_targets_dep,
    build_by_default: false,
  )
endforeach
