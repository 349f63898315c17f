po_dir = meson.current_source_dir()

# The template and POTFILES are made by build-aux/update-translations.
translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]
