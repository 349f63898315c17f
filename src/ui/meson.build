# Each folder adds its files to this list, and uses only the folders above it here.
ui_sources = []
subdir('util')
subdir('model')
subdir('widgets')
subdir('dialogs')
subdir('pages')
subdir('app')

ui_dependencies = [library_dep, gtk_dep, adwaita_dep, math_dep]

ui_library = static_library('rd-ui', ui_sources, dependencies: ui_dependencies)

# Linked whole, because resources register themselves and no symbol refers to them.
ui_resources = static_library(
  'rd-ui-resources',
  gnome.compile_resources(
    'rd-resources',
    'resources/redouble.gresource.xml',
    c_name: 'rd',
    source_dir: ['resources', meson.project_source_root() / 'data'],
  ),
  dependencies: gio_dep,
)

ui_dep = declare_dependency(link_with: ui_library, link_whole: ui_resources, dependencies: ui_dependencies)

redouble_exe = executable('redouble', 'app/main.c', dependencies: ui_dep, install: true)
