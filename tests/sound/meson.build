tape_dep = declare_dependency(
  link_with: static_library('tape', 'tape.c', dependencies: sound_dep),
  dependencies: [kit_dep, sound_dep],
)

sound_tests = {
  'test-mixer': [allocations_dep],
  'test-own-music': [analyze_dep, designer_dep],
  'test-sources': [],
  'test-speaker': [device_dep],
}

foreach name, uses : sound_tests
  test(
    name,
    executable(
      name,
      name + '.c',
      dependencies: [tape_dep, uses],
      include_directories: include_directories('..'),
    ),
    suite: 'sound',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
