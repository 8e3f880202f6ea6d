# The tests of recordings, replays and their playback.
reel_dep = declare_dependency(
  link_with: static_library('reel', 'reel.c', dependencies: kit_dep, include_directories: '..'),
  dependencies: kit_dep,
  include_directories: '..',
)

names = [
  'test-autosave',
  'test-jumps',
  'test-playback',
  'test-recording',
  'test-replay',
  'test-shelf',
  'test-track',
  'test-upgrading',
  'test-win',
]

foreach name : names
  test(
    name,
    executable(name, name + '.c', dependencies: [reel_dep, name == 'test-jumps' ? analyze_dep : []]),
    suite: 'replay',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
