translations = i18n.gettext(
  'cave-aged',
  preset: 'glib',
  args: [
    '--no-location',
    '--width=100',
    meson.project_build_root() / 'data/definition-texts.h',
    meson.project_build_root() / 'data/dungeon-texts.h',
  ],
)[0]
