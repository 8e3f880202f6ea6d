edit_sources = files(
  'document.c',
  'floors.c',
  'history.c',
  'stroke.c',
  'tables.c',
  'workspace.c',
)
edit_uses = [generate_dep]

edit_library = static_library(
  'cave-edit',
  edit_sources,
  dependencies: edit_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
edit_dep = declare_dependency(
  link_with: edit_library,
  dependencies: edit_uses,
  include_directories: source_root,
)
