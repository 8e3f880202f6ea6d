fuzz_targets_dep = declare_dependency(
  link_with: static_library('fuzz-targets', 'targets.c', dependencies: [run_dep, tiled_dep]),
  dependencies: [run_dep, tiled_dep],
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
foreach name : ['card', 'dungeon', 'replay', 'save', 'tiled']
  executable(
    'fuzz-' + name,
    'fuzzer.c',
    c_args: '-DFUZZ_TARGET=fuzz_' + name,
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_targets_dep,
    build_by_default: false,
  )
endforeach
