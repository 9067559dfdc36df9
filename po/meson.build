i18n.gettext('nonet', preset: 'glib')
