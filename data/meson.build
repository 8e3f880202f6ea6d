content_resources = gnome.compile_resources(
  'cave-content',
  'content.gresource.xml',
  c_name: 'cave_content',
)

subdir('art')
subdir('sound')

# The texts in the data, as C: for translators, and for the game to tell its own from a user's.
list_texts = find_program('../build-aux/list-texts')
configure_file(
  input: 'rules.json',
  output: 'definition-texts.h',
  command: [list_texts, '@INPUT@'],
  capture: true,
)
configure_file(
  input: [
    'dungeons/endless-cave.json',
    'dungeons/vault.json',
    'dungeons/expedition.json',
    'dungeons/abyss.json',
    'dungeons/creamery.json',
    'dungeons/fondue-for-two.json',
    'library.json',
  ],
  output: 'dungeon-texts.h',
  command: [list_texts, '@INPUT@'],
  capture: true,
)

install_data('dungeon.schema.json', install_dir: get_option('datadir') / 'cave-aged')

# The program also looks for the compiled schema here, so it runs from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

# Flatpak exports only the MIME files and the icons whose names start with the app's id.
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.mime.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)

man_pages = files('cave-aged-tool.1', 'cave-aged.6')
install_man(man_pages)

icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')
install_data(
  'icons' / app_id + '-dungeon.svg',
  'icons' / app_id + '-replay.svg',
  install_dir: icon_dir / 'scalable/mimetypes',
)
