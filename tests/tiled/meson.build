test(
  'test-import',
  executable(
    'test-import',
    'test-import.c',
    dependencies: [kit_dep, tiled_dep],
    include_directories: include_directories('..'),
  ),
  suite: 'tiled',
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

if python.found()
  test(
    'test_convert',
    python,
    args: files('test_convert.py'),
    depends: tool,
    suite: 'tiled',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endif
