po_dir = meson.current_source_dir()

# Reading the list makes Meson configure again when a language is added.
fs.read('LINGUAS')

# The template and POTFILES are made by build-aux/update-translations.
translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]
