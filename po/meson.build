catalogues = i18n.gettext('nonet', preset: 'glib')[0]
