# Also compiled here, for the programs when they run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: application_id + '.gschema.xml')
install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

# A full path, because the menu's PATH need not include the prefix.
program = bindir / 'redouble'
desktop_file = i18n.merge_file(
  input: configure_file(
    input: application_id + '.desktop.in.in',
    output: application_id + '.desktop.in',
    configuration: {'program': program.contains(' ') ? '"@0@"'.format(program) : program},
  ),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

icons_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / application_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: icons_dir / 'symbolic' / 'apps')

subdir('coach')

install_man('man' / 'redouble.6', 'man' / 'redouble-cli.6')
install_data('redouble-cli.bash', rename: 'redouble-cli', install_dir: datadir / 'bash-completion' / 'completions')

# These only refresh caches, so a missing tool must not stop the build.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

# What the programs need beside them to run from the build folder.
alias_target('runtime-data', compiled_schemas, translations)
