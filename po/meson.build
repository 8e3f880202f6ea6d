translations = i18n.gettext('cave-aged', preset: 'glib', args: ['--no-location', '--width=100'])[0]
