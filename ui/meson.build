ui_resources = gnome.compile_resources(
  'cave-ui',
  'ui.gresource.xml',
  c_name: 'cave_ui',
  source_dir: ['.', '../data', '../docs'],
)

ui_resources += gnome.compile_resources(
  'cave-blank-theme',
  'blank-theme.gresource.xml',
  c_name: 'cave_blank_theme',
  extra_args: '--manual-register',
)
