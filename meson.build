project(
  'cave-aged',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.caveaged.CaveAged'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
png_dep = dependency('libpng', version: '>= 1.6', include_type: 'system')
zstd_dep = dependency('libzstd', version: '>= 1.4')
maths_dep = cc.find_library('m', required: false)
drawing_deps = [dependency('pangocairo'), dependency('librsvg-2.0', version: '>= 2.52')]
sdl_dep = dependency('sdl2', version: '>= 2.26', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')

add_project_arguments(
  # A fused multiply-add rounds differently, and the simulation must agree on every machine.
  '-ffp-contract=off',
  # GCC 12 fuses them all the same when it vectorises a rotation.
  '-fno-tree-slp-vectorize',
  '-D_POSIX_C_SOURCE=200809L',
  '-DG_LOG_DOMAIN="cave-aged"',
  '-DGETTEXT_PACKAGE="cave-aged"',
  '-DCAVE_APP_ID="@0@"'.format(app_id),
  '-DCAVE_VERSION="@0@"'.format(meson.project_version()),
  '-DCAVE_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the arguments that they are given, and tables leave the rest of a row zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('data')
subdir('ui')
subdir('po')
subdir('src')

if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
