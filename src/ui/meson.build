# Each subfolder adds its files to this list.
ui_sources = files(
  'rd-announce.c',
  'rd-application.c',
  'rd-compat.c',
  'rd-game-actions.c',
  'rd-game-chooser.c',
  'rd-launch.c',
  'rd-notice.c',
  'rd-page-switcher.c',
  'rd-renderer.c',
  'rd-save-guard.c',
  'rd-settings.c',
  'rd-sheet.c',
  'rd-toast.c',
  'rd-window.c',
)
subdir('play')
subdir('board')
subdir('coach')
subdir('editor')
subdir('exchange')
subdir('help')
subdir('preferences')
subdir('cards')
subdir('games')
subdir('scores')

ui_dependencies = [library_dep, gtk_dep, adwaita_dep, math_dep]

ui_library = static_library('rd-ui', ui_sources, dependencies: ui_dependencies)

# Linked whole, because resources register themselves and no symbol refers to them.
ui_resources = static_library(
  'rd-ui-resources',
  gnome.compile_resources(
    'rd-resources',
    'redouble.gresource.xml',
    c_name: 'rd',
    source_dir: meson.project_source_root() / 'data',
  ),
  dependencies: gio_dep,
)

ui_dep = declare_dependency(link_with: ui_library, link_whole: ui_resources, dependencies: ui_dependencies)

redouble_exe = executable('redouble', 'main.c', dependencies: ui_dep, install: true)
