core_library = static_library(
  'rd-core',
  'rd-board.c',
  'rd-day.c',
  'rd-entry.c',
  'rd-error.c',
  'rd-game.c',
  'rd-history.c',
  'rd-kinship.c',
  'rd-lines.c',
  'rd-mode.c',
  'rd-notation.c',
  'rd-packed-game.c',
  'rd-packing.c',
  'rd-random.c',
  'rd-rules.c',
  'rd-standing.c',
  'rd-text.c',
  'rd-uuid.c',
  include_directories: source_include,
  dependencies: [glib_dep, gobject_dep],
)

core_dep = declare_dependency(
  link_with: core_library,
  include_directories: source_include,
  dependencies: [glib_dep, gobject_dep],
)
