translations = i18n.gettext('cave-aged', preset: 'glib')[0]
