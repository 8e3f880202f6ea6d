art_list = custom_target(
  'art-list',
  output: 'art.gresource.xml',
  depfile: 'art.gresource.xml.d',
  command: [
    find_program('../../build-aux/list-art'),
    meson.current_source_dir(),
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)

art_resources = gnome.compile_resources('cave-art', art_list, c_name: 'cave_art')
