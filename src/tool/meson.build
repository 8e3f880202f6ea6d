tool_sources = files(
  'check.c',
  'convert.c',
  'generate.c',
  'main.c',
  'render.c',
  'simulate.c',
  'tool.c',
)
