base_sources = files(
  'encoding.c',
  'error.c',
  'files/card-file.c',
  'files/file.c',
  'files/lock.c',
  'files/paths.c',
  'files/png-chunks.c',
  'files/png-file.c',
  'files/safekeeping.c',
  'json/kept.c',
  'json/pieces.c',
  'json/reader.c',
  'json/scan.c',
  'json/spans.c',
  'json/text.c',
  'json/writer.c',
  'notice.c',
  'random.c',
  'schema/columns.c',
  'schema/migration.c',
  'schema/record-file.c',
  'schema/schema-export.c',
  'schema/schema-json.c',
  'schema/schema-writing.c',
  'schema/schema.c',
  'schema/timeline.c',
  'text.c',
  'worker.c',
)
base_uses = [gio_dep, json_dep, maths_dep, png_dep]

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
