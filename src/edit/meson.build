edit_sources = files(
  'areas.c',
  'clip.c',
  'definitions.c',
  'document.c',
  'floors.c',
  'history.c',
  'identity.c',
  'ids.c',
  'loose-ends.c',
  'preview.c',
  'recovery.c',
  'selection.c',
  'shapes.c',
  'stroke.c',
  'tool-areas.c',
  'tool-objects.c',
  'tool-paint.c',
  'tool-rooms.c',
  'tool.c',
  'uses.c',
  'wires.c',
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
