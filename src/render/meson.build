render_sources = files(
  'actors.c',
  'avatar.c',
  'backdrop.c',
  'camera.c',
  'contour.c',
  'cutaway.c',
  'director.c',
  'effects.c',
  'figures.c',
  'fixtures.c',
  'follower.c',
  'guides.c',
  'hints.c',
  'hud.c',
  'key-names.c',
  'labels.c',
  'landscape.c',
  'light.c',
  'messages.c',
  'minimap.c',
  'moment.c',
  'palette.c',
  'pen.c',
  'scene.c',
  'sheet.c',
  'sprites.c',
  'stage.c',
  'still.c',
  'tableau.c',
  'terrain.c',
  'theme.c',
)
render_uses = [sim_dep, drawing_deps]

render_library = static_library(
  'cave-render',
  render_sources,
  # The light's loops are written for the vectoriser, which -O2 alone leaves too shy.
  c_args: cc.get_supported_arguments('-ftree-vectorize'),
  dependencies: render_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
render_dep = declare_dependency(
  link_with: render_library,
  dependencies: render_uses,
  include_directories: source_root,
)
