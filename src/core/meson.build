core_library = static_library(
  'rd-core',
  'rd-board.c',
  'rd-error.c',
  'rd-random.c',
  'rd-rules.c',
  'rd-text.c',
  include_directories: source_include,
  dependencies: [glib_dep, gobject_dep],
)

core_dep = declare_dependency(
  link_with: core_library,
  include_directories: source_include,
  dependencies: [glib_dep, gobject_dep],
)
