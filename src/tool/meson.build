tool_sources = files(
  'check.c',
  'convert.c',
  'generate.c',
  'loot.c',
  'main.c',
  'render.c',
  'schema.c',
  'simulate.c',
  'sound.c',
  'tool.c',
)
