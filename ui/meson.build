ui_resources = gnome.compile_resources(
  'cave-ui',
  'ui.gresource.xml',
  c_name: 'cave_ui',
  source_dir: ['.', '../data', '../docs'],
)
