base_sources = files(
  'columns.c',
  'error.c',
  'file.c',
  'json-pieces.c',
  'json-reader.c',
  'json-scan.c',
  'json-text.c',
  'json-writer.c',
  'kept.c',
  'lock.c',
  'notice.c',
  'paths.c',
  'random.c',
  'record-file.c',
  'safekeeping.c',
  'schema-export.c',
  'schema-json.c',
  'schema.c',
  'spans.c',
  'text.c',
  'timeline.c',
  'worker.c',
)
base_uses = [gio_dep, json_dep, maths_dep]

base_library = static_library(
  'cave-base',
  base_sources,
  dependencies: base_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
base_dep = declare_dependency(
  link_with: base_library,
  dependencies: base_uses,
  include_directories: source_root,
)
