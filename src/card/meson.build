card_sources = files(
  'lettering.c',
  'picture.c',
  'rating.c',
  'scenery.c',
  'words.c',
)
card_uses = [analyze_dep, render_dep]

card_library = static_library(
  'cave-card',
  card_sources,
  gnome.compile_resources(
    'cave-logo',
    'logo.gresource.xml',
    c_name: 'cave_logo',
    source_dir: '../../data/art',
  ),
  dependencies: card_uses,
  include_directories: source_root,
)
card_dep = declare_dependency(
  link_with: card_library,
  dependencies: card_uses,
  include_directories: source_root,
)
